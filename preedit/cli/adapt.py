"""`preedit adapt`"""

import math
from collections.abc import Sequence
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

import click

from preedit.cli.bundles import bundled
from preedit.cli.corpus_options import field_option, seed_option
from preedit.cli.options import (
    PATH,
    editor_options,
    encoding_option,
    markup_option,
    split_commas,
    with_pipeline,
)
from preedit.cli.output import report, say

if TYPE_CHECKING:
    from preedit import Pipeline, Recipe

_SECONDS_BETWEEN_LINES = 10


def _weighted(_context: object, _option: object, given: Sequence[str]) -> list[tuple[Path, float]]:
    corpora = []
    for text in given:
        name, sign, number = text.rpartition("=")
        if not sign or Path(text).exists():
            name, number = text, "1"
        try:
            corpora.append((Path(name), float(number)))
        except ValueError:
            raise click.BadParameter(f"'{text}': a weight is a number, such as 0.5") from None
    return corpora


def _sizes(context: object, option: object, given: tuple[str, ...]) -> list[int]:
    return [click.IntRange(1)(size) for size in split_commas(context, option, given)]


@click.command()
@click.argument(
    "corpora", nargs=-1, required=True, metavar="CORPUS[=WEIGHT]...", callback=_weighted
)
@click.option("-o", "--output", required=True, type=PATH, help="The new model's folder.")
@click.option(
    "--engine",
    metavar="SPEC",
    help="The local model to start from, by name or folder. Default: that of the language pair.",
)
@click.option("--valid", type=PATH, help="Pairs that choose the best epoch. Default: held out.")
@click.option("--test", type=PATH, help="In-domain pairs to measure the gain. Default: held out.")
@click.option("--general", type=PATH, help="Pairs from other domains, to measure the loss.")
@click.option(
    "--curve",
    multiple=True,
    metavar="N,N...",
    callback=_sizes,
    help="Also train on so many pairs of the first corpus, for a learning curve.",
)
@click.option("--epochs", type=click.IntRange(1, 1000), default=3, show_default=True)
@click.option(
    "--learning-rate", type=click.FloatRange(0, 1, min_open=True), help="Default: by the model."
)
@click.option("--batch-tokens", type=click.IntRange(1), default=512, show_default=True)
@seed_option
@click.option("--lowercase", is_flag=True, help="Ignore case in the scores.")
@field_option
@click.option("--ref", metavar="NAME", help="The field with the translations (default: reference).")
@encoding_option
@editor_options
@markup_option
@click.option("--raw", is_flag=True, help="Do not test with pre-editing.")
@with_pipeline
@bundled("recipe", "corpus.adaptation_report:Recipe")
def adapt(
    pipeline: "Pipeline",
    recipe: "Recipe",
    corpora: list[tuple[Path, float]],
    output: Path,
    valid: Path | None,
    test: Path | None,
    general: Path | None,
    lowercase: bool,
    field: str,
    ref: str | None,
    encoding: str,
    raw: bool,
) -> None:
    """Fine-tune a local model on parallel corpora, the one nearest your posts first.

    A CORPUS is a record file, or NAME.en with its translations beside it in NAME.de. Its WEIGHT is
    how often an epoch goes through it. Repeat the command to resume an interrupted run.
    """
    from preedit import CorpusFile, adapt_model
    from preedit.corpus.adaptation_report import ADAPTED, BOTH, IN_DOMAIN
    from preedit.io.records.model import format_of

    def corpus(path: Path) -> CorpusFile:
        return CorpusFile(path, ref if format_of(path) else None, field, encoding)

    found = adapt_model(
        pipeline,
        [(corpus(path), weight) for path, weight in corpora],
        output,
        recipe,
        valid=valid and corpus(valid),
        test=test and corpus(test),
        general=general and corpus(general),
        raw=raw,
        lowercase=lowercase,
        progress=ShownProgress(),
    )
    say(str(found))
    chrf = found.scores[IN_DOMAIN]["chrF"]
    if (gain := chrf[ADAPTED].difference) and gain.low <= 0:
        report("warning: the adapted model is not clearly better than its base")
    edits_help = BOTH in chrf and chrf[BOTH].score.value > chrf[ADAPTED].score.value
    report(f"Translate with --engine {output}{'' if edits_help else ' --raw'}")


class ShownProgress:
    def stage(self, message: str) -> None:
        report(message)
        self._first: tuple[int, float] | None = None
        self._shown_at = monotonic()

    def step(self, done: int, total: int, validation_loss: Sequence[float]) -> None:
        now = monotonic()
        first, start = self._first = self._first or (done, now)
        if done == total or (done > first and now - self._shown_at > _SECONDS_BETWEEN_LINES):
            self._shown_at = now
            minutes = math.ceil((total - done) * (now - start) / max(done - first, 1) / 60)
            loss = f"validation loss {validation_loss[-1]:.3f}"
            report(f"  step {done:,} of {total:,}, {loss}, {minutes:,} min left")
