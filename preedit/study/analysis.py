"""Every figure of a study's report, as plain data that serialises to JSON."""

from collections.abc import Callable, Collection
from dataclasses import asdict
from typing import Any

import numpy as np
import pandas as pd

from preedit.errors import suggest
from preedit.report.base import Figures
from preedit.stats import agreement as a
from preedit.stats.resampling import Bootstrap, Numbers, by_post, interval
from preedit.stats.significance import holm, share_interval, sign_test, verdict
from preedit.stats.stopping import STOP_AT, Evidence, follow_evidence, sign_test_after_looks
from preedit.study import items as t
from preedit.study import model as m
from preedit.study.planning import items_needed_per_rule
from preedit.study.raters import rater_figures, rater_pairs, side_bias
from preedit.study.ratings import PENDING, Ratings

REPORT_VERSION = 1
BOOTSTRAP = Bootstrap(resamples=2000, seed=0)
_FEWEST_TO_RESAMPLE = 5
_MOST_COMMENTS = 200


def analyse(ratings: Ratings, without_rules: Collection[str] = ()) -> Figures:
    """`without_rules` chooses the filtered column; by default, rules that lose more than win."""
    frame, design = ratings.frame, ratings.design
    items = t.item_table(frame)
    is_pending = frame["choice"] == PENDING
    is_finished = not (is_pending & frame["is_planned"]).any()
    stopping = _stopping(ratings, items, is_finished)
    rules = _rules(items, design or m.Design(), is_finished)
    judged = frame[frame["choice"].isin(t.CATEGORIES) & (frame["rater"] != "")]
    comments = frame[frame["comment"] != ""]
    shown = [name for name in ("item", "rater", "choice", "source", "comment") if name in frame]
    return {
        "version": REPORT_VERSION,
        "title": ratings.title,
        "is_finished": is_finished,
        "items": len(items),
        "pending": int(is_pending.sum()),
        "cannot_judge": int((frame["choice"] == m.CANNOT_JUDGE).sum()),
        "repeated_ratings": int(judged.duplicated(["item", "rater"]).sum()),
        "excluded_raters": list(ratings.excluded),
        "ratings": {name: int(items[name].sum()) for name in t.CATEGORIES},
        "majority": _majority(items),
        "filtered": _filtered(frame, items, without_rules, rules),
        **_agreement(items),
        "preference": _preference(items, stopping, is_finished),
        "stopping": stopping,
        "rules": rules,
        "side_bias": side_bias(frame),
        "raters": rater_figures(frame),
        "rater_pairs": rater_pairs(judged, t.differing(items).index),
        "metrics": _metrics(items),
        "scales": _scales(frame, items),
        "comment_count": len(comments),
        "comments": comments[shown].head(_MOST_COMMENTS).to_dict("records"),
        "design": design and asdict(design),
        "provenance": ratings.provenance,
    }


def _majority(items: pd.DataFrame) -> dict[str, int]:
    return {name: int((items["verdict"] == name).sum()) for name in (*t.CATEGORIES, t.DISAGREE)}


def _filtered(
    frame: pd.DataFrame, items: pd.DataFrame, asked: Collection[str], rules: list[Figures]
) -> Figures | None:
    known = set(t.fired(frame.drop_duplicates("rules")))
    for rule in sorted(set(asked) - known):
        raise m.StudyError(f"no item has the rule '{rule}'. {suggest(rule, known)}")
    without = list(asked) or [r["rule"] for r in rules if r["all_losses"] > r["all_wins"]]
    if not without:
        return None
    fired = t.fired(items)
    kept = items.drop(fired[fired.isin(without)].index.unique())
    return {"without_rules": without, "exploratory": True, "majority": _majority(kept)}


def _agreement(items: pd.DataFrame) -> Figures:
    differing = t.differing(items)
    counts = t.counts_of(differing)
    kappa, comparable = a.fleiss_kappa(counts), int((counts.sum(axis=1) > 1).sum())
    terms = by_post(a.kappa_terms(counts), differing["post"].tolist())
    why = "all ratings are the same" if comparable else "no item has two ratings"
    return {
        "fleiss_kappa": kappa,
        "fleiss_kappa_interval": _interval(terms, a.kappa_of_sums),
        "fleiss_kappa_scale": None if kappa is None else a.verbal_scale(kappa),
        "fleiss_kappa_undefined_because": why if kappa is None else None,
        "fleiss_kappa_items": comparable,
        "fleiss_kappa_with_identical": a.fleiss_kappa(t.counts_of(items, t.CATEGORIES)),
        "raw_agreement": a.raw_agreement(counts),
        "ordinal_alpha": a.krippendorff_alpha(counts, ordinal=True),
        "nominal_alpha": a.krippendorff_alpha(counts, ordinal=False),
    }


def _interval(
    terms: Numbers, statistic: Callable[[Numbers], Numbers]
) -> tuple[float, float] | None:
    """For a statistic of the sum of `terms`, which has a row per post."""
    if len(terms) < _FEWEST_TO_RESAMPLE:
        return None
    # Most rows are alike, so drawing how often each kind occurs is much faster than drawing rows.
    values = statistic(BOOTSTRAP.sums(*np.unique(terms, axis=0, return_counts=True)))
    values = values[np.isfinite(values)]
    return interval(values) if len(values) else None


def _mean(items: pd.DataFrame, values: Any) -> tuple[float | None, tuple[float, float] | None]:
    if items.empty:
        return None, None
    terms = by_post(np.column_stack([values, np.ones(len(items))]), items["post"].tolist())
    return float(np.mean(values)), _interval(terms, lambda s: s[:, 0] / s[:, 1])


