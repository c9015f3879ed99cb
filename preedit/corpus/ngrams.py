"""Hashes of the character n-grams of many texts at once."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

Hashes = NDArray[np.uint32]
Places = NDArray[np.intp]

_ODD = np.uint32(0x9E3779B1)


def ngram_hashes(texts: Sequence[str], longest: int) -> tuple[Iterator[Hashes], Places]:
    """For each n from 1, the n-gram that ends at each place; and each text's first place.

    A text has a place for each character and one for its end. No n-gram reaches into another text.
    """
    lengths = np.fromiter((len(text) + 1 for text in texts), np.intp, len(texts))
    starts = np.cumsum(lengths) - lengths
    encoded = "".join(f"{text}\0" for text in texts).encode("utf-32-le", "surrogatepass")
    characters = np.frombuffer(encoded, np.uint32)

    def by_length() -> Iterator[Hashes]:
        hashes = np.zeros_like(characters)
        for _ in range(longest):
            hashes = extended(contexts(hashes, starts), characters)
            yield hashes

    return by_length(), starts


def contexts(hashes: Hashes, starts: Places) -> Hashes:
    """The n-gram before each place."""
    before = np.roll(hashes, 1)
    before[starts] = 1
    return before


def extended(hashes: Hashes, characters: Hashes) -> Hashes:
    mixed = (hashes * _ODD + characters) * _ODD
    return mixed ^ (mixed >> np.uint32(15))
