"""A report as HTML that needs no script, font or image."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from preedit.report.model import Bars, Change, Examples, Forest, Part, Section, Table
from preedit.report.worddiff import word_differences

STYLE = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
_NARROWEST_LABELLED = 0.08
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def html_page(title: str, sections: Sequence[Section]) -> str:
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f"<title>{escape(title)}</title><style>{STYLE}</style></head>\n"
        f'<body class="report-page"><h1>{escape(title)}</h1>\n{html_fragment(sections)}'
        "</body></html>\n"
    )


def notebook_html(sections: Sequence[Section]) -> str:
    """The classes keep Jupyter from setting the text between two dollar signs as a formula."""
    body = html_fragment(sections)
    markup = f'<style>{STYLE}</style><div class="tex2jax_ignore mathjax_ignore">{body}</div>'
    return markup.encode(errors="replace").decode()  # half an emoji would stop the kernel's reply


def html_fragment(sections: Sequence[Section]) -> str:
    body = "\n".join(
        f"<section><h2>{escape(s.title)}</h2>{''.join(map(html_part, s.parts))}</section>"
        for s in sections
    )
    return f'<div class="report">{body}</div>'


def html_part(part: Part) -> str:
    match part:
        case Table():
            return _table(part)
        case Bars():
            return _bars(part)
        case Forest():
            return _forest(part) if part.marks else ""
        case Examples():
            return _examples(part)
    return f"<p>{escape(part)}</p>"


def _table(table: Table) -> str:
    def row(cells: Iterable[str], tag: str) -> str:
        return f"<tr>{''.join(f'<{tag}{_style(it)}>{escape(it)}</{tag}>' for it in cells)}</tr>"

    body = "".join(row(cells, "td") for cells in table.rows)
    return (
        f'<div class="table {"prose" if table.is_prose else "figures"}" tabindex="0"><table>'
        f"<thead>{row(table.header, 'th')}</thead><tbody>{body}</tbody></table></div>"
    )


def _style(cell: str) -> str:
    return f" class={cell}" if cell in ("helps", "harms") else " dir=auto"


def _bars(chart: Bars) -> str:
    rows = ""
    for label, counts in chart.rows.items():
        total = sum(counts.values())
        shares = {key: counts[key] / total for key in chart.names if counts.get(key)}
        pieces = "".join(
            f'<span class="{key}" style="width:{share:.2%}" title="{escape(chart.names[key])}">'
            f"{f'{share:.0%}' if share >= _NARROWEST_LABELLED else ''}</span>"
            for key, share in shares.items()
        )
        rows += f'<div>{escape(label)}</div><div class="bar">{pieces}</div>'
    legend = "".join(
        f'<span><i class="{key}"></i>{escape(name)}</span>' for key, name in chart.names.items()
    )
    return f'<figure><div class="chart">{rows}</div><figcaption>{legend}</figcaption></figure>'


def _forest(chart: Forest) -> str:
    (start, neutral, end), form = chart.axis, chart.form

    def at(value: float) -> float:
        return (value - start) / (end - start or 1)

    rows = "".join(
        f'<div>{escape(name)}</div><div class="track {verdict}{" hollow" * is_hollow}" role="img" '
        f'aria-label="{value:{form}}, from {low:{form}} to {high:{form}}">'
        f'<span style="left:{at(low):.2%};width:{at(high) - at(low):.2%}"></span>'
        f'<i style="left:{at(value):.2%}"></i></div>'
        for name, value, (low, high), verdict, is_hollow in chart.marks
    )
    ticks = "".join(
        f'<span style="left:{at(tick):.2%}">{tick:{form}}</span>'
        for tick in dict.fromkeys(chart.axis)
        if tick == neutral or abs(at(tick) - at(neutral)) > _NARROWEST_LABELLED
    )
    return (
        f'<figure><div class="chart forest" style="--neutral:{at(neutral):.2%}">{rows}<div></div>'
        f'<div class="axis">{ticks}</div></div><figcaption>{escape(chart.caption)}</figcaption>'
        "</figure>"
    )


def _examples(examples: Examples) -> str:
    groups = "".join(
        f'<div class="example"><small>{escape(note)}</small>{"".join(map(_change, changes))}</div>'
        for note, changes in examples.groups.items()
    )
    summary = f"<summary>{escape(examples.title)}</summary>"
    return f"<details{' open' * examples.is_open}>{summary}{groups}</details>"


def _change(change: Change) -> str:
    pieces = (
        escape(old)
        if old == new
        else f"<del>{escape(old)}</del>" * bool(old) + f"<ins>{escape(new)}</ins>" * bool(new)
        for old, new in word_differences(change.before, change.after)
    )
    return f'<p dir="auto" lang="{escape(change.language)}">{"".join(pieces)}</p>'
