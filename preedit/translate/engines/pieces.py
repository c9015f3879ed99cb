"""Cuts text into a model's tokens, and joins them again."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

TOKENIZER_FILE = "tokenizer.json"
MERGES_FILE = "bpe.model"


class Pieces(ABC):
    @abstractmethod
    def encode(self, texts: list[str]) -> list[list[str]]: ...

    @abstractmethod
    def decode(self, tokens: list[str]) -> str: ...

    @abstractmethod
    def knows(self, character: str) -> bool: ...


class SentencePieces(Pieces):
    def __init__(self, path: Path) -> None:
        from sentencepiece import SentencePieceProcessor

        self._model = SentencePieceProcessor(str(path))

    def encode(self, texts: list[str]) -> list[list[str]]:
        return list(self._model.encode(texts, out_type=str))

    def decode(self, tokens: list[str]) -> str:
        # A joint vocabulary has pieces that the target's own model does not know.
        return str(self._model.decode(tokens)).replace("▁", " ")

    def knows(self, character: str) -> bool:
        return self._model.unk_id() not in self._model.encode(character)


class TokenizerPieces(Pieces):
    """From `tokenizer.json`, which is all that transformers 5 saves for T5 and NLLB."""

    def __init__(self, path: Path) -> None:
        from tokenizers import Tokenizer

        self._model = Tokenizer.from_file(str(path))
        self._model.no_padding()
        self._model.no_truncation()

    def encode(self, texts: list[str]) -> list[list[str]]:
        return [it.tokens for it in self._model.encode_batch(texts, add_special_tokens=False)]

    def decode(self, tokens: list[str]) -> str:
        ids = (self._model.token_to_id(token) for token in tokens)
        return str(self._model.decode([number for number in ids if number is not None]))

    def knows(self, character: str) -> bool:
        ids = self._model.encode(character, add_special_tokens=False).ids
        return self._model.token_to_id("<unk>") not in ids


class MosesPieces(Pieces):
    """Moses words cut by subword-nmt's merges, as in the Argos packages made from Opus-MT."""

    def __init__(self, path: Path, language: str, vocabulary: Sequence[str]) -> None:
        from sacremoses import MosesDetokenizer, MosesPunctNormalizer, MosesTokenizer
        from tokenizers.models import BPE

        self._normalizer, self._words = MosesPunctNormalizer(language), MosesTokenizer(language)
        self._joiner = MosesDetokenizer(language)
        lines = path.read_text(encoding="utf-8").removeprefix("#version: 0.2\n").split("\n")
        pairs = (line.split(" ") for line in lines)
        merges = [*dict.fromkeys((pair[0], pair[1]) for pair in pairs if len(pair) == 2)]
        self._letters = set("".join(vocabulary))
        symbols = chain(
            ["<unk>"],
            (letter + end for letter in self._letters for end in ("", "</w>")),
            (symbol for pair in merges for symbol in (*pair, "".join(pair))),
        )
        numbers = {symbol: number for number, symbol in enumerate(dict.fromkeys(symbols))}
        self._model = BPE(numbers, merges, unk_token="<unk>", end_of_word_suffix="</w>")

    def encode(self, texts: list[str]) -> list[list[str]]:
        return [
            [
                piece.value.removesuffix("</w>") if "</w>" in piece.value else f"{piece.value}@@"
                for word in self._words.tokenize(self._normalizer.normalize(text))
                for piece in self._model.tokenize(word)
            ]
            for text in texts
        ]

    def decode(self, tokens: list[str]) -> str:
        return str(self._joiner.detokenize(" ".join(tokens).replace("@@ ", "").split()))

    def knows(self, character: str) -> bool:
        return self._letters.issuperset("".join(self._words.tokenize(character)))
