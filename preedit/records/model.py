"""What every format reads into."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from preedit.errors import PreeditError

FORMATS = ("text", "jsonl", "csv", "tsv", "xlsx")
MAX_RECORD_LENGTH = 20_000_000
TEXT_FIELD = "text"

_BY_SUFFIX = {".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv", ".tsv": "tsv", ".xlsx": "xlsx"}
_UNREADABLE = {
    ".json": "Convert it to JSONL, one object a line, or pass --format jsonl if it is that already",
    **dict.fromkeys((".xls", ".ods", ".xlsm", ".xlsb"), "Save it as .xlsx or .csv"),
    **dict.fromkeys((".gz", ".zip", ".bz2", ".xz"), "Unpack it first"),
    **dict.fromkeys((".doc", ".docx", ".pdf", ".parquet"), "Save it as text, CSV or JSONL"),
}


class RecordError(PreeditError):
    """A file of records cannot be read or written."""


class MissingField(RecordError):
    """No record of a file has the field that was asked for."""


@dataclass
class Table:
    """The layout of a CSV file or a worksheet, kept so that it can be written back."""

    header: list[str]
    name: str = ""
    delimiter: str = ","
    line_end: str = "\n"
    has_bom: bool = False


@dataclass(slots=True)
class Record:
    place: str  # file and line, for messages
    values: dict[str, Any] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)  # the wanted fields, by the asked name
    problem: str = ""  # why the record is malformed
    # As it stood in the file: a JSON line, a text's line ending, or a table's cells.
    raw: Any = None
    table: Table | None = None
    # A blank line, a title or a header: copied where the format has a place for it.
    is_filler: bool = False
    is_header: bool = False


def format_of(path: Path) -> str | None:
    """The record format that a file's name implies."""
    suffix = path.suffix.lower()
    if suffix in _UNREADABLE:
        raise RecordError(f"{path}: {suffix} files are not supported. {_UNREADABLE[suffix]}.")
    return _BY_SUFFIX.get(suffix)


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
