"""Puts a study's figures into words, tables and charts."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path

from preedit.editor import Names, as_list
from preedit.files.outputs import guarded
from preedit.report.base import Figures, FiguresReport
from preedit.report.latex import latex
from preedit.report.model import Bars, Forest, Mark, Section, Table
from preedit.report.wording import decimal, interval, p_is, p_value, percent, signed
from preedit.study import model as m
from preedit.study.analysis import analyse
from preedit.study.items import DISAGREE
from preedit.study.methods import methods_paragraph, system_names
from preedit.study.profile import save_verdicts
from preedit.study.raters import MOST_RATERS_PAIRED, RUSHED_SECONDS
from preedit.study.ratings import Ratings, read_ratings


class StudyReport(FiguresReport):
    TABLES = "rules", "raters", "rater_pairs", "metrics", "scales", "comments"

    def records(self) -> dict[str, list[Figures]]:
        counts = [
            {"preferred": name, "ratings": self.figures["ratings"].get(name), "majority": count}
            for name, count in self.figures["majority"].items()
        ]
        return {"preferences": counts} | super().records()

    def sections(self) -> list[Section]:
        makers = [_result, _raters]
        if self.figures["items"]:
            makers[1:1] = _preferences, _agreement, _rules, _scales, _metrics
            makers += _comments, _methods
        return [section for make in makers if (section := make(self.figures)).parts]

    def save_profile(
        self, path: str | Path, profile: str | None = None, *, only_helpful: bool = False
    ) -> list[str]:
        """Leaves out the rules that harm, and gives their ids.

        A study of posts knows its rules. For other ratings, `profile` has those to start from.
        """
        with self.guard([Path(path)]):
            return save_verdicts(Path(path), self.figures, profile, only_helpful)

    def to_latex(self) -> str:
        """Only what a paper needs: the two main tables, and the methods."""
        figures = self.figures
        caption = f"Human evaluation: {self.title}. {_kappa_sentence(figures)}"
        if not figures["is_finished"]:
            caption += " The study is unfinished."
        if figures["filtered"]:
            caption += f" {_filter_note(figures)}"
        tables = Section("", [_preference_table(figures)._replace(caption=caption)])
        if figures["rules"]:
            caption = f"{self.title}: each rule, on the items where it fired alone."
            tables.add(_rule_table(figures)._replace(caption=caption))
        return latex([tables, _methods(figures)])


def report_study(
    source: str | Path | Ratings, *, without_rules: Names = (), exclude_raters: Names = ()
) -> StudyReport:
    """What `preedit study report` does with a study, finished or not, or a file of ratings."""
    ratings = source if isinstance(source, Ratings) else read_ratings(source)
    kept = ratings.without_raters(as_list(exclude_raters))
    report = StudyReport(analyse(kept, as_list(without_rules)))
    report.guard = partial(guarded, sources=ratings.paths)
    return report


def _methods(figures: Figures) -> Section:
    return Section("Methods", [methods_paragraph(figures)])


def _result(figures: Figures) -> Section:
    found, (old, new) = figures["preference"], system_names(figures)
    headline = {
        "helps": f"Judges prefer {new}.",
        "harms": f"Judges prefer {old}.",
        "inconclusive": "Inconclusive: the ratings do not show that either version is better.",
        "pending": "No verdict yet." if figures["items"] else "No ratings yet.",
    }
    section = Section("Result", [headline[found["verdict"]]])
    if found["wins"] + found["losses"]:
        counts = f"{new} wins {found['wins']:,} items and loses {found['losses']:,}"
        if (found["wins"], found["losses"]) != (found["post_wins"], found["post_losses"]):
            counts += f"; by post, {found['post_wins']:,} and {found['post_losses']:,}"
        section.add(
            f"{counts}. Win share {percent(found['win_share'])}"
            f"{interval(found['win_share_interval'], percent)}; exact sign test, "
            f"{p_is(found['p_value'])}.",
            f"Net gain: {signed(found['net_gain'] * 100, 0)} per 100 items"
            f"{interval(found['net_gain_interval'], lambda x: signed(x * 100, 0))}, identical "
            "pairs included.",
        )
    if found["p_value_after_looks"] is not None:
        section.add(
            "The study could have stopped early. Allowing for that, "
            f"{p_is(found['p_value_after_looks'])}, which decides the verdict."
        )
    section.add(*_stopping(figures), *_cautions(figures))
    return section


def _stopping(figures: Figures) -> Iterable[str]:
    stopping, to_come = figures["stopping"], f"{figures['pending']:,} ratings are still to come."
    if not figures["design"]:
        yield (
            "The test assumes that the study's size was fixed in advance. If it was not, rely on "
            f"the e-value, {stopping['e_value']:.3g}, which needs {stopping['threshold']:g}."
        )
    elif stop := stopping["reached_at"]:
        state = "is complete" if figures["is_finished"] else "may stop"
        yield (
            f"The study {state}: its e-value passed {stopping['threshold']:g} at "
            f"{stop['wins']} wins to {stop['losses']}, which decides the verdict."
        )
    elif figures["is_finished"]:
        yield "The study is complete."
    elif stopping["may_stop_early"]:
        yield (
            f"The study may not stop yet: the e-value is {stopping['e_value']:.3g} after "
            f"{stopping['items_counted']:,} complete items, and needs {stopping['threshold']:g}. "
            + to_come
        )
    else:
        yield f"The study may not stop yet: its size is fixed. {to_come}"
    if figures["items"] and not figures["is_finished"]:
        yield "Until it is complete, p-values and intervals are only descriptive."


def _cautions(figures: Figures) -> Iterable[str]:
    design = figures["design"] or {}
    if note := (figures["provenance"] or {}).get("note"):
        yield note
    if design.get("by_rule") or design.get("screen"):
        yield "Items were sampled by rule, so overall figures do not describe a typical post."
    if figures["repeated_ratings"]:
        yield (
            f"{figures['repeated_ratings']:,} ratings repeat an item for the same rater. They "
            "count like any other, which may overstate agreement."
        )
    if figures["excluded_raters"]:
        yield f"Excluded raters: {', '.join(figures['excluded_raters'])}."


def _category_names(figures: Figures) -> dict[str, str]:
    old, new = system_names(figures)
    others = {name: name.capitalize() for name in (m.SIMILAR, m.IDENTICAL, DISAGREE)}
    return {m.ORIGINAL: old, m.PREEDITED: new, **others}


def _columns(figures: Figures) -> dict[str, Mapping[str, int]]:
    columns = {"All ratings": figures["ratings"], "Majority": figures["majority"]}
    if figures["filtered"]:
        columns["Filtered (exploratory)"] = figures["filtered"]["majority"]
    return columns


def _preference_table(figures: Figures) -> Table:
    """The layout of Table 4 in Jachmann et al. (2014)."""
    columns = _columns(figures)

    def cell(counts: Mapping[str, int], category: str) -> str:
        if category not in counts:
            return "–"
        return f"{counts[category]:,} ({counts[category] / max(sum(counts.values()), 1):.0%})"

    rows = [
        [name, *(cell(counts, category) for counts in columns.values())]
        for category, name in _category_names(figures).items()
    ]
    totals = ["Total", *(f"{sum(counts.values()):,}" for counts in columns.values())]
    return Table(["Preferred", *columns], [*rows, totals])


def _filter_note(figures: Figures) -> str:
    rules = ", ".join(figures["filtered"]["without_rules"])
    return (
        f"The filtered column leaves out items with {rules}. "
        "Rules chosen after seeing the ratings flatter the result; confirm it in a new study."
    )


def _preferences(figures: Figures) -> Section:
    chart = Bars(_category_names(figures), _columns(figures))
    section = Section("Preferences", [chart, _preference_table(figures)])
    if figures["filtered"]:
        section.add(_filter_note(figures))
    if figures["cannot_judge"]:
        section.add(f'"Cannot judge", counted as missing: {figures["cannot_judge"]:,}.')
    return section


def _kappa_sentence(figures: Figures) -> str:
    if figures["fleiss_kappa"] is None:
        return f"Fleiss' kappa is undefined, because {figures['fleiss_kappa_undefined_because']}."
    return (
        f"Fleiss' kappa is {decimal(figures['fleiss_kappa'])}"
        f'{interval(figures["fleiss_kappa_interval"], decimal)}, "{figures["fleiss_kappa_scale"]}"'
        f", on {figures['fleiss_kappa_items']:,} differing pairs with two or more ratings."
    )


def _agreement(figures: Figures) -> Section:
    rows = [
        ["Raw agreement", percent(figures["raw_agreement"])],
        ["Krippendorff's alpha, ordinal", decimal(figures["ordinal_alpha"])],
        ["Krippendorff's alpha, nominal", decimal(figures["nominal_alpha"])],
        [
            "Kappa with identical pairs, as in papers",
            decimal(figures["fleiss_kappa_with_identical"]),
        ],
    ]
    section = Section("Agreement", [_kappa_sentence(figures), Table(["Measure", "Value"], rows)])
    pairs = [
        [
            " / ".join(p["raters"]),
            f"{p['items']:,}",
            percent(p["agreement"]),
            decimal(p["cohen_kappa"]),
        ]
        for p in figures["rater_pairs"]
    ]
    if pairs:
        section.add(Table(["Raters", "Items", "Agreement", "Cohen's kappa"], pairs))
        if len(figures["raters"]) > MOST_RATERS_PAIRED:
            section.add(f"Pairs are listed for the {MOST_RATERS_PAIRED} busiest raters.")
    return section


def _rule_table(figures: Figures) -> Table:
    header = ["Rule", "Verdict", "Items", "Won:lost", "Holm p", "Identical", "With others"]
    rows = [
        [
            rule["rule"],
            rule["verdict"] + ("?" if rule["is_provisional"] else ""),
            f"{rule['items']:,}",
            f"{rule['wins']:,}:{rule['losses']:,}",
            p_value(rule["adjusted_p"]),
            f"{rule['identical']:,}",
            f"{rule['all_wins'] - rule['wins']:,}:{rule['all_losses'] - rule['losses']:,}",
        ]
        for rule in figures["rules"]
    ]
    return Table(header, rows)


def _rules(figures: Figures) -> Section:
    rules, section = figures["rules"], Section("Rules")
    if not rules:
        return section
    marks = [
        Mark(rule["rule"], rule["win_share"], rule["win_share_interval"], rule["verdict"])
        for rule in rules
        if rule["win_share"] is not None
    ]
    section.add(
        Forest("Win share with its 95% interval, before Holm's correction", marks),
        _rule_table(figures),
        'A verdict rests on the items where the rule fired alone; "With others" gives wins and '
        f"losses on the rest. A rule needs about {rules[0]['items_needed']:,} items of its own.",
    )
    if not figures["is_finished"]:
        section.add("Verdicts with ? are provisional. They hold once the study is complete.")
    return section


def _scales(figures: Figures) -> Section:
    rows = [
        [
            scale["scale"].capitalize(),
            f"{scale['items']:,}",
            *(decimal(scale[system]) for system in (m.ORIGINAL, m.PREEDITED)),
            signed(scale["difference"]) + interval(scale["difference_interval"], signed),
        ]
        for scale in figures["scales"]
    ]
    header = ["Scale (1 to 5)", "Items", *system_names(figures), "Difference"]
    return Section("Scales", [Table(header, rows)] if rows else [])


def _metrics(figures: Figures) -> Section:
    rows = [
        [
            metric["metric"],
            *(f"{metric[name]:,}" for name in ("items", "agrees", "disagrees")),
            percent(metric["accuracy"]) + interval(metric["accuracy_interval"], percent),
            decimal(metric["kendall_tau"]),
        ]
        for metric in figures["metrics"]
    ]
    table = Table(["Metric", "Items", "Agrees", "Disagrees", "Accuracy", "Kendall's tau"], rows)
    note = "How often a metric picks the judges' winner. A tie counts half; chance is 50%."
    return Section("Automatic metrics", [table, note] if rows else [])


def _raters(figures: Figures) -> Section:
    def checks(rater: Figures) -> str:
        met = rater["check_failed"] + rater["check_passed"]
        return f"{rater['check_failed']} of {met}" if met else ""

    raters = figures["raters"]
    header = ["Rater", "Answered", "Skipped", "First:second", "Median s", "Failed checks", "Flags"]
    rows = [
        [
            rater["rater"],
            f"{rater['answered']:,} of {rater['assigned']:,}",
            str(rater["cannot_judge"] or ""),
            f"{rater['first']}:{rater['second']}" * bool(figures["side_bias"]),
            "" if rater["median_seconds"] is None else f"{rater['median_seconds']:.1f}",
            checks(rater),
            ", ".join(rater["flags"]),
        ]
        for rater in raters
    ]
    section = Section("Raters", [Table(header, rows).without_empty_columns()] if rows else [])
    if sides := figures["side_bias"]:
        section.add(
            f"The first side was chosen {sides['first']:,} times and the second "
            f"{sides['second']:,}."
            + " Sides are balanced, so such a lean favours neither version."
            * bool(figures["design"])
        )
    if any(rater["flags"] for rater in raters):
        section.add(
            f"Flags mark a side bias that survives Holm's correction, a median under "
            f"{RUSHED_SECONDS} s, or a failed check. Flagged raters count unless you exclude them."
        )
    return section


def _comments(figures: Figures) -> Section:
    comments = figures["comments"]
    if not comments:
        return Section("Comments")
    header = [name.capitalize() for name in comments[0]]
    rows = [[*comment.values()] for comment in comments]
    section = Section("Comments", [Table(header, rows, is_prose=True)])
    if (unlisted := figures["comment_count"] - len(rows)) > 0:
        section.add(f"{unlisted:,} more are in the exported ratings.")
    return section
