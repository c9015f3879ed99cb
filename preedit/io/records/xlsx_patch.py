"""Sets cells in a workbook. Every other cell and every other part is copied byte for byte."""

import re
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import IO, Any, NamedTuple
from xml.parsers import expat
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from openpyxl.utils import get_column_letter

from preedit.io.records.model import RecordError
from preedit.io.records.xlsx import column_of

MAX_CELL_LENGTH = 32_767  # in UTF-16 units

# What XML cannot hold, and an underscore that would be read as the start of such an escape.
_ESCAPED = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_CHUNK = 1 << 16


class Cell(NamedTuple):
    value: str | float | bool | None
    style: int | None = None  # None keeps the cell's own
    styled_like: int | None = None  # a column of the same row, for a cell that is new


class Changes(NamedTuple):
    rows: Iterable[tuple[int, dict[int, Cell]]]  # in order; rows count from 1 and columns from 0
    width: int
    height: int


def fits_cell(text: str) -> bool:
    return len(text.encode("utf-16-le", "surrogatepass")) <= 2 * MAX_CELL_LENGTH


def escaped(text: str) -> str:
    return _ESCAPED.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def patch_workbook(
    original: Path | IO[bytes], file: IO[bytes], changes: Mapping[str, Changes], name: str
) -> None:
    """`changes` are by the name of a sheet's part."""
    with ZipFile(original) as source, ZipFile(file, "w") as target:
        target.comment = source.comment
        for part in source.infolist():
            copy = ZipInfo(part.filename, part.date_time)
            copy.compress_type, copy.external_attr = ZIP_DEFLATED, part.external_attr
            copy.file_size = part.file_size  # decides whether it needs ZIP64
            change = changes.get(part.filename)
            is_huge = bool(change and change.width * change.height > 2_000_000)
            with source.open(part) as old, target.open(copy, "w", force_zip64=is_huge) as new:
                if change is None:
                    shutil.copyfileobj(old, new)
                    continue
                with source.open(part) as again:
                    _SheetPatcher(again, new, change, name).run(old)


class _OldCell(NamedTuple):
    column: int
    start: int
    style: str | None


