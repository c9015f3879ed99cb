"""Rows of cells as records, for CSV and xlsx alike."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from preedit.io.records.model import (
    MissingField,
    Record,
    RecordError,
    TableLayout,
    find_field,
    missing_field,
)

# Titles and notes may stand above the header, but no more than this.
HEADER_WITHIN = 20


class NoValue(str):
    """A worksheet's error, such as #N/A, or if empty a formula whose result is not stored."""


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


def table_records(
    rows: Iterable[Record], table: TableLayout, fields: Sequence[str]
) -> Iterator[Record]:
    """`rows` have only their place and their cells so far."""
    rows = iter(rows)
    top = list(islice(rows, HEADER_WITHIN))
    if (at := find_header([row.raw for row in top], fields)) is None:
        raise no_header(top[0].place, [row.raw for row in top], fields)
    header = top[at]
    table.header, table.header_row = [cell_text(cell) for cell in header.raw], header.number
    columns = {wanted: find_field(wanted, table.header) or "" for wanted in fields}
    for name in columns.values():
        if table.header.count(name) > 1:
            raise RecordError(f"{header.place}: two columns are named '{name}'. Rename one.")
    for record in top[: at + 1]:
        record.is_filler, record.is_header = True, record is header
        yield record

    keys = _distinct(table.header)
    for record in chain(top[at + 1 :], rows):
        cells = record.raw
        filled = [number for number, cell in enumerate(cells) if _is_filled(cell)]
        if not filled:
            record.is_filler = record.is_blank = True
            yield record
            continue
        if table.part:  # a worksheet stores no empty cells, and may have notes beside its table
            cells += [None] * (len(keys) - len(cells))
        record.values = dict(zip(keys, cells, strict=False))
        record.values |= {f"column {n + 1}": cells[n] for n in filled if n >= len(keys)}
        is_long = filled[-1] >= len(keys) and not table.part
        if is_long or not all(name in record.values for name in columns.values()):
            record.problem = f"the row has {len(cells)} cells, but the header has {len(keys)}"
        else:
            _take_texts(record, columns)
        yield record


def _is_filled(cell: Any) -> bool:
    return isinstance(cell, NoValue) or bool(cell_text(cell).strip())


def _take_texts(record: Record, columns: dict[str, str]) -> None:
    for wanted, name in columns.items():
        if isinstance(cell := record.values[name], NoValue):
            unsaved = "a formula without a stored result. Save the file in a spreadsheet program"
            record.problem = f"the cell holds {f'the error {cell}' if cell else unsaved}"
        else:
            record.texts[wanted] = cell_text(cell)


def _distinct(header: list[str]) -> list[str]:
    keys: dict[str, None] = {}
    for number, name in enumerate(header, start=1):
        keys[name if name and name not in keys else f"{name} column {number}".strip()] = None
    return list(keys)
