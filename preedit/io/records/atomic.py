"""Files that appear complete or not at all, and are private until then."""

import os
import stat
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from preedit.io.records.model import RecordError, is_packed
from preedit.io.records.packed import packer

_OWNER_ONLY = 0o600


@contextmanager
def whole_file(
    path: Path | None, *, is_private: bool = False, as_is: bool = False
) -> Iterator[IO[bytes]]:
    """Standard output for None. A replaced file keeps its permissions, unless `is_private`.

    What is written to a name that ends in .gz is gzipped, unless it is to stay `as_is`.
    """
    if path is None:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    try:
        opened = path.open("wb") if _is_device(path) else _replacing(path.resolve(), is_private)
        packs = packer if is_packed(path) and not as_is else nullcontext
        with opened as file, packs(file) as content:
            yield content
    except OSError as error:
        raise RecordError(f"{path}: cannot write ({error.strerror})") from None


def spool_for(path: Path | None) -> IO[bytes]:
    """On the disk that `path` is to fill. It has no name, so not even a killed run leaves it."""
    return TemporaryFile(dir=None if not path or _is_device(path) else path.resolve().parent)


def _is_device(path: Path) -> bool:
    return path.exists() and not path.is_file()


@contextmanager
def _replacing(target: Path, is_private: bool) -> Iterator[IO[bytes]]:
    # Always the same name, so that the next run finds what a killed one left.
    mark = zlib.crc32(os.fsencode(target.name))
    scratch = target.with_name(f".{target.name[:50]}.{mark:08x}.partial")
    try:
        with suppress(FileNotFoundError), scratch.open("rb") as left:
            _lock(left)
        scratch.unlink(missing_ok=True)
        file = open(scratch, "xb", opener=_open_privately)  # noqa: SIM115
    except (BlockingIOError, FileExistsError):
        raise RecordError(f"{target}: another run is writing this file") from None
    own = os.fstat(file.fileno())
    try:
        with file:
            _lock(file)
            yield file
            file.flush()
            os.fsync(file.fileno())
        if not _is_still(scratch, own):
            raise RecordError(f"{target}: another run is writing this file")
        if not is_private:
            _share_like(scratch, target)
        scratch.replace(target)
    finally:
        if _is_still(scratch, own):
            scratch.unlink()


def _open_privately(name: str, flags: int) -> int:
    return os.open(name, flags, _OWNER_ONLY)


def _is_still(path: Path, status: os.stat_result) -> bool:
    return path.exists() and os.path.samestat(path.stat(), status)


def _lock(file: IO[bytes]) -> None:
    """Raises BlockingIOError if it is in use. Windows refuses by itself to delete such a file."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise
        except OSError:  # a file system without locks
            pass


def _share_like(scratch: Path, target: Path) -> None:
    if target.exists():
        old = target.stat()
        mode = stat.S_IMODE(old.st_mode)
        if sys.platform != "win32":
            with suppress(OSError):
                os.chown(scratch, -1, old.st_gid)
                os.chown(scratch, old.st_uid, -1)
    else:
        mask = os.umask(0o077)  # it can be read only by setting it
        os.umask(mask)
        mode = 0o666 & ~mask
    with suppress(PermissionError):  # a file system without permissions
        scratch.chmod(mode)
