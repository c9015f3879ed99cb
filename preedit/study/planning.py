"""How many items a study has, beside how many the wanted power needs."""

import math
from collections import Counter
from collections.abc import Sequence

from preedit.significance import ALPHA
from preedit.study.inference import decisive_needed
from preedit.study.layout import Section, Table
from preedit.study.model import Design, Pair
from preedit.study.pool import Pool
from preedit.study.sampling import Sample

# In Table 4 of Jachmann et al. (2014), 71 of the 90 pairs that differ have a winner.
DECISIVE_SHARE = 71 / 90


def items_needed(design: Design, tests: int = 1) -> int:
    """Of several tests, the strongest must pass Holm's first step."""
    return math.ceil(
        decisive_needed(design.win_share, design.power, ALPHA / tests) / DECISIVE_SHARE
    )


def plan(pool: Pool, design: Design, sample: Sample | None = None) -> Section:
    """Without a sample, it tells what there is to draw from."""
    section = Section("Plan")
    section.add(f"{len(pool.pairs):,} pairs to draw from.")
    for reason, count in pool.left_out.items():
        section.add(f"Left out: {count:,} {reason}.")
    if sample:
        section.add(
            f"{len(sample.shown):,} items, each for {design.panel_size} of {len(design.raters):,} "
            f"raters. {len(sample.identical):,} identical pairs were set aside."
        )
        if len(sample.shown) < (design.items or 0):
            section.add(f"That is all there are: fewer than the {design.items:,} asked for.")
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
        needed = f"{items_needed(design, len(found)):,}"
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
