"""Terminal output."""

import re

import click

from preedit.edits import Result
from preedit.report.terminal import columns as columns

# A post must not be able to drive the terminal.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def say(message: str = "") -> None:
    click.echo(printable(message))


def report(message: str) -> None:
    click.echo(printable(message), err=True)


def word_diff(result: Result) -> str:
    """In the notation of `git diff --word-diff`, so that it reads without colour too."""
    parts, position = [], 0
    for edit in result.edits:
        parts.append(printable(result.original[position : edit.start]))
        if edit.old:
            parts.append(click.style(f"[-{printable(edit.old)}-]", fg="red"))
        if edit.new:
            parts.append(click.style(f"{{+{printable(edit.new)}+}}", fg="green"))
        parts.append(click.style(f"<{','.join(edit.rules)}>", dim=True))
        position = edit.end
    return "".join([*parts, printable(result.original[position:])]).rstrip("\n")
