"""A collection on disk. Each change is one transaction, so people can work at the same time."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import astuple
from pathlib import Path
from time import time
from typing import Any, NamedTuple

from preedit.io.sqlitefile import Format
from preedit.study.model import StudyError
from preedit.study.references.model import (
    REVIEW,
    SET_SIZE,
    STAGES,
    TRANSLATE,
    CollectionPlan,
    Entry,
)
from preedit.study.references.spans import lost_spans
from preedit.study.store import REFERENCES_FILE_NAME, Rater, Store, new_key

FORMAT = Format(
    "collection of references",
    application_id=0x50455246,
    version=1,
    schema="""
    CREATE TABLE settings (name TEXT PRIMARY KEY, json TEXT NOT NULL);
    -- Numbered in the shuffled order in which they are handed out.
    CREATE TABLE posts (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, source TEXT NOT NULL, url TEXT NOT NULL);
    -- stages: those open to this person, with spaces between. stage: the one they are in.
    CREATE TABLE raters (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, key TEXT NOT NULL UNIQUE,
        stages TEXT NOT NULL, stage TEXT NOT NULL,
        completion_code TEXT NOT NULL DEFAULT '', is_replaced INTEGER NOT NULL DEFAULT 0);
    -- An entry is 'lapsed' once its post has gone to someone else.
    CREATE TABLE entries (
        post INTEGER REFERENCES posts, stage TEXT, rater INTEGER REFERENCES raters,
        state TEXT NOT NULL CHECK (state IN ('open', 'done', 'lapsed')),
        time REAL NOT NULL, is_started INTEGER NOT NULL DEFAULT 0, lost TEXT NOT NULL DEFAULT '[]',
        text TEXT NOT NULL, language TEXT NOT NULL, confidence TEXT NOT NULL,
        is_skipped INTEGER NOT NULL, comment TEXT NOT NULL,
        PRIMARY KEY (post, stage, rater));
    CREATE UNIQUE INDEX one_holder ON entries (stage, post) WHERE state != 'lapsed';
    CREATE INDEX by_rater ON entries (rater, stage, state);
    """,
)
ENTRY_COLUMNS = "text, language, confidence, is_skipped, comment"
LAPSE_SECONDS = 3600

# The posts that a person could be given, each with its translation so far.
_UNCLAIMED = {
    TRANSLATE: """SELECT id, '' FROM posts WHERE id > (
        SELECT coalesce(max(post), 0) FROM entries WHERE stage = 'translate' AND state != 'lapsed')
        ORDER BY id""",
    REVIEW: """SELECT post, text FROM entries AS first
        WHERE stage = 'translate' AND state != 'lapsed' AND state = 'done' AND rater != :rater
        AND language = 'yes' AND NOT is_skipped AND confidence != 'low' AND NOT EXISTS (
            SELECT 1 FROM entries WHERE post = first.post AND stage = 'review')
        ORDER BY post""",
}
# Work that has been started is never taken away.
_ABANDONED = """SELECT post, text FROM entries AS held
    WHERE stage = :stage AND state = 'open' AND NOT is_started AND time < :stale AND rater != :rater
    AND NOT EXISTS (SELECT 1 FROM entries WHERE post = held.post AND rater = :rater
        AND state = 'done')"""


class Task(NamedTuple):
    post: int
    source: str
    url: str
    entry: Entry
    lost: list[str]
    translation: Entry | None  # the one under review


class Receipt(NamedTuple):
    lost: dict[int, list[str]]
    incomplete: list[int]
    taken: list[int]  # posts that have gone to someone else; the entry is kept all the same
    is_outdated: bool  # the set had been submitted before, with other entries
    is_submitted: bool


class Collection(Store):
    FILE_NAME, FORMAT = REFERENCES_FILE_NAME, FORMAT

    def __init__(self, path: str | Path) -> None:
        super().__init__(path)
        self.plan = CollectionPlan(**self.settings["plan"])

    def stages(self, rater: Rater) -> tuple[str, list[str]]:
        """The stage that this person is in, and all that are open to them."""
        with self.transaction() as database:
            query = "SELECT stage, stages FROM raters WHERE id = ?"
            stage, stages = database.execute(query, [rater.id]).fetchone()
        return stage, stages.split()

    def enter(self, rater: Rater, stage: str) -> None:
        if stage not in self.stages(rater)[1]:
            raise StudyError(f"{rater.name} has no such role")
        with self.transaction(writes=True) as database:
            database.execute("UPDATE raters SET stage = ? WHERE id = ?", [stage, rater.id])

    def tally(self, rater: Rater, stage: str) -> tuple[int, int]:
        """How many posts this person has submitted, and how many more they could do now."""
        own = "SELECT count(*) FROM entries WHERE rater = :rater AND stage = :stage AND state ="
        with self.transaction() as database:
            done, waiting = database.execute(
                f"SELECT ({own} 'done'), ({own} 'open') + (SELECT count(*) FROM ({_ABANDONED})) "
                f"+ (SELECT count(*) FROM ({_UNCLAIMED[stage]}))",
                _parameters(rater, stage),
            ).fetchone()
        return done, waiting

    def take_set(self, rater: Rater, stage: str) -> list[Task]:
        """The posts in this person's hands. If there are none, they get up to five new ones."""
        given = _parameters(rater, stage)
        is_held = "rater = :rater AND stage = :stage AND state = 'open'"
        with self.transaction(writes=True) as database:
            if not database.execute(
                f"UPDATE entries SET time = :now WHERE {is_held}", given
            ).rowcount:
                free = (
                    database.execute(f"{_UNCLAIMED[stage]} LIMIT {SET_SIZE}", given).fetchall()
                    or database.execute(f"{_ABANDONED} LIMIT {SET_SIZE}", given).fetchall()
                )
                for post, text in free:
                    _hand_over(database, post, text, given)
            rows = database.execute(
                f"SELECT post, source, url, lost, {ENTRY_COLUMNS} FROM entries "
                f"JOIN posts ON post = id WHERE {is_held} ORDER BY post",
                given,
            ).fetchall()
            return [
                Task(post, source, url, as_entry(entry), json.loads(lost), _first(database, post))
                for post, source, url, lost, *entry in rows
            ]

    def save(
        self,
        rater: Rater,
        stage: str,
        changes: Mapping[int, Mapping[str, Any]],
        *,
        submits: bool = False,
        accepts_losses: bool = False,
    ) -> Receipt:
        """Stores changed fields by post. Saving or submitting the same again does no harm.

        These posts are submitted together, and only if each is complete and has lost nothing.
        """
        lost, incomplete, taken, is_outdated = {}, [], [], False
        is_own = "WHERE post = ? AND stage = ? AND rater = ?"
        with self.transaction(writes=True) as database:
            for post, changed in changes.items():
                row = database.execute(
                    f"SELECT state, source, {ENTRY_COLUMNS} FROM entries "
                    f"JOIN posts ON post = id {is_own}",
                    [post, stage, rater.id],
                ).fetchone()
                if not row:
                    raise StudyError(f"{rater.name} was not given that post")
                state, source, old = row[0], row[1], as_entry(row[2:])
                entry = old.changed(changed)
                if state == "done":
                    is_outdated |= entry != old
                    continue
                is_translated = entry.text.strip() and entry.outcome in ("", entry.confidence)
                lost[post] = lost_spans(source, entry.text) if is_translated else []
                taken += [post] * (state == "lapsed")
                incomplete += [post] * (state == "open" and not entry.outcome)
                database.execute(
                    f"UPDATE entries SET ({ENTRY_COLUMNS}, lost, time) = (?, ?, ?, ?, ?, ?, ?), "
                    f"is_started = is_started OR {entry != old} {is_own}",
                    [*astuple(entry), json.dumps(lost[post]), time(), post, stage, rater.id],
                )
            submits &= not incomplete and (accepts_losses or not any(lost.values()))
            database.executemany(
                f"UPDATE entries SET state = 'done' {is_own} AND state = 'open'",
                [(post, stage, rater.id) for post in changes if submits],
            )
        return Receipt(lost, incomplete, taken, is_outdated, submits)

    def change_stamp(self) -> tuple[int, ...]:
        """Differs whenever the report would."""
        with self.transaction() as database:
            query = (
                "SELECT count(*), total(state = 'done'), (SELECT count(*) FROM raters) FROM entries"
            )
            return tuple(map(int, database.execute(query).fetchone()))


