"""Adapts a local model to a mix of corpora, and measures what it gains and loses."""

import json
import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256
from itertools import chain, islice
from pathlib import Path
from typing import Protocol

from preedit.corpus.adaptation_report import (
    ADAPTED,
    BASE,
    BOTH,
    GENERAL,
    IN_DOMAIN,
    Adaptation,
    Recipe,
    Scores,
)
from preedit.corpus.examples import Encoder, Example, Pair
from preedit.corpus.files import CorpusFile, Source, corpus_file
from preedit.corpus.split import Data, separated
from preedit.corpus.workfolder import check_model_folder, work_folder
from preedit.editor import Editor
from preedit.errors import PostError, PreeditError
from preedit.evaluate.compare import compare_systems
from preedit.evaluate.corpus import Corpus
from preedit.evaluate.findings import PREEDITED
from preedit.evaluate.metrics import Metric
from preedit.evaluate.scoring import MetricScorer, Sample
from preedit.pipeline import Pipeline
from preedit.translate import Translator
from preedit.translate.engine import Settings
from preedit.translate.engines import _KINDS
from preedit.translate.engines.convert import converted_model, need
from preedit.translate.engines.families import default_model
from preedit.translate.engines.local import LocalModel

REPORT_FILE = "adaptation.json"
_MOST_WEIGHT = 1000
_LOSSES_FILE = "validation-loss.json"


class Progress(Protocol):
    def stage(self, message: str) -> None: ...

    def step(self, done: int, total: int, validation_loss: Sequence[float]) -> None: ...


class _Quiet:
    def stage(self, message: str) -> None:
        pass

    def step(self, done: int, total: int, validation_loss: Sequence[float]) -> None:
        pass


def read_pairs(corpus: CorpusFile) -> list[Pair]:
    pairs = (
        Pair(entry.text.strip(), (entry.reference or "").strip()) for entry in corpus.entries()
    )
    if filled := [pair for pair in pairs if all(pair)]:
        return filled
    raise PreeditError(f"{corpus.path}: there are no pairs with text on both sides")


def adapt_model(
    pipeline: Pipeline,
    corpora: Source | Sequence[Source | tuple[Source, float]],
    output: str | Path,
    recipe: Recipe | None = None,
    *,
    valid: Source | None = None,
    test: Source | None = None,
    general: Source | None = None,
    raw: bool = False,
    lowercase: bool = False,
    progress: Progress | None = None,
) -> Adaptation:
    """What `preedit adapt` does to the pipeline's engine. A corpus may come with its weight."""

    def read(source: Source | None) -> list[Pair]:
        return read_pairs(corpus_file(source).for_pipeline(pipeline).paired()) if source else []

    listed = [corpora] if isinstance(corpora, Source) else corpora
    weighted = [it if isinstance(it, tuple) else (it, 1.0) for it in listed]
    if not weighted or not all(0 < weight <= _MOST_WEIGHT for _, weight in weighted):
        raise PreeditError(f"a weight is a number above 0 and up to {_MOST_WEIGHT:,}, such as 0.5")
    if not isinstance(pipeline.engine, str | None):
        raise PreeditError("name the model to adapt by its name or folder")
    train = [(read(source), weight) for source, weight in weighted]
    data = Data(train, read(valid), read(test), read(general))
    recipe = replace(
        recipe or Recipe(),
        target=str(pipeline.target),
        source=pipeline.language,
        base=pipeline.engine,
        markup=pipeline.markup or "auto",
    )
    editor = None if raw else pipeline.editor
    return adapt(data, Path(output), recipe, editor=editor, lowercase=lowercase, progress=progress)


def adapt(
    data: Data,
    output: Path,
    recipe: Recipe,
    *,
    editor: Editor | None = None,
    lowercase: bool = False,
    progress: Progress | None = None,
) -> Adaptation:
    """With an `editor`, both models are also tested on pre-edited sources.

    Training sources stay as typed. Their references follow the typed text, so from pre-edited ones
    a model learns to undo edits, and drops full stops everywhere.
    """
    if (recipe.base or "").partition(":")[0] in _KINDS:
        raise PreeditError(f"only a local model can be adapted, not '{recipe.base}'")
    need("adapt", "ctranslate2", "sentencepiece", "torch", "transformers")
    check_model_folder(output)
    recipe = replace(recipe, base=recipe.base or default_model(recipe.source, recipe.target))
    skipped: Counter[str] = Counter()
    data = separated(data, recipe.seed, skipped)
    available = len(data.train[0][0])
    if max(recipe.curve, default=-1) >= available:
        raise PreeditError(f"--curve takes sizes under the first corpus's {available:,} pairs")
    metrics = [Metric(name, recipe.target, lowercase) for name in ("bleu", "chrf")]
    run = _Run(data, recipe, editor, skipped, progress or _Quiet())
    sizes = {f"{size:,} pairs": size for size in sorted(set(recipe.curve))}
    with work_folder(output, run.fingerprint()) as work:
        translations = run.translate(run.base, BASE, PREEDITED)
        for system, size in (sizes | {ADAPTED: None}).items():
            folder = work / f"model-{size or 'all'}"
            losses = run.train(folder, size, system)
            with _converted(folder) as engine:
                translations |= run.translate(engine, system, None if size else BOTH)
        scores = {
            name: compare(pairs, {s: it[name] for s, it in translations.items()}, metrics)
            for name, pairs in run.tests.items()
        }
        counts = {"train": sum(len(pairs) for pairs, _ in data.train), "valid": len(data.valid)}
        counts |= {name: len(pairs) for name, pairs in run.tests.items()}
        signatures = {metric.name: metric.signature for metric in metrics}
        signatures["rules"] = editor.signature if editor else "none"
        found = Adaptation(run.recipe, counts, dict(+skipped), losses, scores, signatures)
        found.save(folder / REPORT_FILE)
        folder.rename(output)
    return found


