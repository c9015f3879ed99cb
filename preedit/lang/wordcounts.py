"""How common words and word pairs are, on the Zipf scale: log10 of uses per billion words."""

import gzip
import json
import marshal
import math
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from preedit.io.precompiled import precompiled

_BILLION = 9
_SHELF_LETTERS = 3


def _data_file(location: str) -> Path:
    """In a package, named `package/file`. The package is not imported."""
    name, _, file = location.partition("/")
    package = find_spec(name)
    assert package and package.origin
    return Path(package.origin).parent / file


def _rows(location: str) -> Iterator[list[str]]:
    return map(str.split, _data_file(location).read_text(encoding="utf-8-sig").splitlines())


def _trigrams(word: str) -> Iterator[str]:
    padded = f"^^{word}$"
    return (padded[at : at + 3] for at in range(len(word) + 1))


def _surprises(words: Iterable[str]) -> dict[str, float]:
    """For each three letters, minus log10 of the chance of the last after the first two."""
    threes = Counter(three for word in words for three in _trigrams(word))
    twos: Counter[str] = Counter()
    for three, count in threes.items():
        twos[three[:2]] += count
    return {three: math.log10((twos[three[:2]] + 30) / n) for three, n in threes.items()}


def _shelved(counts: dict[str, int]) -> dict[str, bytes]:
    shelves: dict[str, dict[str, int]] = {}
    for key, count in counts.items():
        shelves.setdefault(key[:_SHELF_LETTERS], {})[key] = count
    return {start: marshal.dumps(shelf) for start, shelf in shelves.items()}


def _zipf_reader(shelves: dict[str, bytes]) -> Callable[[str], float]:
    """Unpacks only the shelves that are asked for: all would take a tenth of a cold start."""
    opened: dict[str, dict[str, int]] = {}

    def zipf(key: str) -> float:
        if (start := key[:_SHELF_LETTERS]) not in opened:
            if start not in shelves:
                return 0.0
            opened[start] = marshal.loads(shelves[start])
        return opened[start].get(key, 0) / 100

    return zipf


class _Index(NamedTuple):
    used: Callable[[str], float]
    pairs: Callable[[str], float]
    rare: Callable[[str], float]  # other than 0 for a word that only the large list has
    rarest_pair: int  # in hundredths of a Zipf unit
    by_sound: dict[str, str]
    by_initial: dict[str, list[str]]
    surprises: dict[str, float]


class WordCounts:
    def __init__(
        self,
        code: str,
        data: dict[str, Any],
        sound_of: Callable[[str], str],
        forms: Callable[[], Iterable[str]],
    ) -> None:
        self._code, self._data, self._sound_of, self._forms = code, data, sound_of, forms

    @cached_property
    def words(self) -> frozenset[str]:
        """The correctly spelt ones. Only these are needed until a word is in doubt."""
        listed = {row[0] for row in _rows(self._data["words"])}
        known = listed.union(self._forms(), self._data["more_words"].split())
        return frozenset(known.difference(self._data["not_words"].split()))

    @cached_property
    def targets(self) -> frozenset[str]:
        """The words that a correction may be."""
        return frozenset().union(*self._index.by_initial.values())

    @cached_property
    def _index(self) -> _Index:
        used, pairs, rare, *rest = precompiled(f"spelling-{self._code}", self._data, self._build)
        return _Index(_zipf_reader(used), _zipf_reader(pairs), _zipf_reader(rare), *rest)

    def _build(self) -> tuple[Any, ...]:
        from wordfreq import get_frequency_dict

        print("Indexing word frequencies (once)", file=sys.stderr)
        least = {name: 100 * float(zipf) for name, zipf in self._data["least"].items()}

        def hundredths(share: float) -> int:
            return round(100 * (math.log10(share) + _BILLION))

        # From text as people write it, so it also knows jargon, names and common misspellings.
        used = {w: hundredths(f) for w, f in get_frequency_dict(self._code).items() if w.isalpha()}
        counts = {f"{first} {second}": int(n) for first, second, n in _rows(self._data["pairs"])}
        total = sum(counts.values())
        pairs = {pair: hundredths(n / total) for pair, n in counts.items()}
        ordinary = {*self._forms(), *self._data["more_words"].split()}
        large = json.loads(gzip.decompress(_data_file(self._data["rare_words"]).read_bytes()))
        rare = {*filter(str.isalpha, large)} - self.words - {*self._data["not_words"].split()}
        by_sound: dict[str, str] = {}
        by_initial: dict[str, list[str]] = {}
        for word in sorted((self.words | rare) & used.keys(), key=lambda it: (-used[it], it)):
            if used[word] >= least["rival"]:
                sound = self._sound_of(word)
                by_sound[sound] = f"{by_sound.get(sound, '')} {word}"
            if used[word] >= least["correction" if word in ordinary else "name"]:
                by_initial.setdefault(word[0], []).append(word)
        surprises = _surprises(w for w in used if used[w] >= least["model"] and w.isascii())
        shelves = map(_shelved, (used, pairs, dict.fromkeys(rare, 1)))
        return *shelves, min(pairs.values()), by_sound, by_initial, surprises

    def is_listed(self, word: str) -> bool:
        """As a common word or a rare one."""
        return word in self.words or bool(self._index.rare(word))

    def zipf(self, word: str) -> float:
        """0 for a word that was never seen."""
        return self._index.used(word)

    def pair_zipf(self, first: str, second: str) -> float:
        return self._index.pairs(f"{first} {second}")

    def attraction(self, first: str, second: str) -> float:
        """How much likelier than chance the pair is, in Zipf units.

        A pair that was never seen counts against itself only if chance alone would have shown it.
        """
        by_chance = self.zipf(first) + self.zipf(second) - _BILLION
        seen = self.pair_zipf(first, second)
        return seen - by_chance if seen else min(self._index.rarest_pair / 100 - by_chance, 0)

    def surprises(self, word: str) -> list[float]:
        """How unlike any word or name each of its letters is."""
        return [self._index.surprises.get(three, 4.0) for three in _trigrams(word)]

    def with_sound(self, sound: str) -> list[str]:
        return self._index.by_sound.get(sound, "").split()

    def starting_with(self, letter: str) -> list[str]:
        return self._index.by_initial.get(letter, [])
