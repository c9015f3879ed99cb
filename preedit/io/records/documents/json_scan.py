"""Walks JSON as it arrives, and cuts it at the values that are selected.

Streaming parsers give values but not their place, so with them the rest could not stay as it is.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from preedit.io.records.documents.json_paths import NOTHING, Key, Selection
from preedit.io.records.documents.source import MAX_DEPTH, Source
from preedit.io.records.model import BOM, MAX_RECORD_LENGTH, RecordError

_SPACE = r"[ \t\r\n]*+"
_IN_STRING = r'"(?>(?:[^"\\]++|\\.)*)'
_LITERAL = r"-?(?:0|[1-9][0-9]*+)(?:\.[0-9]++)?(?:[eE][+-]?[0-9]++)?|true|false|null|NaN|-?Infinity"
# It always matches. A match that reaches the end of the buffer may be only the start of a token.
_TOKEN = re.compile(rf'{_SPACE}({_IN_STRING}(?:"|\\?\Z)|[][{{}},:]|[^][{{}},:" \t\r\n]*+)', re.S)
_SCALAR = re.compile(rf'{_IN_STRING}"|{_LITERAL}', re.S)
_CLOSERS = {"{": "}", "[": "]"}
_DECODER = json.JSONDecoder(strict=False, parse_int=lambda n: int(n) if len(n) < 99 else float(n))


class Value(NamedTuple):
    keys: tuple[Key, ...]
    field: str
    spelling: str  # empty for a list or an object, which follows as other text


@lru_cache
def _other_members(names: frozenset[str]) -> re.Pattern[str]:
    """A run of plain members that have none of these names. Most of an export is such."""
    wanted = "|".join(map(re.escape, names)) or '"'
    name = rf'"(?!(?:{wanted})")[^"\\]*+"'
    member = rf"{_SPACE}{name}{_SPACE}:{_SPACE}(?:{_SCALAR.pattern}){_SPACE},"
    return re.compile(rf"(?>(?:{member})*)", re.S)


class Scanner:
    def __init__(self, source: Source, first_line: int = 1) -> None:
        self._source = source
        self._buffer = ""
        self._position = 0
        self._passed = 0  # the buffer up to here has been given out
        self._line, self._column = first_line, 0  # of the buffer's start
        self._is_at_end = False

    def pieces(self, selection: Selection) -> Iterator[str | Value]:
        """Joined, they are the text. It may hold several documents, one after the other."""
        self._fill()
        self._position = int(self._buffer.startswith(BOM))
        while True:
            self._peek()
            yield from self._value(selection.at_root(self._load), ())
            if not self._peek():
                break
        yield self._pass_on()

    def _fill(self) -> None:
        if len(self._buffer) - self._position > MAX_RECORD_LENGTH:
            raise self._source.too_long(self._place()[0])
        self._line, self._column = self._place(self._passed)
        self._position -= self._passed
        self._buffer, self._passed = self._buffer[self._passed :], 0
        more = self._source.more(len(self._buffer))
        self._buffer, self._is_at_end = self._buffer + more, not more

    def _place(self, at: int | None = None) -> tuple[int, int]:
        at = self._position if at is None else at
        breaks = self._buffer.count("\n", 0, at)
        column = at - self._buffer.rfind("\n", 0, at) - 1 if breaks else self._column + at
        return self._line + breaks, column

    def _invalid(self, cause: str) -> RecordError:
        line, column = self._place()
        cause = cause if self._position < len(self._buffer) else "it ends too early"
        return RecordError(
            f"{self._source.name}:{line}: not valid JSON ({cause}, at column {column + 1})"
        )

    def _pass_on(self) -> str:
        text, self._passed = self._buffer[self._passed : self._position], self._position
        return text

    def _peek(self) -> str:
        """The next token, with the position at its start."""
        while True:
            found = _TOKEN.match(self._buffer, self._position)
            assert found
            if found.end() < len(self._buffer) or self._is_at_end:
                self._position = found.start(1)
                return found[1]
            self._fill()

    def _take(self, *expected: str) -> str:
        if (token := self._peek()) not in expected:
            raise self._invalid(f"expected {' or '.join(expected)}")
        self._position += 1
        return token

    def _load(self) -> Any:
        while True:
            try:
                return _DECODER.raw_decode(self._buffer, self._position)[0]
            except RecursionError:
                raise self._source.too_deep(self._place()[0]) from None
            except json.JSONDecodeError as error:
                if self._is_at_end:
                    self._position = error.pos
                    raise self._invalid(error.msg.lower()) from None
                self._fill()

    def _value(self, selection: Selection, keys: tuple[Key, ...]) -> Iterator[str | Value]:
        token = self._peek()
        closer = _CLOSERS.get(token)
        if not closer and not _SCALAR.fullmatch(token):
            raise self._invalid("expected a value")
        yield self._pass_on()
        if selection.field:
            yield Value(keys, selection.field, "" if closer else token)
        if not closer:
            self._position += len(token)
            if selection.field:
                self._passed = self._position
        elif len(keys) >= MAX_DEPTH:
            raise self._source.too_deep(self._place()[0])
        elif selection is not NOTHING or not self._skip(len(keys)):
            yield from self._children(selection, keys, closer)

    def _skip(self, depth: int) -> bool:
        """At once, if it lies within the buffer and cannot be too deep."""
        with suppress(ValueError, RecursionError):
            start, end = self._position, _DECODER.raw_decode(self._buffer, self._position)[1]
            if depth + sum(self._buffer.count(sign, start, end) for sign in "[{") <= MAX_DEPTH:
                self._position = end
                return True
        return False

    def _children(
        self, selection: Selection, keys: tuple[Key, ...], closer: str
    ) -> Iterator[str | Value]:
        self._position += 1
        sign = self._take(closer) if self._peek() == closer else ","
        index = 0
        while sign == ",":
            key = self._name(selection) if closer == "}" else index
            self._peek()
            yield from self._value(selection.child(key, self._load), (*keys, key))
            sign, index = self._take(",", closer), index + 1

    def _name(self, selection: Selection) -> str:
        if selection.names is not None:
            others = _other_members(selection.names).match(self._buffer, self._position)
            self._position = others.end() if others else self._position
        if not (token := self._peek()).startswith('"'):
            raise self._invalid("expected a name in double quotes")
        name: str = self._load() if "\\" in token else token[1:-1]
        self._position += len(token)
        self._take(":")
        return name
