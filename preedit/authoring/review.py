"""Accepting and rejecting the edits of a file, one by one."""

import io
import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from preedit.editor import Editor
from preedit.edits import Edit, Result, replay
from preedit.files.apply import RecordFlow, Row
from preedit.io.records.jobs import plan_jobs
from preedit.io.records.read import Input
from preedit.io.records.write import open_writer
from preedit.io.sqlitefile import Format

FORMAT = Format(
    "file of review decisions",
    application_id=0x50455256,
    version=1,
    schema="CREATE TABLE decisions (edit TEXT PRIMARY KEY, rules TEXT, is_accepted INTEGER);",
)
_CONTEXT = 120  # characters on each side of an edit


class Proposal(NamedTuple):
    key: str
    post: str
    edit: Edit

    def excerpt(self) -> tuple[str, Edit]:
        """The text around the edit, and the edit as a span of that."""
        start = max(self.edit.start - _CONTEXT, 0)
        return self.post[start : self.edit.end + _CONTEXT], self.edit.shifted(-start)


class Decisions:
    """Keyed by a post's text and the change, so they outlast a re-sorted or longer file."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> dict[str, bool]:
        if not self.path.exists():
            return {}
        with FORMAT.transaction(self.path) as database:
            rows = database.execute("SELECT edit, is_accepted FROM decisions")
            return {key: bool(is_accepted) for key, is_accepted in rows}

    def decide(self, proposals: Iterable[Proposal], is_accepted: bool) -> None:
        with suppress(FileExistsError), FORMAT.create(self.path):
            pass
        rows = [(p.key, " ".join(p.edit.rules), is_accepted) for p in proposals]
        with FORMAT.transaction(self.path, writes=True) as database:
            database.executemany("REPLACE INTO decisions VALUES (?, ?, ?)", rows)


class Review:
    """A file, edited once and held in memory."""

    def __init__(self, editor: Editor, source: Input) -> None:
        self.name = source.path.name
        self.markup = source.markup if editor.markup == "auto" else editor.markup
        plan_jobs([source], None)  # refuses a missing file, and options that do not fit it
        self._format = source.format
        # An upload is gone by the time of the export.
        self._workbook = source.path.read_bytes() if source.format == "xlsx" else None
        self._pipeline = RecordFlow(source.fields, editor, markup=self.markup)
        self._rows = list(self._pipeline.rows(source))
        records = (row.record for row in self._rows)
        self.problems = [f"{r.place}: {r.problem}" for r in records if r.problem]
        results = [result for row in self._rows for result in row.results.values()]
        self.texts = [result.original for result in results]
        distinct = {p.key: p for result in results for p in proposals(result)}
        by_rule = defaultdict(list)
        for proposal in distinct.values():
            for rule in proposal.edit.rules:
                by_rule[rule].append(proposal)
        self.by_rule = dict(sorted(by_rule.items(), key=lambda item: -len(item[1])))

    def export(self, path: Path, decided: dict[str, bool], *, applies_undecided: bool) -> None:
        """What `preedit apply` would write, less the edits that were not wanted."""

        def reviewed(result: Result) -> Result:
            kept = [p.edit for p in proposals(result) if decided.get(p.key, applies_undecided)]
            return Result(result.original, replay(result.original, kept), tuple(kept))

        original = io.BytesIO(self._workbook) if self._workbook else None
        names = self._pipeline.new_field_names
        with open_writer(path, self._format, names, original=original) as writer:
            for row in self._rows:
                kept = {name: reviewed(result) for name, result in row.results.items()}
                self._pipeline.write(Row(row.record, kept), writer)


def proposals(result: Result) -> Iterable[Proposal]:
    post = sha256(json.dumps(result.original).encode()).hexdigest()
    for edit in result.edits:
        change = json.dumps([post, edit.start, edit.end, edit.new])
        yield Proposal(sha256(change.encode()).hexdigest()[:32], result.original, edit)
