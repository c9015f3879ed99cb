"""Finds near-duplicates by MinHash over character shingles, in 128 bytes a text."""

import re
from collections.abc import Iterable

import numpy as np

from preedit.corpus.ngrams import Places, ngram_hashes
from preedit.run.batches import batches

SIMILARITY = 0.7
_SHINGLE = 5
_HASHES = 64
_ROWS_AT_ONCE = 100_000
_FACTORS = np.random.default_rng(0).integers(2**32, size=_HASHES, dtype=np.uint32) | np.uint32(1)

URL = re.compile(r"(?:https?://|www\.)\S+", re.I)
# What differs between the copies of a shared post.
_ADDRESS = re.compile(rf"^RT(?= @)|(?<!\w)@\w+|{URL.pattern}", re.I)
_NOT_WORD = re.compile(r"\W+")


def wording(text: str) -> str:
    """A post without its links and handles."""
    return " ".join(_ADDRESS.sub(" ", text).split())


def first_alike(texts: Iterable[str], similarity: float = SIMILARITY) -> Places:
    """For each text, the number of the first one found to be like it: its own if there is none."""
    packed = bytearray()
    for batch in batches(texts):
        packed += _signatures(batch)
    signatures = np.frombuffer(packed, np.uint16).reshape(-1, _HASHES)
    first = np.arange(len(signatures))
    # Only texts that agree in a whole band of four hashes are compared.
    for band in signatures.view(np.uint64).T:
        order = np.argsort(band, kind="stable")
        keys = band[order]
        repeats = np.flatnonzero(keys[1:] == keys[:-1]) + 1
        for start in range(0, len(repeats), _ROWS_AT_ONCE):
            places = repeats[start : start + _ROWS_AT_ONCE]
            # With the bucket's first and the one before: all pairs would take quadratic time.
            for others in (np.searchsorted(keys, keys[places]), places - 1):
                later, earlier = order[places], order[others]
                agreed = np.count_nonzero(signatures[later] == signatures[earlier], axis=1)
                alike = agreed >= similarity * _HASHES
                np.minimum.at(first, later[alike], earlier[alike])
    return first


def _signatures(texts: list[str]) -> bytes:
    bare = [_NOT_WORD.sub("", wording(text).casefold()) or text for text in texts]
    (*_, shingles), starts = ngram_hashes(bare, _SHINGLE)
    least = [np.minimum.reduceat(shingles * factor, starts) for factor in _FACTORS]
    return np.column_stack(least).astype(np.uint16).tobytes()
