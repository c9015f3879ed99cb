"""A report's tables and methods for a paper. The tables need the booktabs package."""

from preedit.study.analysis import Figures
from preedit.study.layout import Table
from preedit.study.methods import methods_paragraph
from preedit.study.report import filter_note, kappa_sentence, preference_table, rule_table

_ESCAPES = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}\allowbreak{}"}
    | {"–": "--", "[": "{[}", "]": "{]}", "*": "{*}", "\n": " "}
)


def latex(figures: Figures) -> str:
    caption = f"Human evaluation: {figures['title']}. {kappa_sentence(figures)}"
    if not figures["is_finished"]:
        caption += " The study is unfinished."
    if figures["filtered"]:
        caption += f" {filter_note(figures)}"
    parts = [_table(preference_table(figures), caption)]
    if figures["rules"]:
        caption = f"{figures['title']}: each rule, on the items where it fired alone."
        parts.append(_table(rule_table(figures), caption))
    parts.append(f"\\paragraph{{Methods}} {_escape(methods_paragraph(figures))}\n")
    return "\n".join(parts)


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
