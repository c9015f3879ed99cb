"""Statistics that metric evaluations and human studies share."""

from collections.abc import Sequence

ALPHA = 0.05


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's adjustment for testing several rules at once, in the order given."""
    adjusted, floor = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        floor = max(floor, min(1.0, (len(p_values) - rank) * p_values[index]))
        adjusted[index] = floor
    return adjusted


def verdict(effect: float, adjusted_p: float) -> str:
    if adjusted_p >= ALPHA or effect == 0:
        return "inconclusive"
    return "helps" if effect > 0 else "harms"
