"""What each rule changes in a corpus, to be read before the rule is trusted."""

import random
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import repeat, tee
from typing import NamedTuple

from preedit.editor import Editor
from preedit.edits import Edit, Result
from preedit.errors import PostError
from preedit.io.records.posts import Post

_CONTEXT = 45  # characters to either side
_WORD = re.compile(r"[\w'’]+")

MADE, GAINED, LOST = "made", "gained", "lost"
SAMPLE_COLUMNS = ("rule", "side", "place", "before", "old", "new", "after", "label")


class Occurrence(NamedTuple):
    place: str
    before: str
    old: str
    new: str
    after: str


@dataclass
class Reservoir:
    """Counts occurrences, and keeps a uniform sample of them."""

    size: int
    count: int = 0
    kept: list[Occurrence] = field(default_factory=list)

    def add(self, occurrence: Occurrence, draw: float) -> None:
        """`draw` is a random number from 0 to 1."""
        self.count += 1
        if len(self.kept) < self.size:
            self.kept.append(occurrence)
        elif (slot := int(draw * self.count)) < self.size:
            self.kept[slot] = occurrence


@dataclass
class RuleAudit:
    rule: str
    side: str  # MADE, or against another profile GAINED or LOST
    sample: Reservoir
    changes: dict[tuple[str, str], Reservoir]

    def by_frequency(self) -> list[tuple[tuple[str, str], Reservoir]]:
        return sorted(self.changes.items(), key=lambda item: (-item[1].count, item[0]))

    def to_dict(self) -> dict[str, object]:
        changes = [
            {"old": old, "new": new, "count": it.count, "contexts": [c._asdict() for c in it.kept]}
            for (old, new), it in self.by_frequency()
        ]
        counts = {"rule": self.rule, "side": self.side, "count": self.sample.count}
        return counts | {"changes": changes, "sample": [it._asdict() for it in self.sample.kept]}


@dataclass
class Audit:
    """Holds only counts and samples, so its memory grows with the distinct changes alone."""

    contexts: int = 2
    sample_size: int = 10
    seed: int = 0
    only_words: bool = False
    only_rules: Collection[str] = ()
    posts: int = 0
    words: int = 0
    failures: list[str] = field(default_factory=list)
    _rules: dict[tuple[str, str], RuleAudit] = field(default_factory=dict)
    # One for each rule, so that its sample stays the same when other rules change.
    _chances: dict[tuple[str, str], random.Random] = field(default_factory=dict)

    @property
    def rules(self) -> list[RuleAudit]:
        return sorted(self._rules.values(), key=lambda it: (-it.sample.count, it.rule, it.side))

    def sample_rows(self) -> list[tuple[str, ...]]:
        """The values of SAMPLE_COLUMNS, with each label left for a person to give."""
        return [(it.rule, it.side, *drawn, "") for it in self.rules for drawn in it.sample.kept]

    def to_dict(self) -> dict[str, object]:
        rules = [rule.to_dict() for rule in self.rules]
        return {"posts": self.posts, "words": self.words, "rules": rules, "failures": self.failures}

    def add(
        self,
        posts: Iterable[Post],
        editor: Editor,
        against: Editor | None = None,
        *,
        markup: str | None = None,
        workers: int | None = None,
    ) -> None:
        """With `against`, only the edits that just one of the two editors makes."""
        given, *copies = tee(posts, 3 if against else 2)
        runs = [
            each.try_many((post.text for post in copy), markup=markup, workers=workers)
            for each, copy in zip((editor, against or editor), copies, strict=False)
        ]
        others: Iterable[Result | PostError | None] = runs[1] if against else repeat(None)
        for post, outcome, other in zip(given, runs[0], others, strict=False):
            self.posts += 1
            self.words += len(post.text.split())
            if isinstance(outcome, PostError) or isinstance(other, PostError):
                error = outcome if isinstance(outcome, PostError) else other
                self.failures.append(f"{post.place}: {error}")
            else:
                for side, edit in _sides(outcome, other):
                    if not self.only_words or changes_words(edit):
                        self._note(side, edit, post)

    def _note(self, side: str, edit: Edit, post: Post) -> None:
        before = post.text[max(edit.start - _CONTEXT, 0) : edit.start]
        after = post.text[edit.end : edit.end + _CONTEXT]
        occurrence = Occurrence(post.place, before, edit.old, edit.new, after)
        for rule in edit.rules:
            if self.only_rules and rule not in self.only_rules:
                continue
            if (key := (rule, side)) not in self._rules:
                changes = defaultdict[tuple[str, str], Reservoir](lambda: Reservoir(self.contexts))
                self._rules[key] = RuleAudit(rule, side, Reservoir(self.sample_size), changes)
                self._chances[key] = random.Random(f"{self.seed} {rule}")
            found, draw = self._rules[key], self._chances[key].random()
            found.sample.add(occurrence, draw)
            found.changes[edit.old, edit.new].add(occurrence, draw)


def changes_words(edit: Edit) -> bool:
    """Whether it does more than change capitals, spaces or punctuation."""
    return words_in(edit.old) != words_in(edit.new)


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def differences(ours: Sequence[Edit], theirs: Sequence[Edit]) -> Iterator[tuple[str, Edit]]:
    """The edits of one post that only one side makes, whichever rules make them."""
    for side, own, other in ((GAINED, ours, theirs), (LOST, theirs, ours)):
        shared = {edit[:4] for edit in other}
        yield from ((side, edit) for edit in own if edit[:4] not in shared)


def _sides(result: Result, other: Result | None) -> Iterator[tuple[str, Edit]]:
    return differences(result.edits, other.edits) if other else zip(repeat(MADE), result.edits)
