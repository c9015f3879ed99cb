"""Tests, their power, and verdicts."""

from collections.abc import Sequence

import numpy as np
from scipy.stats import binom, binomtest
from statsmodels.stats.proportion import proportion_confint

ALPHA = 0.05


def sign_test(wins: int, losses: int) -> float:
    """The exact two-sided p-value."""
    return float(binomtest(wins, wins + losses).pvalue) if wins + losses else 1.0


def share_interval(wins: int, losses: int) -> tuple[float, float] | None:
    """Clopper and Pearson's interval, which leaves out 50% just when the sign test rejects."""
    if not wins + losses:
        return None
    low, high = proportion_confint(wins, wins + losses, ALPHA, method="beta")
    return float(low), float(high)


def decisive_needed(win_share: float, power: float, alpha: float = ALPHA) -> int:
    """The size from which the sign test's power, which zigzags, stays at `power` or above."""
    limit = 64
    while True:
        sizes = np.arange(1, limit)
        critical = binom.isf(alpha / 2, sizes, 0.5)
        reached = binom.sf(critical, sizes, win_share) >= power
        needed = int(sizes[~reached].max(initial=0)) + 1
        if needed < limit / 2:
            return needed
        limit *= 2


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's adjustment for testing several rules at once, in the order given.

    The one in statsmodels runs a full garbage collection on each call, which stalls a served study.
    """
    order = np.argsort(p_values)
    scaled = np.take(p_values, order) * np.arange(len(order), 0, -1)
    return [*map(float, np.maximum.accumulate(scaled).clip(max=1)[np.argsort(order)])]


def verdict(effect: float, adjusted_p: float) -> str:
    if adjusted_p >= ALPHA or effect == 0:
        return "inconclusive"
    return "helps" if effect > 0 else "harms"
