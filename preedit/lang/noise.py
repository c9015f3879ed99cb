"""How carelessly a post is typed, as weighted signs in a hundred words."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from preedit.io.precompiled import precompiled
from preedit.io.resources import load_data
from preedit.lang.speller import Speller

_WORD = re.compile(r"[\w'/]+")


class Noise:
    def __init__(self, pack: Path, data: dict[str, Any], speller: Callable[[], Speller]) -> None:
        self._speller, self._typo_weight = speller, int(data.get("typo", 0))
        self._weight = lru_cache(maxsize=100_000)(self._weigh)
        self._benefit_of_doubt = int(data["benefit_of_doubt"])
        self._shapes = [(re.compile(shape), int(n)) for shape, n in data["shapes"].items()]
        files = sorted(pack.glob("*.yaml"))
        inputs = [file.read_bytes() for file in files]
        self._weights = precompiled(f"noise-{pack.name}", inputs, lambda: _weights(files, data))

    def of_blocks(self, blocks: Sequence[str]) -> list[int]:
        """Each block's own noise, or that of the whole post if it is higher."""
        counts = [*map(self._count, blocks)]
        whole = self._rate(sum(signs for signs, _ in counts), sum(words for _, words in counts))
        return [max(whole, self._rate(*count)) for count in counts]

    def _count(self, text: str) -> tuple[int, int]:
        words = _WORD.findall(text)
        if words and words[0][1:].islower() and self.is_sign(words[0].lower()):
            # Only there does a capital not make a name.
            words[0] = words[0].lower()
        signs = sum(map(self._weight, words))
        for shape, weight in self._shapes:
            signs += weight * len(shape.findall(text))
        return signs, len(words)

    def is_sign(self, word: str) -> bool:
        return word in self._weights

    def _weigh(self, word: str) -> int:
        if self.is_sign(word) or not (self._typo_weight and word.isalpha() and word.islower()):
            return self._weights.get(word, 0)
        is_typo = word not in self._speller().words and self._speller().correction(word)
        return self._typo_weight if is_typo else 0

    def _rate(self, signs: int, words: int) -> int:
        return 100 * signs // (words + self._benefit_of_doubt)


def _weights(files: list[Path], data: dict[str, Any]) -> dict[str, int]:
    tables = dict(table for file in files for table in _tables(load_data(file)))
    listed = {word: int(n) for name, n in data["entries_of"].items() for word in tables[name]}
    return listed | {word: int(n) for n, words in data["words"].items() for word in words.split()}


def _tables(file: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """Each list by its name, and each `swap` by its rule's id."""
    yield from ((f"@{name}", words) for name, words in file.get("lists", {}).items())
    yield from ((rule["id"], rule["swap"]) for rule in file.get("rules", ()) if "swap" in rule)
