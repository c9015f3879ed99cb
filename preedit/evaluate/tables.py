"""A report's figures as rows of text, for the terminal and the HTML page."""

from collections.abc import Mapping

from preedit.evaluate.report import Effect, Report, Score
from preedit.evaluate.resampling import Estimate

Rows = list[tuple[str, ...]]


def _digits(*values: float) -> int:
    """Metrics on a scale of 0 to 1 need more."""
    return 4 if all(abs(value) < 1.5 for value in values) else 2


def _interval(estimate: Estimate | None, form: str) -> str:
    if estimate is None:
        return ""
    return f"{estimate.value:{form}} [{estimate.low:{form}}, {estimate.high:{form}}]"


def _p(value: float | None) -> str:
    return "" if value is None else f"{value:.3f}" if value >= 0.0005 else "<0.001"


def score_rows(scores: Mapping[str, Score], metric: str) -> Rows:
    digits = _digits(*(score.score.value for score in scores.values()))
    rows: Rows = [
        ("system", metric, "difference [95%]", "p", "better:worse", "share of human gain")
    ]
    rows += [
        (
            name,
            f"{score.score.value:.{digits}f}",
            _interval(score.difference, f"+.{digits}f"),
            _p(score.p),
            "" if score.better is None else f"{score.better}:{score.worse}",
            _interval(score.share, ".0%"),
        )
        for name, score in scores.items()
    ]
    used = [any(column[1:]) for column in zip(*rows, strict=True)]
    return [tuple(cell for cell, is_used in zip(row, used, strict=True) if is_used) for row in rows]


def system_tables(report: Report) -> list[Rows]:
    metrics = next(iter(report.systems.values()))
    return [
        score_rows({k: v[metric] for k, v in report.systems.items()}, metric) for metric in metrics
    ]


def rule_rows(report: Report) -> Rows:
    """Only for the rules that fire."""
    digits = _digits(*(scores[report.metric].score.value for scores in report.systems.values()))

    def cells(effect: Effect | None) -> tuple[str, str]:
        return (
            (str(effect.segments), _interval(effect.gain, f"+.{digits}f")) if effect else ("0", "")
        )

    header = "rule", "edits", "n", "alone [95%]", "n", "in the profile [95%]", "better:worse"
    return [
        (*header, "p (Holm)", "verdict"),
        *(
            (
                rule.rule,
                str(rule.edits),
                *cells(rule.alone),
                *cells(rule.left_out),
                f"{rule.main.better}:{rule.main.worse}",
                _p(rule.main.adjusted_p),
                rule.verdict,
            )
            for rule in report.rules
            if rule.main
        ),
    ]