class _SheetPatcher:
    """The parser runs ahead and finds offsets; the bytes come from a second stream behind it."""

    def __init__(self, behind: IO[bytes], out: IO[bytes], changes: Changes, name: str) -> None:
        self._behind, self._out, self._changes, self._name = behind, out, changes, name
        self._position = 0
        self._rows = iter(changes.rows)
        self._next = next(self._rows, None)
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._depth = self._number = 0
        self._prefix: str | None = None  # of the elements' names, while within sheetData
        self._is_dropping = False  # the bytes up to the next tag
        self._row: dict[str, str] | None = None  # the attributes of a row that changes
        self._cells: list[_OldCell] = []

    def run(self, ahead: IO[bytes]) -> None:
        chunk = ahead.read(_CHUNK)
        if b"\0" in chunk[:4]:
            raise RecordError(f"{self._name}: this workbook is in UTF-16. Save it again as .xlsx.")
        while chunk:
            self._parser.Parse(chunk)
            chunk = ahead.read(_CHUNK)
        self._parser.Parse(b"", True)
        shutil.copyfileobj(self._behind, self._out)

    def _take(self, end: int | None = None) -> bytes:
        """The bytes up to `end`, or to the tag that the parser is at."""
        end = self._parser.CurrentByteIndex if end is None else end
        taken, self._position = self._behind.read(end - self._position), end
        return taken

    def _catch_up(self) -> None:
        taken = self._take()
        self._out.write(b"" if self._is_dropping else taken)
        self._is_dropping = False

    def _replace_tag(self, tag: str) -> None:
        self._catch_up()
        self._out.write(_encoded(tag))
        self._is_dropping = True

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        name = tag.rpartition(":")[2]
        if self._row is not None:
            self._within_row(name, attributes)
        elif self._depth == 2:
            self._catch_up()
            if name == "dimension":
                self._replace_tag(f'<{tag} ref="{self._extent(attributes.get("ref", "A1"))}"/>')
            elif name == "sheetData":
                self._prefix = tag.removesuffix(name)
                self._replace_tag(_open_tag(tag, attributes))
        elif self._depth == 3 and self._prefix is not None:
            self._catch_up()
            self._number = int(attributes.get("r", self._number + 1))
            self._add_rows(before=self._number)
            if self._next and self._next[0] == self._number:
                self._row, self._cells = attributes, []
        elif self._is_dropping:
            self._catch_up()

    def _within_row(self, name: str, attributes: dict[str, str]) -> None:
        assert self._next
        if self._depth == 4:
            column = self._cells[-1].column + 1 if self._cells else 0
            if name != "c":  # an extension, which stays last
                column = 1 << 20
            elif "r" in attributes:
                column = column_of(attributes["r"])
            self._cells.append(_OldCell(column, self._parser.CurrentByteIndex, attributes.get("s")))
        elif name == "f" and self._cells[-1].column in self._next[1]:
            place = f"{get_column_letter(self._cells[-1].column + 1)}{self._number}"
            raise RecordError(f"{self._name}: the formula in {place} would be overwritten")

    def _end(self, tag: str) -> None:
        self._depth -= 1
        if self._depth == 2 and self._row is not None:
            old = {}
            if self._cells:
                self._take(self._cells[0].start)
                ends = [*(cell.start for cell in self._cells[1:]), None]
                old = {it.column: self._take(end) for it, end in zip(self._cells, ends)}  # noqa: B905
            # `spans` is a hint that would now be wrong.
            self._write_row({k: v for k, v in self._row.items() if k != "spans"}, old)
            self._row, self._is_dropping = None, True
        elif self._depth == 1 and self._prefix is not None:
            self._catch_up()
            self._add_rows(before=self._changes.height + 1)
            self._prefix = None
            self._replace_tag(f"</{tag}>")
        elif self._depth == 0:
            self._catch_up()

    def _add_rows(self, before: int) -> None:
        self._cells = []
        while self._next and self._next[0] < before:
            self._write_row({"r": str(self._next[0])}, {})

    def _write_row(self, attributes: dict[str, str], cells: dict[int, bytes]) -> None:
        assert self._next
        (number, new), self._next = self._next, next(self._rows, None)
        styles: dict[int | None, Any] = {cell.column: cell.style for cell in self._cells}
        for column, cell in new.items():
            if cell.value is not None or column in cells:
                style = cell.style or styles.get(column, styles.get(cell.styled_like))
                place = f"{get_column_letter(column + 1)}{number}"
                cells[column] = _encoded(self._cell(place, cell.value, style))
        tag = f"{self._prefix}row"
        content = b"".join(cells[column] for column in sorted(cells))
        self._out.write(_encoded(_open_tag(tag, attributes)) + content + _encoded(f"</{tag}>"))

    def _cell(self, place: str, value: str | float | bool | None, style: Any) -> str:
        x = self._prefix
        start = f'<{x}c r="{place}"' + (f" s={quoteattr(str(style))}" if style else "")
        if value is None:
            return f"{start}/>"
        if isinstance(value, str):  # never a formula, whatever it starts with
            text = escape(escaped(value), {"\r": "&#13;"})
            content = f'<{x}is><{x}t xml:space="preserve">{text}</{x}t></{x}is>'
            return f'{start} t="inlineStr">{content}</{x}c>'
        kind = ' t="b"' * isinstance(value, bool)
        return f"{start}{kind}><{x}v>{value + 0}</{x}v></{x}c>"

    def _extent(self, stated: str) -> str:
        """Some programs read no further than this."""
        corner = re.fullmatch(r"(?:.*:)?([A-Z]{1,3})(\d+)", stated)
        width, height = (column_of(corner[1]) + 1, int(corner[2])) if corner else (1, 1)
        last_column = get_column_letter(max(width, self._changes.width))
        return f"A1:{last_column}{max(height, self._changes.height)}"


def _open_tag(tag: str, attributes: dict[str, str]) -> str:
    return f"<{tag}{''.join(f' {key}={quoteattr(value)}' for key, value in attributes.items())}>"


def _encoded(xml: str) -> bytes:
    return xml.encode("ascii", "xmlcharrefreplace")  # right in whatever encoding the part has
