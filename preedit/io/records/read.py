"""Streams records from a file or from standard input."""

import codecs
import io
import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import IO, TextIO

from preedit.io.records.delimited_read import DELIMITERS, delimited_records
from preedit.io.records.documents.source import Source
from preedit.io.records.foreign import not_prose, unreadable_bytes, unreadable_suffix
from preedit.io.records.model import BOM as BOM
from preedit.io.records.model import (
    DOCUMENT_FORMATS,
    MAX_RECORD_LENGTH,
    TEXT_FIELD,
    Direction,
    MissingField,
    Record,
    RecordError,
    find_field,
    format_of,
    is_packed,
    is_path,
    missing_field,
    suffix_of,
)
from preedit.io.records.packed import Unpacker

STANDARD_INPUT = Path("-")

_MARKUP_BY_SUFFIX = {
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".bbcode", ".bb"), "bbcode"),
}
# What else a file in a folder may be called, when --format says what it is.
_OTHER_SUFFIXES = {"jsonl": ".json", "xliff": ".xml", "tmx": ".xml", "csv": ".txt", "tsv": ".txt"}
_XML_ENCODING = re.compile(rb"""<\?xml[^>]*?encoding\s*=\s*["'](?!(?i:utf-?(?:16|32)))([\w.:-]+)""")
# The decoder turns each bad byte into a lone surrogate, which keeps its line known.
_NOT_TEXT = re.compile("[\udc80-\udcff]")
# If this many records in a row lack the field, it is the name that is wrong.
_PATIENCE = 100
_LINES_THAT_SHOW_THE_FORMAT = 30


