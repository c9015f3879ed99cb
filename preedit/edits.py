"""Edits: non-overlapping spans of an original text, and how they replay and chain."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple


class Edit(NamedTuple):
    """`old`, which is `original[start:end]` in code points, becomes `new`."""

    start: int
    end: int
    old: str
    new: str
    rules: tuple[str, ...]

    def shifted(self, offset: int) -> "Edit":
        return Edit(self.start + offset, self.end + offset, self.old, self.new, self.rules)

    def to_dict(self) -> dict[str, object]:
        return {**self._asdict(), "rules": list(self.rules)}


class Result(NamedTuple):
    """A post before and after pre-editing."""

    original: str
    text: str
    edits: tuple[Edit, ...] = ()

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        """For Jupyter. An edit shows its rules when pointed at."""
        parts, position = [], 0
        for start, end, old, new, rules in self.edits:
            change = f"<del>{escape(old)}</del><ins>{escape(new)}</ins>"
            parts += [
                escape(self.original[position:start]),
                f'<span title="{escape(", ".join(rules))}">{change}</span>',
            ]
            position = end
        # The classes keep what lies between two dollar signs from being set as a formula.
        opening = '<p class="tex2jax_ignore mathjax_ignore" style="white-space: pre-wrap">'
        return f"{opening}{''.join(parts)}{escape(self.original[position:])}</p>"

    def then(self, edits: Sequence[Edit]) -> "Result":
        """Apply further `edits`, given as spans of `text`, and restate them on `original`."""
        text = replay(self.text, edits)
        return Result(self.original, text, tuple(_compose(self, edits, text)))


def replay(original: str, edits: Iterable[Edit]) -> str:
    """The text that results from applying `edits`, which are in order, to `original`."""
    parts, position = [], 0
    for edit in edits:
        parts += [original[position : edit.start], edit.new]
        position = edit.end
    return "".join([*parts, original[position:]])


class _Placed(NamedTuple):
    """An earlier or later edit, placed on the text that lies between the two."""

    start: int
    end: int
    is_later: bool
    edit: Edit


def _compose(earlier: Result, later: Sequence[Edit], final: str) -> Iterable[Edit]:
    placed = [_Placed(edit.start, edit.end, True, edit) for edit in later]
    growth = 0
    for edit in earlier.edits:
        start = edit.start + growth
        placed.append(_Placed(start, start + len(edit.new), False, edit))
        growth += len(edit.new) - len(edit.old)

    groups: list[list[_Placed]] = []
    reach = -1
    for item in sorted(placed, key=lambda item: item[:3]):
        # Touching edits merge too, so no two edits of a result ever share an offset.
        if item.start > reach:
            groups.append([])
        groups[-1].append(item)
        reach = max(reach, item.end)

    growths = {False: 0, True: 0}
    for group in groups:
        start, end = group[0].start, max(item.end for item in group)
        old_start, new_start = start - growths[False], start + growths[True]
        for item in group:
            growths[item.is_later] += len(item.edit.new) - len(item.edit.old)
        old_end = end - growths[False]
        old, new = earlier.original[old_start:old_end], final[new_start : end + growths[True]]
        in_time = sorted(group, key=lambda item: item.is_later)
        rules = dict.fromkeys(rule for item in in_time for rule in item.edit.rules)
        if old != new:
            yield Edit(old_start, old_end, old, new, tuple(rules))
