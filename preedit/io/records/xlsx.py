"""Reads Excel workbooks: what each cell shows, and where it stands (ECMA-376, part 1)."""

import posixpath
import re
import warnings
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import IO, Any
from xml.etree.ElementTree import Element, iterparse, parse
from zipfile import BadZipFile, ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel, from_ISO8601

from preedit.io.records.foreign import unreadable_bytes
from preedit.io.records.model import Record, RecordError, TableLayout
from preedit.io.records.tables import HEADER_WITHIN, NoValue, find_header, no_header, table_records

MAX_UNPACKED_BYTES = 4_000_000_000
MAX_ROWS, MAX_COLUMNS = 1_048_576, 16_384

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
# The built-in formats of East Asian dates have only their numbers in a file.
_FORMATS = dict.fromkeys((*range(27, 37), *range(50, 59)), "yyyy-mm-dd") | BUILTIN_FORMATS
_DAMAGE = BadZipFile, zlib.error, EOFError, RuntimeError, LookupError, ValueError, SyntaxError


def read_workbook(path: Path, fields: Sequence[str]) -> Iterator[Record]:
    """The visible sheets whose header has the fields. Nothing of the others gets out."""
    with _opened(path) as book:
        tops = [
            (table, is_visible, [row.raw for row in islice(book.rows(table), HEADER_WITHIN)])
            for table, is_visible in book.sheets()
        ]
        visible = [(table, top) for table, is_visible, top in tops if is_visible]
        found = [
            (table, _is_plain_header(top, at))
            for table, top in visible
            if (at := find_header(top, fields)) is not None
        ]
        if not found:
            for table, _, top in tops:
                if find_header(top, fields) is not None:
                    raise RecordError(f"{path}: its posts are in the hidden sheet '{table.name}'")
            raise no_header(str(path), [row for _, top in visible for row in top[:5]], fields)
        book.lacks_results = False
        has_plain = any(is_plain for _, is_plain in found)
        for table, is_plain in found:
            if is_plain or not has_plain:
                yield from table_records(book.rows(table), table, fields)
            else:
                cause = f"its '{fields[0]}' stands among data, not in a header"
                warnings.warn(f"{path}: the sheet '{table.name}' is left: {cause}", stacklevel=1)
        if book.lacks_results:
            cause = "some formulas have no stored result, and are read as empty"
            warnings.warn(f"{path}: {cause}. Save it in a spreadsheet program.", stacklevel=1)


def _is_plain_header(rows: Sequence[Sequence[Any]], at: int) -> bool:
    """A summary or a legend may name the field too, but in the body of a table of its own."""
    names = [cell for cell in rows[at] if cell is not None]
    above = [cell for cell in rows[at - 1] if cell is not None] if at else []
    return len(above) < max(len(names), 2) and (
        all(isinstance(name, str) for name in names) or len(names) > 2
    )


@contextmanager
def _opened(path: Path) -> Iterator["Package"]:
    try:
        with path.open("rb") as file:
            start = file.read(8)
            if not start.startswith(b"PK") and (cause := unreadable_bytes(start)):
                raise RecordError(f"{path}: {cause}")
            yield Package(file, str(path))
    except OSError as error:
        raise RecordError(f"{path}: {error.strerror or error}") from None
    except _DAMAGE as error:
        raise RecordError(f"{path}: not a readable .xlsx workbook ({error})") from None


def column_of(reference: str) -> int:
    """Counted from 0."""
    return column_index_from_string(reference.rstrip("0123456789")) - 1


