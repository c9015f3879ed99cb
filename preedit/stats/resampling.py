"""The bootstrap and a permutation test. Their unit is the post, or else the segment."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]

_PERMUTATIONS = 20_000  # enough for a p-value to survive Holm's correction over 1,000 rules
_CELLS_AT_ONCE = 4_000_000
# By Hoeffding's bound, under 1 flip in 10^13 strays this many standard deviations.
_OUT_OF_REACH = 8


class Estimate(NamedTuple):
    value: float
    low: float  # of the 95% interval
    high: float


class Bootstrap(NamedTuple):
    resamples: int
    seed: int

    def sums(self, rows: Numbers, counts: NDArray[np.intp] | None = None) -> Numbers:
        """The sum of each resample of `rows`, which stand for `counts` units each, or for one."""
        counts = np.ones(len(rows), np.intp) if counts is None else counts
        random, size = np.random.default_rng(self.seed), counts.sum()
        chunks = _chunks(self.resamples, len(rows))
        return np.vstack([random.multinomial(size, counts / size, n) @ rows for n in chunks])


def interval(resampled: Numbers) -> tuple[float, float]:
    low, high = np.nanpercentile(resampled, [2.5, 97.5])
    return float(low), float(high)


def estimate(value: float, resampled: Numbers) -> Estimate:
    return Estimate(float(value), *interval(resampled))


def by_post(rows: Numbers, posts: Sequence[object]) -> Numbers:
    """The rows of each post, added up."""
    numbers = {post: number for number, post in enumerate(dict.fromkeys(posts))}
    sums = np.zeros((len(numbers), *rows.shape[1:]))
    np.add.at(sums, [numbers[post] for post in posts], rows)
    return sums


def bootstrap_p(value: float, resampled: Numbers) -> float:
    """Two-sided: how often chance alone moves a difference as far as it is from zero."""
    return float((np.sum(np.abs(resampled - value) >= abs(value)) + 1) / (len(resampled) + 1))


def sign_flip_p(gains: Numbers, seed: int = 0) -> float:
    """A permutation test of a zero mean. Unlike the bootstrap, it holds for a few segments."""
    random, observed = np.random.default_rng(seed), abs(gains.sum()) - 1e-9
    if observed > _OUT_OF_REACH * np.linalg.norm(gains):
        return 1 / (_PERMUTATIONS + 1)
    as_extreme = sum(
        int(np.sum(np.abs((2 * random.integers(2, size=(n, len(gains))) - 1) @ gains) >= observed))
        for n in _chunks(_PERMUTATIONS, len(gains))
    )
    return (as_extreme + 1) / (_PERMUTATIONS + 1)


def _chunks(total: int, width: int) -> Iterator[int]:
    step = max(_CELLS_AT_ONCE // width, 1)
    return (min(step, total - start) for start in range(0, total, step))
