"""What `--in-place` has done to each file, so that a repeated run never does it twice."""

import codecs
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path

from preedit.errors import PreeditError
from preedit.io.records.read import Input
from preedit.io.sqlitefile import CacheFile

_DIGEST_SIZE = 8
_TABLE = "files (path BLOB, task TEXT, digests BLOB, PRIMARY KEY (path, task))"
_FILE = CacheFile("in-place-1.sqlite", [[f"CREATE TABLE IF NOT EXISTS {_TABLE}"]])
_RECODED = "recoded"


@contextmanager
def _database() -> Iterator[sqlite3.Connection]:
    try:
        with _FILE.open() as database, database:
            yield database
    except (sqlite3.Error, OSError) as error:
        raise PreeditError(
            f"{_FILE.path}: cannot note which files are replaced ({error}). "
            "Write to a new file with -o."
        ) from None


class Done:
    """Texts that a task has dealt with in one file. Only their hashes are kept."""

    def __init__(self, path: Path, task: str) -> None:
        self._key = os.fsencode(path.resolve()), task
        with _database() as database:
            query = "SELECT digests FROM files WHERE path = ? AND task = ?"
            row = database.execute(query, self._key).fetchone()
        self.has_run = row is not None
        saved = row[0] if row else b""
        starts = range(0, len(saved), _DIGEST_SIZE)
        self._earlier = {saved[start : start + _DIGEST_SIZE] for start in starts}
        self._added = bytearray()

    def __contains__(self, text: str) -> bool:
        """Before this run."""
        return _digest(text) in self._earlier

    def add(self, text: str) -> None:
        if text not in self:
            self._added += _digest(text)

    def save(self) -> None:
        """Before the file is replaced, so that no moment finds it replaced and not noted."""
        digests = b"".join([*self._earlier, self._added])
        with _database() as database:
            database.execute("REPLACE INTO files VALUES (?, ?, ?)", [*self._key, digests])


def _digest(text: str) -> bytes:
    return blake2b(text.strip().encode(errors="surrogatepass"), digest_size=_DIGEST_SIZE).digest()


def forget_deleted_files() -> None:
    with _database() as database:
        paths = database.execute("SELECT DISTINCT path FROM files").fetchall()
        gone = [row for row in paths if not os.path.exists(row[0])]  # noqa: PTH110
        database.executemany("DELETE FROM files WHERE path = ?", gone)


def as_it_is_now(source: Input) -> Input:
    """A file in another encoding is in UTF-8 once it has been replaced."""
    if source.encoding in (None, "utf-8") or source.format == "xlsx":
        return source
    done = Done(source.path, _RECODED)
    if done.has_run and _is_utf8(source):
        return replace(source, encoding="utf-8")
    done.save()
    return source


def _is_utf8(source: Input) -> bool:
    try:
        with source.open_bytes() as file:
            # These two are how UTF-16 and ISO 2022 look when they are read as UTF-8.
            lines = codecs.iterdecode(iter(lambda: file.readline(1 << 20), b""), "utf-8")
            return not any("\0" in line or "\x1b$" in line for line in lines)
    except UnicodeDecodeError:
        return False
