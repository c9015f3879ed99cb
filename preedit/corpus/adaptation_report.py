"""How a model was adapted, and what it gained and lost."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from preedit.evaluate.findings import Score, plain
from preedit.evaluate.report import signature_section
from preedit.evaluate.tables import score_table
from preedit.report.base import Figures, Report
from preedit.report.model import Section, Table

BASE, ADAPTED, BOTH = "base", "adapted", "both"
IN_DOMAIN, GENERAL = "in-domain", "general"

Scores = dict[str, dict[str, Score]]  # by metric, then by system


@dataclass(frozen=True)
class Recipe:
    """The fields are options of `preedit adapt`. The last four are taken from the pipeline."""

    epochs: int = 3
    learning_rate: float | None = None  # None for the model family's default
    batch_tokens: int = 512
    seed: int = 0
    curve: Sequence[int] = ()  # further models are trained on so many pairs of the first corpus
    target: str = ""
    source: str = "en"
    base: str | None = None  # None for the language pair's default
    markup: str = "auto"


@dataclass(frozen=True, repr=False)
class Adaptation(Report):
    recipe: Recipe
    pairs: dict[str, int]
    skipped: dict[str, int]  # training pairs, by reason
    validation_loss: list[float]  # before training, and after each epoch
    scores: dict[str, Scores]  # by test set
    signatures: dict[str, str]

    @property
    def title(self) -> str:
        return f"Adapting {self.recipe.base}"

    def to_dict(self) -> Figures:
        """Each test set's scores are laid out as the `systems` of an evaluation."""
        scores = {
            name: {s: {m: it[s] for m, it in by_metric.items()} for s in by_metric["chrF"]}
            for name, by_metric in self.scores.items()
        }
        return {"version": 1, **asdict(self), "scores": plain(scores)}

    def records(self) -> dict[str, list[Figures]]:
        systems = [
            {"test": test, "system": system, "metric": metric, **score.record()}
            for test, by_metric in self.scores.items()
            for metric, scores in by_metric.items()
            for system, score in scores.items()
        ]
        epochs = [{"epoch": n, "validation_loss": it} for n, it in enumerate(self.validation_loss)]
        return {"systems": systems, "epochs": epochs}

    def sections(self) -> list[Section]:
        losses = self.validation_loss
        best = losses.index(min(losses[1:]), 1)
        rows = [(str(n), f"{loss:.3f}", "kept" * (n == best)) for n, loss in enumerate(losses)]
        training = Section("Training")
        training.add(
            "Pairs: " + ", ".join(f"{count:,} {name}" for name, count in self.pairs.items()),
            *(f"Not trained on, {reason}: {count:,}" for reason, count in self.skipped.items()),
            Table(["epoch", "validation loss", ""], rows),
        )
        tests = [
            score_section(f"On {self.pairs[name]:,} {name} pairs", scores)
            for name, scores in self.scores.items()
        ]
        if GENERAL not in self.scores:
            tests[-1].add(
                "The loss on other domains was not measured. Give such pairs with --general."
            )
        return [training, *tests, signature_section(self.signatures)]


def score_section(title: str, scores: Scores) -> Section:
    section = Section(title)
    for metric, systems in scores.items():
        base, *others = (system.score.value for system in systems.values())
        changes = ["", *(f"{value / base - 1:+.1%}" if base else "" for value in others)]
        table = score_table(systems, metric)
        rows = [(*row, change) for row, change in zip(table.rows, changes, strict=True)]
        section.add(Table([*table.header, "relative"], rows))
    return section
