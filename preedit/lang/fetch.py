"""Finds a spaCy pipeline: an installed one, else a copy in the user's cache, fetched once."""

import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from preedit.errors import PreeditError

# Pipelines are tied to spaCy's minor version, which setup.cfg pins.
_VERSION = "3.8"
_CHANNEL = "conda-forge"


def cache_folder() -> Path:
    return Path(os.environ.get("PREEDIT_CACHE") or user_cache_path("preedit"))


def locate_pipeline(name: str) -> str | Path:
    """What to hand to `spacy.load`."""
    if find_spec(name):
        return name
    folder = cache_folder() / "pipelines" / f"{name}-{_VERSION}"
    if not folder.is_dir():
        try:
            _fetch_once(name, folder)
        except Exception as error:  # rattler's errors share no base class
            raise PreeditError(
                f"the spaCy pipeline {name} is not installed and could not be fetched "
                f"({str(error).strip().splitlines()[0]}).\n"
                f"On a connected machine, run: python -m spacy download {name}\n"
                f"Or copy this folder from a machine that has it: {folder}"
            ) from error
    return folder


def _fetch_once(name: str, folder: Path) -> None:
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    from filelock import FileLock
    from rich.console import Console

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if folder.is_dir():  # another process was first
            return
        # The folder appears by one rename, so an interrupted run leaves only scratch files.
        scratch = Path(f"{folder}.partial")
        shutil.rmtree(scratch, ignore_errors=True)
        print(f"Fetching the spaCy pipeline {name} into {folder} (once)", file=sys.stderr)
        try:
            # In a thread of its own, because a notebook already runs an event loop in this one.
            with Console(stderr=True).status("Downloading"), ThreadPoolExecutor(1) as thread:
                thread.submit(asyncio.run, _download(name, scratch)).result()
            next(scratch.glob(f"package/site-packages/{name}/{name}-*")).rename(folder)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


async def _download(name: str, scratch: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    client = Client.default_client(timeout=300)
    gateway = Gateway(cache_dir=scratch / "index", client=client)
    wanted = f"spacy-model-{name} {_VERSION}.*"
    (records,) = await gateway.query([_CHANNEL], ["noarch"], [wanted], recursive=False)
    if not records:
        raise LookupError(f"{_CHANNEL} has no {wanted}")
    newest = max(records, key=lambda record: record.version)
    await download_and_extract(client, newest.url, scratch / "package", newest.sha256)
