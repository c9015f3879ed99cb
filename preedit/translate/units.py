"""A stretch of prose on its way through the engine, and what is tried when an answer fails.

Each step down gives the engine less context and less to lose: a paragraph, its sentences, the same
with names behind placeholders, the prose between the held pieces, and last its clauses. No
request reaches across a line break that the author meant.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from preedit.translate.parts import BREAK, CLOSE, OPEN, SYMBOL, Held, Part
from preedit.translate.placeholders import Request

_MOST_HELD = 12  # more placeholders than this seldom come back
_LONGEST_SENTENCE = 600  # characters
_LONGEST_PARAGRAPH = 3000
# At either end, these are no part of the sentence.
_ASIDES = (OPEN, CLOSE, BREAK, "emoji", "image", "verbatim")
_CLAUSE_END = re.compile(r"(?<=[,;:.!?])\s++(?=\S)|(?<=\S)\s++(?=[(–—-] ?\w)")
_LETTER = re.compile(r"[^\W\d_]")


@dataclass
class Unit:
    parts: Sequence[Part]
    sentences: Sequence[Sequence[Part]] = ()  # of a paragraph
    shows_names: bool = True
    is_last_resort: bool = False
    request: Request | None = None  # until it is answered
    is_untranslated: bool = False
    _outcome: "list[Part | Unit]" = field(default_factory=list)
    _edges: tuple[list[Part], list[Part]] = ([], [])

    def __post_init__(self) -> None:
        before, self._core, after = _trim(self.parts)
        self._edges = before, after
        prose = "".join(part for part in self._core if isinstance(part, str))
        held = sum(isinstance(part, Held) and part.kind != BREAK for part in self._core)
        if not _LETTER.search(prose):
            self._outcome = list(self._core)
        elif any(map(_is_meant_break, self._core)):
            self._split_lines()
        elif held > _MOST_HELD or len(prose) > (
            _LONGEST_PARAGRAPH if self.sentences else _LONGEST_SENTENCE
        ):
            self.shows_names = False
            self._step_down()
        else:
            self.request = Request(self._core, shows_names=self.shows_names)

    def waiting(self) -> "Iterator[Unit]":
        if self.request:
            yield self
        for item in self._outcome:
            if isinstance(item, Unit):
                yield from item.waiting()

    def receive(self, answer: str) -> None:
        assert self.request
        parts = self.request.read(answer, is_last_resort=self.is_last_resort)
        is_changed, self.request = answer != self.request.text, None
        if parts is not None:
            self._outcome = list(_with_copies_retried(self._core, parts) if is_changed else parts)
        elif self.is_last_resort:
            self._outcome, self.is_untranslated = list(self._core), True
        else:
            self._step_down()

    def _split_lines(self) -> None:
        if len(self.sentences) > 1:
            self._step_down()
        else:
            self._outcome = list(_cut(self._core, _is_meant_break))

    def _step_down(self) -> None:
        held = [part for part in self._core if isinstance(part, Held)]
        if len(self.sentences) > 1:
            self._outcome, self._edges = [Unit(parts) for parts in self.sentences], ([], [])
        elif self.shows_names and any(part.name for part in held):
            self._outcome = [Unit(self._core, shows_names=False)]
        elif held:
            # At the tags if there are any, which keeps the rest of the sentence together.
            kinds = {part.kind for part in held}
            cuts = kinds & {OPEN, CLOSE} or kinds - {BREAK} or kinds
            self._outcome = list(_cut(self._core, lambda part: _kind(part) in cuts))
        elif cut := _clause_end("".join(map(str, self._core))):
            self._outcome = [*map(Unit, _halves(self._core, cut))]
        else:
            self._outcome = [Unit(self._core, is_last_resort=True)]

    def result(self) -> Iterator["Part | Unit"]:
        """The translated parts. A unit among them is one whose text follows untranslated."""
        if self.is_untranslated:
            yield self
        for item in (*self._edges[0], *self._outcome, *self._edges[1]):
            yield from item.result() if isinstance(item, Unit) else (item,)


def _trim(parts: Sequence[Part]) -> tuple[list[Part], list[Part], list[Part]]:
    """Split off the spaces and asides at both ends."""
    pieces: list[Part] = []
    for part in parts:
        if isinstance(part, str) and (text := part.strip()) and text != part:
            lead = len(part) - len(part.lstrip())
            pieces += filter(None, (part[:lead], text, part[lead + len(text) :]))
        elif part:
            pieces.append(part)
    start, end = 0, len(pieces)
    while start < end and _is_aside(pieces[start], SYMBOL):
        start += 1
    while start < end and _is_aside(pieces[end - 1], SYMBOL, "hashtag"):
        end -= 1
    return pieces[:start], pieces[start:end], pieces[end:]


def _is_aside(part: Part, *kinds: str) -> bool:
    if isinstance(part, str):
        return part.isspace()
    return part.kind in (*_ASIDES, *kinds) and not (part.kind == SYMBOL and part.source.isalnum())


def _kind(part: Part) -> str:
    return part.kind if isinstance(part, Held) else ""


def _is_meant_break(part: Part) -> bool:
    return isinstance(part, Held) and part.kind == BREAK and not part.is_wrap


def _cut(parts: Sequence[Part], is_cut: Callable[[Part], bool]) -> Iterator["Part | Unit"]:
    for is_between, run in groupby(parts, is_cut):
        items = list(run)
        yield from items if is_between else (Unit(items),)


def _with_copies_retried(source: Sequence[Part], answer: Sequence[Part]) -> Iterator["Part | Unit"]:
    """A model may take "[1]here[2]" for one placeholder. Such words are sent again alone."""
    given = {text for _, text in _runs(source) if any(map(str.islower, text.split()))}
    for run, text in _runs(answer):
        yield from (Unit(run),) if text in given else run


def _runs(parts: Sequence[Part]) -> Iterator[tuple[list[Part], str]]:
    """Each run of prose or of held pieces, with its text if it is prose that a tag encloses."""
    runs = [list(run) for _, run in groupby(parts, lambda part: isinstance(part, str))]
    edge: list[Part] = [""]
    for before, run, after in zip([edge, *runs], runs, [*runs[1:], edge], strict=False):
        is_enclosed = _kind(before[-1]) == OPEN or _kind(after[0]) == CLOSE
        yield run, "".join(map(str, run)).strip() if is_enclosed else ""


def _halves(prose: Sequence[Part], cut: int) -> tuple[list[Part], list[Part]]:
    number = 0
    while cut >= len(text := str(prose[number])):
        number, cut = number + 1, cut - len(text)
    if not cut:
        return [*prose[:number]], [*prose[number:]]
    return [*prose[:number], text[:cut]], [text[cut:], *prose[number + 1 :]]


def _clause_end(text: str) -> int:
    """The punctuation nearest the middle; in a long text with none, a space. Otherwise 0."""
    cuts = [found.start() for found in _CLAUSE_END.finditer(text)]
    if not cuts and text.count(" ") >= 12:
        cuts = [found.start() for found in re.finditer(r"(?<=\S) ", text)]
    if not cuts and len(text) > _LONGEST_SENTENCE:
        cuts = [len(text) // 2]
    cut = min(cuts, key=lambda at: abs(2 * at - len(text)), default=0)
    if len(text) > 8 * _LONGEST_SENTENCE and not len(text) / 4 < cut < len(text) * 3 / 4:
        cut = max(text.find(" ", len(text) // 2, len(text) * 3 // 4), len(text) // 2)
    return cut
