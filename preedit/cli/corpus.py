"""`preedit corpus`: the commands that build a corpus."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from preedit.cli.corpus_options import field_option, one_language, seed_option
from preedit.cli.options import (
    PATH,
    editor_options,
    encoding_option,
    engine_options,
    format_option,
    make_translator,
    markup_option,
    together,
)
from preedit.cli.output import columns, report
from preedit.cli.progress import progress
from preedit.errors import PreeditError

if TYPE_CHECKING:
    from preedit.corpus.files import CorpusFile, Destination, Entry

_MOST_PROBLEMS_SHOWN = 100
_ANY_LANGUAGE = "any"

_file_options = together(
    click.argument("source", type=PATH),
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


@click.group()
def corpus() -> None:
    """Clean, sample and synthesise corpora for `adapt` and `evaluate`.

    Files hold one segment a line, or are record files.
    """


@corpus.command()
@_file_options
@_pair_options
@click.option("--lang", "language", metavar="LANG", help="Default: by the extension, else en.")
@click.option(
    "--max-ratio",
    type=click.FloatRange(1),
    default=2.0,
    show_default=True,
    help="How many times longer than the other a side may be.",
)
@click.option("--rejected", type=PATH, help="A record file for the dropped pairs, with reasons.")
def clean(max_ratio: float, rejected: Path | None, **given: Any) -> None:
    """Drop the empty, duplicate and badly length-matched pairs of SOURCE."""
    from preedit.corpus.clean import judged
    from preedit.corpus.files import Destination
    from preedit.io.records.model import format_of

    source, destination = _files(given, is_parallel=True)
    if rejected and not format_of(rejected):
        raise click.UsageError("--rejected writes .jsonl, .csv, .tsv or .xlsx")
    if rejected and any(
        path and path.resolve() == rejected.resolve() for path in destination.paths
    ):
        raise click.UsageError("-o and --rejected name the same file")
    dropped: Counter[str] = Counter()
    with ExitStack() as stack:
        show_progress = stack.enter_context(progress("pairs"))
        aside = Destination.plan(rejected, source, ("", None)) if rejected else None
        reject = stack.enter_context(aside.open(["reason"])) if aside else None

        def kept() -> "Iterator[Entry]":
            for count, (entry, reason) in enumerate(judged(source.entries(), max_ratio), start=1):
                show_progress(count)
                if reason is None:
                    yield entry
                    continue
                dropped[reason] += 1
                if reject:
                    reject(entry, reason=reason)

        written = destination.write_all(kept())
    _report_counts(written, dropped, "pairs", destination)


@corpus.command()
@_file_options
@_pair_options
@click.option("--size", type=click.IntRange(1), help="How many to keep. Default: all that pass.")
@click.option("--like", type=PATH, help="Your own posts. Those most like them come first.")
@click.option(
    "--lang",
    "language",
    metavar="LANG",
    help="The language to keep, or any. Default: by the extension, else en.",
)
@click.option(
    "--min-length",
    type=click.IntRange(0),
    default=20,
    show_default=True,
    help="In characters, without links and handles.",
)
@click.option(
    "--similarity",
    type=click.FloatRange(0.5, 1),
    default=0.7,
    show_default=True,
    help="From which two posts are near-duplicates.",
)
@click.option(
    "--url-share",
    type=click.FloatRange(0, 1),
    default=0.25,
    show_default=True,
    help="The most that posts with a URL may make up.",
)
@seed_option
def sample(like: Path | None, **given: Any) -> None:
    """Choose distinct posts of SOURCE in one language: at random, or those most like your own."""
    from preedit.corpus.files import CorpusFile
    from preedit.corpus.sample import Sampling, sampled
    from preedit.io.records.jobs import check_outputs

    is_any = given["language"] == _ANY_LANGUAGE
    given["language"] = None if is_any else given["language"]
    source, destination = _files(given, is_parallel=bool(given["ref"] or given["target"]))
    names = ("size", "min_length", "similarity", "url_share", "seed")
    sampling = Sampling(
        language=None if is_any else given["language"], **{name: given[name] for name in names}
    )
    own = None
    if like:
        check_outputs([path for path in destination.paths if path], [like])
        own = CorpusFile(like, None, given["field"], given["encoding"]).texts()
    dropped: Counter[str] = Counter()
    with progress("posts") as show_progress:
        entries = sampled(source.entries(), sampling, dropped, own, show_progress)
        written = destination.write_all(entries)
    _report_counts(written, dropped, "posts", destination)
    if written < (sampling.size or 0):
        report(f"warning: --size asks for {sampling.size:,}, but no more pass")


@corpus.command()
@_file_options
@editor_options
@markup_option
@engine_options
@click.option("--raw", is_flag=True, help="Do not pre-edit.")
def synthesise(raw: bool, **given: Any) -> None:
    """Pair each post of SOURCE, as it was typed, with the translation of its pre-edited form.

    Repeat the command to resume an interrupted run.
    """
    from preedit.corpus.files import CorpusFile
    from preedit.corpus.synthesise import FAILED, UNTRANSLATED, synthesised
    from preedit.files.apply import RecordFlow

    languages = one_language(given), given["target"]
    source = CorpusFile(
        given["source"], None, given["field"], given["encoding"], given["input_format"]
    )
    destination = _destination(given, source, languages)
    editor, translator = make_translator(given | {"markup": given["markup"] or "auto"})
    pipeline = RecordFlow(source.input.fields, None if raw else editor, translator, given["markup"])
    outcomes: Counter[str] = Counter()
    with progress("posts") as show_progress:

        def on_post(entry: "Entry", reason: str | None) -> None:
            outcomes[reason or ""] += 1
            show_progress(outcomes.total())
            if entry.record.problem and outcomes[reason or ""] <= _MOST_PROBLEMS_SHOWN:
                report(f"error: {entry.record.place}: {entry.record.problem}")

        written = destination.write_all(synthesised(source, pipeline, on_post))
    report(f"Engine {translator.signature}: {translator.sent:,} texts sent")
    del outcomes[""]
    _report_counts(written, outcomes, "posts", destination)
    if outcomes[FAILED] or outcomes[UNTRANSLATED]:
        sys.exit(1)


def _files(given: dict[str, Any], *, is_parallel: bool) -> "tuple[CorpusFile, Destination]":
    """Also settles `given["language"]`."""
    from preedit.corpus.files import CorpusFile, language_of
    from preedit.lang.codes import language_name

    language = given["language"] = given["language"] or language_of(given["source"]) or "en"
    for code in filter(None, (language, given["target"])):
        language_name(code)
    source = CorpusFile(
        given["source"], given["ref"], given["field"], given["encoding"], given["input_format"]
    )
    if not is_parallel:
        return source, _destination(given, source, None)
    source = source.parallel(language, given["target"])
    languages = language, given["target"] or language_of(source.ref_path)
    return source, _destination(given, source, languages)


def _destination(
    given: dict[str, Any], source: "CorpusFile", languages: tuple[str, str | None] | None
) -> "Destination":
    from preedit.cli.guard import guard_outputs
    from preedit.corpus.files import Destination

    destination = Destination.plan(given["output"], source, languages)
    guard_outputs(destination.paths, source.paths)
    return destination


def _report_counts(kept: int, dropped: Counter[str], unit: str, to: "Destination") -> None:
    where = " and ".join(str(path) for path in to.paths if path and kept)
    report(f"Kept {kept:,} of {kept + dropped.total():,} {unit}{f' in {where}' * bool(where)}")
    if counts := (+dropped).most_common():
        report(columns(((reason, f"{count:9,}") for reason, count in counts), "  "))
    if not kept:
        raise PreeditError(f"no {unit} are left, so nothing was written")