@dataclass(frozen=True)
class Input:
    path: Path
    fields: Sequence[str] = (TEXT_FIELD,)
    by_line: bool = False
    forced_format: str | None = None
    encoding: str | None = None  # None is UTF-8, for a file that no --encoding reaches
    folder: Path | None = None  # the one that was named, if the file was found in it
    direction: Direction | None = None  # of its translation, which an XLIFF file notes

    @property
    def name(self) -> str:
        return "standard input" if self.path == STANDARD_INPUT else str(self.path)

    @property
    def stated_format(self) -> str:
        return self.forced_format or format_of(self.path) or "text"

    @property
    def format(self) -> str:
        """With a JSONPath, JSONL is treated as JSON: its values are replaced, and none is added."""
        is_nested = self.stated_format == "jsonl" and any(map(is_path, self.fields))
        return "json" if is_nested else self.stated_format

    @property
    def is_document(self) -> bool:
        return self.format in DOCUMENT_FORMATS

    @property
    def markup(self) -> str:
        return _MARKUP_BY_SUFFIX.get(suffix_of(self.path), "auto")

    @property
    def may_hold_posts(self) -> bool:
        """For a file in a folder, which also holds pictures and the like."""
        if unreadable_suffix(suffix := suffix_of(self.path)):
            return False
        named = format_of(self.path) or ("text" if suffix in (".txt", *_MARKUP_BY_SUFFIX) else None)
        if self.forced_format:
            fits = named == self.forced_format or suffix == _OTHER_SUFFIXES.get(self.forced_format)
        else:
            fits = named not in (None, "tmx")
        if any(map(is_path, self.fields)):
            fits = fits and bool(self._own_paths)
        return fits and not self._misfit()

    @property
    def _own_paths(self) -> list[str]:
        paths = filter(is_path, self.fields)
        return [it for it in paths if self.format == ("json" if it[0] == "$" else "xml")]

    def check(self) -> None:
        """Refuses a missing file, and options that do not fit it."""
        if self.path != STANDARD_INPUT and not self.path.exists():
            self._refuse("no such file")
        self._refuse(self._misfit())

    def _misfit(self) -> str | None:
        if self.format == "text" and tuple(self.fields) != (TEXT_FIELD,):
            return "plain text has no fields. Name its --format."
        if self.format == "xliff" and tuple(self.fields) != (TEXT_FIELD,):
            return "the posts of an XLIFF file are its sources, so it takes no --field"
        if self.format == "xlsx" and is_packed(self.path):
            return "a workbook cannot be read while it is gzipped. Unpack it first."
        if self.format != "text" and self.by_line:
            return f"--lines is for plain text, and this is {self.format}"
        if self.format == "xlsx" and self.path == STANDARD_INPUT:
            return "a workbook cannot be read from standard input. Name the file."
        return None

    def records(self) -> Iterator[Record]:
        if self.path != STANDARD_INPUT and self.path.is_dir():
            from preedit.io.records.posts import folder_records

            yield from folder_records(self)
            return
        if self.format == "xlsx":
            from preedit.io.records.xlsx import read_workbook

            yield from read_workbook(self.path, self.fields)
            return
        if self.stated_format in (*DOCUMENT_FORMATS, "tmx"):
            with self.document() as source:
                yield from self._document_records(source)
            return
        with self._open() as stream:
            lines = self._lines(stream)
            if self.format == "text":
                yield from self._posts(self._prose(lines))
            elif self.format == "json":
                from preedit.io.records.documents.json_posts import json_line_records

                yield from json_line_records(self.name, lines, self._paths, not self.folder)
            elif self.format == "jsonl":
                yield from self._json_records(lines)
            else:
                yield from delimited_records(self.name, lines, self.fields, self.format)

    @property
    def _paths(self) -> Sequence[str]:
        """In a folder, JSON and XML each take their own."""
        return (self.folder and self._own_paths) or self.fields

    def _document_records(self, source: Source) -> Iterator[Record]:
        if self.format == "json":
            from preedit.io.records.documents.json_posts import json_records

            return json_records(source, self._paths, not self.folder)
        if self.format == "xml":
            from preedit.io.records.documents.xml_posts import xml_records

            return xml_records(source, self._paths, not self.folder)
        if self.format == "xliff":
            from preedit.io.records.documents.xliff import xliff_records

            return xliff_records(source, self.direction)
        from preedit.io.records.documents.tmx import tmx_records

        return tmx_records(source, self.fields)

    @contextmanager
    def document(self) -> Iterator[Source]:
        """Its text in pieces of any length, since a dump may be one line."""
        line = 1

        def read(size: int) -> str:
            nonlocal line
            text = stream.read(size)
            if found := _NOT_TEXT.search(text) or (line == 1 and re.match("(?s).?\0", text)):
                raise self._not_text(line + text.count("\n", 0, found.start()), stream.encoding)
            line += text.count("\n")
            return text

        with self._open() as stream:
            yield Source(self.name, read)

    @contextmanager
    def open_bytes(self) -> Iterator[IO[bytes]]:
        """Unpacked, if its name says that it is gzipped."""
        try:
            with sys.stdin.buffer if self.path == STANDARD_INPUT else self.path.open("rb") as file:
                yield io.BufferedReader(Unpacker(file, self.path)) if is_packed(self.path) else file
        except OSError as error:
            raise RecordError(f"{self.name}: {error.strerror}") from None

    @contextmanager
    def _open(self) -> Iterator[TextIO]:
        # In text and JSONL only a line feed ends a line, as for `wc -l`.
        newline = "" if self.format in DELIMITERS else "\n"
        with self.open_bytes() as binary:
            start = binary.peek() if isinstance(binary, io.BufferedReader) else b""
            if self.forced_format != "text":
                self._refuse(unreadable_bytes(start))
            codec = self._declared_codec(start) or self._codec
            try:
                with io.TextIOWrapper(binary, codec, "surrogateescape", newline) as stream:
                    yield stream
            except UnicodeError as error:
                raise RecordError(f"{self.name}: not {codec} text ({error})") from None

    def _declared_codec(self, start: bytes) -> str | None:
        """XML names its own encoding, or marks UTF-16. Another --encoding comes first."""
        if self.format not in ("xml", "xliff", "tmx") or self._codec != "utf-8":
            return None
        if not (declared := _XML_ENCODING.match(start)):
            return "utf-16" if start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else None
        try:
            "".encode(name := declared[1].decode())
        except (LookupError, UnicodeError):
            raise RecordError(f"{self.name}: it declares the unknown encoding '{name}'") from None
        return name

    @property
    def _codec(self) -> str:
        return codecs.lookup(self.encoding or "utf-8").name

    def _refuse(self, cause: str | None) -> None:
        if cause:
            raise RecordError(f"{self.name}: {cause}")

    def _lines(self, stream: TextIO) -> Iterator[str]:
        room = MAX_RECORD_LENGTH + len(f"{BOM}\r\n")
        for number, line in enumerate(iter(lambda: stream.readline(room + 1), ""), 1):
            if len(line) > MAX_RECORD_LENGTH and len(line.strip(f"{BOM}\r\n")) > MAX_RECORD_LENGTH:
                raise self._too_long(number)
            # UTF-16 without its mark is valid UTF-8, but full of zeros from the start.
            if _NOT_TEXT.search(line) or (number == 1 and line.count("\x00") * 4 > len(line)):
                raise self._not_text(number, self._codec)
            yield line

    def _not_text(self, line: int, codec: str) -> RecordError:
        hint = ", or name its encoding, such as --encoding cp1252 or --encoding utf-16"
        return RecordError(
            f"{self.name}:{line}: not {codec} text. Save the file as UTF-8"
            f"{hint if self.encoding else ''}."
        )

    def _prose(self, lines: Iterator[str]) -> Iterator[str]:
        if self.forced_format:
            return lines
        top = list(islice(lines, _LINES_THAT_SHOW_THE_FORMAT))
        start = "".join(top).removeprefix(BOM)
        self._refuse(not_prose(start, TEXT_FIELD, is_utf16=self._codec.startswith("utf-16")))
        return chain(top, lines)

    def _too_long(self, line: int) -> RecordError:
        return RecordError(
            f"{self.name}:{line}: a record is longer than the limit of {MAX_RECORD_LENGTH:,} "
            "characters. If each line is a post, pass --lines."
        )

    def _posts(self, lines: Iterable[str]) -> Iterator[Record]:
        if self.by_line:
            for number, line in enumerate(lines, start=1):
                text = line.removesuffix("\n").removesuffix("\r")
                yield self._post(f"{self.name}:{number}", text, line[len(text) :])
            return
        whole = io.StringIO(newline="")
        for line in lines:
            if whole.write(line) and whole.tell() > MAX_RECORD_LENGTH + len(f"{BOM}\r\n"):
                raise self._too_long(1)
        yield self._post(self.name, whole.getvalue(), "")

    @staticmethod
    def _post(place: str, text: str, ending: str) -> Record:
        mark = BOM * text.startswith(BOM)
        texts = {TEXT_FIELD: text[len(mark) :]}
        return Record(place, dict(texts), texts, raw=ending, before=mark)

    def _json_records(self, lines: Iterable[str]) -> Iterator[Record]:
        records = (self._json_record(n, line) for n, line in enumerate(lines, start=1))
        top = list(islice(records, _PATIENCE))
        names = list(dict.fromkeys(name for record in top for name in record.values))
        for wanted in self.fields:
            if names and not any(find_field(wanted, record.values) for record in top):
                raise MissingField(f"{self.name}: {missing_field(wanted, names)}")
        return chain(top, records)

    def _json_record(self, number: int, line: str) -> Record:
        spelt = line.removeprefix(BOM).strip()
        record = Record(f"{self.name}:{number}", json_line=spelt, has_crlf=line.endswith("\r\n"))
        if not spelt:
            record.is_filler = True
            return record
        try:
            values = json.loads(spelt)
        except (ValueError, RecursionError) as error:
            cause = "nested too deep" if isinstance(error, RecursionError) else str(error)
            record.problem = f"not valid JSON ({cause.replace('line 1 ', '').split(' (char')[0]})"
            return record
        if not isinstance(values, dict):
            record.problem = "not a JSON object"
            return record
        record.values = values
        for wanted in self.fields:
            if (name := find_field(wanted, values)) is None:
                record.problem = missing_field(wanted, list(values))
            elif isinstance(values[name], str):
                record.texts[wanted] = values[name]
            elif values[name] is not None:
                record.problem = f"the field '{name}' is not text"
        return record
