"""Finds a spaCy pipeline: an installed one, else a copy in the user's cache, fetched once."""

from functools import partial
from importlib.util import find_spec
from pathlib import Path

from preedit.errors import PreeditError
from preedit.io.cache import build_once, cache_folder

# Pipelines are tied to spaCy's minor version, which setup.cfg pins.
_VERSION = "3.8"
_CHANNEL = "conda-forge"


def locate_pipeline(name: str) -> str | Path:
    """What to hand to `spacy.load`."""
    if find_spec(name):
        return name
    folder = cache_folder() / "pipelines" / f"{name}-{_VERSION}"
    if not folder.is_dir():
        try:
            build_once(folder, f"Fetching the spaCy pipeline {name}", partial(_fetch, name))
        except Exception as error:  # rattler's errors share no base class
            raise PreeditError(
                f"the spaCy pipeline {name} is not installed and could not be fetched "
                f"({str(error).strip().splitlines()[0]}).\n"
                f"On a connected machine, run: python -m spacy download {name}\n"
                f"Or copy this folder from a machine that has it: {folder}"
            ) from error
    return folder


def _fetch(name: str, scratch: Path) -> Path:
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    # In a thread of its own, because a notebook already runs an event loop in this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, _download(name, scratch)).result()
    return next(scratch.glob(f"package/site-packages/{name}/{name}-*"))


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
