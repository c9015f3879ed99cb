"""A study on disk: one folder with one SQLite file."""

import json
import secrets
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from preedit.errors import suggest
from preedit.io.sqlitefile import Format
from preedit.study.assignment import Slot
from preedit.study.model import Design, StudyError, Vote, well_formed

FILE_NAME = "study.sqlite"
REFERENCES_FILE_NAME = "references.sqlite"
AUTOMATIC_CODE = "auto"
FORMAT = Format(
    "study",
    application_id=0x50455354,
    version=1,
    schema="""
    CREATE TABLE settings (name TEXT PRIMARY KEY, json TEXT NOT NULL);
    -- Items of the kind 'shown' are numbered in the order that the stopping rule follows.
    CREATE TABLE items (
        id INTEGER PRIMARY KEY, kind TEXT NOT NULL CHECK (kind IN ('shown', 'identical', 'check')),
        post TEXT NOT NULL, rules TEXT NOT NULL, source TEXT NOT NULL, edited TEXT NOT NULL,
        original TEXT NOT NULL, preedited TEXT NOT NULL, reference TEXT NOT NULL,
        gains TEXT NOT NULL);
    CREATE TABLE raters (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, key TEXT NOT NULL UNIQUE,
        completion_code TEXT NOT NULL, is_replaced INTEGER NOT NULL DEFAULT 0);
    -- is_swapped: the pre-edited version comes first. is_planned: part of the first design.
    CREATE TABLE assignments (
        rater INTEGER REFERENCES raters, position INTEGER, item INTEGER NOT NULL REFERENCES items,
        is_swapped INTEGER NOT NULL, is_planned INTEGER NOT NULL,
        PRIMARY KEY (rater, position), UNIQUE (rater, item)) WITHOUT ROWID;
    CREATE TABLE votes (
        rater INTEGER, position INTEGER, answer TEXT NOT NULL, revision INTEGER NOT NULL,
        comment TEXT NOT NULL, scores TEXT NOT NULL, seconds REAL, time TEXT NOT NULL,
        PRIMARY KEY (rater, position),
        FOREIGN KEY (rater, position) REFERENCES assignments) WITHOUT ROWID;
    """,
)


class Rater(NamedTuple):
    id: int
    name: str
    key: str
    completion_code: str


class Task(NamedTuple):
    """A pair as its judge sees it, with nothing that tells which side is which."""

    position: int
    source: str
    first: str
    second: str
    vote: Vote | None


class Progress(NamedTuple):
    done: int
    total: int
    next_position: int  # `total` once every pair has an answer


class Store:
    """What every kind of study has: settings, an owner, and people with links."""

    FILE_NAME: ClassVar[str]
    FORMAT: ClassVar[Format]

    def __init__(self, path: str | Path) -> None:
        """`path` is the study's folder, or the file in it."""
        path = Path(path)
        self.path = path if path.is_file() else path / self.FILE_NAME
        if not self.path.is_file():
            if (path / REFERENCES_FILE_NAME).is_file():
                raise StudyError(f"{path} collects references, and this is for comparing pairs")
            raise StudyError(
                f"{path}: there is no study here. Make one with `preedit study create`."
            )
        with self.transaction() as database:
            rows = database.execute("SELECT name, json FROM settings")
            self.settings = {name: json.loads(value) for name, value in rows}
        self.provenance = self.settings["provenance"]
        self.labels: dict[str, str] = self.settings["labels"]
        self.owner_key: str = self.settings["owner_key"]

    @classmethod
    def is_at(cls, path: str | Path) -> bool:
        return Path(path).name == cls.FILE_NAME or Path(path, cls.FILE_NAME).is_file()

    def transaction(self, *, writes: bool = False) -> AbstractContextManager[sqlite3.Connection]:
        return self.FORMAT.transaction(self.path, writes=writes)

    def raters(self) -> list[Rater]:
        """All but those who were replaced."""
        with self.transaction() as database:
            query = "SELECT id, name, key, completion_code FROM raters WHERE NOT is_replaced"
            return [Rater(*row) for row in database.execute(query)]

    def rater_named(self, name: str) -> Rater:
        raters = {rater.name: rater for rater in self.raters()}
        if name not in raters:
            raise StudyError(f"there is no rater '{name}'. {suggest(name, raters)}")
        return raters[name]

    def rater_with_key(self, key: str) -> Rater | None:
        return next((rater for rater in self.raters() if is_same_key(key, rater.key)), None)