class Package:
    def __init__(self, file: IO[bytes], name: str) -> None:
        self._zip, self._name = ZipFile(file), name
        self.lacks_results = False  # of formulas, among the cells that have been read
        if sum(part.file_size for part in self._zip.infolist()) > MAX_UNPACKED_BYTES:
            raise RecordError(f"{name}: unpacks to more than {MAX_UNPACKED_BYTES:,} bytes")
        main = dict(self._related("").values())["officeDocument"]
        self._book, self._by_id = self._root(main), self._related(main)
        self._by_kind = dict(self._by_id.values())
        is_1904 = any(
            settings.get("date1904") in ("1", "true")
            for settings in self._book.findall("{*}workbookPr")
        )
        self._epoch = MAC_EPOCH if is_1904 else WINDOWS_EPOCH

    def _root(self, part: str) -> Element:
        with self._zip.open(part) as file:
            return parse(file).getroot()

    def _related(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the name of each part that `part` refers to, by id."""
        folder, name = posixpath.split(part)
        return {
            link.attrib["Id"]: (
                posixpath.basename(link.attrib["Type"]),
                posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in self._root(posixpath.join(folder, "_rels", f"{name}.rels"))
        }

    def sheets(self) -> Iterator[tuple[TableLayout, bool]]:
        """Each worksheet, and whether it is visible."""
        for sheet in self._book.findall("{*}sheets/{*}sheet"):
            link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
            kind, part = self._by_id.get(link, ("", ""))
            if kind == "worksheet":
                table = TableLayout([], sheet.attrib["name"], part=part)
                yield table, sheet.get("state", "visible") == "visible"

    def _elements(self, part: str, *names: str) -> Iterator[Element]:
        endings = tuple(f"}}{name}" for name in names)
        with self._zip.open(part) as file:
            for _, element in iterparse(file):
                if element.tag.endswith(endings):
                    yield element
                    element.clear()

    @cached_property
    def _strings(self) -> list[str]:
        return [*map(_text, self._elements(self._by_kind["sharedStrings"], "si"))]

    @cached_property
    def _formats(self) -> dict[str, str]:
        """By style, those that decide what a number is: a date, or an id with leading zeros."""
        if "styles" not in self._by_kind:
            return {}
        styles = self._root(self._by_kind["styles"])
        known = _FORMATS | {
            int(own.attrib["numFmtId"]): own.attrib["formatCode"]
            for own in styles.findall("{*}numFmts/{*}numFmt")
        }
        used = (known.get(int(it.get("numFmtId", 0))) for it in styles.findall("{*}cellXfs/{*}xf"))
        return {
            str(style): code
            for style, code in enumerate(used)
            if code and (is_date_format(code) or re.fullmatch("00+", code))
        }

    def rows(self, table: TableLayout) -> Iterator[Record]:
        """Up to the last one with a value. `table.width` grows with the columns that are in use."""
        number = given = 0
        for element in self._elements(table.part, "row", "mergeCell"):
            if element.tag.endswith("mergeCell"):
                corner = element.attrib["ref"].rpartition(":")[2]
                if int(re.sub(r"\D", "", corner)) >= table.header_row:
                    table.width = max(table.width, column_of(corner) + 1)
                continue
            before, number = number, int(element.get("r", number + 1))
            if not before < number <= MAX_ROWS:
                raise ValueError(f"row {number} follows row {before}")
            if cells := self._cells(element):
                table.width = max(table.width, len(cells))
                for at in range(given + 1, number + 1):
                    place = f"{self._name}, sheet {table.name}, row {at}"
                    yield Record(place, raw=cells if at == number else [], table=table, number=at)
                given = number

    def _cells(self, row: Element) -> list[Any]:
        cells: list[Any] = []
        column = -1
        for cell in row:
            if cell.tag.endswith("}c"):
                column = column_of(cell.attrib["r"]) if "r" in cell.attrib else column + 1
                if len(cell) and (value := self._value(cell)) is not None:
                    cells += [None] * (column + 1 - len(cells))
                    cells[column] = value
        return cells

    def _value(self, cell: Element) -> Any:
        kind, space = cell.get("t", "n"), cell.tag[:-1]
        if (inline := cell.find(f"{space}is")) is not None:
            return _text(inline)
        if not (stored := cell.findtext(f"{space}v")):
            if cell.find(f"{space}f") is None:
                return None
            if kind == "str" and stored is not None:
                return ""
            self.lacks_results = True
            return NoValue("")
        match kind:
            case "s":
                return self._strings[int(stored)]
            case "b":
                return stored in ("1", "true")
            case "e":
                return NoValue(stored)
            case "d":
                return from_ISO8601(stored)
            case "n":
                return self._number(stored, self._formats.get(cell.get("s", "0"), ""))
        return _unescaped(stored)

    def _number(self, stored: str, code: str) -> Any:
        number = int(stored) if stored.lstrip("-").isdigit() else float(stored)
        if isinstance(number, float) and 1e15 <= abs(number) < 1e30:
            number = int(Decimal(stored))  # a long id, not 1.2e+17
        if not code.strip("0"):
            return str(number).zfill(len(code)) if code and isinstance(number, int) else number
        try:
            return from_excel(number, self._epoch, is_timedelta_format(code))
        except (OverflowError, ValueError):
            return number


def _text(string: Element) -> str:
    """Its runs, without the phonetic guides."""
    space = string.tag.rpartition("}")[0] + "}"
    runs = (string, *string.findall(f"{space}r"))
    return _unescaped("".join(run.findtext(f"{space}t", "") for run in runs))


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    units = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
