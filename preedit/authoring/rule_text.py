"""Takes a rule out of its file's text and puts one in. All other characters stay as they are."""

import json
import re
from functools import lru_cache
from typing import Any, NamedTuple

import yaml

from preedit.dsl.rulefile import Rule


class _Entry(NamedTuple):
    """An item of a list, or a key with its value."""

    text: str  # of the whole file
    first: yaml.Node
    value: yaml.Node

    @property
    def start(self) -> int:
        return int(self.first.start_mark.index)

    @property
    def column(self) -> int:
        return int(self.first.start_mark.column)

    @property
    def line_start(self) -> int:
        return self.start - self.column

    @property
    def value_end(self) -> int:
        last = self.value
        while isinstance(last, yaml.CollectionNode) and not last.flow_style:
            last = last.value[-1][1] if isinstance(last, yaml.MappingNode) else last.value[-1]
        return len(self.text[: last.end_mark.index].rstrip())

    @property
    def end(self) -> int:
        """Past the comments that end its last line or are indented under it."""
        depth = self.column + (self.first is not self.value)
        own = re.compile(rf"(?:[ \t]+#.*)?(?:\s*\n {{{depth},}}#.*)*")
        comments = own.match(self.text, self.value_end)
        assert comments
        return comments.end()

    def comments_above(self) -> list[str]:
        lines = self.text[: self.line_start].splitlines()
        comments: list[str] = []
        while lines and lines[-1].lstrip().startswith("#"):
            comments.insert(0, lines.pop().strip())
        return comments

    def at_column(self, column: int) -> str:
        indent = re.compile(rf"\n {{0,{self.column}}}(?=.)")
        return indent.sub("\n" + " " * column, self.text[self.start : self.end])

    def in_brackets(self) -> str:
        parts = [self.value] if self.first is self.value else [self.first, self.value]
        return ": ".join(json.dumps(_plain(part), ensure_ascii=False) for part in parts)


def source_of(rule: Rule) -> str:
    """The rule as it is written, as a list of one."""
    return "- " + _rules_in(rule.node.source.text)[rule.id].at_column(2)


def with_draft(saved: str, draft: str) -> str:
    """Each rule, list and setting of the draft replaces its namesake, or follows the last one."""
    if not (root := _root(saved)) or not root.value:
        comments = "".join(re.findall(r"(?m)^[ \t]*#.*\n?", saved)).rstrip()
        return f"{comments}\n{draft}".strip("\n") + "\n"
    top, key = _rules_key(root)
    text = saved[:top] + key + saved[top:].removesuffix("\n") + "\n"
    draft = re.sub(r"(?m)^---\s*\n", "", draft)
    start, draft_key = _rules_key(_root(draft))
    if not _root(draft).flow_style:
        start = 0  # so that the comments above a first rule go with it
    draft = draft[:start] + draft_key + draft[start:]
    for name, section in _entries(draft, _root(draft)).items():
        if name in ("rules", "lists", "settings", "define"):
            text = _with_section(text, name, section)
    if list(_entries(text, _root(text))) == ["rules"]:
        return text[:top] + text[top + len(key) :]
    return text


def _rules_key(root: Any) -> tuple[int, str]:
    """What makes a mapping of a bare list of rules, and where it goes."""
    line_start = root.start_mark.index - root.start_mark.column
    if isinstance(root, yaml.MappingNode):
        return line_start, ""
    return line_start, "rules: " if root.flow_style else "rules:\n"


def _with_section(text: str, name: str, section: _Entry) -> str:
    def current() -> _Entry | None:
        return _entries(text, _root(text)).get(name)

    old = current()
    if not old or not old.value.value:
        return _put(text, _root(text), name, section)
    if name == "define":
        if (added := section.value.value.strip()) in old.value.value:
            return text
        both = f"{old.value.value.strip()}\n{added}".replace("\n", "\n  ")
        joined = f"define: |\n  {both}\n"
        return _put(text, _root(text), name, _entries(joined, _root(joined))[name])
    for key, entry in _entries(section.text, section.value).items():
        old = current()
        assert old
        text = _put(text, old.value, key, entry)
    return text


def _put(text: str, parent: Any, name: str, new: _Entry) -> str:
    entries = _entries(text, parent)
    old, last = entries.get(name), [*entries.values()][-1]
    if parent.flow_style:
        start, end = (old.start, old.value_end) if old else (last.value_end, last.value_end)
        return text[:start] + ", " * (not old) + new.in_brackets() + text[end:]
    indent = " " * parent.start_mark.column
    comments = "".join(f"{indent}{line}\n" for line in new.comments_above() if line not in text)
    if old:
        head = text[: old.line_start] + comments + text[old.line_start : old.start]
        return head + new.at_column(old.column) + text[old.end :]
    gap, opener = ("\n\n", f"{indent}- ") if new.first is new.value else ("\n", indent)
    added = gap + comments + opener + new.at_column(len(opener))
    return text[: last.end] + added + text[last.end :]


def _root(text: str) -> Any:
    return yaml.compose(text, yaml.CBaseLoader)


@lru_cache(maxsize=32)
def _rules_in(text: str) -> dict[str, _Entry]:
    root = _root(text)
    is_list = isinstance(root, yaml.SequenceNode)
    return _entries(text, root if is_list else _entries(text, root)["rules"].value)


def _entries(text: str, parent: yaml.Node) -> dict[str, _Entry]:
    """A mapping's pairs by key, or a list's rules by id."""
    if isinstance(parent, yaml.MappingNode):
        return {key.value: _Entry(text, key, value) for key, value in parent.value}
    return {
        _entries(text, rule)["id"].value.value: _Entry(text, rule, rule) for rule in parent.value
    }


def _plain(node: yaml.Node) -> object:
    if isinstance(node, yaml.MappingNode):
        return {key.value: _plain(value) for key, value in node.value}
    return [*map(_plain, node.value)] if isinstance(node, yaml.SequenceNode) else node.value
