"""The methods paragraph of a paper. It claims only what the study's record shows."""

from collections.abc import Iterator, Sequence

from preedit.report.base import Figures
from preedit.report.wording import counted
from preedit.study.analysis import BOOTSTRAP
from preedit.study.model import IDENTICAL, Design


def system_names(figures: Figures) -> Sequence[str]:
    return tuple(figures["design"]["names"] if figures["design"] else Design().names)


def methods_paragraph(figures: Figures) -> str:
    identical = figures["majority"][IDENTICAL]
    raters = sum(bool(rater["answered"]) for rater in figures["raters"])
    opening = (
        f"{counted(raters, 'rater')} compared {counted(figures['items'] - identical, 'pair')} of "
        f"translations. Identical pairs ({identical:,} more) count in the tables and the net gain, "
        "but not in agreement or tests."
    )
    design = _design(figures) if figures["design"] else ()
    return " ".join([opening, *design, *_analysis(figures)])


def _design(figures: Figures) -> Iterator[str]:
    design, provenance = Design(**figures["design"]), figures["provenance"]
    if "note" in provenance:
        yield provenance["note"]
    manner = "evenly by rule" if design.by_rule or design.screen else "at random"
    origin = f"the rows of {provenance['file']}"
    if "editor" in provenance:
        origin = (
            f"the passages of {provenance['file']} that a rule changed ({provenance['editor']})"
        )
    yield f"Pairs were drawn {manner}, with seed {design.seed}, from {origin}."
    if design.screen:
        yield "Each pair differed by a single rule."
    if provenance["engine"]:
        yield f"Translations came from {provenance['engine']}."
    yield (
        f"The design gave each pair to {counted(design.panel_size, 'rater')}. Each rater saw the "
        "unedited source and both translations, unlabelled, in an order of their own and with "
        'sides balanced, and chose the better one, a tie, or "cannot judge".'
    )
    if design.scales:
        yield f"They also scored {' and '.join(design.scales)} from 1 to 5."
    if design.checks:
        yield f"Each was given {counted(design.checks, 'attention check')}."
    if design.may_stop_early:
        yield (
            "The study could stop once a beta-binomial e-value, followed over complete items in a "
            f"pre-drawn order, reached {figures['stopping']['threshold']:g}; otherwise the final "
            "p-value is adjusted for that option."
        )
    else:
        yield "The number of items was fixed in advance."
    if not figures["is_finished"]:
        yield f"{figures['pending']:,} of the assigned ratings had not been made."


def _analysis(figures: Figures) -> Iterator[str]:
    if excluded := figures["excluded_raters"]:
        yield f"The ratings of {counted(len(excluded), 'further rater')} were excluded."
    yield (
        "An item's verdict is its strict majority. Preference was tested at 5% with an exact "
        "two-sided sign test on verdicts, counting the items of one post once, by their balance. "
        "Agreement is Fleiss' kappa, generalised to unequal numbers of ratings, and Krippendorff's "
        "ordinal alpha. Intervals are Clopper-Pearson for win shares, and otherwise percentiles of "
        f"{BOOTSTRAP.resamples:,} bootstrap samples of posts."
    )
    if figures["rules"]:
        yield "Each rule was tested on the items where it fired alone, with Holm's correction."
