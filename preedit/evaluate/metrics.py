"""BLEU, chrF and TER from sacreBLEU, as statistics that can be summed over any set of segments."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

import numpy as np
from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF
from sacrebleu.metrics.ter import TER

from preedit.errors import PreeditError, suggest
from preedit.lang.codes import base_of, has_spaces
from preedit.stats.resampling import Numbers

LABELS = {"chrf": "chrF", "bleu": "BLEU", "ter": "TER"}
_SEGMENTS_AT_ONCE = 500  # sacreBLEU holds the n-grams of all the references that it is given
_TOKENIZERS = {"ja": "ja-mecab", "zh": "zh", "ko": "ko-mecab"}


class Metric:
    def __init__(self, name: str, target: str, lowercase: bool = False) -> None:
        if name not in LABELS:
            raise PreeditError(f"unknown metric '{name}'. {suggest(name, LABELS)}")
        self.name = LABELS[name]
        self.higher_is_better = name != "ter"
        self._corpus: Any
        self._sentence: Any
        if name == "bleu":
            options = {"lowercase": lowercase, "tokenize": _TOKENIZERS.get(base_of(target))}
            try:
                self._corpus = BLEU(**options)  # type: ignore[arg-type]
                self._sentence = BLEU(**options, effective_order=True)  # type: ignore[arg-type]
            except RuntimeError:
                raise PreeditError(
                    "BLEU for Korean needs MeCab. In the preedit folder, run: pip install '.[ko]'"
                ) from None
        elif name == "chrf":
            self._corpus = self._sentence = CHRF(lowercase=lowercase)
        else:
            by_character = not has_spaces(target)
            self._corpus = self._sentence = TER(normalized=by_character, asian_support=by_character)
        self._known: dict[tuple[str, ...], list[float]] = {}

    @property
    def signature(self) -> str:
        """Known once something has been scored."""
        return str(self._corpus.get_signature())

    def statistics(self, hypotheses: Sequence[str], references: Sequence[Sequence[str]]) -> Numbers:
        """A row for each hypothesis, given its own references."""
        keys = [(text, *own) for text, own in zip(hypotheses, references, strict=True)]
        fresh = (key for key in dict.fromkeys(keys) if key not in self._known)
        while batch := [*islice(fresh, _SEGMENTS_AT_ONCE)]:
            texts, *streams = zip(*batch, strict=True)
            rows = self._corpus._extract_corpus_statistics(texts, streams)
            self._known.update(zip(batch, rows, strict=True))
        return np.array([self._known[key] for key in keys], dtype=np.float64)

    def corpus_score(self, summed: Numbers) -> float:
        return float(self._corpus._compute_score_from_stats(summed.tolist()).score)

    def segment_score(self, row: Numbers) -> float:
        return float(self._sentence._compute_score_from_stats(row.tolist()).score)

    def sentence_scores(self, hypotheses: Sequence[str], references: Sequence[str]) -> list[float]:
        rows = self.statistics(hypotheses, [(reference,) for reference in references])
        return [self.segment_score(row) for row in rows]
