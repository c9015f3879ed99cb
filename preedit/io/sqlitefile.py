"""Versioned SQLite files of two kinds: people's work, and what the cache folder keeps."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from preedit.errors import PreeditError
from preedit.io.cache import cache_folder
from preedit.io.records.atomic import whole_file

_SECONDS_TO_WAIT_FOR_LOCK = 60


@dataclass(frozen=True)
class Format:
    """Of a file that the user names, such as a study."""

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
        version = _version(database)
        if version != self.version:
            raise PreeditError(
                f"{path}: this {self.name} has format version {version}, and this preedit reads "
                f"version {self.version}. Use the release that made it."
            )


@dataclass(frozen=True)
class CacheFile:
    """Only its owner can read it, and what is deleted from it is overwritten."""

    name: str
    steps: Sequence[Sequence[str]]  # the statements that lead to each version, from 1

    @property
    def path(self) -> Path:
        return cache_folder() / self.name

    @contextmanager
    def open(self, *, in_memory: bool = False) -> Iterator[sqlite3.Connection]:
        """Made if it is missing, and brought up to the last version. Raises sqlite3.Error."""
        address = ":memory:" if in_memory else self._private_path()
        with closing(sqlite3.connect(address, timeout=_SECONDS_TO_WAIT_FOR_LOCK)) as database:
            database.execute("PRAGMA secure_delete = ON")
            if _version(database) != len(self.steps):
                self._migrate(database)
            yield database

    def delete(self) -> None:
        for ending in ("", "-journal"):  # not opened, so that a damaged file goes too
            Path(f"{self.path}{ending}").unlink(missing_ok=True)

    def _private_path(self) -> Path:
        path = self.path
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)
        elif (mode := path.stat().st_mode) & 0o077:  # as after a copy
            with suppress(OSError):
                path.chmod(mode & 0o700)
        return path

    def _migrate(self, database: sqlite3.Connection) -> None:
        database.execute("PRAGMA auto_vacuum = FULL")  # takes effect only in a new file
        with database:
            database.execute("BEGIN IMMEDIATE")  # another process may be doing the same
            if (version := _version(database)) > len(self.steps):
                raise sqlite3.DatabaseError("it was written by a later version of preedit")
            for step in self.steps[version:]:
                for statement in step:
                    database.execute(statement)
            database.execute(f"PRAGMA user_version = {len(self.steps)}")


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])
