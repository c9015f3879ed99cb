"""Where an unfinished adaptation is kept, so that the same command can take it up again."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from preedit.errors import PreeditError

_VERSION = 1


def check_model_folder(output: Path) -> None:
    if output.exists():
        raise PreeditError(f"{output} exists already. Choose another name.")
    if not output.parent.is_dir():
        raise PreeditError(f"{output}: cannot write (there is no such folder)")


@contextmanager
def work_folder(output: Path, fingerprint: str) -> Iterator[Path]:
    """It stays after a failure, if it holds any training."""
    folder = output.with_name(f"{output.name}.partial")
    mark = folder / f"preedit-{_VERSION}-{fingerprint}"
    folder.mkdir(0o700, exist_ok=True)  # a model can give its training texts away

    def holds_training() -> bool:
        return any(not path.name.startswith("preedit-") for path in folder.iterdir())

    if holds_training() and not mark.exists():
        raise PreeditError(
            f"{folder} was not started with these data and options. Repeat the earlier command, "
            "delete that folder, or choose another name."
        )
    try:
        lock = FileLock(folder / "preedit-lock").acquire(timeout=0)
    except Timeout:
        raise PreeditError(f"{folder} is in use by another run") from None
    try:
        with lock:
            for earlier in folder.glob(f"preedit-{_VERSION}-*"):
                earlier.rename(mark)
            mark.touch()
            yield folder
    finally:
        if output.exists() or not holds_training():
            shutil.rmtree(folder)
