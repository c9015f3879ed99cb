"""Keeps the edits of finished batches, so that an interrupted run can resume."""

import json
import sqlite3
import time
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, Self

from preedit.edits import Edit, Result, replay
from preedit.errors import PostError
from preedit.io.sqlitefile import CacheFile

_TABLE = "batches (run TEXT, key BLOB, saved REAL, outcomes TEXT, PRIMARY KEY (run, key))"
FILE = CacheFile("resume-1.sqlite", [[f"CREATE TABLE IF NOT EXISTS {_TABLE}"]])
_SECONDS_BETWEEN_SAVES = 2.0
_SECONDS_KEPT = 30 * 24 * 60 * 60


class Journal:
    """A run's finished batches. They are dropped if the `with` block ends without an error.

    A batch is found again only if its posts and the rules are the same, so a resumed run always
    gives what a fresh one would.
    """

    def __init__(self, run: str) -> None:
        self._run = sha256(run.encode(errors="replace")).hexdigest()
        self._unsaved: list[tuple[str, bytes, float, str]] = []
        self._saved_at = time.monotonic()
        self._is_usable = True
        self.resumed = 0  # posts that were not edited again

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *details: object) -> None:
        if error:
            self._save()
        else:
            self.forget(_SECONDS_KEPT)

    def forget(self, seconds: float) -> None:
        """This run's batches, and those of any run that are older."""
        if FILE.path.exists():
            stale = time.time() - seconds
            self._execute("DELETE FROM batches WHERE run = ? OR saved < ?", [(self._run, stale)])

    def edits_by(self, signature: str) -> "JournalledEdits":
        return JournalledEdits(self, signature)

    def recall(self, key: bytes) -> str | None:
        if not FILE.path.exists():
            return None
        query = "SELECT outcomes FROM batches WHERE run = ? AND key = ?"
        return next((str(row[0]) for row in self._execute(query, [(self._run, key)])), None)

    def keep(self, key: bytes, outcomes: str) -> None:
        self._unsaved.append((self._run, key, time.time(), outcomes))
        if time.monotonic() - self._saved_at > _SECONDS_BETWEEN_SAVES:
            self._save()

    def _save(self) -> None:
        rows, self._unsaved, self._saved_at = self._unsaved, [], time.monotonic()
        self._execute("INSERT OR REPLACE INTO batches VALUES (?, ?, ?, ?)", rows)

    def _execute(self, statement: str, rows: Sequence[Sequence[Any]]) -> list[Any]:
        if not rows or not self._is_usable:
            return []
        try:
            with FILE.open() as database, database:
                return [found for row in rows for found in database.execute(statement, row)]
        except (sqlite3.Error, OSError) as error:
            # The run itself needs no journal.
            self._is_usable = False
            warnings.warn(f"{FILE.path}: this run cannot be resumed ({error})", stacklevel=1)
            return []


@dataclass(frozen=True)
class JournalledEdits:
    """One editor's part of a journal."""

    journal: Journal
    signature: str

    def _key(self, batch: Sequence[str]) -> bytes:
        return sha256(json.dumps([self.signature, *batch]).encode()).digest()

    def recall(self, batch: Sequence[str]) -> list[Result | PostError] | None:
        if (saved := self.journal.recall(self._key(batch))) is None:
            return None
        self.journal.resumed += len(batch)
        return [*map(_outcome, batch, json.loads(saved))]

    def keep(self, batch: Sequence[str], results: list[Result | PostError]) -> None:
        saved = [it.edits if isinstance(it, Result) else str(it) for it in results]
        self.journal.keep(self._key(batch), json.dumps(saved))


def _outcome(text: str, saved: Any) -> Result | PostError:
    if isinstance(saved, str):
        return PostError(saved)
    edits = tuple(Edit(start, end, old, new, tuple(rules)) for start, end, old, new, rules in saved)
    return Result(text, replay(text, edits), edits)