def _contest(items: pd.DataFrame) -> Figures:
    wins, losses = t.wins_and_losses(items["sign"])
    post_wins, post_losses = t.post_wins_and_losses(items)
    decisive = post_wins + post_losses
    return {
        "wins": wins,
        "losses": losses,
        "post_wins": post_wins,
        "post_losses": post_losses,
        "win_share": post_wins / decisive if decisive else None,
        "win_share_interval": share_interval(post_wins, post_losses),
        "p_value": sign_test(post_wins, post_losses),
    }


def _preference(items: pd.DataFrame, stopping: Figures, is_finished: bool) -> Figures:
    figures = _contest(items)
    wins, losses = figures["post_wins"], figures["post_losses"]
    figures["item_p_value"] = sign_test(figures["wins"], figures["losses"])
    figures["net_gain"], figures["net_gain_interval"] = _mean(items, items["sign"])
    figures["p_value_after_looks"] = None
    if stop := stopping["reached_at"]:
        figures["verdict"] = verdict(stop["wins"] - stop["losses"], 1 / stop["e_value"])
    elif not is_finished:
        figures["verdict"] = PENDING
    elif stopping["may_stop_early"]:
        figures["p_value_after_looks"] = sign_test_after_looks(wins, losses)
        figures["verdict"] = verdict(wins - losses, figures["p_value_after_looks"])
    else:
        figures["verdict"] = verdict(wins - losses, figures["p_value"])
    return figures


def _stopping(ratings: Ratings, items: pd.DataFrame, is_finished: bool) -> Figures:
    may_stop_early = bool(ratings.design and ratings.design.may_stop_early)
    counted = _complete_posts(ratings.frame) if ratings.design else items
    # A post takes its turn at its last item.
    signs = counted[::-1].groupby("post", sort=False)["sign"].sum()[::-1]
    evidence = follow_evidence(signs)
    reached = None
    if may_stop_early and evidence.stop:
        then = Evidence(*evidence.stop, stop=None)
        reached = {"wins": then.wins, "losses": then.losses, "e_value": then.e_value}
    return {
        "may_stop_early": may_stop_early,
        # A file does not say how large its study was meant to be, or in which order.
        "may_stop": is_finished or bool(reached) if ratings.design else None,
        "e_value": evidence.e_value,
        "threshold": STOP_AT,
        "items_counted": len(counted),
        "reached_at": reached,
    }


def _complete_posts(frame: pd.DataFrame) -> pd.DataFrame:
    """The items of those posts that end before the first item with a planned rating missing."""
    planned = frame[frame["is_planned"]]
    has_gap = (planned["choice"] == PENDING).cummax()
    return t.item_table(planned[~planned["post"].isin(planned["post"][has_gap].unique())])


def _rules(items: pd.DataFrame, design: m.Design, is_finished: bool) -> list[Figures]:
    """Rules that fire together confound each other, so each is tested where it fired alone."""
    fired = t.fired(items)
    rules = []
    for rule, names in fired.groupby(fired.to_numpy()).groups.items():
        own = items.loc[names]
        alone = own[own["rules"] == rule]
        all_wins, all_losses = t.wins_and_losses(own["sign"])
        rules.append(
            {"rule": rule, "items": len(t.differing(alone)), **_contest(alone)}
            | {"identical": int((alone["verdict"] == m.IDENTICAL).sum())}
            | {"all_items": len(own), "all_wins": all_wins, "all_losses": all_losses}
        )
    tested = [rule for rule in rules if rule["items"]]
    adjusted = dict(
        zip((r["rule"] for r in tested), holm([r["p_value"] for r in tested]), strict=True)
    )
    needed = items_needed_per_rule(design, max(len(tested), 1))
    for figures in rules:
        figures["adjusted_p"] = adjusted.get(figures["rule"], 1.0)
        found = verdict(figures["post_wins"] - figures["post_losses"], figures["adjusted_p"])
        figures |= {"verdict": found, "is_provisional": not is_finished, "items_needed": needed}
    return rules


def _metrics(items: pd.DataFrame) -> list[Figures]:
    """On items with a winner, how often each metric picks it. A tie counts half."""
    metrics = []
    for column in items.filter(regex=f"^{m.GAIN_PREFIX}").columns:
        scored = items[(items["sign"] != 0) & items[column].notna()]
        if not scored.empty:
            concord = np.sign(scored[column].to_numpy()) * scored["sign"].to_numpy()
            agrees, disagrees = t.wins_and_losses(concord)
            accuracy, bounds = _mean(scored, (concord + 1) / 2)
            metrics.append(
                {"metric": column.removeprefix(m.GAIN_PREFIX), "items": len(scored)}
                | {"agrees": agrees, "disagrees": disagrees, "accuracy": accuracy}
                | {"accuracy_interval": bounds, "kendall_tau": float(concord.mean())}
            )
    return metrics


def _scales(frame: pd.DataFrame, items: pd.DataFrame) -> list[Figures]:
    scales = []
    for scale in m.SCALES:
        before, after = f"{scale}_{m.ORIGINAL}", f"{scale}_{m.PREEDITED}"
        scored = frame[frame["choice"].isin(m.SCALE)].dropna(subset=[before, after])
        if not scored.empty:
            means = scored.groupby("item")[[before, after]].mean()
            difference, bounds = _mean(items.loc[means.index], means[after] - means[before])
            scales.append(
                {"scale": scale, "items": len(means), "difference": difference}
                | {m.ORIGINAL: float(means[before].mean()), m.PREEDITED: float(means[after].mean())}
                | {"difference_interval": bounds}
            )
    return scales
