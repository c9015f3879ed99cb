"""`preedit app`"""

from functools import partial
from pathlib import Path
from typing import Any

import click

from preedit.cli.options import (
    PATH,
    editor_options,
    engine_options,
    input_options,
    make_editor,
    make_translator,
    markup_option,
)
from preedit.cli.output import report, say
from preedit.cli.study_options import port_option


@click.command()
@click.argument("posts", required=False, type=PATH)
@editor_options
@engine_options
@markup_option
@input_options
@click.option(
    "--decisions",
    type=PATH,
    default="preedit-review.sqlite",
    help="Where review decisions are kept. Default: preedit-review.sqlite.",
)
@port_option
def app(
    posts: Path | None,
    markup: str | None,
    lines: bool,
    fields: tuple[str, ...],
    input_format: str | None,
    encoding: str,
    decisions: Path,
    port: int,
    **options: Any,
) -> None:
    """Open the workbench: write and try rules, review the edits of POSTS, create a study.

    It can write files, so it listens on this machine only.
    """
    from preedit.authoring.review import Decisions, Review
    from preedit.evalapp.server import run
    from preedit.evalapp.workbench.app import workbench_page
    from preedit.evalapp.workbench.bench import Bench
    from preedit.io.records.read import Input
    from preedit.study.links import Address, link
    from preedit.study.store import new_key

    options["markup"] = markup or "auto"
    editor, translator = (
        make_translator(options) if options["engine"] else (make_editor(**options), None)
    )
    reading = Input(posts or Path(), fields, lines, input_format, encoding)
    corpus = Review(editor, reading) if posts else None
    bench = Bench(new_key(), editor, translator, Decisions(decisions), reading, corpus)

    def announce(url: str) -> None:
        say(f"workbench  {link(url, bench.key)}")
        report("Open this link in a browser. Stop with Ctrl+C.")

    run(partial(workbench_page, bench), Address(port=port), announce)
