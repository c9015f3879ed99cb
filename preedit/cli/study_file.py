"""A study's YAML file. Its keys are the options of `preedit study create`, which override it."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from preedit.dsl.yamlfile import Node

SUFFIXES = (".yaml", ".yml")
# These are files only if there is one of that name; otherwise they name something built in.
_FILE_OR_NAME = ("profile", "labels", "engine")


def read_study_file(context: click.Context, _argument: object, path: Path) -> Path:
    if path.suffix.lower() not in SUFFIXES:
        return path
    from preedit.dsl.yamlfile import read_yaml

    options = {
        option.opts[-1].removeprefix("--").replace("-", "_"): option
        for option in context.command.params
        if isinstance(option, click.Option)
    }
    fields = read_yaml(path).fields([*options, "version"])
    context.default_map = {
        str(options[key].name): _value(context, options[key], node, path.parent)
        for key, node in fields.items()
        if key != "version"
    }
    return path.with_suffix("")


def _value(context: click.Context, option: click.Option, node: "Node", folder: Path) -> Any:
    def located(text: str) -> str:
        is_file = option.name in _FILE_OR_NAME and (folder / text).exists()
        return str(folder / text) if is_file or isinstance(option.type, click.Path) else text

    value: str | list[str]
    if option.multiple and isinstance(node.value, dict) and "=" in (option.metavar or ""):
        value = [f"{ours.text()}={theirs.text()}" for ours, theirs in node.pairs()]
    elif option.multiple or option.nargs > 1:
        value = [located(item.filled_text()) for item in node.items()]
    else:
        value = located(node.filled_text())
    try:
        converted = option.type_cast_value(context, value)
        if option.callback:
            option.callback(context, option, converted)
    except click.BadParameter as error:
        raise node.error(error.message) from None
    return converted
