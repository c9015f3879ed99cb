"""Options that `corpus` and `adapt` share."""

from typing import Any

import click

field_option = click.option(
    "--field", default="text", metavar="NAME", help="The field to read in record files."
)
seed_option = click.option(
    "--seed", type=click.IntRange(0, 2**32 - 1), default=0, help="Of the random order (default: 0)."
)


def one_language(given: dict[str, Any]) -> str:
    """The source language of a parallel corpus, from the values of `editor_options`."""
    if not given["target"]:
        raise click.UsageError("name the language to translate into, such as --target de")
    if given["language"] == "auto":
        raise click.UsageError("a parallel corpus has one source language. Name it with --lang.")
    return str(given["language"])
