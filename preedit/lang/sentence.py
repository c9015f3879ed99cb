"""A sentence as tokens, with a parse that is added only if a rule needs it."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain

from preedit.lang.language import Language
from preedit.markup import markers
from preedit.markup.terms import OwnWords

Span = tuple[int, int]  # token indices, end excluded

_EMOJI = markers.PROTECTED["emoji"]
_APART = _EMOJI + markers.PROTECTED["image"] + markers.PROTECTED["verbatim"]
_WORDLIKE = "".join(marker for marker in markers.KIND_OF if marker not in _APART)
# Letters that touch a tag or a protected span are one token with it, so no rule takes them apart.
_LETTERS = rf"[\w\u0300-\u036f\xad\u200b-\u200d{_WORDLIKE}{markers.FILL}]+"
_TOKEN = re.compile(
    # The first choice is a short cut for most words.
    rf"([A-Za-z]++(?=[ ,.])|[{_APART}]{markers.FILL}*|\w/(?=\s)"
    rf"|{_LETTERS}(?:(?:[-/'’&+]|(?<=\d),(?=\d)|[{markers.TAGS}]+){_LETTERS})*"
    rf"|\.{{2,}}|[!?][.!?]*|-{{2,}}|[^\s{markers.RESERVED}])"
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
_BEFORE_BODY = _NOT_WORDS | {"mention"}
_AFTER_BODY = _NOT_WORDS | {"hashtag"}


@dataclass(slots=True)
class Parse:
    tags: list[str]
    parts: list[str]
    labels: list[str]
    heads: list[int]  # the root, and a token that the parser never saw, is its own head
    children: list[list[int]]


class Sentence:
    """Columns of token attributes. `role` holds the role and contexts of its block."""

    def __init__(
        self,
        text: str,
        language: Language,
        role: str = "paragraph",
        noise: int = 0,
        own_words: OwnWords | None = None,
    ) -> None:
        self.text = text
        self.language = language
        self.role = role
        self.noise = noise
        self.own_words = own_words
        self.parse: Parse | None = None
        parts = _TOKEN.split(text)
        self.gaps = parts[::2]  # the spaces and tags before each token, and after the last
        self.words: list[str] = parts[1::2]
        self.lowers = [*map(str.lower, self.words)]
        self.norms = self.lowers  # contractions spelt out
        self.clitics: set[int] = set()
        self.keys = self.words  # alike where two tokens are, whatever surrounds them
        if "'" in text or "’" in text or not language.contractions.keys().isdisjoint(self.lowers):
            self._split_contractions()
        self.vocabulary = {*self.lowers, *self.norms}
        self.body = self._body()
        self.facts: dict[object, bool] = {}  # what rules have found out about it
        self._enclosed: dict[str, set[int]] = {}

    def _split_contractions(self) -> None:
        language = self.language
        tokens = zip(self.gaps, self.words, self.lowers, strict=False)
        words: list[str] = []
        gaps, lowers, norms = [], [], []
        for gap, word, lower in tokens:
            gaps.append(gap)
            if "'" in lower or "’" in lower or lower in language.contractions:
                lower = lower.replace("’", "'")
                if pieces := _halves(lower, len(word), language):
                    host, clitic = pieces
                    self.clitics.add(len(words) + 1)
                    gaps.append("")
                    words += [word[: len(host)], word[len(host) :]]
                    lowers += pieces
                    norms += [language.hosts.get(host, host), language.clitics[clitic]]
                    continue
            words.append(word)
            lowers.append(lower)
            norms.append(lower)
        self.gaps, self.words, self.lowers, self.norms = (
            [*gaps, self.gaps[-1]],
            words,
            lowers,
            norms,
        )
        self.keys = words.copy()
        for index in self.clitics:
            for half in (index - 1, index):
                self.keys[half] = f"{words[half]} {norms[half]}"

    def _body(self) -> Span:
        """From the first word to the last, less leading mentions and trailing hashtags."""
        start, end = 0, len(self.words)
        while start < end and kind_of(self.words[start]) in _BEFORE_BODY:
            start += 1
        while end > start and kind_of(self.words[end - 1]) in _AFTER_BODY:
            end -= 1
        return start, end

    @cached_property
    def starts(self) -> list[int]:
        parts = chain.from_iterable(zip(self.gaps, self.words, strict=False))
        return [*accumulate(map(len, parts))][::2]

    def __len__(self) -> int:
        return len(self.words)

    def end(self, index: int) -> int:
        return self.starts[index] + len(self.words[index])

    def slice(self, span: Span) -> str:
        return self.text[self.starts[span[0]] : self.end(span[1] - 1)] if span[1] > span[0] else ""

    def kind(self, index: int) -> str:
        return kind_of(self.words[index])

    def is_term(self, index: int) -> bool:
        return bool(self.own_words and self.own_words.is_term(self.text, self.starts[index]))

    def is_word(self, index: int) -> bool:
        return kind_of(self.words[index]) not in _NOT_WORDS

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
    def words_before(self) -> list[int]:
        """For each position, how many words precede it. A contraction is one word."""
        is_counted = [kind not in _NOT_WORDS for kind in map(kind_of, self.words)]
        for index in self.clitics:
            is_counted[index] = False
        return [*accumulate(is_counted, initial=0)]

    @cached_property
    def is_shouted(self) -> bool:
        return self.text.isupper() and self.words_before[-1] >= self.language.least_shouted_words


def _halves(lower: str, length: int, language: Language) -> list[str] | None:
    """A contraction's host and clitic."""
    if (pieces := language.contractions.get(lower)) or len(lower) != length:
        return pieces
    cut = lower.rindex("'")
    for at in (cut - 1, cut):
        if at > 0 and lower[at:] in language.clitics:
            return [lower[:at], lower[at:]]
    return None


def kind_of(word: str) -> str:
    if word.isalpha():
        return "word"
    if word in PUNCTUATION:
        return "punct"
    if protected := _PROTECTED.search(word):
        return markers.KIND_OF[protected[0]]
    if not any(map(str.isalnum, word)):
        return "punct" if word[0] in PUNCTUATION else "symbol"
    return "word" if any(map(str.isalpha, word)) else "number"


def case_of(word: str) -> str:
    if word == word.lower():
        return "lower"
    if word[1:] == word[1:].lower():
        return "title"
    return "upper" if word.isupper() else "mixed"
