"""A report's tables and prose for a paper. The tables need the booktabs package."""

from collections.abc import Iterable

from preedit.report.model import Section, Table

_ESCAPES = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}\allowbreak{}"}
    | {"–": "--", "[": "{[}", "]": "{]}", "*": "{*}", "\n": " "}
)


def latex(sections: Iterable[Section]) -> str:
    blocks = []
    for title, parts in ((section.title, section.parts) for section in sections):
        blocks += [_table(part, part.caption or title) for part in parts if isinstance(part, Table)]
        if prose := " ".join(part for part in parts if isinstance(part, str)):
            blocks.append(f"\\paragraph{{{_escape(title)}}} {_escape(prose)}\n")
    return "\n".join(blocks)


def _escape(text: str) -> str:
    return text.translate(_ESCAPES).replace(' "', " ``").replace('"', "''")


def _table(table: Table, caption: str) -> str:
    header, *rows = (" & ".join(map(_escape, row)) + r" \\" for row in (table.header, *table.rows))
    lines = [
        r"\begin{table}",
        r"\centering\small",
        rf"\begin{{tabular}}{{l{'r' * (len(table.header) - 1)}}}",
        r"\toprule",
        header,
        r"\midrule",
        *rows,
        r"\bottomrule",
        r"\end{tabular}",
        rf"\caption{{{_escape(caption)}}}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"
