"""Tells a word that is made from known ones, such as "unpatchable", though no list has it."""

from collections.abc import Callable, Iterator
from typing import Any


class Derivations:
    def __init__(self, data: dict[str, Any], is_stem: Callable[[str], bool]) -> None:
        self._is_stem = is_stem
        self._most_affixes = int(data["most_affixes"])
        self._shortest_stem = int(data["shortest_stem"])
        self._prefixes: list[str] = data["prefixes"].split()
        self._suffixes = [
            (suffix, ending.strip("-"))
            for ending, suffixes in data["suffixes"].items()
            for suffix in suffixes.split()
        ]

    def explain(self, word: str) -> bool:
        stems = {word}
        for _ in range(self._most_affixes):
            stems = {
                stem for it in stems for stem in self._stems(it) if len(stem) >= self._shortest_stem
            }
            if any(map(self._is_stem, stems)):
                return True
        return False

    def _stems(self, word: str) -> Iterator[str]:
        yield from (word[len(prefix) :] for prefix in self._prefixes if word.startswith(prefix))
        for suffix, ending in self._suffixes:
            if word.endswith(suffix):
                yield word[: -len(suffix)] + ending
