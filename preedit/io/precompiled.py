"""Keeps what is slow to derive from the built-in data, so that a cold start need not."""

import pickle
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TypeVar, cast

from preedit.io.cache import cache_folder

T = TypeVar("T")

_SECONDS_KEPT = 30 * 24 * 60 * 60


def precompiled(name: str, inputs: object, build: Callable[[], T]) -> T:
    """`build()`, which may depend only on `inputs` and on the code of `dsl` and `lang`."""
    digest = sha256(_code() + repr(inputs).encode()).hexdigest()
    path = cache_folder() / "compiled" / f"{name}-{digest[:16]}.pickle"
    with suppress(Exception):  # whatever is wrong with the file, it can be made again
        return cast(T, pickle.loads(path.read_bytes()))
    built = build()
    with suppress(OSError):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=path.parent, delete=False) as scratch:
            pickle.dump(built, scratch)
        Path(scratch.name).replace(path)
        for other in path.parent.iterdir():
            if other.stat().st_mtime < time.time() - _SECONDS_KEPT:
                other.unlink()
    return built


@cache
def _code() -> bytes:
    root = Path(__file__).parents[1]
    files = sorted([*root.glob("dsl/*.*"), *root.glob("lang/*.py"), root / "markup/markers.py"])
    return sha256(b"".join(map(Path.read_bytes, files))).digest()
