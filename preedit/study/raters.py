"""How each rater worked, and how well each two agree."""

from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd
from statsmodels.stats.inter_rater import cohens_kappa

from preedit.stats.significance import ALPHA, holm, sign_test
from preedit.study import model as m
from preedit.study.items import SIGNS
from preedit.study.ratings import PENDING

# Reading a source and two translations takes longer than this.
RUSHED_SECONDS = 2
MOST_RATERS_PAIRED = 20


def _sides(frame: pd.DataFrame) -> pd.DataFrame:
    took_side = frame["choice"].isin(list(SIGNS)) & (frame["shown_first"] != "")
    is_first = frame["choice"] == frame["shown_first"]
    return pd.DataFrame({"first": took_side & is_first, "second": took_side & ~is_first})


def side_bias(frame: pd.DataFrame) -> dict[str, int] | None:
    first, second = map(int, _sides(frame).sum())
    return {"first": first, "second": second} if first + second else None


def rater_figures(frame: pd.DataFrame) -> list[dict[str, Any]]:
    frame = frame[frame["rater"] != ""]
    marks = _sides(frame).assign(
        assigned=True,
        answered=frame["choice"] != PENDING,
        **{choice.replace("-", "_"): frame["choice"] == choice for choice in m.CHOICES},
    )
    totals = marks.groupby(frame["rater"]).sum()
    seconds = frame.groupby("rater")["seconds"].median()
    side_p = holm([sign_test(*sides) for sides in totals[["first", "second"]].to_numpy()])
    raters = []
    for (name, counts), p in zip(totals.to_dict("index").items(), side_p, strict=True):
        median = float(seconds[str(name)])
        flags = {
            "favours a side": p < ALPHA,
            "rushed": median < RUSHED_SECONDS,
            "failed a check": counts["check_failed"],
        }
        raters.append(
            {"rater": name, **{str(key): count for key, count in counts.items()}}
            | {"side_adjusted_p": p, "median_seconds": None if np.isnan(median) else median}
            | {"flags": [flag for flag, is_raised in flags.items() if is_raised]}
        )
    return raters


def rater_pairs(judged: pd.DataFrame, items: "pd.Index[Any]") -> list[dict[str, Any]]:
    """Cohen's kappa on the items that two raters share, among the busiest raters."""
    judged = judged[judged["item"].isin(items)].drop_duplicates(["item", "rater"])
    busiest = sorted(judged["rater"].value_counts().index[:MOST_RATERS_PAIRED])
    judged = judged[judged["rater"].isin(busiest)]
    codes = judged["choice"].map(SIGNS).fillna(0).astype(float) + 1
    wide = judged.assign(code=codes).pivot(index="item", columns="rater", values="code")
    pairs = []
    for one, other in combinations(busiest, 2):
        shared = wide[[one, other]].dropna().to_numpy(int)
        if len(shared):
            table = np.zeros((len(m.SCALE), len(m.SCALE)))
            np.add.at(table, (shared[:, 0], shared[:, 1]), 1)
            with np.errstate(divide="ignore", invalid="ignore"):
                kappa = float(cohens_kappa(table, return_results=False))
            pairs.append(
                {"raters": [one, other], "items": len(shared)}
                | {"agreement": float(table.trace() / len(shared))}
                | {"cohen_kappa": kappa if np.isfinite(kappa) else None}
            )
    return pairs
