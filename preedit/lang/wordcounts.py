"""How common words and word pairs are, on the Zipf scale: log10 of uses per billion words."""

import marshal
import math
from collections.abc import Callable, Iterator
from functools import cached_property
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from preedit.cache import build_once, cache_folder

_INDEX_VERSION = 1
_BILLION = 9
_LEAST_CANDIDATE = 2.5  # a rarer word is seldom what a writer was trying to spell


def _rows(location: str) -> Iterator[list[str]]:
    """Of a data file in a package, named `package/file`. The package is not imported."""
    name, _, file = location.partition("/")
    package = find_spec(name)
    assert package and package.origin
    text = (Path(package.origin).parent / file).read_text(encoding="utf-8-sig")
    return map(str.split, text.splitlines())


class WordCounts:
    def __init__(self, code: str, data: dict[str, Any], sound_of: Callable[[str], str]) -> None:
        self._code, self._data, self._sound_of = code, data, sound_of

    @cached_property
    def words(self) -> frozenset[str]:
        """The correctly spelt ones. Only these are needed until a word is in doubt."""
        listed = {row[0] for row in _rows(self._data["words"])}
        return frozenset(listed.union(self._data["more_words"].split()))

    @cached_property
    def _index(self) -> Any:
        digest = sha256(repr((_INDEX_VERSION, marshal.version, self._data)).encode()).hexdigest()
        folder = cache_folder() / "spelling" / f"{self._code}-{digest[:12]}"
        if not folder.is_dir():
            build_once(folder, "Indexing word frequencies", self._build)
        return marshal.loads((folder / "index").read_bytes())

    def _build(self, scratch: Path) -> Path:
        from wordfreq import get_frequency_dict

        def hundredths(share: float) -> int:
            return round(100 * (math.log10(share) + _BILLION))

        # From text as people write it, so it also knows jargon, names and common misspellings.
        used = {w: hundredths(f) for w, f in get_frequency_dict(self._code).items() if w.isalpha()}
        pairs = {f"{first} {second}": int(n) for first, second, n in _rows(self._data["pairs"])}
        total = sum(pairs.values())
        by_sound: dict[str, str] = {}
        for word in sorted(self.words):
            if used.get(word, 0) >= 100 * _LEAST_CANDIDATE:
                sound = self._sound_of(word)
                by_sound[sound] = f"{by_sound.get(sound, '')} {word}"
        scratch.mkdir()
        index = used, {pair: hundredths(n / total) for pair, n in pairs.items()}, by_sound
        (scratch / "index").write_bytes(marshal.dumps(index))
        return scratch

    def zipf(self, word: str) -> float:
        """0 for a word that was never seen."""
        return float(self._index[0].get(word, 0)) / 100

    def pair_zipf(self, first: str, second: str) -> float:
        return float(self._index[1].get(f"{first} {second}", 0)) / 100

    def attraction(self, first: str, second: str) -> float | None:
        """How much likelier than chance the pair is, in Zipf units; None if it was never seen."""
        seen = self.pair_zipf(first, second)
        return seen - (self.zipf(first) + self.zipf(second) - _BILLION) if seen else None

    def sounding_like(self, word: str) -> list[str]:
        return str(self._index[2].get(self._sound_of(word), "")).split()
