"""Sends each post to the work for its own language."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from preedit.errors import PreeditError
from preedit.lang.codes import base_of
from preedit.lang.guess import assumed_language, language_of
from preedit.lang.language import language_codes

T = TypeVar("T")
AUTO = "auto"


class Languages:
    """The languages that posts may be in: one, several as in `en,de`, or `auto` for any."""

    def __init__(self, given: str | Iterable[str]) -> None:
        names = given.split(",") if isinstance(given, str) else given
        self.codes = list(dict.fromkeys(filter(None, map(str.strip, names))))
        self.is_auto = self.codes == [AUTO]
        if self.is_auto:
            self.codes = sorted(language_codes(), key=lambda code: code != assumed_language())
        if not self.codes or AUTO in self.codes:
            raise PreeditError(f"name the posts' languages, as in en,de, or give {AUTO} alone")

    def __str__(self) -> str:
        return AUTO if self.is_auto else ",".join(self.codes)

    def of(self, text: str, markup: str) -> str:
        """In doubt the first. Only `auto` gives a language that is not among `codes`."""
        first = self.codes[0]
        if len(self.codes) == 1:
            return first
        found = language_of(text, markup, in_doubt=first)
        named = (code for code in self.codes if base_of(code) == found)
        return next(named, found if self.is_auto else first)


def numbers_by_language(codes: Iterable[str]) -> dict[str, list[int]]:
    groups = defaultdict(list)
    for number, code in enumerate(codes):
        groups[code].append(number)
    return groups


def route(
    texts: Sequence[str], codes: Iterable[str], job: Callable[[str, list[str]], Sequence[T]]
) -> list[T]:
    """Gives `job` each language's posts together, and returns its results in the posts' order."""
    results: dict[int, T] = {}
    for code, numbers in numbers_by_language(codes).items():
        results.update(zip(numbers, job(code, [texts[n] for n in numbers]), strict=True))
    return [results[number] for number in range(len(texts))]
