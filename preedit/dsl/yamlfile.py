"""YAML as a tree of strings that know where they stand.

PyYAML's loaders read `no` and `2` as a boolean and a number, drop duplicate keys and can build
objects. This reads the event stream instead, so none of that can happen.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from preedit.errors import RuleFileError, suggest

MAX_FILE_BYTES = 20_000_000
MAX_DEPTH = 10
FORMAT_VERSION = 2
COMMA_HINT = 'Put text that holds a comma in "quotes".'

_HINTS = {
    "mapping values are not allowed": "Quote text that holds ': ', or check the indentation.",
    "cannot start any token": "Indent with spaces, and put text that starts with @ or ` in quotes.",
    "unknown escape": "Use single quotes, or `|` and a new line, around text with backslashes.",
}


@dataclass(frozen=True)
class Source:
    name: str
    text: str

    def error(self, line: int, column: int, message: str) -> RuleFileError:
        """`line` and `column` count from 0."""
        lines = self.text.split("\n")
        shown = lines[line] if line < len(lines) else ""
        skipped = max(column - 100, 0)
        excerpt = shown[skipped : column + 100].replace("\t", " ")
        caret = " " * (column - skipped) + "^"
        return RuleFileError(
            f"{self.name}:{line + 1}:{column + 1}: {message}\n    {excerpt}\n    {caret}"
        )


@dataclass(slots=True)
class Node:
    source: Source
    line: int
    column: int
    value: "str | list[Node] | dict[str, tuple[Node, Node]]"
    style: str = ""

    def error(self, message: str, offset: int | None = None) -> RuleFileError:
        """An error at this node, or at an offset into its text."""
        return self.source.error(*self.position(offset), message)

    def position(self, offset: int | None = None) -> tuple[int, int]:
        if offset is None:
            return self.line, self.column
        # Folding and indentation change only white space, so count everything else.
        text = self.source.text
        start = sum(len(line) + 1 for line in text.split("\n")[: self.line]) + self.column
        start = text.find("\n", start) if self.style in ("|", ">") else start + len(self.style)
        wanted = len("".join(self.text()[:offset].split()))
        is_at_end = not self.text()[offset:].strip()
        escape = {'"': r"\\.|", "'": "''|"}.get(self.style, "")
        for count, found in enumerate(re.compile(escape + r"\S").finditer(text, start)):
            if count == wanted - is_at_end:
                start = found.end() if is_at_end else found.start()
                break
        return text.count("\n", 0, start), start - text.rfind("\n", 0, start) - 1

    @property
    def is_left_out(self) -> bool:
        """As after "a" in `{a, b: c}`."""
        return self.value == "" and not self.style

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("expected text here. Put it in quotes if it starts with [ or {.")
        return self.value

    def filled_text(self) -> str:
        if not self.text().strip():
            raise self.error("this must not be empty.")
        return self.text()

    def number(self) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", self.text()):
            raise self.error("expected a whole number here.")
        return int(self.text())

    def items(self) -> "list[Node]":
        """A list's items. A single text counts as a list of one."""
        if isinstance(self.value, dict):
            raise self.error("expected a list here, such as [one, two].")
        return self.value if isinstance(self.value, list) else [self] * bool(self.value)

    def pairs(self) -> "list[tuple[Node, Node]]":
        if not isinstance(self.value, dict):
            raise self.error("expected `key: value` pairs here.")
        return list(self.value.values())

    def fields(self, allowed: Collection[str], required: Collection[str] = ()) -> "dict[str, Node]":
        for key, _ in self.pairs():
            if key.text() not in allowed:
                raise key.error(f"unknown key '{key.text()}'. {suggest(key.text(), allowed)}")
        found = {key.text(): value for key, value in self.pairs()}
        for name in required:
            if name not in found:
                raise self.error(f"the key '{name}' is missing. Needed: {', '.join(required)}.")
        if "version" in found and not 1 <= found["version"].number() <= FORMAT_VERSION:
            raise found["version"].error(
                f"this preedit reads format versions up to {FORMAT_VERSION}. "
                "Upgrade it to read this file."
            )
        return found


def read_yaml(path: Path) -> Node:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise RuleFileError(f"{path}: larger than the limit of {MAX_FILE_BYTES:,} bytes")
        return parse_yaml(Source(str(path), path.read_text(encoding="utf-8-sig")))
    except OSError as error:
        raise RuleFileError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise RuleFileError(f"{path}:{line}: not UTF-8. Save the file as UTF-8.") from None


def parse_yaml(source: Source) -> Node:
    try:
        events = yaml.parse(source.text, yaml.CBaseLoader)
        roots = [
            _node(source, event, events, 0) for event in events if isinstance(event, yaml.NodeEvent)
        ]
    except yaml.MarkedYAMLError as error:
        assert error.problem_mark
        problem = " ".join(filter(None, (error.problem, error.context)))
        hint = next(
            (hint for sign, hint in _HINTS.items() if sign in problem),
            "Check the indentation, quotes and brackets.",
        )
        mark = error.problem_mark
        raise source.error(mark.line, mark.column, f"not valid YAML: {problem}. {hint}") from None
    except yaml.reader.ReaderError as error:
        before = source.text.encode()[: error.position].decode(errors="ignore").split("\n")
        message = "a control character is not allowed here. Save the file as plain UTF-8."
        raise source.error(len(before) - 1, len(before[-1]), message) from None
    if not roots:
        raise source.error(0, 0, "the file is empty.")
    if len(roots) > 1:
        raise roots[1].error("a file holds one YAML document. Remove the '---' above.")
    return roots[0]


def _node(source: Source, event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Node:
    assert event.start_mark
    node = Node(source, event.start_mark.line, event.start_mark.column, "")
    if isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
        raise node.error("YAML tags and aliases are not allowed. Put this text in quotes.")
    if isinstance(event, yaml.ScalarEvent):
        node.value, node.style = event.value, event.style or ""
        return node
    if depth >= MAX_DEPTH:
        raise node.error(f"nested more than {MAX_DEPTH} deep.")
    children = []
    while not isinstance(child := next(events), yaml.CollectionEndEvent):
        children.append(_node(source, child, events, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        node.value = children
        return node
    node.value = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if earlier := node.value.get(key.text()):
            hint = COMMA_HINT if value.is_left_out or earlier[1].is_left_out else "Keep one."
            raise key.error(
                f"duplicate key '{key.text()}', first on line {earlier[0].line + 1}. {hint}"
            )
        node.value[key.text()] = (key, value)
    return node
