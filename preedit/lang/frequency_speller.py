"""A speller for languages that have word frequencies but no dictionary.

The frequencies come from text as people write it, so they hold misspellings too. A word counts as
one only where a form with accents, an apostrophe or one slip undone is far more common. All
patterns and numbers are in the language's data.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from importlib.metadata import version
from itertools import groupby, product
from typing import Any, NamedTuple

from preedit.io.precompiled import precompiled
from preedit.lang.speller import Speller

_BILLION = 9
# These two only bound the work.
_LONGEST_WORD = 60
_MOST_RUNS = 6


class Vocabulary(NamedTuple):
    words: frozenset[str]  # taken to be spelt correctly
    hundredths: dict[str, int]  # of Zipf units, by case-folded word
    marked: list[dict[str, str]]  # for each plain spelling: the words with marks that it may mean

    def zipf(self, word: str) -> float:
        """Log10 of uses per billion words; 0 for a rare one."""
        return self.hundredths.get(word.casefold(), 0) / 100


class FrequencySpeller(Speller):
    def __init__(self, code: str, data: dict[str, Any]) -> None:
        self._code, self._data = code, data
        self._limit = {name: float(value) for name, value in data["limits"].items()}
        self._plain = [
            (str.maketrans(it["letters"]), float(it["lead"])) for it in data["plain_spellings"]
        ]
        self._joint = re.compile(f"([{re.escape(data['joints'])}])")
        self._meant = frozenset(data["meant"].split())
        self._variants = _substitutions(data.get("variants", {}))
        self._unfoldings = _substitutions(data.get("unfoldings", {}))
        self._splits = _substitutions(data.get("splits", {}))
        self._fits = [(re.compile(a), re.compile(b)) for a, b in data.get("fits", {}).items()]
        self._restore = lru_cache(maxsize=50_000)(self._with_marks)

    @cached_property
    def counts(self) -> Vocabulary:
        return precompiled(f"spelling-{self._code}", (version("wordfreq"), self._data), self._build)

    @property
    def words(self) -> frozenset[str]:
        return self.counts.words

    def _build(self) -> Vocabulary:
        from wordfreq import get_frequency_list

        # The list's nth band holds the words with a share of 10 ** (-n / 100).
        bands = get_frequency_list(self._code)[: math.ceil(100 * (_BILLION - self._limit["seen"]))]
        used = {
            word: 100 * _BILLION - n
            for n, band in enumerate(bands)
            for word in band
            if word.isalpha()
        }
        marked: list[dict[str, str]] = [{} for _ in self._plain]
        for word, (index, (letters, _)) in product(used, zip(marked, self._plain, strict=True)):
            if (plain := word.translate(letters)) != word:
                index[plain] = f"{index.get(plain, '')} {word}"
        # A word is misspelt even where it is unclear which of two others was meant.
        limits = self._data["limits"] | {"lead_over_rival": 0}
        judge = FrequencySpeller(self._code, self._data | {"limits": limits})
        judge.counts = Vocabulary(frozenset(), used, marked)
        words = {word for word in used if not (judge.correction(word) or judge.separated(word))}
        words.update([self._unfolded(word) for word in words], self._meant)
        return Vocabulary(frozenset(words), used, marked)

    def _unfolded(self, word: str) -> str:
        """The frequency list is case-folded, which also turns ß into ss."""
        for pattern, letters in self._unfoldings:
            word = pattern.sub(letters, word)
        return word

    def correction(self, word: str, before: str = "", after: str = "") -> str | None:
        """With the accents or umlauts that it clearly lacks, also in "l'ecole" and "peut-etre"."""
        parts = self._joint.split(word)
        leads = [self._joint.split(before)[-1], *parts[::2]]
        parts[::2] = map(self._restore, parts[::2], map(self._ending_after, leads))
        restored = "".join(parts)
        return restored if restored != word else None

    def _ending_after(self, word: str) -> re.Pattern[str] | None:
        return next((ending for lead, ending in self._fits if lead.fullmatch(word)), None)

    def _twins(self, word: str) -> Iterator[tuple[list[str], float]]:
        """Other words that are typed the same way, commonest first, and the lead that they need."""
        folded = word.casefold()
        for (letters, lead), index in zip(self._plain, self.counts.marked, strict=True):
            twins = index.get(folded.translate(letters), "").split()
            # A mark that was typed is meant: "équipé" is no slip for "équipe".
            marks = Counter(letter for letter in folded if ord(letter) in letters)
            yield [twin for twin in twins if twin != folded and marks <= Counter(twin)], lead

    def _with_marks(self, word: str, ending: re.Pattern[str] | None) -> str:
        zipf = self.counts.zipf
        for twins, lead in self._twins(word) if word not in self._meant else ():
            fitting = [twin for twin in twins if ending and ending.search(twin)] or twins
            best, rival, *_ = *fitting, "", ""
            if (
                zipf(best) >= max(zipf(word) + lead, self._limit["candidate"])
                and zipf(best) >= zipf(rival) + self._limit["lead_over_rival"]
                and all(pattern.sub(other, best) != word for pattern, other in self._variants)
            ):
                return self._unfolded(best)
        return word

    def guess(self, word: str, before: str = "", after: str = "", noise: int = 0) -> str | None:
        """A correction, or the common word in an unseen one with letters swapped or doubled."""
        if corrected := self.correction(word, before):
            return corrected
        zipf, limit = self.counts.zipf, self._limit
        if (
            zipf(word)
            or word in self._meant
            or not limit["slip_length"] <= len(word) <= _LONGEST_WORD
        ):
            return None
        found = {other for other in self._unslipped(word) if zipf(other) >= limit["slip_candidate"]}
        return found.pop() if len(found) == 1 else None

    def suggestion(self, word: str, before: str = "", after: str = "") -> str | None:
        """The commonest of the words that `guess` would weigh, however doubtful."""
        if len(word) > _LONGEST_WORD:
            return None
        twins = (self._unfolded(twin) for twins, _ in self._twins(word) for twin in twins)
        return self._commonest({*twins, *self._unslipped(word)} - {word}, self._limit["candidate"])

    def _unslipped(self, word: str) -> Iterator[str]:
        for at in range(int(self._limit["trusted_letters"]), len(word) - 1):
            first, second = word[at], word[at + 1]
            yield word[:at] + (first if first == second else second + first) + word[at + 2 :]

    def _commonest(self, words: Iterable[str], least: float) -> str | None:
        best = max(sorted(words), key=self.counts.zipf, default="")
        return best if self.counts.zipf(best) >= least else None

    def unstretched(self, word: str, before: str = "", after: str = "") -> str | None:
        """The plain form of a stretched word, also after an apostrophe or a hyphen."""
        *head, tail = self._joint.split(word)
        runs = ["".join(run) for _, run in groupby(tail)]
        zipf, limit = self.counts.zipf, self._limit
        stretched = sum(len(run) >= limit["stretched_run"] for run in runs)
        if len(runs) < 2 or not 0 < stretched <= _MOST_RUNS or len(runs) > _LONGEST_WORD:
            return None
        shorter = range(1, int(limit["stretched_run"]))
        choices = ([run] if len(run) in shorter else [run[:n] for n in shorter] for run in runs)
        forms = [self._restore("".join(choice), None) for choice in product(*choices)]
        best = self._commonest(
            forms, max(limit["stretched_word"], zipf(tail) + limit["stretch_lead"])
        )
        if best is None:
            return None
        # "denn" is closer to "dennn" than "den" is, however common that may be.
        close = (form for form in forms if zipf(form) >= zipf(best) - limit["longer_form"])
        return "".join([*head, max(close, key=len)])

    def separated(self, word: str, before: str = "", after: str = "") -> str | None:
        """By the first of the language's `splits` whose group `rest` is clearly a word."""
        zipf, limit = self.counts.zipf, self._limit
        for pattern, template in self._splits if word not in self._meant else ():
            if found := pattern.fullmatch(word):
                rest = self._restore(found["rest"], None)
                if zipf(rest) >= max(zipf(word) + limit["split_lead"], limit["split_word"]):
                    return found.expand(template) + rest
        return None


def _substitutions(table: dict[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), replacement) for pattern, replacement in table.items()]
