"""Character n-gram language models, which tell how like a user's own posts a text is."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from preedit.corpus.ngrams import Hashes, Places, contexts, ngram_hashes
from preedit.run.batches import batches

_ORDER = 3  # longer n-grams chose worse, given a few hundred posts
_CELL_BITS = 20  # counts are kept by hash, so a model's size is fixed
_PRIOR = 20.0  # how many observations the next shorter n-gram's estimate is worth
_ALPHABET = 256


class CharacterModel:
    def __init__(self, texts: Iterable[str]) -> None:
        self._counts = np.zeros((_ORDER, 2, 2**_CELL_BITS), np.uint32)  # of contexts and n-grams
        for batch in batches(texts):
            levels, _ = _cells(batch)
            for counts, cells in zip(self._counts, levels, strict=True):
                for table, places in zip(counts, cells, strict=True):
                    np.add.at(table, places, np.uint32(1))

    def log_perplexity(self, texts: Sequence[str], *, seen: bool = False) -> NDArray[np.float64]:
        """Texts that the model has `seen` get no credit for their own n-grams."""
        levels, starts = _cells(texts)
        chances = np.float64(1 / _ALPHABET)
        for (of_contexts, of_ngrams), (before, whole) in zip(self._counts, levels, strict=True):
            total = of_contexts[before] - seen
            count = np.minimum(of_ngrams[whole] - seen, total)
            chances = (count + _PRIOR * chances) / (total + _PRIOR)
        sums: NDArray[np.float64] = np.add.reduceat(-np.log(chances), starts)
        return sums / np.diff(starts, append=chances.size)


def _cells(texts: Sequence[str]) -> tuple[Iterator[tuple[Hashes, Hashes]], Places]:
    by_length, starts = ngram_hashes(texts, _ORDER)

    def levels() -> Iterator[tuple[Hashes, Hashes]]:
        shorter, shift = None, np.uint32(32 - _CELL_BITS)
        for hashes in by_length:
            before = np.zeros_like(hashes) if shorter is None else contexts(shorter, starts)
            yield before >> shift, hashes >> shift
            shorter = hashes

    return levels(), starts


def unlikeness(
    texts: Iterable[str], own: CharacterModel, pool: CharacterModel
) -> NDArray[np.float64]:
    """The log of each text's perplexity under `own`, relative to that under its own `pool`.

    Perplexity alone would favour whatever is short and common in any domain (Moore & Lewis 2010).
    """
    scores = (own.log_perplexity(b) - pool.log_perplexity(b, seen=True) for b in batches(texts))
    return np.concatenate([np.empty(0), *scores])
