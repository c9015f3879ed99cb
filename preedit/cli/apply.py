"""`preedit apply`"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Unpack

import click

from preedit.cli.files import FileOptions, file_options, run_files
from preedit.cli.options import with_pipeline

if TYPE_CHECKING:
    from preedit.pipeline import Pipeline


@click.command()
@file_options
@with_pipeline
def apply(pipeline: "Pipeline", **options: Unpack[FileOptions]) -> None:
    """Pre-edit the posts in FILES or folders, or on standard input.

    A text file is one post. JSONL, CSV, TSV and xlsx files keep all their fields and gain
    `preedited` and `edits`. In JSON and XML, the values that --field selects are replaced.
    """
    with _without_torch():
        from preedit.files.commands import edit_files

        run_files(edit_files, pipeline, **options)


@contextmanager
def _without_torch() -> Iterator[None]:
    """spaCy imports torch where it is installed, which takes over a second and is not used here."""
    sys.modules.setdefault("torch", None)  # type: ignore[arg-type]
    try:
        yield
    finally:
        if sys.modules["torch"] is None:
            del sys.modules["torch"]
