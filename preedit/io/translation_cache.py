"""The file of engines' answers: its format, how long they are kept, and finding them again."""

import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from time import time
from typing import NamedTuple

from preedit.errors import PreeditError, suggest
from preedit.io.sqlitefile import CacheFile

DAY = 24 * 60 * 60
DAYS_KEPT = 90  # since an answer was last used
UNKNOWN_ENGINE = "unknown"

FILE = CacheFile(
    "translations.sqlite",
    [
        # Version 1 knew an answer only by the hash in `key`.
        ["CREATE TABLE IF NOT EXISTS answers (key BLOB PRIMARY KEY, text TEXT NOT NULL)"],
        [
            "ALTER TABLE answers ADD engine TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE answers ADD source TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE answers ADD used REAL NOT NULL DEFAULT 0",
            "UPDATE answers SET used = strftime('%s', 'now')",
            "CREATE INDEX by_use ON answers (used)",
        ],
    ],
)


@contextmanager
def open_cache(
    failure: Callable[[str], PreeditError] = PreeditError, *, in_memory: bool = False
) -> Iterator[sqlite3.Connection]:
    """In today's format and without what has expired."""
    try:
        with FILE.open(in_memory=in_memory) as database:
            expired = "FROM answers WHERE used < ?", [time() - DAYS_KEPT * DAY]
            if database.execute(f"SELECT 1 {expired[0]} LIMIT 1", expired[1]).fetchone():
                with database:
                    database.execute(f"DELETE {expired[0]}", expired[1])
            yield database
    except sqlite3.Error as error:
        raise failure(
            f"{FILE.path}: the translation cache cannot be used: {error}. "
            "Run `preedit cache clear`, or pass --no-cache."
        ) from None


class Answer(NamedTuple):
    signature: str
    source: str
    text: str
    used: float

    @property
    def engine(self) -> str:
        """Its signature without the languages and settings."""
        return re.split(r"\|(?=\S)", self.signature, maxsplit=1)[0] or UNKNOWN_ENGINE


@dataclass(frozen=True)
class Selection:
    """An answer must meet each condition that is given."""

    engine: str | None = None
    unused_for_days: float | None = None
    containing: str | None = None

    def answers(self) -> Iterator[Answer]:
        if FILE.path.exists():
            with open_cache() as database:
                yield from (answer for _, answer in self._find(database))

    def remove(self) -> int:
        if not FILE.path.exists():
            return 0
        with open_cache() as database:
            with database:
                database.execute("BEGIN IMMEDIATE")
                rows = [(row,) for row, _ in self._find(database)]
                database.executemany("DELETE FROM answers WHERE rowid = ?", rows)
            if rows:
                database.execute("VACUUM")
        return len(rows)

    def _find(self, database: sqlite3.Connection) -> Iterator[tuple[int, Answer]]:
        signatures = self._signatures(database)
        until = None if self.unused_for_days is None else time() - self.unused_for_days * DAY
        wanted = " ".join((self.containing or "").casefold().split())
        for row, *fields in database.execute(
            "SELECT rowid, engine, source, text, used FROM answers"
        ):
            answer = Answer(*fields)
            if (
                answer.signature in signatures
                and (until is None or answer.used < until)
                and (wanted in answer.source.casefold() or wanted in answer.text.casefold())
            ):
                yield row, answer

    def _signatures(self, database: sqlite3.Connection) -> set[str]:
        rows = database.execute("SELECT DISTINCT engine FROM answers")
        names = {signature: Answer(signature, "", "", 0).engine for (signature,) in rows}
        found = {
            it for it, name in names.items() if not self.engine or _is_meant(self.engine, name)
        }
        if self.engine and names and not found:
            hint = suggest(self.engine, names.values())
            raise PreeditError(f"no answers of the engine '{self.engine}' are kept. {hint}")
        return found


def _is_meant(given: str, name: str) -> bool:
    """As it is listed, as `--engine` takes it, or just its kind, such as `openai`."""
    model = re.sub(r"(?:-[0-9a-f]{12})+$", "", name)  # a local model's name ends in hashes
    is_model = model != name and model == re.sub(r"[^\w.-]", "_", Path(given).name)
    return is_model or given in (name, name.partition(":")[0])
