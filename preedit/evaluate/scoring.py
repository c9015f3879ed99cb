"""Scores of translated segments, from a built-in metric or from a file."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

import numpy as np

from preedit.errors import PreeditError
from preedit.evaluate.corpus import Corpus
from preedit.evaluate.metrics import Metric
from preedit.io.records.model import MissingField, Record, find_field, format_of
from preedit.io.records.read import Input
from preedit.io.records.write import write_records
from preedit.stats.resampling import Numbers


class Sample(NamedTuple):
    segment: int
    source: str  # the version that was translated
    translation: str
    system: str = ""


class Scorer(ABC):
    name: str
    direction: int  # 1 if higher is better, else -1
    covers_rules = True  # whether it can score any translation, or only whole systems
    noticeable: float  # a segment is better or worse if it moves by more than this

    @property
    @abstractmethod
    def signature(self) -> str: ...

    @abstractmethod
    def statistics(self, samples: Sequence[Sample]) -> Numbers:
        """A row for each sample. Rows add up."""

    @abstractmethod
    def corpus_score(self, summed: Numbers) -> float: ...

    def segment_score(self, row: Numbers) -> float:
        return self.corpus_score(row)

    def gains(self, before: Sequence[Sample], after: Sequence[Sample]) -> Numbers:
        """For each segment, by how much `after` is better."""
        old, new = ([*map(self.segment_score, self.statistics(side))] for side in (before, after))
        return np.array([self.direction * (b - a) for a, b in zip(old, new, strict=True)])


class MetricScorer(Scorer):
    """With no references, a round trip is scored against the text that was sent."""

    noticeable = 2.0

    def __init__(self, metric: Metric, corpus: Corpus) -> None:
        self._metric, self._references = metric, corpus.references
        self.name, self.direction = metric.name, 1 if metric.higher_is_better else -1

    @property
    def signature(self) -> str:
        return self._metric.signature

    def statistics(self, samples: Sequence[Sample]) -> Numbers:
        references = [
            [texts[s.segment] for texts in self._references] or [s.source] for s in samples
        ]
        return self._metric.statistics([sample.translation for sample in samples], references)

    def corpus_score(self, summed: Numbers) -> float:
        return self._metric.corpus_score(summed)

    def segment_score(self, row: Numbers) -> float:
        return self._metric.segment_score(row)


def export_for_scoring(path: Path, samples: Iterable[Sample], corpus: Corpus) -> None:
    """The original source goes with every translation, so that a change of meaning counts."""
    distinct = dict.fromkeys((sample.segment, sample.translation) for sample in samples)
    rows = (
        [n + 1, corpus.sources[n], text, corpus.references[0][n] if corpus.references else ""]
        for n, text in distinct
    )
    write_records(path, ["segment", "src", "mt", "ref"], rows)


class OutsideScorer(Scorer):
    """Scores from a file; a corpus scores the mean.

    The file is one from `export_for_scoring` with a `score` field added, or a table with a row for
    each segment and a column for each system.
    """

    noticeable = 0.0

    def __init__(self, path: Path, corpus: Corpus, *, lower_is_better: bool = False) -> None:
        self.name, self.direction, self._path = path.stem, -1 if lower_is_better else 1, path
        self._size = len(corpus.sources)
        self._scores: dict[tuple[int, str], float] = {}
        try:
            for record in self._records(["mt"]):
                segment, score = (_number(record, name) for name in ("segment", "score"))
                if not (segment.is_integer() and 1 <= segment <= self._size):
                    raise PreeditError(
                        f"{record.place}: 'segment' must be a whole number from 1 to {self._size}"
                    )
                key = int(segment) - 1, _plain(record.texts.get("mt", ""))
                if self._scores.setdefault(key, score) != score:
                    raise PreeditError(f"{record.place}: this translation has another score above")
        except MissingField:
            self.covers_rules = False

    def _records(self, fields: Sequence[str]) -> list[Record]:
        source = Input(self._path, fields, forced_format=format_of(self._path) or "csv")
        records = [record for record in source.records() if not record.is_filler]
        for record in records:
            # In JSON a score is not text, and that is no fault here.
            if record.problem and not (record.json_line and record.values):
                raise PreeditError(f"{record.place}: {record.problem}")
        return records

    def _read_column(self, system: str) -> None:
        try:
            column = [_number(record, system) for record in self._records([system])]
        except MissingField:
            raise PreeditError(
                f"{self._path}: there is no field '{system}'. Scores need a field for each system, "
                "or the fields 'segment', 'mt' and 'score'."
            ) from None
        if len(column) != self._size:
            raise PreeditError(f"{self._path} has {len(column)} rows for {self._size} segments")
        self._scores |= {(segment, system): score for segment, score in enumerate(column)}

    @property
    def signature(self) -> str:
        return f"file:{self._path.name}|mean"

    def statistics(self, samples: Sequence[Sample]) -> Numbers:
        rows = []
        for segment, _, translation, system in samples:
            key = segment, _plain(translation) if self.covers_rules else system
            if key not in self._scores and not self.covers_rules:
                self._read_column(system)
            if key not in self._scores:
                raise PreeditError(
                    f"{self._path} has no score for segment {segment + 1} as {translation[:60]!r}. "
                    "Export it again with the same options, using --export-scoring."
                )
            rows.append((self._scores[key], 1.0))
        return np.array(rows, dtype=np.float64)

    def corpus_score(self, summed: Numbers) -> float:
        return float(summed[0] / summed[1])


def _plain(translation: str) -> str:
    return normalize("NFC", translation).replace("\r\n", "\n").strip()


def _number(record: Record, name: str) -> float:
    value: Any = record.values.get(find_field(name, record.values) or "")
    try:
        number = float(normalize("NFKC", str(value)).replace(",", ".").replace("−", "-"))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise PreeditError(f"{record.place}: '{name}' must be a number, not {value!r}")
    return number
