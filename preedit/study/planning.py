"""How many items a study has, beside how many the wanted power needs."""

import math
from collections import Counter
from collections.abc import Sequence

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


def plan(pool: Pool, design: Design, sample: Sample | None = None) -> Section:
    """Without a sample, it tells what there is to draw from."""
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
    found = _count(pool.pairs)
    if found:
        columns = {"Found": found}
        if sample:
            alone = _count([pair for pair in sample.shown if len(pair.rules) == 1])
            columns |= {"Identical": _count(sample.identical), "Items": _count(sample.shown)}
            columns |= {} if design.screen else {"Alone": alone}
        needed = f"{items_needed_per_rule(design, len(found)):,}"
        rows = [
            [rule, *(f"{counts[rule]:,}" for counts in columns.values()), needed]
            for rule, _ in found.most_common()
        ]
        section.add(Table(["Rule", *columns, "Needed"], rows))
        section.add("A rule's verdict rests on the items where it fired alone.")
    if idle := [rule for rule in pool.rules if rule not in found]:
        section.add(f"Never fired: {', '.join(idle)}.")
    return section


def _count(pairs: Sequence[Pair]) -> Counter[str]:
    return Counter(rule for pair in pairs for rule in pair.rules)
