"""`preedit corpus`: the commands that build a corpus."""

import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from preedit.cli.bundles import bundled
from preedit.cli.corpus_options import field_option, seed_option
from preedit.cli.options import (
    PATH,
    editor_options,
    encoding_option,
    engine_options,
    format_option,
    markup_option,
    together,
    with_pipeline,
)
from preedit.cli.output import columns, report
from preedit.cli.progress import progress
from preedit.errors import PreeditError

if TYPE_CHECKING:
    from preedit import CorpusFile, Pipeline, Sampling
    from preedit.corpus.tally import Tally

_MOST_PROBLEMS_SHOWN = 100

_with_source = bundled("source", "corpus.files:CorpusFile", format="input_format")
_file_options = together(
    click.argument("path", type=PATH, metavar="SOURCE"),
    click.option(
        "-o",
        "--output",
        type=PATH,
        help="A record file, or plain text: for pairs, NAME gives NAME.en and NAME.de. "
        "Default: standard output.",
    ),
    field_option,
    format_option,
    encoding_option,
)
_pair_options = together(
    click.option("--ref", metavar="FILE", help="The translations: a file, or a field of SOURCE."),
    click.option("--target", metavar="LANG", help="Their language. Default: by their extension."),
)


def _limit(flag: str, kind: Any, default: float, text: str) -> Callable[[Any], Any]:
    return click.option(flag, type=kind, default=default, show_default=True, help=text)


def _or_any(context: click.Context, _option: object, language: str | None) -> str | None:
    context.params["any_language"] = language == "any"
    return None if language == "any" else language


@click.group()
def corpus() -> None:
    """Clean, sample and synthesise corpora for `adapt` and `evaluate`.

    Files hold one segment a line, or are record files.
    """


@corpus.command()
@_file_options
@_pair_options
@click.option("--lang", "language", metavar="LANG", help="Default: by the extension, else en.")
@_limit("--max-ratio", click.FloatRange(1), 2.0, "How many times longer a side may be.")
@click.option("--rejected", type=PATH, help="A record file for the dropped pairs, with reasons.")
@_with_source
def clean(
    source: "CorpusFile", output: Path | None, max_ratio: float, rejected: Path | None
) -> None:
    """Drop the empty, duplicate and badly length-matched pairs of SOURCE."""
    from preedit import clean_corpus

    with progress("pairs") as shown:
        tally = clean_corpus(
            source, output, max_ratio=max_ratio, rejected=rejected, on_progress=shown
        )
    _show(tally)


@corpus.command()
@_file_options
@_pair_options
@click.option("--size", type=click.IntRange(1), help="How many to keep. Default: all that pass.")
@click.option("--like", type=PATH, help="Your own posts. Those most like them come first.")
@click.option(
    "--lang",
    "language",
    metavar="LANG",
    callback=_or_any,
    help="The language to keep, or any. Default: by the extension, else en.",
)
@_limit("--min-length", click.IntRange(0), 20, "In characters, without links and handles.")
@_limit("--similarity", click.FloatRange(0.5, 1), 0.7, "From which two posts are near-duplicates.")
@_limit("--url-share", click.FloatRange(0, 1), 0.25, "The most that posts with a URL may make up.")
@seed_option
@_with_source
@bundled("sampling", "corpus.sample:Sampling")
def sample(
    source: "CorpusFile", output: Path | None, sampling: "Sampling", like: Path | None
) -> None:
    """Choose distinct posts of SOURCE in one language: at random, or those most like your own."""
    from preedit import sample_corpus

    with progress("posts") as show_progress:
        tally = sample_corpus(source, output, sampling, like=like, on_progress=show_progress)
    _show(tally)
    if tally.kept < (sampling.size or 0):
        report(f"warning: --size asks for {sampling.size:,}, but no more pass")


@corpus.command()
@_file_options
@editor_options
@markup_option
@engine_options
@click.option("--raw", is_flag=True, help="Do not pre-edit.")
@with_pipeline
@_with_source
def synthesise(pipeline: "Pipeline", source: "CorpusFile", output: Path | None, raw: bool) -> None:
    """Pair each post of SOURCE, as it was typed, with the translation of its pre-edited form.

    Repeat the command to resume an interrupted run.
    """
    from preedit import synthesise_corpus

    problems = count()

    def on_problem(message: str) -> None:
        if next(problems) < _MOST_PROBLEMS_SHOWN:
            report(f"error: {message}")

    with progress("posts") as shown:
        tally = synthesise_corpus(
            pipeline, source, output, raw=raw, on_progress=shown, on_problem=on_problem
        )
    report(f"Engine {pipeline.translator.signature}: {pipeline.translator.sent:,} texts sent")
    _show(tally)
    if next(problems):
        sys.exit(1)


def _show(tally: "Tally") -> None:
    report(tally.title)
    if counts := tally.dropped.most_common():
        report(columns(((reason, f"{number:9,}") for reason, number in counts), "  "))
    if not tally.kept:
        raise PreeditError(f"no {tally.unit} are left, so nothing was written")