def as_entry(cells: Sequence[Any]) -> Entry:
    text, language, confidence, is_skipped, comment = cells
    return Entry(text, language, confidence, bool(is_skipped), comment)


def insert_person(database: sqlite3.Connection, name: str, stages: Sequence[str]) -> int | None:
    return database.execute(
        "INSERT INTO raters (name, key, stages, stage) VALUES (?, ?, ?, ?)",
        [name, new_key(), " ".join(s for s in STAGES if s in stages), stages[0]],
    ).lastrowid


def _parameters(rater: Rater, stage: str) -> dict[str, Any]:
    return {"rater": rater.id, "stage": stage, "now": time(), "stale": time() - LAPSE_SECONDS}


def _hand_over(database: sqlite3.Connection, post: int, text: str, given: dict[str, Any]) -> None:
    """A reviewer starts from the translation, but must choose a confidence of their own."""
    given = given | {"post": post, "text": text}
    database.execute(
        "UPDATE entries SET state = 'lapsed' WHERE post = :post AND stage = :stage", given
    )
    database.execute(
        f"INSERT INTO entries (post, stage, rater, state, time, lost, {ENTRY_COLUMNS}) "
        "VALUES (:post, :stage, :rater, 'open', :now, "
        "coalesce((SELECT lost FROM entries WHERE post = :post AND state = 'done'), '[]'), "
        ":text, iif(:stage = 'review', 'yes', ''), '', 0, '') "
        "ON CONFLICT (post, stage, rater) DO UPDATE SET state = 'open', time = :now",
        given,
    )


def _first(database: sqlite3.Connection, post: int) -> Entry | None:
    query = f"SELECT {ENTRY_COLUMNS} FROM entries WHERE post = ? AND state = 'done'"
    row = database.execute(query, [post]).fetchone()
    return row and as_entry(row)
