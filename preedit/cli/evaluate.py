"""`preedit evaluate`"""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from preedit.cli.options import (
    PATH,
    editor_options,
    encoding_option,
    engine_options,
    make_editor,
    make_translator,
    markup_option,
)
from preedit.cli.output import report, say
from preedit.cli.progress import progress
from preedit.errors import PreeditError

if TYPE_CHECKING:
    from preedit.editor import Editor
    from preedit.evaluate.corpus import Corpus
    from preedit.evaluate.report import EvaluationReport
    from preedit.evaluate.scoring import Scorer
    from preedit.evaluate.translations import Translations

_MOST_PROBLEMS_SHOWN = 100
_OUTPUTS = ("export", "export_scoring", "json_file", "html", "write_profile")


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
    multiple=True,
    type=click.Choice(["chrf", "bleu", "ter"], case_sensitive=False),
    help="Default: all three. The first judges the rules.",
)
@click.option("--lowercase", is_flag=True, help="Ignore case.")
@click.option("--export-scoring", type=PATH, help="Write every translation, for an outside metric.")
@click.option("--scores", type=PATH, help="Scores for each segment from an outside metric.")
@click.option("--lower-is-better", is_flag=True, help="In the file of --scores.")
@click.option("--no-rules", is_flag=True, help="Skip the analysis of each rule.")
@click.option(
    "--json", "json_file", type=PATH, help="Write the report as JSON; - for standard output."
)
@click.option("--html", type=PATH, help="Write the report as one HTML page.")
@click.option("--write-profile", type=PATH, help="Save a profile without the harmful rules.")
def evaluate(**given: Any) -> None:
    """Measure what pre-editing, and each rule, does to the translation of SOURCE.

    Files hold one segment a line, or are record files. Where SOURCE is a record file, the name of
    one of its fields can stand for any FILE.
    """
    from preedit.evaluate.evaluation import Evaluation
    from preedit.evaluate.scoring import export_for_scoring
    from preedit.evaluate.translations import export_sources

    _check_options(given)
    corpus = _corpus(given)
    scorers = [] if given["export"] else _scorers(given, corpus)
    with progress("segments") as show_progress:
        editor, translations = _tools(given, corpus, show_progress)
        evaluation = Evaluation(corpus, editor, translations, by_rule=not given["no_rules"])
        if given["export"]:
            export_sources(given["export"], evaluation.sources())
            report(f"Translate {given['export']}, then pass both files to --import.")
            return
        if given["export_scoring"]:
            export_for_scoring(given["export_scoring"], evaluation.samples(), corpus)
        selects = bool(given["write_profile"])
        found = evaluation.report(scorers, selects=selects) if scorers else None
    if found:
        _write(found, editor, given)
    else:
        report(f"Add a score to each record of {given['export_scoring']}, then pass --scores.")
    if translations and translations.failures:
        for text, cause in [*translations.failures.items()][:_MOST_PROBLEMS_SHOWN]:
            report(f"error: the segment {text[:80]!r}: {cause}")
        report(
            f"Texts not translated in full, and scored as they are: {len(translations.failures):,}"
        )
        sys.exit(1)


def _check_options(given: dict[str, Any]) -> None:
    from preedit.cli.guard import guard_outputs
    from preedit.io.records.model import format_of
    from preedit.lang.codes import language_name

    if not given["target"]:
        raise click.UsageError("name the language of the translations, such as --target de")
    language_name(given["target"])
    if sum(bool(given[name]) for name in ("engine", "export", "imported")) > 1:
        raise click.UsageError("give only one of --engine, --export and --import")
    if given["language"] == "auto" and _is_round_trip(given):
        raise click.UsageError(
            "a round trip needs one language to come back to. Give --ref, or name it with --lang"
        )
    if given["write_profile"] and (given["no_rules"] or _has_only_ready_translations(given)):
        raise click.UsageError("--write-profile needs the analysis of each rule")
    if given["export_scoring"] and not format_of(given["export_scoring"]):
        raise click.UsageError("--export-scoring writes .jsonl, .csv, .tsv or .xlsx")
    inputs = [given[name] for name in ("source", "human", "posts", "scores")]
    inputs += [*given["ref"], *(given["imported"] or ())]
    inputs += [_named(text)[1] for text in given["translation"]]
    outputs = [given[name] for name in _OUTPUTS if given[name] and str(given[name]) != "-"]
    guard_outputs(outputs, [Path(path) for path in inputs if path])


