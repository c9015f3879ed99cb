"""A report as HTML that needs no script, font or image."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from preedit.study.layout import Bars, Forest, Part, Section, Table

STYLE = (Path(__file__).with_name("assets") / "report.css").read_text(encoding="utf-8")
_NARROWEST_LABELLED = 0.08


def html_page(title: str, sections: Sequence[Section]) -> str:
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{STYLE}</style></head>\n"
        f'<body class="report-page"><h1>{escape(title)}</h1>\n{html_fragment(sections)}'
        "</body></html>\n"
    )


def html_fragment(sections: Sequence[Section]) -> str:
    body = "\n".join(
        f"<section><h2>{escape(s.title)}</h2>{''.join(map(html_part, s.parts))}</section>"
        for s in sections
    )
    return f'<div class="report">{body}</div>'


def html_part(part: Part) -> str:
    if isinstance(part, Table):
        return _table(part)
    if isinstance(part, Bars):
        return _bars(part)
    return _forest(part) if isinstance(part, Forest) else f"<p>{escape(part)}</p>"


def _table(table: Table) -> str:
    def row(cells: Iterable[str], tag: str) -> str:
        return f"<tr>{''.join(f'<{tag} dir=auto>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

    body = "".join(row(cells, "td") for cells in table.rows)
    return (
        f'<div class="table {"prose" if table.is_prose else "figures"}" tabindex="0"><table>'
        f"<thead>{row(table.header, 'th')}</thead><tbody>{body}</tbody></table></div>"
    )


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
    if not chart.estimates:
        return ""
    rows = "".join(
        f'<div>{escape(name)}</div><div class="track {verdict}" role="img" '
        f'aria-label="{share:.0%}, from {low:.0%} to {high:.0%}">'
        f'<span style="left:{low:.2%};width:{high - low:.2%}"></span>'
        f'<i style="left:{share:.2%}"></i></div>'
        for name, share, (low, high), verdict in chart.estimates
    )
    axis = '<div></div><div class="axis"><span>0%</span><span>50%</span><span>100%</span></div>'
    caption = f"<figcaption>{escape(chart.caption)}</figcaption>"
    return f'<figure><div class="chart">{rows}{axis}</div>{caption}</figure>'
