"""Versioned SQLite files that hold people's work: studies and review decisions."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from preedit.errors import PreeditError
from preedit.io.records.write import whole_file

_SECONDS_TO_WAIT_FOR_LOCK = 60


@dataclass(frozen=True)
class Format:
    name: str
    application_id: int
    version: int
    schema: str

    @contextmanager
    def create(self, path: Path) -> Iterator[sqlite3.Connection]:
        """The file appears complete or not at all. Raises FileExistsError if it is there."""
        with closing(sqlite3.connect(":memory:")) as database:
            database.executescript(
                f"PRAGMA application_id = {self.application_id};"
                f"PRAGMA user_version = {self.version};{self.schema}"
            )
            with database:
                yield database
            content = database.serialize()
        path.touch(0o600, exist_ok=False)
        try:
            with whole_file(path) as file:
                file.write(content)
        except BaseException:
            path.unlink()
            raise

    @contextmanager
    def transaction(self, path: Path, *, writes: bool = False) -> Iterator[sqlite3.Connection]:
        """A connection of its own, so any thread may call it. Writes are on disk when it ends."""
        address = f"{path.resolve().as_uri()}?mode=rw"
        try:
            connection = sqlite3.connect(address, _SECONDS_TO_WAIT_FOR_LOCK, uri=True)
            with closing(connection) as database, database:
                database.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                self._check(path, database)
                yield database
        except sqlite3.Error as error:
            raise PreeditError(f"{path}: cannot use this {self.name} ({error})") from None

    def _check(self, path: Path, database: sqlite3.Connection) -> None:
        if database.execute("PRAGMA application_id").fetchone()[0] != self.application_id:
            raise PreeditError(f"{path}: this is not a preedit {self.name}")
        version = database.execute("PRAGMA user_version").fetchone()[0]
        if version != self.version:
            raise PreeditError(
                f"{path}: this {self.name} has format version {version}, and this preedit reads "
                f"version {self.version}. Use the release that made it."
            )
