"""How many items a study has, beside how many the wanted power needs."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from preedit.report.base import Figures, Report
from preedit.report.model import Section, Table
from preedit.report.wording import counted
from preedit.stats.significance import ALPHA, decisive_needed, sign_test
from preedit.stats.stopping import decisive_needed_with_looks
from preedit.study.model import Design, Pair
from preedit.study.pool import Pool
from preedit.study.sampling import Sample

# In Table 4 of Jachmann et al. (2014), 71 of the 90 pairs that differ have a winner.
DECISIVE_SHARE = 71 / 90


def items_needed(design: Design) -> int:
    """For the overall preference."""
    needed = decisive_needed_with_looks if design.may_stop_early else decisive_needed
    return math.ceil(needed(design.win_share, design.power) / DECISIVE_SHARE)


def items_needed_per_rule(design: Design, rules: int) -> int:
    """The strongest rule must pass the first step of Holm's correction."""
    return math.ceil(
        decisive_needed(design.win_share, design.power, ALPHA / rules) / DECISIVE_SHARE
    )


@dataclass(repr=False)
class StudyPlan(Report):
    """Without a sample, it tells what there is to draw from."""

    pool: Pool
    design: Design
    sample: Sample | None = None

    @property
    def title(self) -> str:
        return self.design.title or "Plan"

    def to_dict(self) -> Figures:
        return {
            "pairs": len(self.pool.pairs),
            "left_out": dict(self.pool.left_out),
            "items": self.sample and len(self.sample.shown),
            "items_needed": items_needed(self.design),
            **self.records(),
        }

    def records(self) -> dict[str, list[Figures]]:
        return {"rules": _rules(self.pool, self.design, self.sample)}

    def sections(self) -> list[Section]:
        return [plan(self.pool, self.design, self.sample)]


def plan(pool: Pool, design: Design, sample: Sample | None) -> Section:
    section = Section("Plan")
    section.add(f"{counted(len(pool.pairs), 'pair')} to draw from.")
    for reason, count in pool.left_out.items():
        section.add(f"Left out: {count:,} {reason}.")
    if sample:
        section.add(
            f"{counted(len(sample.shown), 'item')}, each for {design.panel_size} of "
            f"{counted(len(design.raters), 'rater')}. Identical pairs set aside: "
            f"{len(sample.identical):,}."
        )
        if len(sample.shown) < (design.items or 0):
            section.add(f"That is all there are: fewer than the {design.items:,} asked for.")
    pairs = sample.shown if sample else pool.pairs
    if (posts := len({pair.post for pair in pairs})) < len(pairs):
        hint = " That is too few for any verdict. If each line is a post, pass --lines."
        section.add(
            f"They come from {counted(posts, 'post')}, and tests count each post once."
            + hint * (sign_test(posts, 0) >= ALPHA)
        )
    if any(pair.reference for pair in pairs):
        section.add("Automatic metrics take the column `reference` as the right translation.")
    section.add(
        f"To find a win share of {design.win_share:.0%} with {design.power:.0%} power takes about "
        f"{items_needed(design):,} items from different posts."
    )
    if rules := _rules(pool, design, sample):
        rows = [[rule, *(f"{n:,}" for n in counts)] for rule, *counts in map(dict.values, rules)]
        section.add(Table([name.capitalize() for name in rules[0]], rows))
        section.add("A rule's verdict rests on the items where it fired alone.")
    found = {rule["rule"] for rule in rules}
    if idle := [rule for rule in pool.rules if rule not in found]:
        section.add(f"Never fired: {', '.join(idle)}.")
    return section


def _rules(pool: Pool, design: Design, sample: Sample | None) -> list[Figures]:
    columns = {"found": _count(pool.pairs)}
    if sample:
        alone = _count([pair for pair in sample.shown if len(pair.rules) == 1])
        columns |= {"identical": _count(sample.identical), "items": _count(sample.shown)}
        columns |= {} if design.screen else {"alone": alone}
    needed = items_needed_per_rule(design, len(columns["found"]) or 1)
    return [
        {"rule": rule, **{name: counts[rule] for name, counts in columns.items()}, "needed": needed}
        for rule, _ in columns["found"].most_common()
    ]


def _count(pairs: Sequence[Pair]) -> Counter[str]:
    return Counter(rule for pair in pairs for rule in pair.rules)
