"""Intervals and tests. The unit is the post, or the segment where posts are not known."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from preedit.evaluate.metrics import Numbers

SEED = 12345
RESAMPLES = 1000
_PERMUTATIONS = 20_000  # enough for a p-value to survive Holm's correction over 1,000 rules
_CELLS_AT_ONCE = 4_000_000


class Estimate(NamedTuple):
    value: float
    low: float  # of the 95% interval
    high: float


def estimate(value: float, resampled: Numbers) -> Estimate:
    low, high = np.nanpercentile(resampled, [2.5, 97.5])
    return Estimate(float(value), float(low), float(high))


def by_post(rows: Numbers, posts: Sequence[object]) -> Numbers:
    """The rows of each post, added up."""
    numbers = {post: number for number, post in enumerate(dict.fromkeys(posts))}
    sums = np.zeros((len(numbers), *rows.shape[1:]))
    np.add.at(sums, [numbers[post] for post in posts], rows)
    return sums


def _chunks(total: int, width: int) -> Iterator[int]:
    step = max(_CELLS_AT_ONCE // width, 1)
    return (min(step, total - start) for start in range(0, total, step))


def bootstrap(rows: Numbers) -> Numbers:
    """Sums of resampled rows. The same number of rows gets the same draws, which pairs systems."""
    random, size = np.random.default_rng(SEED), len(rows)
    even = np.full(size, 1 / size)
    return np.vstack([random.multinomial(size, even, n) @ rows for n in _chunks(RESAMPLES, size)])


def bootstrap_p(value: float, resampled: Numbers) -> float:
    """Two-sided: how often chance alone moves a difference as far as it is from zero."""
    return float((np.sum(np.abs(resampled - value) >= abs(value)) + 1) / (len(resampled) + 1))


def sign_flip_p(gains: Numbers) -> float:
    """A permutation test of a zero mean. Unlike the bootstrap, it holds for a few segments."""
    random, observed = np.random.default_rng(SEED), abs(gains.sum()) - 1e-9
    as_extreme = sum(
        int(np.sum(np.abs((2 * random.integers(2, size=(n, len(gains))) - 1) @ gains) >= observed))
        for n in _chunks(_PERMUTATIONS, len(gains))
    )
    return (as_extreme + 1) / (_PERMUTATIONS + 1)
