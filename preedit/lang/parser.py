"""Tags and parses sentences with spaCy, which is loaded on first use."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING

from preedit.lang.fetch import locate_pipeline
from preedit.lang.sentence import Parse, Sentence
from preedit.markup import markers

if TYPE_CHECKING:
    from spacy.tokens import Doc

# Past this many tokens a parse is guesswork, so rules that need one abstain.
MAX_PARSED_TOKENS = 150

_UNUSED = ["attribute_ruler", "lemmatizer", "ner", "senter", "tokenizer"]
_NO_TOKENIZER = "preedit.NoTokenizer.v1"
_MOST_WORDS_KEPT = 50_000
_BATCH_SIZE = 64
_NO_TAGS = str.maketrans("’", "'", markers.TAGS)


def parse(sentences: Sequence[Sentence]) -> None:
    """Give each sentence its `parse`."""
    if sentences:
        _pipeline(sentences[0].language.pipeline).parse(sentences)


class _Pipeline:
    def __init__(self, name: str) -> None:
        location = locate_pipeline(name)

        import spacy
        from thinc.api import NumpyOps
        from threadpoolctl import ThreadpoolController

        # Sentences come as tokens, and building a tokenizer is half of the loading time.
        spacy.util.registry.tokenizers.register(_NO_TOKENIZER, func=lambda: lambda nlp: None)
        config = {"nlp": {"tokenizer": {"@tokenizers": _NO_TOKENIZER}}}
        self._nlp = spacy.load(location, exclude=_UNUSED, config=config)
        # NumPy's BLAS on one thread gives the same parses as the bundled BLIS in half the time.
        operations = NumpyOps(use_blis=False)
        for _, component in self._nlp.pipeline:
            for layer in component.model.walk():  # type: ignore[attr-defined]
                layer.ops = operations
        self._threads = ThreadpoolController()
        self._lock = Lock()

    def parse(self, sentences: Sequence[Sentence]) -> None:
        # The zone frees the words that spaCy would otherwise remember for ever.
        is_full = len(self._nlp.vocab) > _MOST_WORDS_KEPT
        zone = self._nlp.memory_zone() if is_full else nullcontext()
        with self._lock, zone, self._threads.limit(limits=1, user_api="blas"):
            shown = [_shown_tokens(sentence) for sentence in sentences]
            docs = self._nlp.pipe(map(self._doc, sentences, shown), batch_size=_BATCH_SIZE)
            for sentence, tokens, doc in zip(sentences, shown, docs, strict=True):
                sentence.parse = _read_parse(sentence, list(tokens), doc)

    def _doc(self, sentence: Sentence, shown: dict[int, str]) -> "Doc":
        from spacy.tokens import Doc

        spaces = [bool(sentence.gaps[index + 1].strip(markers.TAGS)) for index in shown]
        starts: list[bool | int | None] = [position == 0 for position in range(len(shown))]
        doc = Doc(self._nlp.vocab, list(shown.values()), spaces, sent_starts=starts)
        for position, index in enumerate(shown):
            if sentence.norms[index] != sentence.lowers[index]:
                doc[position].norm_ = sentence.norms[index]
        return doc


_pipeline = cache(_Pipeline)


def _shown_tokens(sentence: Sentence) -> dict[int, str]:
    """What the parser sees of each token: a protected span as a plain word, or not at all."""
    shown = {}
    start, end = sentence.body
    for index, word in enumerate(sentence.words):
        kind = sentence.kind(index)
        if kind not in markers.KINDS:
            # The tagger takes most words in capitals for names.
            is_loud = sentence.is_shouted and len(word) > 1
            shown[index] = (word.lower() if is_loud else word).translate(_NO_TAGS)
        elif start <= index < end and kind in sentence.language.stand_ins:
            shown[index] = sentence.language.stand_ins[kind]
    return shown


def _read_parse(sentence: Sentence, shown: list[int], doc: "Doc") -> Parse:
    size = len(sentence)
    parse = Parse([""] * size, [""] * size, [""] * size, [*range(size)], [[] for _ in range(size)])
    for index, token in zip(shown, doc, strict=True):
        tag, label, head = token.tag_, token.dep_, shown[token.head.i]
        parse.tags[index], parse.labels[index], parse.heads[index] = tag, label, head
        parse.parts[index] = sentence.language.part_of_speech(sentence.norms[index], tag, label)
        if head != index:
            parse.children[head].append(index)
    return parse
