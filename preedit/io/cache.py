"""The user's cache folder."""

import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    return Path(os.environ.get("PREEDIT_CACHE") or user_cache_path("preedit"))


def build_once(folder: Path, task: str, build: Callable[[Path], Path]) -> None:
    """`build` works in a scratch folder and returns what is to become `folder`.

    That happens by one rename under a lock, so neither a killed nor a parallel run does harm.
    """
    from filelock import FileLock
    from rich.console import Console

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if folder.is_dir():  # another process was first
            return
        scratch = Path(f"{folder}.partial")
        shutil.rmtree(scratch, ignore_errors=True)
        print(f"{task} into {folder} (once)", file=sys.stderr)
        try:
            with Console(stderr=True).status("Working"):
                build(scratch).rename(folder)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
