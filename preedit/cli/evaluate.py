"""`preedit evaluate`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from preedit.cli.bundles import bundled
from preedit.cli.options import (
    PATH,
    editor_options,
    encoding_option,
    engine_options,
    markup_option,
    with_pipeline,
)
from preedit.cli.output import report, say
from preedit.cli.progress import progress

if TYPE_CHECKING:
    from preedit import Method, Pipeline

_MOST_PROBLEMS_SHOWN = 100


def _named(_context: object, _option: object, texts: tuple[str, ...]) -> dict[str, str]:
    named: dict[str, str] = {}
    for text in texts:
        name, _, where = text.partition("=")
        named |= {name: where} if where and not Path(text).exists() else {Path(text).name: text}
    if len(named) < len(texts):
        raise click.UsageError("two translations have the same name. Name them: NAME=FILE")
    return named


@click.command()
@click.argument("source", type=PATH)
@click.option("--ref", multiple=True, metavar="FILE", help="Reference translations. May repeat.")
@click.option("--human", metavar="FILE", help="The sources as a person edited them.")
@click.option("--posts", metavar="FILE", help="Each segment's post id, where segments share posts.")
@click.option("--field", default="text", metavar="NAME", help="The field to read in record files.")
@encoding_option
@editor_options
@markup_option
@engine_options
@click.option("--back-engine", metavar="SPEC", help="For a round trip. Default: the same engine.")
@click.option(
    "--translation",
    "translations",
    callback=_named,
    multiple=True,
    metavar="[NAME=]FILE",
    help="A ready translation, in place of an engine. Name them raw, preedited and human.",
)
@click.option("--export", type=PATH, help="Only write the texts that need translating.")
@click.option(
    "--import",
    "imported",
    nargs=2,
    type=PATH,
    metavar="EXPORTED TRANSLATED",
    help="Read their translations back, in place of an engine.",
)
@click.option(
    "--metric",
    "metrics",
    multiple=True,
    type=click.Choice(["chrf", "bleu", "ter"], case_sensitive=False),
    help="Default: all three. The first judges the rules.",
)
@click.option("--lowercase", is_flag=True, help="Ignore case.")
@click.option("--export-scoring", type=PATH, help="Write every translation, for an outside metric.")
@click.option("--scores", type=PATH, help="Scores for each segment from an outside metric.")
@click.option("--lower-is-better", is_flag=True, help="In the file of --scores.")
@click.option(
    "--no-rules", "by_rule", flag_value=False, default=True, help="Skip the analysis of each rule."
)
@click.option(
    "--json", "json_file", type=PATH, help="Write the report as JSON; - for standard output."
)
@click.option("--html", type=PATH, help="Write the report as one HTML page.")
@click.option("--write-profile", type=PATH, help="Save a profile without the harmful rules.")
@with_pipeline
@bundled("method", "evaluate.evaluation:Method")
def evaluate(
    pipeline: "Pipeline",
    method: "Method",
    source: Path,
    ref: tuple[str, ...],
    human: str | None,
    posts: str | None,
    translations: dict[str, str],
    field: str,
    encoding: str,
    export: Path | None,
    export_scoring: Path | None,
    json_file: Path | None,
    html: Path | None,
    write_profile: Path | None,
) -> None:
    """Measure what pre-editing, and each rule, does to the translation of SOURCE.

    Files hold one segment a line, or are record files. Where SOURCE is a record file, the name of
    one of its fields can stand for any FILE.
    """
    from preedit import Corpus, Evaluation
    from preedit.cli.guard import guard_outputs
    from preedit.run.routing import Languages

    if sum(map(bool, (pipeline.engine, export, method.imported))) > 1:
        raise click.UsageError("give only one of --engine, --export and --import")
    codes = Languages(pipeline.language).codes
    corpus = Corpus.read(
        source,
        ref,
        human=human,
        posts=posts,
        translations=translations,
        field=field,
        encoding=encoding,
        language=codes[0] if len(codes) == 1 else None,
        target=pipeline.target,
    )
    is_scored = corpus.references or method.scores or not export_scoring
    if write_profile and (export or not is_scored):
        raise click.UsageError("--write-profile needs --ref, or scores for all of --export-scoring")
    with progress("segments") as show_progress:
        evaluation = Evaluation(pipeline, corpus, method, show_progress)
        outputs = export, export_scoring, json_file, html, write_profile
        guard_outputs([path for path in outputs if path and str(path) != "-"], evaluation.inputs)
        if export:
            evaluation.export(export)
            report(f"Translate {export}, then pass both files to --import.")
            return
        if export_scoring:
            evaluation.export_scoring(export_scoring)
        found = evaluation.report(write_profile) if is_scored else None
    if not found:
        report(f"Add a score to each record of {export_scoring}, then pass --scores.")
    else:
        say(found.to_json().rstrip() if str(json_file) == "-" else str(found))
        for form, path in (("json", json_file), ("html", html)):
            if path and (form, str(path)) != ("json", "-"):
                found.save(path, form)
    if failures := evaluation.failures:
        for text, cause in [*failures.items()][:_MOST_PROBLEMS_SHOWN]:
            report(f"error: the segment {text[:80]!r}: {cause}")
        report(f"Texts not translated in full, and scored as they are: {len(failures):,}")
        sys.exit(1)
