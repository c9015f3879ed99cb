"""Pre-edits the records of a file."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from preedit.editor import Editor
from preedit.edits import Result
from preedit.errors import PostError
from preedit.records.model import Record
from preedit.records.read import Input

Results = dict[str, Result]  # by field


@dataclass
class Summary:
    posts: int = 0
    changed: int = 0
    failed: int = 0
    edits_by_rule: Counter[str] = field(default_factory=Counter)

    def add(self, record: Record, results: Results) -> None:
        self.failed += bool(record.problem)
        for result in results.values():
            self.posts += 1
            self.changed += bool(result.edits)
            self.edits_by_rule.update(rule for edit in result.edits for rule in edit.rules)


def edit_records(
    editor: Editor, source: Input, *, markup: str | None = None, workers: int = 1
) -> Iterator[tuple[Record, Results]]:
    """Every record in order. One that could not be edited has its `problem` set."""
    waiting: deque[Record] = deque()

    def texts() -> Iterator[str]:
        for record in source.records():
            waiting.append(record)
            # Each record takes the same number of places, even one with no text.
            yield from (record.texts.get(name, "") for name in source.fields)

    outcomes = editor.try_many(texts(), markup=markup or source.markup, workers=workers)
    for group in zip(*[outcomes] * len(source.fields), strict=True):
        record, results = waiting.popleft(), {}
        for name, outcome in zip(source.fields, group, strict=True):
            if isinstance(outcome, PostError):
                record.problem = str(outcome)
            elif name in record.texts:
                results[name] = outcome
        yield record, results


def _names(name: str, fields: Sequence[str]) -> tuple[str, str]:
    suffix = f"_{name}" if len(fields) > 1 else ""
    return f"preedited{suffix}", f"edits{suffix}"


def new_field_names(fields: Sequence[str]) -> list[str]:
    return [new for name in fields for new in _names(name, fields)]


def new_fields(results: Results, fields: Sequence[str]) -> dict[str, Any]:
    new: dict[str, Any] = {}
    for name, result in results.items():
        text_name, edits_name = _names(name, fields)
        new[text_name], new[edits_name] = result.text, [edit.to_dict() for edit in result.edits]
    return new
