"""`preedit translate`"""

from functools import partial
from typing import TYPE_CHECKING, Unpack

import click

from preedit.cli.files import FileOptions, file_options, run_files
from preedit.cli.options import engine_options, with_pipeline

if TYPE_CHECKING:
    from preedit.pipeline import Pipeline


@click.command()
@file_options
@engine_options
@click.option("--raw", is_flag=True, help="Do not pre-edit.")
@with_pipeline
def translate(pipeline: "Pipeline", raw: bool, **options: Unpack[FileOptions]) -> None:
    """Pre-edit and translate the posts in FILES or folders, or on standard input.

    Markup, line breaks and protected spans come back intact. Records gain `translated`,
    `preedited` and `edits`. In JSON and XML, the values that --field selects are replaced, and in
    XLIFF the targets are filled. With --target de,es,ja, give -o a folder or a name with {target}.
    """
    from preedit.files.commands import translate_files

    run_files(partial(translate_files, raw=raw), pipeline, **options)