def _has_only_ready_translations(given: dict[str, Any]) -> bool:
    return bool(given["translation"]) and not (given["engine"] or given["imported"])


def _named(text: str) -> tuple[str, str]:
    name, _, where = text.partition("=")
    return (name, where) if where and not Path(text).exists() else (Path(text).name, text)


def _corpus(given: dict[str, Any]) -> "Corpus":
    from preedit.evaluate.corpus import Corpus, ParallelFiles

    files = ParallelFiles(given["source"], given["field"], given["encoding"])
    ready = dict(map(_named, given["translation"]))
    if len(ready) < len(given["translation"]):
        raise click.UsageError("two translations have the same name. Name them: NAME=FILE")

    def read(where: str) -> list[str]:
        return files.read(where, given["field"])

    return Corpus(
        files.sources,
        [read(where) for where in given["ref"]],
        read(given["human"]) if given["human"] else None,
        read(given["posts"]) if given["posts"] else None,
        {name: read(where) for name, where in ready.items()},
    )


def _is_round_trip(given: dict[str, Any]) -> bool:
    return not any(given[name] for name in ("ref", "scores", "export_scoring", "export"))


def _scorers(given: dict[str, Any], corpus: "Corpus") -> "list[Scorer]":
    from preedit.evaluate.metrics import LABELS, Metric
    from preedit.evaluate.scoring import MetricScorer, OutsideScorer

    scorers: list[Scorer] = []
    if given["scores"]:
        scorers.append(
            OutsideScorer(given["scores"], corpus, lower_is_better=given["lower_is_better"])
        )
    if _is_round_trip(given) and (given["translation"] or given["imported"]):
        raise click.UsageError("ready translations need --ref or --scores")
    if given["ref"] or _is_round_trip(given):
        language = given["target"] if given["ref"] else given["language"]
        for name in dict.fromkeys(given["metric"] or LABELS):
            scorers.append(MetricScorer(Metric(name, language, given["lowercase"]), corpus))
    if given["write_profile"] and not any(scorer.covers_rules for scorer in scorers):
        raise PreeditError("--write-profile needs --ref, or scores for all of --export-scoring")
    return scorers


def _tools(
    given: dict[str, Any], corpus: "Corpus", show_progress: Callable[[int], None]
) -> "tuple[Editor, Translations | None]":
    from preedit.evaluate.translations import from_engine, from_files

    given = given | {"markup": given["markup"] or "auto"}
    if given["imported"]:
        return make_editor(**given), from_files(*given["imported"])
    if given["export"] or _has_only_ready_translations(given):
        return make_editor(**given), None
    editor, translator = make_translator(given)
    translator.open_for(corpus.sources, editor.markup)
    try:
        spec = given["back_engine"] or given["engine"]
        back = translator.reversed(spec) if _is_round_trip(given) else None
    except PreeditError as error:
        raise PreeditError(f"{error}\nWithout --ref, a round trip needs a --back-engine.") from None
    return editor, from_engine(translator, back, editor.markup, show_progress)


def _write(found: "EvaluationReport", editor: "Editor", given: dict[str, Any]) -> None:
    from preedit.authoring.saved_profiles import save_profile
    from preedit.io.records.write import whole_file

    is_json_shown = str(given["json_file"]) == "-"
    if not is_json_shown:
        say(str(found))
    if given["json_file"]:
        with whole_file(None if is_json_shown else given["json_file"]) as file:
            file.write(json.dumps(found.to_dict(), indent=2).encode() + b"\n")
    if given["html"]:
        with whole_file(given["html"]) as file:
            file.write(found.to_html().encode(errors="replace"))
    if found.selection:
        evidence = "a round trip, which is weak evidence" if found.is_round_trip else found.metric
        about = f"Chosen for {given['target']} with {found.signatures['engine']}, by {evidence}."
        save_profile(given["write_profile"], editor, found.selection.dropped, about)
