"""`preedit apply`"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from preedit.cli.files import file_options, run_files
from preedit.cli.options import make_editor


@click.command()
@file_options
def apply(**options: Any) -> None:
    """Pre-edit the posts in FILES, or on standard input.

    A text file is one post. JSONL, CSV, TSV and xlsx files keep all their fields and gain
    `preedited` and `edits`.
    """
    with _without_torch():
        run_files(lambda chosen: (make_editor(**chosen), None), **options)


@contextmanager
def _without_torch() -> Iterator[None]:
    """spaCy imports torch where it is installed, which takes over a second and is not used here."""
    sys.modules.setdefault("torch", None)  # type: ignore[arg-type]
    try:
        yield
    finally:
        if sys.modules["torch"] is None:
            del sys.modules["torch"]