def compare(
    pairs: Sequence[Pair], translations: dict[str, list[str]], metrics: Sequence[Metric]
) -> Scores:
    """The first system is the baseline."""
    corpus = Corpus([pair.text for pair in pairs], [[pair.reference for pair in pairs]])
    systems = {
        system: [Sample(n, pairs[n].text, text) for n, text in enumerate(texts)]
        for system, texts in translations.items()
    }
    posts = range(len(pairs))
    return {m.name: compare_systems(MetricScorer(m, corpus), systems, posts) for m in metrics}


@contextmanager
def _converted(folder: Path) -> Iterator[str]:
    """Leaves no copy of an interim model in the cache."""
    converted = converted_model(str(folder), lambda description: None)
    try:
        yield str(converted)
    finally:
        shutil.rmtree(converted, ignore_errors=True)


class _Run:
    def __init__(
        self,
        data: Data,
        recipe: Recipe,
        editor: Editor | None,
        skipped: Counter[str],
        progress: Progress,
    ) -> None:
        import transformers

        from preedit.corpus.training import LEARNING_RATES, Schedule

        transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        self.base, self._editor, self._progress = recipe.base or "", editor, progress
        self._terms = editor.terms if editor else []
        settings = Settings(recipe.source, recipe.target)
        self._encoder = Encoder(self.base, settings, self._terms, recipe.markup)
        rate = recipe.learning_rate or LEARNING_RATES[self._encoder.family]
        self.recipe = replace(recipe, learning_rate=rate)
        self._schedule = Schedule(recipe.epochs, rate, recipe.batch_tokens, recipe.seed)
        progress.stage("Preparing the pairs")
        self._first = data.train[0]
        self._mix = [(self._encoder.examples(p, skipped), weight) for p, weight in data.train]
        self._valid = self._encoder.examples(data.valid, Counter())
        tests = {IN_DOMAIN: data.test, GENERAL: data.general}
        self.tests = {name: pairs for name, pairs in tests.items() if pairs}
        if not (self._mix[0][0] and self._valid):
            which = "the first corpus" if self._valid else "the validation set"
            reasons = "".join(f"; {reason}: {count:,}" for reason, count in (+skipped).items())
            raise PreeditError(f"{which} has no usable pair{reasons}")

    def fingerprint(self) -> str:
        """Of all that decides the weights."""
        decisive = self._encoder.signature, self._schedule, self._mix, self._valid
        return sha256(repr(decisive).encode()).hexdigest()[:32]

    def train(self, folder: Path, size: int | None, system: str) -> list[float]:
        from preedit.corpus.training import Training

        checkpoint, scratch = folder.with_suffix(".checkpoint"), folder.with_suffix(".unsaved")
        if not folder.exists():
            self._progress.stage(f"{'Resuming' if checkpoint.exists() else 'Training'}: {system}")
            training = Training(self.base, self._mix_of(size), self._valid, self._schedule)
            losses = training.run(
                checkpoint, lambda done, losses: self._progress.step(done, training.steps, losses)
            )
            training.model.save_pretrained(scratch)
            self._encoder.tokenizer.save_pretrained(scratch)
            for path in self._encoder.pieces_files:  # a tokenizer may not save these
                shutil.copyfile(path, scratch / path.name)
            (scratch / _LOSSES_FILE).write_text(json.dumps(losses), encoding="utf-8")
            scratch.rename(folder)
        checkpoint.unlink(missing_ok=True)
        return list(json.loads((folder / _LOSSES_FILE).read_text(encoding="utf-8")))

    def _mix_of(self, size: int | None) -> list[tuple[list[Example], float]]:
        if size is None:
            return self._mix
        pairs, weight = self._first
        if not (examples := self._encoder.examples(pairs[:size], Counter())):
            raise PreeditError(f"--curve {size} leaves no usable pair")
        return [(examples, weight), *self._mix[1:]]

    def translate(
        self, engine: str, system: str, when_edited: str | None
    ) -> dict[str, dict[str, list[str]]]:
        """By system, then by test set. `when_edited` names the system with pre-edited sources."""
        self._progress.stage(f"Testing: {system}")
        source, target, markup = self.recipe.source, self.recipe.target, self.recipe.markup
        # Not probed: a base that is yet to learn, or a run gone wrong, is scored like any other.
        model = LocalModel(engine, Settings(source, target))
        translator = Translator(model, source=source, target=target, terms=self._terms, cache=False)
        typed = [pair.text for pairs in self.tests.values() for pair in pairs]
        versions = {system: typed}
        if self._editor and when_edited:
            versions[when_edited] = [it.text for it in self._editor.edit_many(typed, markup=markup)]
        distinct = [*dict.fromkeys(chain(*versions.values()))]
        outcomes = zip(distinct, translator.try_many(distinct, markup=markup), strict=True)
        known = {text: text if isinstance(it, PostError) else it.text for text, it in outcomes}
        translations = {}
        for name, texts in versions.items():
            answers = map(known.__getitem__, texts)
            translations[name] = {n: [*islice(answers, len(p))] for n, p in self.tests.items()}
        return translations
