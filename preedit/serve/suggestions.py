"""Readers' better translations, kept until the owner decides on them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from preedit.errors import PreeditError
from preedit.io.sqlitefile import Format
from preedit.serve.limits import Refusal

MOST_CHARACTERS = 10_000  # of each text; a worksheet's cell holds it
STATUSES = OPEN, ACCEPTED, REJECTED = "open", "accepted", "rejected"

_MOST_BYTES = 1_000_000_000
_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")
_FORMAT = Format(
    "file of suggestions",
    application_id=0x50655367,
    version=1,
    schema="""
    CREATE TABLE suggestions (
        id INTEGER PRIMARY KEY, status TEXT NOT NULL, votes INTEGER NOT NULL,
        source TEXT NOT NULL, target TEXT NOT NULL, text TEXT NOT NULL, suggestion TEXT NOT NULL,
        translated TEXT NOT NULL, received TEXT NOT NULL,
        UNIQUE (source, target, text, suggestion)
    );
    """,
)


class Suggestion(NamedTuple):
    source: str
    target: str
    text: str
    suggestion: str
    translated: str = ""  # what the reader was shown


class Entry(NamedTuple):
    id: int
    status: str
    votes: int  # how often it was sent
    source: str
    target: str
    text: str
    suggestion: str
    translated: str
    received: str  # first, in UTC


class Suggestions:
    """The file is made by the first suggestion. It holds nothing about who sent one."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def check(self) -> None:
        """Finds a wrong path before any reader's work is lost to it."""
        if self.path.exists():
            with self._transaction():
                pass
        elif not self.path.parent.is_dir():
            raise PreeditError(f"{self.path}: cannot write (there is no such folder)")

    def add(self, suggestion: Suggestion) -> int:
        try:
            if not self.path.exists():
                with suppress(FileExistsError), _FORMAT.create(self.path):
                    pass
            if self.path.stat().st_size > _MOST_BYTES:
                raise Refusal(507, "the file of suggestions is full")
        except OSError as error:
            raise PreeditError(f"{self.path}: cannot write ({error.strerror})") from None
        texts = [_NOT_TEXT.sub("", text).strip() for text in suggestion]
        with self._transaction(writes=True) as database:
            rows = database.execute(
                "INSERT INTO suggestions VALUES (NULL, ?, 1, ?, ?, ?, ?, ?, ?)"
                " ON CONFLICT DO UPDATE SET votes = votes + 1 RETURNING id",
                (OPEN, *texts, datetime.now(UTC).isoformat(timespec="seconds")),
            ).fetchall()
        return int(rows[0][0])

    def entries(self, status: str | None = None) -> list[Entry]:
        """The most wanted first."""
        with self._transaction() as database:
            rows = database.execute(
                "SELECT * FROM suggestions WHERE status = coalesce(?, status)"
                " ORDER BY votes DESC, id",
                (status,),
            )
            return [Entry(*row) for row in rows]

    @contextmanager
    def deciding(self, ids: Sequence[int], status: str) -> Iterator[list[Entry]]:
        """The status is stored only if the block succeeds."""
        with self._transaction(writes=True) as database:
            entries = []
            for number in dict.fromkeys(ids):
                rows = database.execute(
                    "UPDATE suggestions SET status = ? WHERE id = ? RETURNING *", (status, number)
                ).fetchall()
                if not rows:
                    raise PreeditError(f"{self.path}: there is no suggestion {number}")
                entries.append(Entry(*rows[0]))
            yield entries

    def _transaction(self, *, writes: bool = False) -> AbstractContextManager[Connection]:
        if not self.path.exists():
            raise PreeditError(
                f"{self.path}: no such file. `preedit serve` makes it when the first suggestion "
                "comes in; name it with --suggestions."
            )
        return _FORMAT.transaction(self.path, writes=writes)
