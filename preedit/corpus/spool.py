"""Entries set aside on disk, to be read again in any order."""

import pickle
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import IO

from preedit.corpus.files import Entry


class Spool:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._ends = array("q", [0])

    def __len__(self) -> int:
        return len(self._ends) - 1

    def add(self, entry: Entry) -> None:
        """All are added before any is read."""
        self._ends.append(self._ends[-1] + self._file.write(pickle.dumps(entry)))

    def __getitem__(self, number: int) -> Entry:
        start, end = self._ends[number], self._ends[number + 1]
        self._file.seek(start)
        entry: Entry = pickle.loads(self._file.read(end - start))
        return entry

    def __iter__(self) -> Iterator[Entry]:
        return map(self.__getitem__, range(len(self)))


@contextmanager
def open_spool() -> Iterator[Spool]:
    """The file has no name, so nobody else can open it, and not even a killed run leaves it."""
    with TemporaryFile() as file:
        yield Spool(file)
