"""Notices when the files that make up an engine change."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import islice
from pathlib import Path

_MOST_FOLDERS = 200  # in each path


def fingerprint(paths: Iterable[str | Path]) -> str:
    """From sizes and times, folders' contents included. What names no file is left out."""
    digest = sha256()
    for path in filter(None, paths):
        for file in _files(Path(path)):
            with suppress(OSError, ValueError):
                status = file.stat()
                if file.is_file():
                    digest.update(repr((file.name, status.st_size, status.st_mtime_ns)).encode())
    return digest.hexdigest()[:12]


def _files(path: Path) -> Iterator[Path]:
    yield path
    if not path.name:  # "/" and "." are more often a program's patterns than its model
        return
    for folder, inner, names in islice(os.walk(path), _MOST_FOLDERS):
        inner[:] = sorted(name for name in inner if not name.startswith((".", "__pycache__")))
        yield from (Path(folder, name) for name in sorted(names))
