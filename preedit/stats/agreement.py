"""Agreement between raters, from a table of counts: a row per item, a column per category."""

import numpy as np

from preedit.stats.resampling import Numbers

# Landis and Koch (1977): each word holds up to its bound.
_SCALE = ((0.2, "slight"), (0.4, "fair"), (0.6, "moderate"), (0.8, "substantial"))


def kappa_terms(counts: Numbers) -> Numbers:
    """Per item: its agreement, whether it has two ratings, and its share of each category.

    Kappa depends only on their sums, which is what makes the bootstrap cheap.
    """
    raters = counts.sum(axis=1)
    agreement = (counts * (counts - 1)).sum(axis=1) / np.maximum(raters * (raters - 1), 1)
    return np.column_stack([agreement, raters > 1, counts / np.maximum(raters, 1)[:, None]])


def kappa_of_sums(sums: Numbers) -> Numbers:
    with np.errstate(divide="ignore", invalid="ignore"):
        shares = sums[..., 2:] / sums[..., 2:].sum(axis=-1, keepdims=True)
        chance = (shares**2).sum(axis=-1)
        return np.asarray((sums[..., 0] / sums[..., 1] - chance) / (1 - chance))


def fleiss_kappa(counts: Numbers) -> float | None:
    """Fleiss' kappa, generalised to any number of ratings per item. None where undefined."""
    kappa = float(kappa_of_sums(kappa_terms(counts).sum(axis=0)))
    return kappa if np.isfinite(kappa) else None


def raw_agreement(counts: Numbers) -> float | None:
    """The chance that two raters of the same item agree."""
    agreement, items = kappa_terms(counts).sum(axis=0)[:2]
    return float(agreement / items) if items else None


def verbal_scale(kappa: float) -> str:
    if kappa < 0:
        return "poor"
    return next((word for bound, word in _SCALE if round(kappa, 2) <= bound), "almost perfect")


def krippendorff_alpha(counts: Numbers, *, ordinal: bool) -> float | None:
    """For `ordinal`, the columns are in the order of the scale. None where undefined.

    SciPy and statsmodels have no alpha, and the package `krippendorff` is under the GPL.
    """
    counts = counts[counts.sum(axis=1) > 1]
    totals = counts.sum(axis=0)
    if np.count_nonzero(totals) < 2:
        return None
    coincidences = (counts / (counts.sum(axis=1, keepdims=True) - 1)).T @ counts
    midranks = totals.cumsum() - totals / 2
    distances = np.subtract.outer(midranks, midranks) ** 2 if ordinal else 1 - np.eye(len(totals))
    expected = (np.outer(totals, totals) * distances).sum() / (totals.sum() - 1)
    return float(1 - (coincidences * distances).sum() / expected)
