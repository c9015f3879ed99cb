"""How common words and word pairs are, on the Zipf scale: log10 of uses per billion words."""

import marshal
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from preedit.cache import build_once, cache_folder

_INDEX_VERSION = 3
_BILLION = 9
_SHELF_LETTERS = 3
_LEAST_CANDIDATE = 2.5  # a rarer word is seldom what a writer was trying to spell
_LEAST_NAME = 4.3  # nor is a rarer name
_LEAST_MODEL = 1.8  # rarer strings are too often typos to show what words look like


def _rows(location: str) -> Iterator[list[str]]:
    """Of a data file in a package, named `package/file`. The package is not imported."""
    name, _, file = location.partition("/")
    package = find_spec(name)
    assert package and package.origin
    text = (Path(package.origin).parent / file).read_text(encoding="utf-8-sig")
    return map(str.split, text.splitlines())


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
        digest = sha256(repr((_INDEX_VERSION, marshal.version, self._data)).encode()).hexdigest()
        folder = cache_folder() / "spelling" / f"{self._code}-{digest[:12]}"
        if not folder.is_dir():
            build_once(folder, "Indexing word frequencies", self._build)
        used, pairs, *rest = marshal.loads((folder / "index").read_bytes())
        return _Index(_zipf_reader(used), _zipf_reader(pairs), *rest)

    def _build(self, scratch: Path) -> Path:
        from wordfreq import get_frequency_dict

        def hundredths(share: float) -> int:
            return round(100 * (math.log10(share) + _BILLION))

        # From text as people write it, so it also knows jargon, names and common misspellings.
        used = {w: hundredths(f) for w, f in get_frequency_dict(self._code).items() if w.isalpha()}
        counts = {f"{first} {second}": int(n) for first, second, n in _rows(self._data["pairs"])}
        total = sum(counts.values())
        pairs = {pair: hundredths(n / total) for pair, n in counts.items()}
        ordinary = {*self._forms(), *self._data["more_words"].split()}
        by_sound: dict[str, str] = {}
        by_initial: dict[str, list[str]] = {}
        for word in sorted(self.words & used.keys(), key=lambda word: (-used[word], word)):
            if used[word] >= 100 * (_LEAST_CANDIDATE if word in ordinary else _LEAST_NAME):
                sound = self._sound_of(word)
                by_sound[sound] = f"{by_sound.get(sound, '')} {word}"
                by_initial.setdefault(word[0], []).append(word)
        surprises = _surprises(w for w in used if used[w] >= 100 * _LEAST_MODEL and w.isascii())
        scratch.mkdir()
        rarest = min(pairs.values())
        index = _shelved(used), _shelved(pairs), rarest, by_sound, by_initial, surprises
        (scratch / "index").write_bytes(marshal.dumps(index))
        return scratch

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

    def oddness(self, word: str) -> float:
        """How unlike any word or name its least likely letter is."""
        return max(self._index.surprises.get(three, 4.0) for three in _trigrams(word))

    def with_sound(self, sound: str) -> list[str]:
        return self._index.by_sound.get(sound, "").split()

    def starting_with(self, letter: str) -> list[str]:
        return self._index.by_initial.get(letter, [])
