"""A block of a post as prose to translate and pieces to hold back."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple, Self

from preedit.lang.language import Language
from preedit.markup import markers
from preedit.markup.document import Block, Document
from preedit.translate.breaks import is_hard_wrap
from preedit.translate.engine import PLACEHOLDER
from preedit.translate.glossary import glossary_key

OPEN, CLOSE, BREAK, SYMBOL, GLOSSARY = "open", "close", "break", "symbol", "glossary"

WIDE = "\u3001-\u30ff\u3400-\u9fff\uff01-\uff9f"  # Chinese and Japanese, which have no spaces

# A tab parts columns as a break parts lines.
_MARKER = re.compile(f"[\t\n{markers.RESERVED}]{markers.FILL}*")
_SPACE_AFTER_WIDE = re.compile(f"(?<=[{WIDE}]) +")
_KINDS = {
    **markers.KIND_OF,
    **dict.fromkeys(markers.OPENERS, OPEN),
    **dict.fromkeys(markers.CLOSERS, CLOSE),
    **dict.fromkeys(markers.BREAKS + "\t", BREAK),
}
_CONTEXT = 8  # characters
_NAMES = ("identifier", "version", "term")
_PLAIN_NAME = re.compile(r"[A-Za-z0-9.+#-]{1,30}")
_WORD_OR_SIGN = re.compile(rf"{PLACEHOLDER.pattern}|[\w\u0300-\u036f]+|\S")


class Held(NamedTuple):
    source: str  # as it goes into the result
    kind: str
    name: str = ""  # how it may be shown to the engine, which knows names better than placeholders
    is_wrap: bool = False  # a break that the sentence runs across
    before: str = ""  # the source's text on either side, which shows how the two were joined
    after: str = ""


class Spelt(str):
    """A character of prose with the source's way of writing it, such as an entity.

    With no `source` it is one that the engine brought in, and has to be escaped. All other prose
    goes into the result as it is.
    """

    source: str | None

    def __new__(cls, character: str, source: str | None) -> Self:
        spelt = super().__new__(cls, character)
        spelt.source = source
        return spelt


Part = str | Held


class PartReader:
    def __init__(
        self,
        glossary: Mapping[str, str],
        can_read: Callable[[str], bool],
        passed: Collection[str],
        language: Language,
    ) -> None:
        """`passed` are the protected kinds that the guidelines leave to the engine."""
        self._language = language
        self._passed = passed
        self._glossary = glossary
        self._can_read = can_read

    def parts(
        self, document: Document, block: Block, hidden: str, start: int, end: int
    ) -> list[Part]:
        parts: list[Part] = []
        position = start
        for found in _MARKER.finditer(hidden, start, end):
            kind = _KINDS.get(found[0][0], "code")
            is_passed = kind in self._passed and kind != "hashtag"
            if kind == "abbreviation" or (is_passed and block.text[found.start()] != found[0][0]):
                continue
            parts += self._prose(document, block, position, found.start())
            if kind == BREAK:
                parts.append(self._break(document, block, hidden, found.start()))
            else:
                parts += self._held(document, block, kind, *found.span())
            position = found.end()
        return parts + self._prose(document, block, position, end)

    def _break(self, document: Document, block: Block, hidden: str, at: int) -> Held:
        is_wrap = is_hard_wrap(document, block, hidden, at, self._language.unfinished)
        return Held(document.source_of(block, at, at + 1), BREAK, is_wrap=is_wrap)

    def _held(
        self, document: Document, block: Block, kind: str, start: int, end: int
    ) -> list[Part]:
        text, source = block.text[start:end], document.source_of(block, start, end)
        if forced := self._glossary.get(glossary_key(re.sub(f"[{markers.BREAKS}]", " ", text))):
            wraps = (at for at in range(start, end) if block.text[at] in markers.BREAKS)
            return [
                Held(document.escaper(block, start, end)(forced), GLOSSARY),
                *(Held(document.source_of(block, at, at + 1), BREAK, is_wrap=True) for at in wraps),
            ]
        before, after = block.text[max(start - 1, 0) : start], block.text[end : end + _CONTEXT]
        held = Held(source, kind, before=before, after=after.ljust(_CONTEXT))
        if kind == "hashtag" and kind in self._passed and re.fullmatch(r"#\w+", text):
            return [held._replace(name=_hashtag_words(text[1:], self._language))]
        is_plain = kind in _NAMES and _PLAIN_NAME.fullmatch(text) and not PLACEHOLDER.search(text)
        return [held._replace(name=text) if is_plain and source == text else held]

    def _prose(self, document: Document, block: Block, start: int, end: int) -> list[Part]:
        """Signs and words that the engine would lose are held back too."""
        parts: list[Part] = []
        text, position = block.text, start
        risky = {character for character in set(text[start:end]) if self._is_risky(character)}
        if risky or PLACEHOLDER.search(text, start, end):
            for found in _WORD_OR_SIGN.finditer(text, start, end):
                if found.lastindex or not risky.isdisjoint(found[0]):
                    held = Held(document.source_of(block, *found.span()), SYMBOL)
                    parts += [*_spelt(document, block, position, found.start()), held]
                    position = found.end()
        return [part for part in (*parts, *_spelt(document, block, position, end)) if part]

    def _is_risky(self, character: str) -> bool:
        is_sign = not character.isascii() and unicodedata.category(character) in ("So", "Sm", "Co")
        is_held_sign = is_sign and "emoji" not in self._passed
        return not character.isspace() and (is_held_sign or not self._can_read(character))


def _spelt(document: Document, block: Block, start: int, end: int) -> Iterator[str]:
    """Prose, with each character apart that would not be written back as it was typed."""
    marked = block.offsets[bisect_left(block.offsets, start) : bisect_left(block.offsets, end)]
    spaces = (range(*found.span()) for found in _SPACE_AFTER_WIDE.finditer(block.text, start, end))
    for at in sorted(set(marked).union(*spaces)):
        yield block.text[start:at]
        yield Spelt(block.text[at], document.source_of(block, at, at + 1))
        start = at + 1
    yield block.text[start:end]


def shape(character: str) -> str:
    """All that markup cares about in the neighbour of a sign. Empty at the edge of a text."""
    if character.isspace():
        return " "
    if character.isalnum():
        return "語" if "\u2e80" <= character <= "\ud7ff" else "0" if character.isdigit() else "a"
    return character


def _hashtag_words(tag: str, language: Language) -> str:
    """Empty where the tag is a name or a code, which is then copied."""
    speller = language.speller
    pieces = [piece.lower() for piece in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|\d+", tag)]
    words = [p if p.isdigit() or p in speller.words else speller.segmented(p) for p in pieces]
    return " ".join(filter(None, words)) if all(words) and not tag.isdigit() else ""
