"""`preedit app`"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from preedit.cli.options import (
    PATH,
    editor_options,
    engine_options,
    input_options,
    markup_option,
    with_pipeline,
)
from preedit.cli.output import report, say

if TYPE_CHECKING:
    from preedit.pipeline import Pipeline


@click.command()
@click.argument("posts", nargs=-1, type=PATH, metavar="[POSTS]...")
@editor_options
@engine_options
@markup_option
@input_options
@click.option(
    "--decisions",
    type=PATH,
    help="Where decisions on single edits are kept. Default: preedit-review.sqlite beside the "
    "project, where every command finds them.",
)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8500, help="Default: 8500. 0 takes a free one."
)
@with_pipeline
def app(
    pipeline: "Pipeline",
    posts: tuple[Path, ...],
    lines: bool,
    fields: tuple[str, ...],
    input_format: str | None,
    encoding: str,
    decisions: Path | None,
    port: int,
) -> None:
    """Open the workbench: review the changes to POSTS, write rules, create a study.

    It saves what you decide in preedit.yaml, so it listens on this machine only.
    """
    from tempfile import TemporaryDirectory

    from preedit.authoring.corpus import Corpus
    from preedit.authoring.workspace import Workspace
    from preedit.evalapp.server import run
    from preedit.evalapp.workbench.app import workbench_page
    from preedit.evalapp.workbench.bench import Bench
    from preedit.io.records.posts import Reading
    from preedit.study.links import Address, link
    from preedit.study.store import new_key

    if pipeline.engine:
        _ = pipeline.translator  # a wrong engine or a missing target is reported here
    reading = Reading(fields, lines, input_format, encoding)
    corpus = Corpus(posts, reading, pipeline.markup) if posts else None
    workspace, key = Workspace(pipeline, corpus, decisions), new_key()

    def announce(url: str) -> None:
        say(f"workbench  {link(url, key)}")
        report("Open this link in a browser. Stop with Ctrl+C.")

    with TemporaryDirectory(prefix="preedit-") as scratch:
        bench = Bench(key, workspace, Path(scratch), reading)
        run(partial(workbench_page, bench), Address(port=port), announce)
