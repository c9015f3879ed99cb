"""An evaluation from start to end."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from preedit.editor import as_list
from preedit.errors import PreeditError
from preedit.evaluate.corpus import Corpus
from preedit.evaluate.experiment import Experiment
from preedit.evaluate.metrics import LABELS, Metric
from preedit.evaluate.report import EvaluationReport
from preedit.evaluate.scoring import MetricScorer, OutsideScorer, Scorer, export_for_scoring
from preedit.evaluate.translations import Translations, export_sources, from_engine, from_files
from preedit.files.outputs import guarded
from preedit.files.saved_profiles import save_profile
from preedit.io.records.model import format_to_write
from preedit.lang.codes import language_name
from preedit.pipeline import Pipeline
from preedit.translate import Translator


@dataclass(frozen=True, kw_only=True)
class Method:
    """How an evaluation translates and scores. The fields are options of `preedit evaluate`."""

    metrics: Sequence[str] = ()  # the first judges the rules; empty for chrf, bleu and ter
    lowercase: bool = False
    scores: str | Path | None = None  # from an outside metric
    lower_is_better: bool = False
    by_rule: bool = True
    back_engine: str | None = None
    imported: tuple[str | Path, str | Path] | None = None  # an export, and its translation


@dataclass
class Evaluation:
    """Measures what a pipeline's pre-editing, and each of its rules, does to translations."""

    pipeline: Pipeline
    corpus: Corpus
    method: Method = field(default_factory=Method)
    on_progress: Callable[[int], None] = lambda segments: None
    # Why a text was not translated in full. What is missing is scored as a copy of the text.
    failures: dict[str, str] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        if not self.pipeline.target:
            raise PreeditError("name the language of the translations, such as --target de")
        language_name(self.pipeline.target)

    def report(self, write_profile: str | Path | None = None) -> EvaluationReport:
        """With neither references nor scores, each text is translated there and back.

        `write_profile` saves a profile without the rules that harm on one half of the posts.
        """
        is_round_trip = not (self.corpus.references or self.method.scores)
        language = self.pipeline.language if is_round_trip else str(self.pipeline.target)
        scorers = self._scorers(language, is_round_trip)
        if write_profile and (not self.method.by_rule or self._has_only_ready_translations):
            raise PreeditError("--write-profile needs the analysis of each rule")
        if write_profile and not any(scorer.covers_rules for scorer in scorers):
            raise PreeditError("--write-profile needs --ref, or scores for all of --export-scoring")
        with self._guard([Path(write_profile)] if write_profile else []):
            experiment = self._experiment(self._round_trip()) if is_round_trip else self._one_way
            found = experiment.report(scorers, selects=bool(write_profile))
            found.language, found.failures, found.guard = language, self.failures, self._guard
            if write_profile and found.selection:
                self._save_profile(Path(write_profile), found, found.selection.dropped)
        return found

    def _save_profile(self, path: Path, found: EvaluationReport, dropped: list[str]) -> None:
        evidence = "a round trip, which is weak evidence" if found.is_round_trip else found.metric
        engine = found.signatures["engine"]
        about = f"Chosen for {self.pipeline.target} with {engine}, by {evidence}."
        save_profile(path, self.pipeline.editor, dropped, about)

    def export(self, path: str | Path) -> None:
        """Writes the texts that need translating, for `Method.imported`. Needs no engine."""
        with self._guard([Path(path)]):
            export_sources(Path(path), self._experiment(None).sources())

    def export_scoring(self, path: str | Path) -> None:
        """Writes every translation, for an outside metric to fill in `Method.scores`."""
        if format_to_write(Path(path)) is None:
            raise PreeditError("--export-scoring writes .jsonl, .csv, .tsv or .xlsx")
        with self._guard([Path(path)]):
            export_for_scoring(Path(path), self._one_way.samples(), self.corpus)

    @property
    def inputs(self) -> list[Path]:
        others = filter(None, (self.method.scores, *(self.method.imported or ())))
        return [*self.corpus.paths, *map(Path, others)]

    @property
    def _guard(self) -> Callable[[list[Path]], AbstractContextManager[None]]:
        return partial(guarded, sources=self.inputs, pipeline=self.pipeline)

    @property
    def _has_only_ready_translations(self) -> bool:
        return bool(self.corpus.translations) and not (self.pipeline.engine or self.method.imported)

    def _scorers(self, language: str, is_round_trip: bool) -> list[Scorer]:
        method, scorers = self.method, list[Scorer]()
        if is_round_trip and (self.corpus.translations or method.imported):
            raise PreeditError("ready translations need --ref or --scores")
        if is_round_trip and len(self.pipeline.editor.languages.codes) > 1:
            raise PreeditError(
                "a round trip needs one language to come back to. Give --ref, or name it with "
                "--lang"
            )
        if method.scores:
            path = Path(method.scores)
            scorers.append(OutsideScorer(path, self.corpus, lower_is_better=method.lower_is_better))
        if self.corpus.references or is_round_trip:
            for name in dict.fromkeys(map(str.lower, as_list(method.metrics) or LABELS)):
                scorers.append(MetricScorer(Metric(name, language, method.lowercase), self.corpus))
        return scorers

    def _experiment(self, translations: Translations | None) -> Experiment:
        editor = self.pipeline.editor
        return Experiment(self.corpus, editor, translations, by_rule=self.method.by_rule)

    @cached_property
    def _one_way(self) -> Experiment:
        if self.method.imported:
            return self._experiment(from_files(*self.method.imported))
        return self._experiment(None if self._has_only_ready_translations else self._engine(None))

    def _round_trip(self) -> Translations:
        translator, engine = (
            self.pipeline.translator,
            self.method.back_engine or self.pipeline.engine,
        )
        try:
            if not isinstance(engine, str | None):
                raise PreeditError("an engine object translates one way only")
            back = translator.reversed(engine)
        except PreeditError as error:
            hint = "Without --ref, a round trip needs a --back-engine."
            raise PreeditError(f"{error}\n{hint}") from None
        return self._engine(back)

    def _engine(self, back: Translator | None) -> Translations:
        translator, markup = self.pipeline.translator, self.pipeline.editor.markup
        translator.open_for(self.corpus.sources, markup)
        return from_engine(translator, back, markup, self.failures, self.on_progress)
