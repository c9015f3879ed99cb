"""Gzipped files, which are known by their name."""

import gzip
import io
import zlib
from pathlib import Path
from typing import IO, Any

from preedit.io.records.model import RecordError

# Forum exports shrink 4 to 30 times.
MAX_EXPANSION = 200
_ANY_EXPANSION_UP_TO = 50_000_000


class Unpacker(io.RawIOBase):
    """Reads a gzip file, and stops at one that is made to fill memory or a disk."""

    def __init__(self, packed: IO[bytes], path: Path) -> None:
        self._packed, self._path = packed, path
        self._file = gzip.GzipFile(fileobj=packed)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            count = self._file.readinto(buffer)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise RecordError(f"{self._path}: not a whole gzip file ({error})") from None
        size = self._file.tell()
        if size > _ANY_EXPANSION_UP_TO and size > MAX_EXPANSION * self._packed.tell():
            raise RecordError(
                f"{self._path}: it unpacks to more than the limit of {MAX_EXPANSION} times its "
                "size. If you trust it, unpack it first."
            )
        return count


def packer(file: IO[bytes]) -> IO[bytes]:
    """With no name or time in it, so that the same posts give the same bytes."""
    return io.BufferedWriter(gzip.GzipFile("", "wb", 6, file, mtime=0))
