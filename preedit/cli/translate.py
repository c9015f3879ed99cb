"""`preedit translate`"""

from typing import TYPE_CHECKING, Any

import click

from preedit.cli.files import file_options, run_files
from preedit.cli.options import engine_options, make_translator

if TYPE_CHECKING:
    from preedit.editor import Editor
    from preedit.translate import Translator


@click.command()
@file_options
@engine_options
@click.option("--raw", is_flag=True, help="Do not pre-edit.")
def translate(raw: bool, **options: Any) -> None:
    """Pre-edit and translate the posts in FILES, or on standard input.

    Markup, line breaks and protected spans come back intact. Records gain `translated`,
    `preedited` and `edits`.
    """

    def make_tools(chosen: dict[str, Any]) -> "tuple[Editor | None, Translator]":
        editor, translator = make_translator(chosen)
        return None if raw else editor, translator

    run_files(make_tools, **options)
