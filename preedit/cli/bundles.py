"""Turns a command's options into the library's typed ones."""

from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from pkgutil import resolve_name
from typing import Any

Command = Callable[..., None]


def bundled(name: str, home: str, **renamed: str) -> Callable[[Command], Command]:
    """Gives a command `name`, the dataclass at `home`, in place of the options for its fields.

    An option that was not given leaves the field's default. `renamed` names the option of a field
    that is called otherwise. The class is imported only when the command runs.
    """

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**values: Any) -> None:
            kind = resolve_name(f"preedit.{home}")
            names = (field.name for field in fields(kind))
            given = {it: values.pop(renamed.get(it, it), None) for it in names}
            chosen = {it: value for it, value in given.items() if value is not None}
            command(**values, **{name: kind(**chosen)})

        return run

    return decorate


with_reading = bundled("reading", "io.records.posts:Reading", format="input_format")
