"""Rows of cells as records, for CSV and xlsx alike."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from preedit.records.model import (
    MissingField,
    Record,
    RecordError,
    Table,
    find_field,
    missing_field,
)

Row = tuple[str, list[Any]]  # its place and its cells

# Titles and notes may stand above the header, but no more than this.
HEADER_WITHIN = 20


class Formula(str):
    """A worksheet cell that was a formula, as opposed to text that looks like one."""


def cell_text(cell: Any) -> str:
    return "" if cell is None else str(cell)


def find_header(rows: Sequence[Sequence[Any]], fields: Sequence[str]) -> int | None:
    """The first row that names every field."""
    for number, cells in enumerate(rows):
        if all(find_field(wanted, map(cell_text, cells)) is not None for wanted in fields):
            return number
    return None


def no_header(name: str, rows: Sequence[Sequence[Any]], fields: Sequence[str]) -> RecordError:
    names = [[cell_text(cell) for cell in cells] for cells in rows]
    widest = max(names, key=lambda cells: sum(map(bool, cells)), default=[])
    absent = next(wanted for wanted in fields if find_field(wanted, widest) is None)
    return MissingField(f"{name}: {missing_field(absent, widest)}")


def table_records(rows: Iterable[Row], table: Table, fields: Sequence[str]) -> Iterator[Record]:
    """A table without the fields comes back as filler, with an empty header."""
    rows = iter(rows)
    top = list(islice(rows, HEADER_WITHIN))
    at = find_header([cells for _, cells in top], fields)
    for place, cells in chain(top, rows) if at is None else top[:at]:
        yield Record(place, raw=cells, table=table, is_filler=True)
    if at is None:
        return
    place, cells = top[at]
    table.header = [cell_text(cell) for cell in cells]
    columns = {wanted: find_field(wanted, table.header) or "" for wanted in fields}
    for name in columns.values():
        if table.header.count(name) > 1:
            raise RecordError(f"{place}: two columns are named '{name}'. Rename one.")
    yield Record(place, raw=cells, table=table, is_filler=True, is_header=True)

    keys = _distinct(table.header)
    for place, cells in chain(top[at + 1 :], rows):
        record = Record(place, dict(zip(keys, cells, strict=False)), raw=cells, table=table)
        filled = [number for number, cell in enumerate(cells) if cell_text(cell).strip()]
        if not filled:
            record.is_filler = True
        elif filled[-1] >= len(keys) or not all(name in record.values for name in columns.values()):
            record.problem = f"the row has {len(cells)} cells, but the header has {len(keys)}"
            record.values |= {f"column {n + 1}": cells[n] for n in filled if n >= len(keys)}
        else:
            record.texts = {
                wanted: cell_text(record.values[name]) for wanted, name in columns.items()
            }
            if any(isinstance(record.values[name], Formula) for name in columns.values()):
                record.problem, record.texts = "the cell holds a formula, not text", {}
        yield record


def _distinct(header: list[str]) -> list[str]:
    keys: dict[str, None] = {}
    for number, name in enumerate(header, start=1):
        keys[name if name and name not in keys else f"{name} column {number}".strip()] = None
    return list(keys)
