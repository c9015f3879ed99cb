"""What every format reads into."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from preedit.errors import PreeditError
from preedit.io.records.foreign import unreadable_suffix

FORMATS = ("text", "jsonl", "csv", "tsv", "xlsx")
MAX_RECORD_LENGTH = 20_000_000
TEXT_FIELD = "text"
ERROR_FIELD = "preedit_error"

_BY_SUFFIX = {".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv", ".tsv": "tsv", ".xlsx": "xlsx"}


class RecordError(PreeditError):
    """A file of records cannot be read or written."""


class MissingField(RecordError):
    """No record of a file has the field that was asked for."""

    weight = 0  # how much prose the fields that it suggests hold


@dataclass
class Table:
    """The layout of a CSV file or a worksheet, kept so that it can be written back."""

    header: list[str]
    name: str = ""
    delimiter: str = ","
    line_end: str = "\n"
    has_bom: bool = False
    is_tsv: bool = False
    # Only for a worksheet: its name within the file, and the columns that its rows use.
    part: str = ""
    width: int = 0
    header_row: int = 0


@dataclass(slots=True)
class Record:
    place: str  # file and line, for messages
    values: dict[str, Any] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)  # the wanted fields, by the asked name
    problem: str = ""  # why the record is malformed
    # As it stood in the file: a text's line ending, or a table's cells.
    raw: Any = None
    table: Table | None = None
    # A blank line, a title or a header: copied where the format has a place for it.
    is_filler: bool = False
    is_header: bool = False
    is_blank: bool = False  # an empty row below the header
    number: int = 0  # of a worksheet's row
    spelling: str = ""  # a CSV row with its quotation marks
    json_line: str = ""
    has_crlf: bool = False  # after the JSON line


def format_of(path: Path) -> str | None:
    """The record format that a file's name implies."""
    if cause := unreadable_suffix(path):
        raise RecordError(f"{path}: {cause}")
    return _BY_SUFFIX.get(path.suffix.lower())


def format_to_write(path: Path) -> str | None:
    if unreadable_suffix(path):
        raise RecordError(
            f"{path}: {path.suffix} files cannot be written. Use .jsonl, .csv, .tsv or .xlsx."
        )
    return format_of(path)


def find_field(wanted: str, names: Iterable[str]) -> str | None:
    """The name that is meant: the same, or the only one that differs just in case or spaces."""
    names = list(names)
    if wanted in names:
        return wanted
    near = [name for name in names if name.strip().casefold() == wanted.strip().casefold()]
    return near[0] if len(near) == 1 else None


def missing_field(wanted: str, names: Sequence[str]) -> str:
    present = ", ".join(name[:40] for name in names[:50] if name) or "none"
    return f"there is no field '{wanted}'. Fields present: {present}. Choose with --field."
