"""A rule that lets a study stop early, and the test and power that go with it."""

import math
from collections.abc import Iterable, Iterator
from itertools import count, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from preedit.stats.resampling import Numbers
from preedit.stats.significance import ALPHA

STOP_AT = 1 / ALPHA


def log_e_value(wins: int, losses: int) -> float:
    """The log of 2^n B(wins + 1, losses + 1): the evidence against a fair coin."""
    beta = math.lgamma(wins + 1) + math.lgamma(losses + 1) - math.lgamma(wins + losses + 2)
    return (wins + losses) * math.log(2) + beta


def _is_enough(wins: int, losses: int) -> bool:
    return log_e_value(wins, losses) >= math.log(STOP_AT)


class Evidence(NamedTuple):
    wins: int
    losses: int
    stop: tuple[int, int] | None  # the wins and losses at which the e-value first reached STOP_AT

    @property
    def e_value(self) -> float:
        return math.exp(min(log_e_value(self.wins, self.losses), 700))  # e^710 overflows


def follow_evidence(signs: Iterable[int]) -> Evidence:
    """`signs` must come in an order that was fixed before anyone voted."""
    wins, losses, stop = 0, 0, None
    for sign in signs:
        wins, losses = wins + (sign > 0), losses + (sign < 0)
        if stop is None and _is_enough(wins, losses):
            stop = wins, losses
    return Evidence(wins, losses, stop)


def sign_test_after_looks(wins: int, losses: int) -> float:
    """The p-value of a study that could have stopped early, but ran to its end.

    It is the chance that a fair coin either stops the study or ends this far from even. The plain
    sign test would be a second try, and the two together would err more often than ALPHA.
    """
    leads, chances = next(islice(_still_running(0.5), wins + losses, None))
    return float(1 - chances[leads < abs(wins - losses)].sum())


def decisive_needed_with_looks(win_share: float, power: float) -> int:
    """Like `decisive_needed`, for a study that stops early or else ends with the test above."""
    needed, sizes = 1, enumerate(zip(_still_running(0.5), _still_running(win_share), strict=False))
    while True:
        size, ((leads, if_fair), (_, if_real)) = next(sizes)
        p_by_lead = 1 - np.append(0, np.bincount(leads, if_fair).cumsum())
        if 1 - if_real[p_by_lead[leads] >= ALPHA].sum() < power:
            needed = size + 1
        elif size > 2 * needed:
            return needed


def _still_running(win_share: float) -> Iterator[tuple[NDArray[np.int_], Numbers]]:
    """After 0, 1, 2, ... results: each possible lead, and the chance to have it without a stop."""
    chances, fewest_wins = np.ones(1), 0
    for size in count():
        while _is_enough(fewest_wins, size - fewest_wins):
            chances, fewest_wins = chances[1:-1], fewest_wins + 1
        yield np.abs(2 * (fewest_wins + np.arange(len(chances))) - size), chances
        chances = np.convolve(chances, [1 - win_share, win_share])
