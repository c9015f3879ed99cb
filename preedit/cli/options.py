"""Options that several commands share."""

import codecs
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from preedit.errors import PreeditError

if TYPE_CHECKING:
    from preedit.editor import Editor

Command = TypeVar("Command", bound=Callable[..., Any])
PATH = click.Path(path_type=Path, allow_dash=True)


def _together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _split_commas(_context: object, _option: object, values: tuple[str, ...]) -> list[str]:
    return [name.strip() for value in values for name in value.split(",") if name.strip()]


def _switch(name: str, text: str) -> Callable[[Any], Any]:
    return click.option(name, multiple=True, metavar="ID", callback=_split_commas, help=text)


def _check_encoding(_context: object, _option: object, name: str) -> str:
    try:
        "".encode(name)
        return codecs.lookup(name).name
    except LookupError:
        raise click.BadParameter(f"unknown encoding '{name}'") from None


editor_options = _together(
    click.option("--target", metavar="LANG", help="Language to be translated into, such as ja."),
    click.option(
        "--profile",
        metavar="NAME|FILE",
        help="standard (the default), simplify, ja, jachmann, or a YAML file.",
    ),
    click.option("--rules", multiple=True, type=PATH, help="Your own rule file or folder."),
    _switch("--only", "Run only this rule. May repeat."),
    _switch("--enable", "Switch a rule on. May repeat."),
    _switch("--disable", "Switch a rule off. May repeat."),
    click.option("--protect", multiple=True, metavar="TERM", help="Never edit this. May repeat."),
    click.option("--terms", type=PATH, help="A file of terms never to edit, one a line."),
)

markup_option = click.option(
    "--markup",
    type=click.Choice(["auto", "plain", "markdown", "html", "bbcode"]),
    help="Default: by the file's extension, else auto, which is safe for all of them.",
)

input_options = _together(
    click.option("--lines", is_flag=True, help="Each line of a text is one post."),
    click.option(
        "--field",
        "fields",
        multiple=True,
        default=["text"],
        metavar="NAME",
        help="The field or column with the posts (default: text). May repeat.",
    ),
    click.option(
        "--format",
        "input_format",
        type=click.Choice(["text", "jsonl", "csv", "tsv", "xlsx"]),
        help="The input's format. Default: by its extension, else text.",
    ),
    click.option(
        "--encoding",
        default="utf-8",
        metavar="NAME",
        callback=_check_encoding,
        help="The input's encoding (default: utf-8).",
    ),
)


def make_editor(*, terms: Path | None, protect: tuple[str, ...], **options: Any) -> "Editor":
    from preedit.editor import Editor

    try:
        listed = terms.read_text(encoding="utf-8-sig").splitlines() if terms else []
    except UnicodeDecodeError:
        raise PreeditError(f"{terms}: not UTF-8. Save the file as UTF-8.") from None
    return Editor(protect=[*protect, *listed], **options)
