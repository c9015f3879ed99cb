"""A sentence as tokens, with a parse that is added only if a rule needs it."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property

from preedit import markers
from preedit.lang.language import Language

Span = tuple[int, int]  # token indices, end excluded

_EMOJI = markers.PROTECTED["emoji"]
_APART = _EMOJI + markers.PROTECTED["image"] + markers.PROTECTED["verbatim"]
_WORDLIKE = "".join(marker for marker in markers.KIND_OF if marker not in _APART)
# Letters that touch a tag or a protected span are one token with it, so no rule takes them apart.
_LETTERS = rf"[\w\u0300-\u036f\xad\u200b-\u200d{_WORDLIKE}{markers.FILL}]+"
_TOKEN = re.compile(
    rf"[{_APART}]{markers.FILL}*|\w/(?=\s)"
    rf"|{_LETTERS}(?:(?:[-/'’&+]|(?<=\d),(?=\d)|[{markers.TAGS}]+){_LETTERS})*"
    rf"|\.{{2,}}|[!?][.!?]*|-{{2,}}|[^\s{markers.RESERVED}]"
)
_PROTECTED = re.compile(f"[{markers.ANY_PROTECTED}]")
PUNCTUATION = frozenset(".,;:!?…-–—()[]{}\"'“”‘’„«»¿¡")

QUOTED = re.compile(
    r'(?<!\w)"[^"]{1,400}"|“[^“”]{1,400}”|„[^„“]{1,400}“|«[^«»]{1,400}»'
    r"|(?<![\w'’])['‘](?=[^\s\d])(?:[^'‘’]|['’](?=\w)){1,300}(?<!\s)['’](?!\w)"
)
LINKED = re.compile(
    f"{markers.LINK_OPEN}[^{markers.LINK_OPEN}{markers.LINK_CLOSE}]*{markers.LINK_CLOSE}"
)
_ENCLOSURES = {
    "quotes": re.compile(rf'{QUOTED.pattern}|(?<!\S)["“](?=\w)(?s:.*)'),
    "brackets": re.compile(r"\([^()]*(?:\([^()]*\)[^()]*)*\)?|\[[^\[\]]*\]"),
    "link": LINKED,
    "style": re.compile(f"{markers.OPEN}[^{markers.CLOSE}]*"),
}
ENCLOSURES = tuple(_ENCLOSURES)
KINDS = ("word", "number", "punct", "symbol", *markers.KINDS)
CASES = ("lower", "title", "upper", "mixed")
_NOT_WORDS = frozenset({"punct", "symbol", "emoji", "image", "verbatim"})


@dataclass(slots=True)
class Parse:
    tags: list[str]
    parts: list[str]
    labels: list[str]
    heads: list[int]  # the root, and a token that the parser never saw, is its own head
    children: list[list[int]]


class Sentence:
    """Columns of token attributes. `role` holds the role and contexts of its block."""

    def __init__(self, text: str, language: Language, role: str = "paragraph") -> None:
        self.text = text
        self.language = language
        self.role = role
        self.parse: Parse | None = None
        self.words: list[str] = []
        self.starts: list[int] = []
        self.lowers: list[str] = []
        self.norms: list[str] = []  # contractions spelt out
        self.clitics: set[int] = set()
        self._enclosed: dict[str, set[int]] = {}
        for found in _TOKEN.finditer(text):
            self._add(found[0], found.start())

    def _add(self, word: str, start: int) -> None:
        lower = word.lower().replace("’", "'")
        pieces = self.language.contractions.get(lower)
        if not pieces and "'" in lower and len(lower) == len(word):
            cut = lower.rindex("'")
            for at in (cut - 1, cut):
                if at > 0 and lower[at:] in self.language.clitics:
                    pieces = [lower[:at], lower[at:]]
                    break
        if not pieces:
            self.words.append(word)
            self.starts.append(start)
            self.lowers.append(lower)
            self.norms.append(lower)
            return
        host, clitic = pieces
        self.clitics.add(len(self.words) + 1)
        self.words += [word[: len(host)], word[len(host) :]]
        self.starts += [start, start + len(host)]
        self.lowers += pieces
        self.norms += [self.language.hosts.get(host, host), self.language.clitics[clitic]]

    def __len__(self) -> int:
        return len(self.words)

    def end(self, index: int) -> int:
        return self.starts[index] + len(self.words[index])

    def gap_before(self, index: int) -> str:
        """The spaces and tags before a token, or after the last one."""
        start = self.end(index - 1) if index else 0
        return self.text[start : self.starts[index] if index < len(self) else None]

    def slice(self, span: Span) -> str:
        return self.text[self.starts[span[0]] : self.end(span[1] - 1)] if span[1] > span[0] else ""

    def kind(self, index: int) -> str:
        word = self.words[index]
        if word.isalpha():
            return "word"
        if protected := _PROTECTED.search(word):
            return markers.KIND_OF[protected[0]]
        if not any(map(str.isalnum, word)):
            return "punct" if word[0] in PUNCTUATION else "symbol"
        return "word" if any(map(str.isalpha, word)) else "number"

    def is_word(self, index: int) -> bool:
        return self.kind(index) not in _NOT_WORDS

    def is_inside(self, index: int, enclosure: str) -> bool:
        if enclosure not in _ENCLOSURES:
            return enclosure in self.role.split()
        if enclosure not in self._enclosed:
            self._enclosed[enclosure] = {
                token
                for found in _ENCLOSURES[enclosure].finditer(self.text)
                for token in range(*(bisect_left(self.starts, at) for at in found.span()))
            }
        return index in self._enclosed[enclosure]

    @cached_property
    def body(self) -> Span:
        """From the first word to the last, less leading mentions and trailing hashtags."""
        start, end = 0, len(self)
        while start < end and (not self.is_word(start) or self.kind(start) == "mention"):
            start += 1
        while end > start and (not self.is_word(end - 1) or self.kind(end - 1) == "hashtag"):
            end -= 1
        return start, end

    @cached_property
    def words_before(self) -> list[int]:
        """For each position, how many words precede it. A contraction is one word."""
        counts = [0]
        for index in range(len(self)):
            counts.append(counts[-1] + (self.is_word(index) and index not in self.clitics))
        return counts

    @cached_property
    def is_shouted(self) -> bool:
        return self.text.isupper() and self.words_before[-1] >= 3


def case_of(word: str) -> str:
    if word == word.lower():
        return "lower"
    if word[1:] == word[1:].lower():
        return "title"
    return "upper" if word.isupper() else "mixed"
