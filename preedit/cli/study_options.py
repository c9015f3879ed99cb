"""What the study commands share."""

from collections.abc import Callable, Iterable
from typing import Any

import click
from click.core import ParameterSource

from preedit.cli.options import PATH, split_commas, together
from preedit.cli.study_file import read_study_file

COLLECTING, COMPARING = "a study that collects references", "a study that compares pairs"

study_argument = click.argument("folder", type=PATH, metavar="STUDY")
new_study_options = together(
    click.argument(
        "folder", type=PATH, metavar="FOLDER|STUDY.yaml", is_eager=True, callback=read_study_file
    ),
    click.option("-o", "--output", type=PATH, help="The folder. Default: the YAML file's name."),
)
port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=8501, help="Default: 8501. 0 takes a free one."
)
address_options = together(
    click.option("--host", default="127.0.0.1", help="Where to listen. Default: 127.0.0.1."),
    port_option,
    click.option("--public-url", metavar="URL", help="Where judges find it, behind a proxy."),
)


def _pairs(_context: object, _option: object, values: tuple[str, ...]) -> dict[str, str]:
    pairs = [value.partition("=") for value in values]
    if not all(ours.strip() and theirs.strip() for ours, _, theirs in pairs):
        raise click.BadParameter("expected two names with = between them")
    mapping = {ours.strip(): theirs.strip() for ours, _, theirs in pairs}
    if not len(values) == len(mapping) == len(set(mapping.values())):
        raise click.BadParameter("each name may be given once")
    return mapping


def mapping_option(flag: str, name: str, metavar: str, text: str) -> Callable[[Any], Any]:
    return click.option(flag, name, multiple=True, metavar=metavar, callback=_pairs, help=text)


def people_option(flag: str, text: str) -> Callable[[Any], Any]:
    def split(context: object, option: object, values: tuple[str, ...]) -> list[str] | None:
        return split_commas(context, option, values) if values else None

    return click.option(flag, multiple=True, metavar="N|NAMES", callback=split, help=text)


column_option = mapping_option(
    "--column", "columns", "ROLE=NAME", "The file's own name for a column. May repeat."
)


def refuse_options(allowed: Iterable[str], reason: str) -> None:
    """Stops if the running command was given any other option."""
    context = click.get_current_context()
    for option in context.command.params:
        is_given = context.get_parameter_source(str(option.name)) is ParameterSource.COMMANDLINE
        if is_given and isinstance(option, click.Option) and option.name not in allowed:
            raise click.UsageError(f"{option.opts[-1]} is not for {reason}")
