"""The posts that JSONPaths find in JSON, or in each line of JSONL."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from io import StringIO

from preedit.io.records.documents.json_paths import Everything, Key, Selection, select
from preedit.io.records.documents.json_scan import Scanner, Value
from preedit.io.records.documents.source import Source, post
from preedit.io.records.model import BOM, Record, RecordError, is_path

_ESCAPE = re.compile(r"\\u[0-9a-fA-F]{4}|\\.")
_PLAIN_NAME = re.compile(r"[^\W\d]\w*")
_ID = re.compile(r"\d+|[\da-fA-F-]{16,}")


def json_records(source: Source, fields: Sequence[str], needs_all: bool) -> Iterator[Record]:
    if name := next((field for field in fields if not field.startswith("$")), None):
        raise source.missing(name, _survey)
    pieces = _pieces(Scanner(source), select(fields), source.name)
    return source.records(pieces, fields, _survey, needs_all)


def json_line_records(
    name: str, lines: Iterator[str], fields: Sequence[str], needs_all: bool
) -> Iterator[Record]:
    if not all(map(is_path, fields)):
        raise RecordError(f"{name}: give every --field as a JSONPath, or none")
    source = Source(name, lambda _: next(lines, ""))
    pieces = _line_pieces(name, iter(partial(source.more, 0), ""), select(fields))
    return source.records(pieces, fields, _survey, needs_all)


def _line_pieces(name: str, lines: Iterable[str], selection: Selection) -> Iterator[str | Record]:
    """A line that is not JSON fails alone."""
    for number, line in enumerate(lines, start=1):
        place = f"{name}:{number}"
        scanner = Scanner(Source(name, StringIO(line, newline="").read), number)
        try:
            yield from (
                [*_pieces(scanner, selection, place)] if line.strip(f"{BOM} \r\n") else [line]
            )
        except RecordError as error:
            cause = re.sub(rf"^{re.escape(name)}:\d+: ", "", str(error))
            yield Record(place, problem=cause, spelling=line)


def _pieces(scanner: Scanner, selection: Selection, name: str) -> Iterator[str | Record]:
    for piece in scanner.pieces(selection):
        yield piece if isinstance(piece, str) else _record(f"{name}:{_path(piece.keys)}", piece)


def _record(place: str, value: Value) -> Record:
    _, field, spelling = value
    problem = "" if spelling == "null" else "the value is not text"
    if spelling.startswith('"'):
        try:
            text = json.loads(spelling, strict=False)
            return post(place, field, text, spelling, partial(_spelt_like, spelling))
        except json.JSONDecodeError as error:
            problem = f"not valid JSON ({error.msg})"
    return Record(place, {"place": place}, problem=problem, spelling=spelling, found_by=field)


def _spelt_like(spelling: str, text: str) -> str:
    """With the escapes that the file's writer chose, such as Rails' \\u003c and PHP's \\/."""
    escapes = {json.loads(f'"{escape}"'): escape for escape in set(_ESCAPE.findall(spelling))}
    is_ascii = spelling.isascii() and not all(map(str.isascii, escapes))
    spelt = {c: escapes.get(c) or json.dumps(c, ensure_ascii=is_ascii)[1:-1] for c in set(text)}
    return f'"{text.translate(str.maketrans(spelt))}"'


def _path(keys: Iterable[Key | None]) -> str:
    """None stands for any key."""

    def step(key: Key | None) -> str:
        if isinstance(key, str) and _PLAIN_NAME.fullmatch(key):
            return f".{key}"
        return f"[{'*' if key is None else json.dumps(key, ensure_ascii=False)}]"

    return "$" + "".join(map(step, keys))


def _survey(source: Source) -> Iterator[tuple[str, str]]:
    for piece in Scanner(source).pieces(Everything()):
        if isinstance(piece, Value):
            for text in _record("", piece).texts.values():
                yield _path(None if _ID.fullmatch(str(key)) else key for key in piece.keys), text
