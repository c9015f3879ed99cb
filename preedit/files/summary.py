"""What a run over files has done."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from preedit.files.apply import Row

MOST_PROBLEMS_KEPT = 100


@dataclass
class Summary:
    posts: int = 0
    changed: int = 0
    failed: int = 0  # records
    failed_files: int = 0  # of a folder; they have no output
    problems: list[str] = field(default_factory=list)  # the first of them, each with its place
    done_before: int = 0  # by an earlier run in place
    locked: int = 0  # XLIFF units that are locked or have a translation
    resumed: int = 0
    passed_over: list[Path] = field(default_factory=list)  # files of a folder that lack the fields
    copied: int = 0  # files of a folder that hold no posts
    edits_by_rule: Counter[str] = field(default_factory=Counter)
    profile: str | None = None
    engine: str | None = None
    sent: int = 0  # texts, to the engine
    # With several targets, each one's own summary. Only posts and failures are then added up.
    targets: "dict[str, Summary]" = field(default_factory=dict)

    @property
    def is_success(self) -> bool:
        return not (self.failed or self.failed_files)

    def add(self, row: Row) -> None:
        self.failed += bool(row.record.problem)
        self.locked += row.record.is_locked
        self.done_before += row.is_done and not row.record.is_locked
        self.posts += len(row.results or row.translations)
        for result in row.results.values():
            self.changed += bool(result.edits)
            self.edits_by_rule.update(rule for edit in result.edits for rule in edit.rules)

    @classmethod
    def of_targets(cls, targets: "dict[str, Summary]") -> "Summary":
        parts = targets.values()
        return cls(
            posts=sum(part.posts for part in parts),
            failed=sum(part.failed for part in parts),
            failed_files=sum(part.failed_files for part in parts),
            problems=[f"{code}: {it}" for code, part in targets.items() for it in part.problems],
            targets=targets,
        )


class Watcher(NamedTuple):
    """Hears of a run as it goes."""

    row: Callable[[Row], None] = lambda _: None
    problem: Callable[[str], None] = lambda _: None
    needs_no_output: bool = False  # so that with none named, nothing goes to standard output
