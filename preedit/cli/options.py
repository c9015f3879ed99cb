"""Options that several commands share."""

import codecs
import os
from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar

import click

from preedit.cli.output import report

Command = TypeVar("Command", bound=Callable[..., Any])
PATH = click.Path(path_type=Path, allow_dash=True)


def together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def split_commas(_context: object, _option: object, values: tuple[str, ...]) -> list[str]:
    return [name.strip() for value in values for name in value.split(",") if name.strip()]


def _switch(name: str, text: str) -> Callable[[Any], Any]:
    return click.option(name, multiple=True, metavar="ID", callback=split_commas, help=text)


def _check_encoding(_context: object, _option: object, name: str) -> str:
    try:
        "".encode(name)
        return codecs.lookup(name).name
    except LookupError:
        raise click.BadParameter(f"unknown encoding '{name}'") from None


def _or_project(_context: object, _option: object, profile: str | None) -> str | None:
    from preedit.dsl.profiles import find_project

    if profile is None and (found := find_project(Path.cwd())):
        profile = os.path.relpath(found)
        report(f"Using {profile}")
    return profile


editor_options = together(
    click.option(
        "--lang",
        "language",
        default="en",
        metavar="LANG",
        help="The posts' language: en (the default), de, fr, several as in en,de, or auto to tell "
        "it post by post.",
    ),
    click.option("--target", metavar="LANG", help="Language to be translated into, such as ja."),
    click.option(
        "--profile",
        metavar="NAME|FILE",
        callback=_or_project,
        help="standard, simplify, ja, jachmann, or a YAML file. Default: the preedit.yaml in this "
        "folder or above, else the target's profile.",
    ),
    click.option("--rules", multiple=True, type=PATH, help="Your own rule file or folder."),
    _switch("--only", "Run only this rule. May repeat."),
    _switch("--enable", "Switch a rule on. May repeat."),
    _switch("--disable", "Switch a rule off. May repeat."),
    click.option("--protect", multiple=True, metavar="TERM", help="Never edit this. May repeat."),
    click.option(
        "--protect-exact", multiple=True, metavar="TERM", help="The same, only with these capitals."
    ),
    click.option("--terms", type=PATH, help="A file of terms never to edit, one a line."),
)

markup_option = click.option(
    "--markup",
    type=click.Choice(["auto", "plain", "markdown", "html", "rendered", "bbcode"]),
    help="Default: by the file's extension, else auto, which is safe for all of them.",
)

format_option = click.option(
    "--format",
    "input_format",
    type=click.Choice(["text", "jsonl", "csv", "tsv", "xlsx", "json", "xml", "xliff", "tmx"]),
    help="The input's format. Default: by its extension, else text.",
)
encoding_option = click.option(
    "--encoding",
    default="utf-8",
    metavar="NAME",
    callback=_check_encoding,
    help="The input's encoding (default: utf-8).",
)

input_options = together(
    click.option("--lines", is_flag=True, help="Each line of a text is one post."),
    click.option(
        "--field",
        "fields",
        multiple=True,
        default=["text"],
        metavar="NAME|PATH",
        help="The field or column with the posts (default: text), a JSONPath or an XPath. "
        "May repeat.",
    ),
    format_option,
    encoding_option,
)


engine_options = together(
    click.option(
        "--engine",
        metavar="SPEC",
        help="A local model's name or folder, command:PROGRAM, deepl, google, libretranslate or "
        "openai:MODEL. Default: a local model for the language pair.",
    ),
    click.option("--engine-url", metavar="URL", help="Where a remote engine is."),
    click.option("--glossary", type=PATH, help="A CSV, YAML or TBX file of fixed translations."),
    click.option("--formality", type=click.Choice(["more", "less"]), help="For DeepL and chat."),
    click.option("--beam", type=click.IntRange(1, 32), default=1, help="For local models."),
    click.option("--whole", is_flag=True, help="Send each post in one piece, unprotected."),
    click.option("--no-cache", is_flag=True, help="Neither use nor keep earlier translations."),
)


def with_pipeline(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command one `pipeline` in place of its editor, markup and engine options."""

    @wraps(command)
    def run(**values: Any) -> None:
        from preedit.pipeline import Pipeline

        names = [field.name for field in fields(Pipeline) if field.name in values]
        chosen = {name: values.pop(name) for name in names}
        chosen["cache"] = not values.pop("no_cache", False)
        command(pipeline=Pipeline(**chosen), **values)

    return run
