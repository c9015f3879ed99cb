"""Reads and writes tables whose columns have roles, such as `item` or `choice`."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from preedit.errors import suggest
from preedit.io.records.model import (
    TEXT_FIELD,
    Record,
    RecordError,
    TableLayout,
    find_field,
    format_to_write,
)
from preedit.io.records.read import Input
from preedit.io.records.tables import cell_text
from preedit.io.records.write import open_writer
from preedit.study.model import GAIN_PREFIX, StudyError, well_formed

_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")
_MISSING = ("", "na", "n/a", "#n/a", "nan")  # as R, people, spreadsheets and pandas write it


@dataclass(slots=True)
class RoleCells:
    place: str
    cells: dict[str, str]  # by role; empty for a column that the file lacks
    gains: dict[str, float]

    def error(self, message: str) -> StudyError:
        return StudyError(f"{self.place}: {message}")

    def name(self, role: str) -> str:
        """A name or an id, the same in full-width or decomposed characters, or as 7.0."""
        name = unicodedata.normalize("NFKC", self.cells[role]).strip()
        return name.removesuffix(".0") if name.removesuffix(".0").isdigit() else name

    def filled(self, role: str) -> str:
        if not (name := self.name(role)):
            raise self.error(f"the {role} is empty")
        return name

    def number(self, role: str) -> float | None:
        return _number(self.cells[role], role, self.place)

    def rules(self) -> tuple[str, ...]:
        """Any separator will do, a JSON list included, since rule ids hold none."""
        return tuple(sorted(set(re.findall(r"\w[\w.-]*", self.name("rules")))))


def read_rows(
    source: Input,
    required: Sequence[str],
    optional: Sequence[str],
    renamed: Mapping[str, str] | None,
) -> Iterator[RoleCells]:
    """The first required column holds text.

    `renamed` gives the file's own name for a role. It is None where users cannot rename columns.
    """
    roles = [*required, *optional]
    hints = {role: "--field" if role == TEXT_FIELD else f"--column {role}=NAME" for role in roles}
    hints = {role: f" Choose with {hint}." * (renamed is not None) for role, hint in hints.items()}
    renamed = renamed or {}
    for role in renamed.keys() - roles:
        raise StudyError(f"no column has the role '{role}'. {suggest(role, roles)}")
    wanted = {role: renamed.get(role, role) for role in roles}
    if source.format == "text":
        raise StudyError(f"{source.name}: expected a .csv, .tsv, .xlsx or .jsonl file")
    source = replace(source, fields=[wanted[required[0]]])
    if not source.path.is_dir():
        source.check()

    @cache
    def locate(names: tuple[str, ...]) -> dict[str, str | None]:
        return {role: find_field(name, names) for role, name in wanted.items()}

    for record in _records(source, hints[required[0]]):
        names = tuple(record.table.header if record.table else record.values)
        columns = locate(names)
        for role in (*required, *renamed):
            if columns[role] is None and (record.table or role in required):
                raise StudyError(
                    f"{record.place}: there is no column '{wanted[role]}'. Columns present: "
                    f"{', '.join(names)}.{hints[role]}"
                )
        cells = {
            role: well_formed(cell_text(record.values.get(name))) if name else ""
            for role, name in columns.items()
        }
        yield RoleCells(record.place, cells, _gains(record))


def _records(source: Input, hint: str) -> Iterator[Record]:
    try:
        for record in source.records():
            if record.problem:
                raise RecordError(f"{record.place}: {record.problem}")
            if record.is_header:
                _refuse_twins(record)
            elif not record.is_filler:
                yield record
    except RecordError as error:
        raise StudyError(str(error).replace(" Choose with --field.", hint)) from None


def _refuse_twins(header: Record) -> None:
    names = [name for cell in header.raw if (name := cell_text(cell).strip().casefold())]
    for name, count in Counter(names).items():
        if count > 1:
            raise RecordError(f"{header.place}: two columns are named '{name}'. Rename one.")


def _gains(record: Record) -> dict[str, float]:
    return {
        name.strip().lower().removeprefix(GAIN_PREFIX): gain
        for name, value in record.values.items()
        if name.strip().lower().startswith(GAIN_PREFIX)
        and (gain := _number(cell_text(value), name, record.place)) is not None
    }


def _number(text: str, name: str, place: str) -> float | None:
    text = unicodedata.normalize("NFKC", text).strip()
    if text.casefold() in _MISSING:
        return None
    try:
        number = float(text.replace(",", "."))  # no value here is large enough for separators
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise StudyError(f"{place}: '{text[:40]}' in the column '{name}' is not a number")
    return number


def write_rows(
    path: str | Path | None,
    header: Sequence[str],
    rows: Iterable[Sequence[Any]],
    *,
    has_bom: bool = False,
    is_private: bool = False,
) -> None:
    """In the format that the name implies, else as CSV. No cell can act as a formula."""
    path = Path(path) if path else None
    output_format = (path and format_to_write(path)) or "csv"
    table = TableLayout(list(header), "study", has_bom=has_bom)
    with open_writer(path, output_format, (), is_private=is_private) as writer:
        writer.write(Record(str(path), table=table, is_filler=True, is_header=True), {})
        for number, row in enumerate(rows, start=2):
            cells = [*map(_inert, row)] if output_format in ("csv", "tsv") else list(row)
            values = dict(zip(header, cells, strict=True))
            writer.write(Record(f"{path}:{number}", values, raw=cells, table=table), {})


def _inert(cell: Any) -> Any:
    """CSV has no cell types, so only an apostrophe keeps a spreadsheet from running the text."""
    is_risky = isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_SIGNS)
    return f"'{cell}" if is_risky else cell
