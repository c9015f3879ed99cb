"""The user's own words. Rules read and move them like any others, but cannot change them."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

import regex

from preedit.markup import markers


class Exact(str):
    """A term that is one only with these capitals: "DO", but not "do"."""

    def __repr__(self) -> str:
        return f"Exact({super().__repr__()})"


def term_pattern(terms: Iterable[str]) -> "regex.Pattern[str] | None":
    spellings: dict[bool, set[str]] = {True: set(), False: set()}
    for term in filter(str.strip, terms):
        spellings[isinstance(term, Exact)].add(" ".join(term.split()))
    if not any(spellings.values()):
        return None
    # An empty list would match anywhere.
    exact, any_case = spellings[True] or {"\0"}, spellings[False] or {"\0"}
    pattern = r"(?<!\w)(?:(?i:\L<any_case>)|\L<exact>)(?!\w)"
    return regex.compile(pattern, exact=exact, any_case=any_case)


def is_plain(term: str) -> bool:
    """Whether it is only words, with no mark at which a sentence or a token could end."""
    return "".join(term.split()).isalnum()


class OwnWords:
    def __init__(self, terms: Iterable[str], usual: Iterable[str]) -> None:
        """A term stays as it was typed. One of `usual` may also take that spelling."""
        terms, usual = list(terms), list(usual)
        self._terms = term_pattern(terms)
        self._all = term_pattern(chain(terms, usual))
        self._usual = {word.lower(): word for word in usual}

    def __bool__(self) -> bool:
        return self._all is not None

    def is_term(self, text: str, offset: int) -> bool:
        found = self._terms.finditer(_one_line(text)) if self._terms else ()
        return any(term.start() <= offset < term.end() for term in found)

    def survive(self, old: str, new: str) -> bool:
        assert self._all
        if not (before := self._all.findall(_one_line(old))):
            return True
        after = Counter(self._all.findall(_one_line(new)))
        lost = Counter(before) - after
        gained = after - Counter(before)
        return Counter(self._usual.get(word.lower()) for word in lost.elements()) <= gained


def _one_line(text: str) -> str:
    return text.replace(markers.NEWLINE, " ").replace(markers.WRAP, " ")
