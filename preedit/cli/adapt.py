"""`preedit adapt`"""

import math
from collections.abc import Sequence
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any

import click

from preedit.cli.corpus_options import field_option, one_language, seed_option
from preedit.cli.options import (
    PATH,
    editor_options,
    encoding_option,
    make_editor,
    markup_option,
    split_commas,
)
from preedit.cli.output import columns, report, say

if TYPE_CHECKING:
    from preedit.corpus.adaptation import Adaptation, Scores

_MOST_WEIGHT = 1000
_SECONDS_BETWEEN_LINES = 10


def _weighted(_context: object, _option: object, given: Sequence[str]) -> list[tuple[Path, float]]:
    corpora = []
    for text in given:
        name, sign, number = text.rpartition("=")
        if not sign or Path(text).exists():
            name, number = text, "1"
        try:
            weight = float(number)
        except ValueError:
            weight = math.nan
        if not 0 < weight <= _MOST_WEIGHT:
            raise click.BadParameter(
                f"'{text}': a weight is a number above 0 and up to {_MOST_WEIGHT:,}, such as 0.5"
            )
        corpora.append((Path(name), weight))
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
def adapt(**given: Any) -> None:
    """Fine-tune a local model on parallel corpora, the one nearest your posts first.

    A CORPUS is a record file, or NAME.en with its translations beside it in NAME.de. Its WEIGHT is
    how often an epoch goes through it. Repeat the command to resume an interrupted run.
    """
    from preedit.corpus import adaptation
    from preedit.corpus.examples import Pair
    from preedit.corpus.files import CorpusFile
    from preedit.corpus.split import Data
    from preedit.io.records.model import format_of

    source, target = one_language(given), given["target"]
    given["markup"] = given["markup"] or "auto"

    def read(path: Path | None) -> list[Pair]:
        if path is None:
            return []
        ref = given["ref"] if format_of(path) else None
        corpus = CorpusFile(path, ref, given["field"], given["encoding"])
        return adaptation.read_pairs(corpus.parallel(source, target))

    train = [(read(path), weight) for path, weight in given["corpora"]]
    names = ("epochs", "learning_rate", "batch_tokens", "seed", "curve", "markup")
    found = adaptation.adapt(
        Data(train, read(given["valid"]), read(given["test"]), read(given["general"])),
        given["output"],
        adaptation.Recipe(target, source, given["engine"], **{n: given[n] for n in names}),
        editor=None if given["raw"] else make_editor(**given),
        lowercase=given["lowercase"],
        progress=ShownProgress(),
    )
    show_adaptation(found)
    chrf = {name: it.score.value for name, it in found.scores[adaptation.IN_DOMAIN]["chrF"].items()}
    edits_help = chrf.get(adaptation.BOTH, 0) > chrf[adaptation.ADAPTED]
    report(f"Translate with --engine {given['output']}{'' if edits_help else ' --raw'}")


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


def show_adaptation(found: "Adaptation") -> None:
    from preedit.corpus.adaptation import ADAPTED, GENERAL, IN_DOMAIN

    say("Pairs: " + ", ".join(f"{count:,} {name}" for name, count in found.pairs.items()))
    for reason, count in found.skipped.items():
        say(f"Not trained on, {reason}: {count:,}")
    losses = found.validation_loss
    best = losses.index(min(losses[1:]), 1)
    rows = [(str(n), f"{loss:.3f}", "kept" * (n == best)) for n, loss in enumerate(losses)]
    say("\n" + columns([("epoch", "validation loss", ""), *rows]))
    for name, scores in found.scores.items():
        say(f"\nOn {found.pairs[name]:,} {name} pairs")
        show_scores(scores)
    if GENERAL not in found.scores:
        say("\nThe loss on other domains was not measured. Give such pairs with --general.")
    say("\n" + columns(found.signatures.items()))
    gain = found.scores[IN_DOMAIN]["chrF"][ADAPTED].difference
    if gain and gain.low <= 0:
        report("warning: the adapted model is not clearly better than its base")


def show_scores(scores: "Scores") -> None:
    from preedit.evaluate.tables import score_table

    for metric, systems in scores.items():
        base, *others = (system.score.value for system in systems.values())
        changes = ["relative", "", *(f"{v / base - 1:+.1%}" if base else "" for v in others)]
        table = score_table(systems, metric)
        rows = zip([table.header, *table.rows], changes, strict=True)
        say(columns(((*row[:5], change) for row, change in rows), "  "))
