"""The guards of `preedit.files.guard`, for the command that is running."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from preedit.files.guard import as_private_as, settings_files
from preedit.io.records.jobs import check_outputs


def guard_outputs(outputs: Iterable[Path | None], sources: Sequence[Path]) -> None:
    """`sources` hold the posts. The files that the command's options name are safe too."""
    option = click.get_current_context().params.get
    settings = settings_files(
        paths=[option("terms"), *option("rules", ())],
        glossary=option("glossary"),
        engines=[option("engine"), option("back_engine")],
        profile=option("profile"),
    )
    check_outputs([*outputs], [*sources, *settings])
    keep_as_private_as(sources)


def keep_as_private_as(sources: Sequence[Path]) -> None:
    """Until the command ends."""
    click.get_current_context().with_resource(as_private_as(sources))
