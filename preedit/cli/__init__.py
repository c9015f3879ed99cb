"""The `preedit` command. Each subcommand imports the library only when it runs."""

import os
import signal
import sys

import click

from preedit.cli.app import app
from preedit.cli.apply import apply
from preedit.cli.demo import demo
from preedit.cli.evaluate import evaluate
from preedit.cli.output import report
from preedit.cli.rules import rules
from preedit.cli.stats import stats
from preedit.cli.study import study
from preedit.cli.translate import translate
from preedit.errors import PreeditError


@click.group(
    commands=[app, apply, demo, evaluate, rules, stats, study, translate],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="preedit")
def cli() -> None:
    """Rewrite forum posts and tweets so that they machine-translate better."""


def main() -> None:
    # The parser uses one BLAS thread, and idle ones would spin at start-up.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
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
