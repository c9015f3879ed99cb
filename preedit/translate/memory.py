"""Remembers every answer of an engine, so that nothing is paid for twice."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path
from time import monotonic

from preedit.errors import PostError
from preedit.translate.engine import Engine, EngineError
from preedit.translate.patience import PATIENCE

FORMAT_VERSION = 1
_SECONDS_BETWEEN_SAVES = 0.2


class Memory:
    """In an SQLite file, or nowhere if `path` is None."""

    def __init__(self, engine: Engine, path: Path | None) -> None:
        self._engine = engine
        self._path = path
        self.sent = 0  # texts that the engine was asked for

    def translate(self, texts: Iterable[str]) -> dict[str, str | PostError]:
        keys = {
            text: sha256(f"{self._engine.signature}\0{text}".encode()).digest() for text in texts
        }
        answers: dict[str, str | PostError] = {}
        with self._database() as database:
            for text, key in keys.items():
                if row := database.execute(
                    "SELECT text FROM answers WHERE key = ?", (key,)
                ).fetchone():
                    answers[text] = row[0]
            # Texts of similar length batch without padding.
            missing = sorted((text for text in keys if text not in answers), key=len, reverse=True)
            self.sent += len(missing)
            unsaved: list[tuple[bytes, str]] = []
            saved_at, patience = monotonic(), PATIENCE.get()
            try:
                for text, answer in zip(missing, self._engine.translate(missing), strict=True):
                    if isinstance(answer, str):
                        answer = " ".join(answer.encode(errors="replace").decode().split())
                        if answer:
                            unsaved.append((keys[text], answer))
                    answers[text] = answer
                    if patience:
                        patience.seconds_left()  # stops work that nobody waits for
                        patience.renew()
                    if monotonic() - saved_at > _SECONDS_BETWEEN_SAVES:
                        _save(database, unsaved)
                        saved_at = monotonic()
            finally:
                _save(database, unsaved)
        return answers

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            if self._path:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                if not self._path.exists():
                    self._path.touch(0o600)  # posts may be private
            with closing(sqlite3.connect(self._path or ":memory:", timeout=60)) as database:
                (version,) = database.execute("PRAGMA user_version").fetchone()
                if version > FORMAT_VERSION:
                    raise sqlite3.DatabaseError("it was written by a later version of preedit")
                if version == 0:
                    database.executescript(
                        "CREATE TABLE IF NOT EXISTS answers"
                        " (key BLOB PRIMARY KEY, text TEXT NOT NULL);"
                        f"PRAGMA user_version = {FORMAT_VERSION};"
                    )
                yield database
        except sqlite3.Error as error:
            raise EngineError(
                f"{self._path}: the translation cache cannot be used: {error}. "
                "Delete it, or pass --no-cache."
            ) from None


def _save(database: sqlite3.Connection, rows: list[tuple[bytes, str]]) -> None:
    with database:
        database.executemany("INSERT OR IGNORE INTO answers VALUES (?, ?)", rows)
    rows.clear()
