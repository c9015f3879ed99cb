"""Gathers a corpus's edits into a short list of distinct changes, the most pressing first."""

import html
import math
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from preedit.authoring.audit import words_in
from preedit.authoring.explain import readable
from preedit.dsl import program as p
from preedit.dsl.rulefile import Rule
from preedit.dsl.site_rules import SPELLINGS
from preedit.edits import Edit
from preedit.io.decisions import key_of, keys_of
from preedit.io.records.posts import Post
from preedit.markup.document import Document

MOST_CHANGES = 20
# How much more a change deserves a look than another that is as frequent.
_GUESSED, _REPLACED, _KEPT, _MARKS_ONLY = 10.0, 3.0, 1.0, 0.5
_CONTEXT = 70  # characters on each side of an edit
_EDGES = re.compile(r"^[\s.,:!?]+|[\s.,:!?]+$")


class Kind(NamedTuple):
    """What edits have in common: a word and its replacement, or else only their rule."""

    rule: str
    word: str  # in lower case
    new: str
    doubt: float

    @property
    def key(self) -> str:
        return key_of(self.rule, self.word, self.new)


class Found(NamedTuple):
    post: Post
    edit: Edit

    @property
    def keys(self) -> list[str]:
        return keys_of(self.post.text, self.edit)

    def state(self, decided: Mapping[str, bool], default: bool | None = None) -> bool | None:
        """Whether this very edit is accepted."""
        return next((decided[key] for key in self.keys if key in decided), default)

    def excerpt(self) -> tuple[str, Edit]:
        """The prose around the edit, without its markup, and the edit as a span of that."""
        edit = self.edit
        before, after = self.post.text[: edit.start], self.post.text[edit.end :]
        for block in Document(self.post.text, self.post.markup).blocks:
            offsets = range(len(block.text) + 1)
            if block.start <= edit.start and edit.end <= block.source_offset(offsets[-1]):
                start, end = (bisect_left(offsets, at, key=block.source_offset) for at in edit[:2])
                before, after = readable(block.text[:start]), readable(block.text[end:])
        if len(before) > _CONTEXT:
            before = "…" + before[-_CONTEXT:].split(" ", 1)[-1]
        if len(after) > _CONTEXT:
            after = after[:_CONTEXT].rsplit(" ", 1)[0] + "…"
        return before + edit.old + after, edit.shifted(len(before) - edit.start)


@dataclass(frozen=True)
class Change:
    """One word's change, all else that a rule does, or all that is less pressing."""

    key: str
    kinds: dict[Kind, list[Found]]  # the most pressing first

    @property
    def rule(self) -> str:
        """Empty if there are several."""
        first, *others = {kind.rule for kind in self.kinds}
        return "" if others else first

    @property
    def word(self) -> str:
        """Empty if there are several, or none."""
        return next(iter(self.kinds)).word if len(self.kinds) == 1 else ""

    @property
    def count(self) -> int:
        return sum(map(len, self.kinds.values()))

    @property
    def urgency(self) -> float:
        """Grows ever more slowly with the count, so that no frequency outweighs all doubt."""
        return math.sqrt(sum(kind.doubt**2 * len(found) for kind, found in self.kinds.items()))

    @property
    def title(self) -> str:
        if self.word:
            _, edit = next(self.examples())[1]
            return f"{bare(html.unescape(edit.old))} → {bare(edit.new) or '(nothing)'}"
        if not self.rule:
            return f"{len(self.kinds):,} other changes"
        words = sum(bool(kind.word) for kind in self.kinds)
        return f"{self.rule}: {words:,} words" if words > 1 else self.rule

    def part(self, kind: Kind) -> "Change":
        return Change(kind.key, {kind: self.kinds[kind]})

    def examples(self) -> Iterator[tuple[Kind, Found]]:
        """One of each kind before a second of any."""
        for row in zip_longest(*self.kinds.values()):
            yield from ((kind, it) for kind, it in zip(self.kinds, row, strict=True) if it)


def bare(text: str) -> str:
    return _EDGES.sub("", text)


class Sorter:
    """Tells the kind of an edit. `rules` may hold namesakes, from several languages."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._guessing: set[str] = set()
        self._listing: set[str] = set()
        for rule in rules:
            pieces = [it for way in rule.programs for act in way.actions for it in act.template]
            if any(isinstance(piece, p.Respell) for piece in pieces):
                self._guessing.add(rule.id)
            if rule.rows or any(isinstance(piece, p.LookUp | p.Fitting) for piece in pieces):
                self._listing.add(rule.id)
        self._kind = cache(self._tell)

    def kind(self, edit: Edit) -> Kind:
        return self._kind(edit.old, edit.new, edit.rules)

    def _tell(self, old: str, new: str, rules: tuple[str, ...]) -> Kind:
        # Of the rules that made an edit together, the one that chose its words.
        rule = max(rules, key=lambda it: (it in self._guessing, it in self._listing))
        before, after = words_in(old := html.unescape(old)), words_in(new)
        word, replacement = bare(old).lower(), bare(new).lower()
        if SPELLINGS in rules:
            return Kind(SPELLINGS, word, replacement, 0)
        if before and rule in self._guessing:
            return Kind(rule, word, replacement, _GUESSED)
        if not set(before) <= set(after):
            has_same_letters = _letters(word) == _letters(replacement)
            return Kind(rule, word, replacement, _KEPT if has_same_letters else _REPLACED)
        if before and rule in self._listing:
            return Kind(rule, word, replacement, _KEPT)
        return Kind(rule, "", "", _MARKS_ONLY if before == after else _KEPT)

    def changes(self, edits: Iterable[Found]) -> list[Change]:
        """At most MOST_CHANGES, which hold every edit."""
        by_kind = defaultdict[Kind, list[Found]](list)
        for found in edits:
            by_kind[self.kind(found.edit)].append(found)
        changes = _ranked(Change(kind.key, {kind: found}) for kind, found in by_kind.items())
        if len(changes) <= MOST_CHANGES:
            return changes
        alone = [it for it in changes if it.word and it.count > 1][: MOST_CHANGES // 2]
        keys, by_rule = {it.key for it in alone}, defaultdict(list)
        for change in changes:
            if change.key not in keys:
                by_rule[change.rule].append(change)
        changes = _ranked([*alone, *(_joined(rule, own) for rule, own in by_rule.items())])
        if len(changes) > MOST_CHANGES:
            changes[MOST_CHANGES - 1 :] = [_joined("", changes[MOST_CHANGES - 1 :])]
        return changes


def _ranked(changes: Iterable[Change]) -> list[Change]:
    return sorted(changes, key=lambda change: (-change.urgency, next(iter(change.kinds))))


def _joined(rule: str, changes: list[Change]) -> Change:
    return Change(key_of(rule), {kind: it.kinds[kind] for it in changes for kind in it.kinds})


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
