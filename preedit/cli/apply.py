"""`preedit apply`"""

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
    run_files(lambda chosen: (make_editor(**chosen), None), **options)
