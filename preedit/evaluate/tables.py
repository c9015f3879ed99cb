"""An evaluation's figures as tables and charts."""

from collections.abc import Mapping, Sequence

from preedit.evaluate.findings import Effect, RuleEffects, Score
from preedit.report.model import Change, Examples, Forest, Mark, Table
from preedit.report.wording import p_value
from preedit.stats.resampling import Estimate


def digits_for(scores: Mapping[str, Score]) -> int:
    """Metrics on a scale of 0 to 1 need more."""
    return 4 if all(abs(it.score.value) < 1.5 for it in scores.values()) else 2


def _interval(estimate: Estimate | None, form: str) -> str:
    if estimate is None:
        return ""
    return f"{estimate.value:{form}} [{estimate.low:{form}}, {estimate.high:{form}}]"


def score_table(scores: Mapping[str, Score], metric: str) -> Table:
    digits = digits_for(scores)
    header = "system", metric, "difference [95%]", "p", "better:worse", "share of human gain"
    rows = [
        (
            name,
            f"{score.score.value:.{digits}f}",
            _interval(score.difference, f"+.{digits}f"),
            "" if score.p is None else p_value(score.p),
            "" if score.better is None else f"{score.better}:{score.worse}",
            _interval(score.share, ".0%"),
        )
        for name, score in scores.items()
    ]
    return Table(header, rows).without_empty_columns()


def rule_table(rules: Sequence[RuleEffects], digits: int) -> Table:
    def cells(effect: Effect | None) -> tuple[str, str]:
        if not effect:
            return "0", ""
        return str(effect.segments), _interval(effect.gain, f"+.{digits}f")

    header = "rule", "edits", "n", "alone [95%]", "n", "in the profile [95%]", "better:worse"
    rows = [
        (
            rule.rule,
            str(rule.edits),
            *cells(rule.alone),
            *cells(rule.left_out),
            f"{rule.main.better}:{rule.main.worse}",
            p_value(rule.main.adjusted_p),
            rule.verdict,
        )
        for rule in rules
        if rule.main
    ]
    return Table((*header, "p (Holm)", "verdict"), rows)


def rule_chart(rules: Sequence[RuleEffects]) -> Forest:
    marks = [
        Mark(rule.rule * (it is rule.main), it.gain.value, it.gain[1:], it.verdict, is_alone)
        for rule in rules
        for it, is_alone in ((rule.left_out, False), (rule.alone, True))
        if it
    ]
    reach = [0, *(end for mark in marks for end in (mark.value, *mark.interval))]
    caption = "● in the profile (against the profile without it), ○ alone (against the raw source)"
    return Forest(caption, marks, (min(reach), 0, max(reach)), ".3g")


def rule_examples(rules: Sequence[RuleEffects], metric: str, language: str) -> list[Examples]:
    """The first rule's are open, and those of the rules that harm."""
    found: list[Examples] = []
    for rule in rules:
        groups = {
            f"Segment {it.segment}: {it.gain:+.3g} {metric}": [
                Change(it.source_before, it.source_after),
                Change(it.translation_before, it.translation_after, language),
            ]
            for it in (rule.main.best + rule.main.worst if rule.main else ())
        }
        if groups:
            is_open = not found or rule.verdict == "harms"
            found.append(Examples(f"{rule.rule}: {rule.verdict}", groups, is_open))
    return found