class Study(Store):
    """A study in which judges compare pairs."""

    FILE_NAME, FORMAT = FILE_NAME, FORMAT

    def __init__(self, path: str | Path) -> None:
        super().__init__(path)
        self.design = Design(**self.settings["design"])

    def everyone(self) -> list[str]:
        """The names of all raters with a pair to their name, replaced ones included."""
        with self.transaction() as database:
            query = "SELECT name FROM raters WHERE id IN (SELECT rater FROM assignments)"
            return [name for (name,) in database.execute(query)]

    def rules(self) -> list[str]:
        with self.transaction() as database:
            rows = database.execute("SELECT DISTINCT rules FROM items WHERE kind = 'shown'")
            return sorted({rule for (rules,) in rows for rule in rules.split()})

    def progress(self, rater: Rater) -> Progress:
        with self.transaction() as database:
            done, total, unanswered = database.execute(
                "SELECT (SELECT count(*) FROM votes WHERE rater = :id), "
                "(SELECT count(*) FROM assignments WHERE rater = :id), "
                "(SELECT position FROM assignments LEFT JOIN votes USING (rater, position) "
                "WHERE rater = :id AND answer IS NULL ORDER BY position LIMIT 1)",
                {"id": rater.id},
            ).fetchone()
        return Progress(done, total, total if unanswered is None else unanswered)

    def tasks(self, rater: Rater, start: int = 0, count: int = -1) -> list[Task]:
        with self.transaction() as database:
            rows = database.execute(
                "SELECT position, source, iif(is_swapped, preedited, original), "
                "iif(is_swapped, original, preedited), answer, revision, comment, scores "
                "FROM assignments JOIN items ON item = id LEFT JOIN votes USING (rater, position) "
                "WHERE rater = ? AND position >= ? ORDER BY position LIMIT ?",
                [rater.id, start, count],
            ).fetchall()
        return [
            Task(
                at, source, first, second, answer and Vote(at, answer, n, note, json.loads(scores))
            )
            for at, source, first, second, answer, n, note, scores in rows
        ]

    def vote(self, rater: Rater, vote: Vote) -> bool:
        """Whether this answer now stands. One made on an outdated page changes nothing."""
        with self.transaction(writes=True) as database:
            return self.record(database, rater, vote)

    def record(self, database: sqlite3.Connection, rater: Rater, vote: Vote) -> bool:
        """Like `vote`, within the caller's transaction."""
        vote.check(self.design.scales)
        place = [rater.id, vote.position]
        found = database.execute(
            "SELECT coalesce(revision, 0), answer, comment, scores FROM assignments "
            "LEFT JOIN votes USING (rater, position) WHERE rater = ? AND position = ?",
            place,
        ).fetchone()
        if not found:
            raise StudyError(f"{rater.name} has no pair {vote.position + 1}")
        content = [vote.answer, well_formed(vote.comment), json.dumps(vote.scores, sort_keys=True)]
        if list(found[1:]) == content:
            return True
        if found[0] != vote.revision:
            return False
        # A change of mind keeps the seconds of the first reading, which show who rushes.
        database.execute(
            "INSERT INTO votes (rater, position, answer, comment, scores, seconds, time, revision) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, 1) ON CONFLICT (rater, position) DO UPDATE SET "
            "answer = excluded.answer, comment = excluded.comment, scores = excluded.scores, "
            "time = excluded.time, revision = revision + 1",
            [*place, *content, vote.seconds, now()],
        )
        return True

    def change_stamp(self) -> tuple[int, ...]:
        """Differs after any vote or new rater."""
        with self.transaction() as database:
            query = "SELECT total(revision), (SELECT count(*) FROM raters) FROM votes"
            return tuple(map(int, database.execute(query).fetchone()))


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def new_key() -> str:
    # Hexadecimal, because mail programs cut a link at a trailing hyphen or underscore.
    return secrets.token_hex(16)


def is_same_key(given: str, key: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), key.encode())


def check_is_free(folder: Path) -> None:
    if (folder / FILE_NAME).exists() or (folder / REFERENCES_FILE_NAME).exists():
        raise StudyError(f"{folder} already holds a study. Choose another folder.")
    if folder.exists() and not folder.is_dir():
        raise StudyError(f"{folder} is a file. Name a folder for the study.")


def insert_settings(database: sqlite3.Connection, origin: dict[str, Any], **settings: Any) -> None:
    settings["owner_key"] = new_key()
    settings["provenance"] = origin | {"created": now(), "preedit": version("preedit")}
    rows = [(name, json.dumps(value)) for name, value in settings.items()]
    database.executemany("INSERT INTO settings VALUES (?, ?)", rows)


def insert_rater(
    database: sqlite3.Connection,
    name: str,
    design: Design,
    slots: Sequence[Slot],
    planned: Iterable[int],
) -> None:
    """`planned` lists the items for which this rater is part of the first design."""
    is_automatic = design.completion_code == AUTOMATIC_CODE
    code = secrets.token_hex(4).upper() if is_automatic else design.completion_code
    rater = database.execute(
        "INSERT INTO raters (name, key, completion_code) VALUES (?, ?, ?)", [name, new_key(), code]
    ).lastrowid
    items = set(planned)
    database.executemany(
        "INSERT INTO assignments VALUES (?, ?, ?, ?, ?)",
        [(rater, at, s.item, s.is_swapped, s.item in items) for at, s in enumerate(slots)],
    )
