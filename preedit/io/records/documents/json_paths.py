"""Follows JSONPaths down a document key by key, so that the document need not be loaded."""

import re
import sys
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from jsonpath import JSONPath, JSONPathEnvironment, JSONPathError
from jsonpath.segments import JSONPathChildSegment, JSONPathRecursiveDescentSegment
from jsonpath.selectors import (
    Filter,
    IndexSelector,
    JSONPathSelector,
    NameSelector,
    SliceSelector,
    WildcardSelector,
)

from preedit.io.records.model import InvalidPath

Key = str | int
Load = Callable[[], Any]  # reads the value at hand
_ENVIRONMENT = JSONPathEnvironment(strict=True)
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'""")


class Selection:
    """What is wanted of a value. This one wants nothing."""

    field: str | None = None  # that selects the value itself
    names: frozenset[str] | None = frozenset()  # of the only members that matter, if that is known

    def at_root(self, load: Load) -> "Selection":
        return self

    def child(self, key: Key, load: Load) -> "Selection":
        return self


NOTHING = Selection()


class Everything(Selection):
    field, names = "$..*", None


class _Step(NamedTuple):
    """A segment of a path, or with no `tests` its end."""

    field: str
    tests: tuple[Callable[[Key, Load], bool], ...] = ()
    following: "_Step | None" = None
    descends: bool = False
    names: frozenset[str] | None = frozenset()


class _Following(Selection):
    def __init__(self, steps: tuple[_Step, ...]) -> None:
        self._steps = steps
        self.field = next((step.field for step in steps if not step.tests), None)
        if any(step.names is None for step in steps):
            self.names = None
        else:
            self.names = frozenset(name for step in steps for name in step.names or ())

    def child(self, key: Key, load: Load) -> Selection:
        steps = [step for step in self._steps if step.descends]
        for step in self._steps:
            if step.following and any(test(key, load) for test in step.tests):
                steps.append(step.following)
        return _following(tuple(dict.fromkeys(steps))) if steps else NOTHING


_following = lru_cache(maxsize=256)(_Following)


class _Found(Selection):
    """A tree of the keys that lead to matches."""

    names = None

    def __init__(self) -> None:
        self.children: dict[Key, _Found] = {}

    def child(self, key: Key, load: Load) -> Selection:
        return self.children.get(key, NOTHING)


class _WholeDocument(Selection):
    """For paths that count from the end of a list, or look at the root from a filter."""

    def __init__(self, paths: dict[str, JSONPath]) -> None:
        self._paths = paths

    def at_root(self, load: Load) -> Selection:
        root, document = _Found(), load()
        for field, path in self._paths.items():
            for match in _matches(path, document) if isinstance(document, list | dict) else ():
                found = root
                for key in match:
                    found = found.children.setdefault(key, _Found())
                found.field = found.field or field
        return root


def _matches(path: JSONPath, value: list[Any] | dict[str, Any]) -> list[tuple[Key, ...]]:
    try:
        return [match.parts for match in path.finditer(value)]
    except JSONPathError as error:
        raise InvalidPath(f"--field '{path}': {error.message}") from None


def select(fields: Sequence[str]) -> Selection:
    paths = {field: _compiled(field) for field in fields}
    steps = [step for field, path in paths.items() if (step := _first_step(field, path))]
    return _Following(tuple(steps)) if len(steps) == len(paths) else _WholeDocument(paths)


def _compiled(field: str) -> JSONPath:
    try:
        path = _ENVIRONMENT.compile(field)
    except JSONPathError as error:
        raise InvalidPath(
            f"--field '{field}' is no JSONPath ({error.message}). Write it like $.posts[*].text, "
            "and a name with other signs than letters like $['my-posts']."
        ) from None
    assert isinstance(path, JSONPath)  # the standard has no unions of paths
    return path


def _first_step(field: str, path: JSONPath) -> _Step | None:
    """None if the path cannot be followed without the whole document."""
    if "$" in _QUOTED.sub("", field)[1:]:
        return None
    step = _Step(field)
    for segment in reversed(path.segments):
        tests = tuple(filter(None, map(_test, segment.selectors)))
        if len(tests) < len(segment.selectors):
            return None
        descends = isinstance(segment, JSONPathRecursiveDescentSegment)
        names = [it.name for it in segment.selectors if isinstance(it, NameSelector)]
        is_by_name = len(names) == len(tests) and not descends
        step = _Step(field, tests, step, descends, frozenset(names) if is_by_name else None)
    return step


def _test(selector: JSONPathSelector) -> Callable[[Key, Load], bool] | None:
    match selector:
        case NameSelector(name=name):
            return lambda key, _: key == name
        case WildcardSelector():
            return lambda *_: True
        case IndexSelector(index=index) if index >= 0:
            return lambda key, _: key == index
        case SliceSelector(slice=part):
            start, stride = part.start or 0, 1 if part.step is None else part.step
            stop = sys.maxsize if part.stop is None else part.stop
            if min(start, stop, stride - 1) >= 0:
                return lambda key, _: isinstance(key, int) and key in range(start, stop, stride)
        case Filter(env=env, token=token):
            segment = JSONPathChildSegment(env=env, token=token, selectors=(selector,))
            alone = JSONPath(env=env, segments=[segment])
            return lambda _, load: bool(_matches(alone, [load()]))
    return None
