"""The `preedit` command. Each subcommand imports the library only when it runs."""

import atexit
import gc
import os
import signal
import sys
import warnings
from importlib import import_module
from pkgutil import iter_modules

import click

from preedit.cli.output import report
from preedit.errors import PreeditError


def _commands() -> list[click.Command]:
    """Each command is defined in the module of the same name."""
    names = [module.name for module in iter_modules(__path__)]
    found = (getattr(import_module(f"{__name__}.{name}"), name, None) for name in names)
    return [command for command in found if isinstance(command, click.Command)]


@click.group(
    commands=_commands(),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="preedit")
def cli() -> None:
    """Rewrite forum posts and tweets so that they machine-translate better."""


def main() -> None:
    # The parser uses one BLAS thread, and idle ones would spin at start-up.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Each search for cycles walks all of spaCy and the dictionaries, and finds next to nothing.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)
    warnings.formatwarning = lambda message, *place, **line: f"warning: {message}\n"
    # Exiting this way removes a half-written output file.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        cli(prog_name="preedit")
    except PreeditError as error:
        report(f"error: {error}")
        sys.exit(1)
    except OSError as error:
        report(f"error: {error.filename or 'output'}: {error.strerror}")
        sys.exit(1)
