"""A JSON object as it is spelt, so that members that we do not set stay byte for byte."""

import json
import re
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

_SPACE = re.compile(r"[ \t\r\n]*")
_decode = json.JSONDecoder().raw_decode


class Number(str):
    """A number in its own spelling, such as 1.10."""


class _Member(NamedTuple):
    name: str
    start: int  # just after the brace or comma before it
    value_start: int
    value_end: int
    end: int  # at the comma or brace after it


def to_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def with_members(
    line: str, names: Collection[str], new: dict[str, Any], dropped: Collection[str] = ()
) -> str:
    """`line` is a valid object that has the members `names`. Those that it lacks go last."""
    pieces = [line[1:-1]] if names else []
    if any(name in names for name in (*new, *dropped)):
        pieces = [
            line[it.start : it.value_start] + to_json(new[it.name]) + line[it.value_end : it.end]
            if it.name in new
            else line[it.start : it.end]
            for it in _members(line)
            if it.name not in dropped
        ]
    if added := {name: value for name, value in new.items() if name not in names}:
        pieces.append(" " * bool(pieces) + to_json(added)[1:-1])
    return f"{{{','.join(pieces)}}}"


def as_cells(line: str, values: dict[str, Any]) -> dict[str, Any]:
    """`values`, which were read from `line`, with numbers, lists and objects as they are spelt."""
    cells = dict(values)
    for it in _members(line):
        spelling, kind = line[it.value_start : it.value_end], type(values[it.name])
        if kind in (int, float, list, dict):
            cells[it.name] = Number(spelling) if kind in (int, float) else spelling
    return cells


def _members(line: str) -> Iterator[_Member]:
    def after_space(position: int) -> int:
        found = _SPACE.match(line, position)
        return found.end() if found else position

    end = 0
    while line[end] != "}" and line[name_start := after_space(end + 1)] != "}":
        start = end + 1
        name, name_end = _decode(line, name_start)
        value_start = after_space(after_space(name_end) + 1)
        value_end = _decode(line, value_start)[1]
        end = after_space(value_end)
        yield _Member(name, start, value_start, value_end, end)
