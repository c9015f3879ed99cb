"""Turns pairs into token ids, as the engine will see such posts when it translates."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from preedit.errors import PostError, PreeditError
from preedit.lang.language import nearest_language
from preedit.markup.document import Document
from preedit.markup.spans import Protector
from preedit.translate.engine import PLACEHOLDER, Settings
from preedit.translate.engines.families import FAMILIES
from preedit.translate.engines.local import _PLAIN, LocalModel
from preedit.translate.parts import BREAK, Held, Part, PartReader
from preedit.translate.placeholders import Request

MOST_TOKENS = 500


class Pair(NamedTuple):
    text: str
    reference: str


class Example(NamedTuple):
    input_ids: list[int]
    labels: list[int]


class Masker:
    """Puts the same placeholder on both sides for each span that the translator would hold back."""

    def __init__(
        self, reader: PartReader, terms: Iterable[str], markup: str, source: str = "en"
    ) -> None:
        self._reader, self._markup = reader, markup
        language = nearest_language(source)
        self._protector = Protector(language.prose_shapes, terms)

    def pairs(self, pair: Pair) -> list[Pair]:
        """One for each paragraph, if both sides have as many."""
        sides = [self._blocks(text) for text in pair]
        if len(sides[0]) != len(sides[1]):
            sides = [[[part for parts in side for part in (*parts, " ")]] for side in sides]
        return [_masked(source, target) for source, target in zip(*sides, strict=True)]

    def _blocks(self, text: str) -> list[list[Part]]:
        document = Document(text.encode(errors="replace").decode(), self._markup)
        return [
            self._reader.parts(
                document, block, self._protector.hide(block.text), 0, len(block.text)
            )
            for block in document.blocks
        ]


def _key(part: Part) -> str | None:
    """What a placeholder would stand for. Translators are often careless with its case."""
    is_hidden = isinstance(part, Held) and part.kind != BREAK and not part.name
    return part.source.casefold() if isinstance(part, Held) and is_hidden else None


def _masked(source: list[Part], target: list[Part]) -> Pair:
    shared = Counter(filter(None, map(_key, source))) & Counter(filter(None, map(_key, target)))

    def request(parts: list[Part]) -> tuple[str, list[tuple[str, int]]]:
        """With the span behind each placeholder, and which occurrence of it that is."""
        seen: Counter[str] = Counter()
        shown, hidden = [], []
        for part in parts:
            key = _key(part)
            if key and seen[key] < shared[key]:
                hidden.append((key, seen[key]))
                seen[key] += 1
            elif key and isinstance(part, Held):  # on one side only, so it was translated
                part = "" if PLACEHOLDER.search(part.source) else part.source
            shown.append(part)
        return Request(shown, shows_names=True).text, hidden

    (text, in_text), (reference, in_reference) = request(source), request(target)
    numbers = {span: str(number) for number, span in enumerate(in_text, start=1)}
    renumbered = {str(own): numbers[span] for own, span in enumerate(in_reference, start=1)}

    def renumber(found: re.Match[str]) -> str:
        own = found[1] or found[2]
        return found[0].replace(own, renumbered.get(own, own))

    return Pair(text, PLACEHOLDER.sub(renumber, reference))


class Encoder:
    def __init__(
        self, name: str, settings: Settings, terms: Iterable[str] = (), markup: str = "auto"
    ) -> None:
        from sentencepiece import SentencePieceProcessor
        from transformers import AutoTokenizer

        engine = LocalModel(name, settings)
        folder, description = engine.files.folder, engine.files.description
        if folder == Path(name) or Path(name).is_file():
            raise PreeditError(f"{name} is converted already. Name the model that it came from.")
        self.signature = engine.signature
        self.family: str = description["family"]
        family = FAMILIES[self.family]
        self._framing = family.frame(description, settings.source, settings.target)
        self.pieces_files = [folder / family.source_pieces, folder / family.target_pieces]
        if not self.pieces_files[0].is_file():
            raise PreeditError(f"training needs {family.source_pieces}. Copy it into {name}.")
        self._pieces = [SentencePieceProcessor(str(path)) for path in self.pieces_files]
        self.tokenizer: Any = AutoTokenizer.from_pretrained(name)
        if getattr(self.tokenizer, "separate_vocabs", False):
            raise PreeditError(f"{name} has two vocabularies, and only a joint one can be trained")
        self._plain = [
            str.maketrans({k: v for k, v in _PLAIN.items() if p.unk_id() in p.encode(k)})
            for p in self._pieces
        ]
        self._masker = Masker(
            PartReader({}, engine.can_read, (), nearest_language(settings.source)),
            terms,
            markup,
            settings.source,
        )

    def examples(self, pairs: Iterable[Pair], skipped: Counter[str]) -> list[Example]:
        examples = []
        for pair in pairs:
            try:
                outcomes = [*map(self._example, self._masker.pairs(pair))] or ["no prose"]
            except PostError:
                outcomes = ["too long"]
            usable = [outcome for outcome in outcomes if isinstance(outcome, Example)]
            examples += usable
            if not usable:
                skipped[str(outcomes[0])] += 1
        return examples

    def _example(self, pair: Pair) -> Example | str:
        """Or why there is none."""
        if not all(any(map(str.isalpha, PLACEHOLDER.sub("", text))) for text in pair):
            return "no prose"
        before, source_tokens, target_tokens = self._framing
        source = self._ids(0, source_tokens, before + pair.text)
        target = self._ids(1, target_tokens, pair.reference)
        if max(len(source), len(target)) > MOST_TOKENS:
            return "too long"
        if self.tokenizer.unk_token_id in target:
            return "reference outside the vocabulary"
        return Example(source, target)

    def _ids(self, side: int, first: Iterable[str], text: str) -> list[int]:
        pieces = self._pieces[side].encode(text.translate(self._plain[side]), out_type=str)
        return list(self.tokenizer.convert_tokens_to_ids([*first, *pieces, "</s>"]))
