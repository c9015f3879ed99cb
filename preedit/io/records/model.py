"""What every format reads into."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from preedit.errors import PreeditError
from preedit.io.records.foreign import unreadable_suffix

FORMATS = ("text", "jsonl", "csv", "tsv", "xlsx", "json", "xml", "xliff", "tmx")
# These are written only as the file that was read, with new texts in it.
DOCUMENT_FORMATS = ("json", "xml", "xliff")
BOM = "\ufeff"
MAX_RECORD_LENGTH = 20_000_000
TEXT_FIELD = "text"
ERROR_FIELD = "preedit_error"

_BY_SUFFIX = {
    **{f".{name}": name for name in FORMATS[1:]},
    **dict.fromkeys((".rss", ".atom", ".rdf", ".wxr"), "xml"),
    ".ndjson": "jsonl",
    ".xlf": "xliff",
}
_PATH = re.compile(r"\$(?:[.\[]|$)|\(*/")


class RecordError(PreeditError):
    """A file of records cannot be read or written."""


class MissingField(RecordError):
    """No record of a file has the field that was asked for."""

    weight = 0  # how much prose the fields that it suggests hold


class InvalidPath(RecordError):
    """A JSONPath or XPath is mistyped, so no file can be read with it."""


class Direction(NamedTuple):
    """Of a translation. With no `source`, each post has its own."""

    source: str | None
    target: str


@dataclass
class TableLayout:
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
    table: TableLayout | None = None
    # A blank line, a title or a header: copied where the format has a place for it.
    is_filler: bool = False
    is_header: bool = False
    is_blank: bool = False  # an empty row below the header
    number: int = 0  # of a worksheet's row
    spelling: str = ""  # a CSV row with its quotation marks, or a value in a document
    json_line: str = ""
    has_crlf: bool = False  # after the JSON line
    before: str = ""  # a text's BOM, or in a document all since the last record
    # Only in a document:
    found_by: str = ""  # the field
    respell: Callable[[str], str] | None = None  # the spelling with a new text; may raise PostError
    is_locked: bool = False  # the file says that it must stay as it is


def is_packed(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def suffix_of(path: Path) -> str:
    """That of a gzipped file's content."""
    return (path.with_suffix("") if is_packed(path) else path).suffix.lower()


def is_path(field: str) -> bool:
    """Whether it is a JSONPath or an XPath, and not a name."""
    return bool(_PATH.match(field))


def format_of(path: Path) -> str | None:
    """The record format that a file's name implies. A folder counts as one file of records."""
    if path.is_dir():
        return "folder"
    if cause := unreadable_suffix(suffix_of(path)):
        raise RecordError(f"{path}: {cause}")
    return _BY_SUFFIX.get(suffix_of(path))


def format_to_write(path: Path) -> str | None:
    """For a new file of records."""
    suffix = suffix_of(path)
    if unreadable_suffix(suffix) or _BY_SUFFIX.get(suffix) in (*DOCUMENT_FORMATS, "tmx"):
        raise RecordError(
            f"{path}: {suffix} files cannot be written from these records. Use .jsonl, .csv, .tsv "
            "or .xlsx."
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
