"""The slips of the finger or the ear that turn a word into what was typed."""

import re
from collections.abc import Iterator
from itertools import product
from typing import Any

_MOST_SLIPS = 3

Names = tuple[str, ...]


class Slips:
    def __init__(self, data: dict[str, Any], weights: dict[str, float]) -> None:
        self._weights = weights
        self._vowels = frozenset(data["vowels"])
        self._quiet = frozenset(data["quiet"])
        self._alike = {pair for group in data["alike"].split() for pair in product(group, repeat=2)}
        self._close = {pair for group in data["close"].split() for pair in product(group, repeat=2)}
        self._neighbours = set(_adjacent_keys(data["keyboard"].split()))
        self._endings: dict[str, str] = data["clipped_endings"]
        self._heard = [
            (re.compile(typed), meant)
            for typed, row in data["by_ear"].items()
            for meant in row.split()
        ]

    def by_ear(self, typed: str, words: frozenset[str]) -> dict[str, Names]:
        """The words that sound as `typed` is spelt, with one or two sounds spelt another way."""
        found: dict[str, Names] = {}
        forms = [typed]
        for slips in (("by_ear",), ("by_ear", "again_by_ear")):
            forms = [*dict.fromkeys(other for form in forms for other in self._respelt(form))]
            found = {other: slips for other in forms if other in words} | found
        return found

    def _respelt(self, word: str) -> Iterator[str]:
        for sound, meant in self._heard:
            for at in sound.finditer(word):
                yield word[: at.start()] + meant + word[at.end() :]

    def weight(self, slips: Names) -> float:
        return sum(self._weights.get(name, 0) for name in slips)

    def between(self, meant: str, typed: str) -> Names | None:
        """The likeliest of the shortest explanations; None if it takes too many slips."""
        for short, full in self._endings.items():
            if typed.endswith(short) and meant == typed[: -len(short)] + full:
                return ("clipped_ending",)
        for most in range(1, _MOST_SLIPS + 1):
            if found := max(self._ways(meant, typed, 0, 0, most), key=self.weight, default=None):
                is_other_start = meant[0] != typed[0] and meant[:2] != typed[1::-1]
                places = {
                    "first_letter": is_other_start,
                    "last_letter": meant[-1] != typed[-1] and meant[-2:] != typed[:-3:-1],
                    "stretched_end": typed == meant + meant[-1],
                    "cut_short": meant.startswith(typed),
                    "several_in_short_word": most > 1 and len(typed) <= 5,
                }
                return (*found, *(name for name, holds in places.items() if holds))
        return None

    def _ways(self, meant: str, typed: str, i: int, j: int, most: int) -> Iterator[Names]:
        while i < len(meant) and j < len(typed) and meant[i] == typed[j]:
            i, j = i + 1, j + 1
        if i == len(meant) and j == len(typed):
            yield ()
        elif most >= max(abs(len(meant) - i - len(typed) + j), 1):
            for name, over_meant, over_typed in self._steps(meant, typed, i, j):
                for rest in self._ways(meant, typed, i + over_meant, j + over_typed, most - 1):
                    yield (name, *rest)

    def _steps(self, meant: str, typed: str, i: int, j: int) -> Iterator[tuple[str, int, int]]:
        a, b = meant[i : i + 1], typed[j : j + 1]
        if a:
            yield self._extra(meant, i, "dropped"), 1, 0
        if b:
            yield self._extra(typed, j, "added"), 0, 1
        if a and b:
            yield self._swap(a, b), 1, 1
            if meant[i + 1 : i + 2] == b and typed[j + 1 : j + 2] == a:
                yield "transposed", 2, 2

    def _extra(self, word: str, at: int, how: str) -> str:
        letter = word[at]
        if at and letter == word[at - 1]:
            return f"{how}_double"
        if letter in self._quiet and at:
            return f"{how}_quiet"
        beside = word[max(at - 1, 0) : at] + word[at + 1 : at + 2]
        if how == "added" and any((letter, other) in self._neighbours for other in beside):
            return "added_next_key"
        return f"{how}_vowel" if letter in self._vowels else f"{how}_consonant"

    def _swap(self, a: str, b: str) -> str:
        if (a, b) in self._close:
            return "same_sounding"
        if (a, b) in self._alike:
            return "other_vowel" if a in self._vowels else "alike"
        return "next_key" if (a, b) in self._neighbours else "other_letter"


def _adjacent_keys(rows: list[str]) -> Iterator[tuple[str, str]]:
    places = {key: (y, x + y / 2) for y, row in enumerate(rows) for x, key in enumerate(row)}
    for (a, (ay, ax)), (b, (by, bx)) in product(places.items(), repeat=2):
        if abs(ay - by) <= 1 and abs(ax - bx) <= 1:
            yield a, b
