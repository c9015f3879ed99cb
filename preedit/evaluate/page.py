"""A report as one self-contained HTML page."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from preedit.evaluate import tables
from preedit.evaluate.report import WEAK_EVIDENCE, Report
from preedit.report.worddiff import word_differences


def report_page(report: Report, target: str) -> str:
    fired = [rule for rule in report.rules if rule.main]
    gains = [effect.gain for rule in fired for effect in (rule.alone, rule.left_out) if effect]
    low = min([0.0, *(min(gain) for gain in gains)])
    high = max([0.0, *(max(gain) for gain in gains)])
    template = files("preedit.evaluate").joinpath("page.html").read_text(encoding="utf-8")
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return environment.from_string(template).render(
        report=report,
        target=target,
        fired=fired,
        idle=[rule.rule for rule in report.rules if not rule.main],
        tables=tables,
        differences=word_differences,
        warning=WEAK_EVIDENCE,
        low=low,
        high=high,
        x=lambda value: round(220 + 520 * (value - low) / (high - low or 1), 1),
    )
