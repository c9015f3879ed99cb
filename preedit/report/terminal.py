"""A report as plain text. Charts and examples are left to HTML."""

import textwrap
from collections.abc import Iterable, Sequence

from preedit.report.model import Section, Table

_TEXT_WIDTH = 100


def columns(rows: Iterable[Sequence[str]], indent: str = "") -> str:
    rows = list(rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)) for row in rows)
    return "\n".join((indent + line).rstrip() for line in lines)


def table_text(table: Table) -> str:
    rows = ([" ".join(cell.split()) for cell in row] for row in (table.header, *table.rows))
    return columns(rows, "  ")


def as_text(sections: Iterable[Section]) -> str:
    blocks = []
    for section in sections:
        lines = []
        for previous, part in zip([None, *section.parts], section.parts, strict=False):
            if isinstance(part, Table):
                lines.append("\n" * isinstance(previous, Table) + table_text(part))
            elif isinstance(part, str):
                lines.append(textwrap.fill(part, _TEXT_WIDTH, break_long_words=False))
        if lines:
            blocks.append("\n".join([section.title, "-" * len(section.title), *lines]))
    return "\n\n".join(blocks)
