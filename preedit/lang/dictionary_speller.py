"""Guesses which word was meant, and says so only if one guess clearly wins.

The candidates compete with each other and with the word as typed, which is what keeps names and
jargon. The weighted sum of each one's evidence is its log odds. All numbers are the language's.
"""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import groupby, pairwise, product
from typing import Any

from preedit.lang.derivation import Derivations
from preedit.lang.slips import Slips
from preedit.lang.speller import Speller
from preedit.lang.wordcounts import WordCounts

_LONGEST_WORD = 40
_MOST_CANDIDATES = 12
_STRETCH = re.compile(r"(.)\1{2,}")

Evidence = dict[str, float]


class DictionarySpeller(Speller):
    def __init__(self, code: str, data: dict[str, Any], forms: Callable[[], Iterable[str]]) -> None:
        self._limit = {name: float(value) for name, value in data["limits"].items()}
        self._weights = {
            text: {name: float(value) for name, value in weights.items()}
            for text, weights in data["weights"].items()
        }
        self._slips = Slips(data, self._weights["careful"])
        self._letters: str = data["letters"]
        self._sounds = [(re.compile(pattern), sound) for pattern, sound in data["sounds"].items()]
        self._derivations = Derivations(data["derivations"], self._is_stem)
        self._slight = frozenset(data["slight_slips"].split())
        self._variants: dict[str, str] = data["variants"]
        self._read_as: dict[str, str] = data["read_as"]
        self._digit_sounds = {re.compile(d): s.split() for d, s in data["digit_sounds"].items()}
        self._glued: dict[str, str] = data["glued_letters"]
        self._never_guessed = re.compile(data["never_guessed"])
        self._glue = frozenset(data["glue_words"].split())
        sources = data["counts"] | {"sounds": data["sounds"]}
        self.counts = WordCounts(code, sources, self._sound_of, forms)
        # Several rules ask about one word, on every pass.
        self.evidence = lru_cache(maxsize=2000)(self._evidence)
        self._options = lru_cache(maxsize=20_000)(self._find_options)

    @property
    def words(self) -> frozenset[str]:
        return self.counts.words

    def _sound_of(self, word: str) -> str:
        for pattern, sound in self._sounds:
            word = pattern.sub(sound, word)
        return word

    def suggestion(self, word: str, before: str = "", after: str = "") -> str | None:
        """The nearest, then commonest word, however doubtful: a spell checker's first choice."""
        return next((it for it in self._candidates(word) if it in self.counts.targets), None)

    def correction(self, word: str, before: str = "", after: str = "") -> str | None:
        if word in self.counts.words:
            return self._commoner(word, before, after)
        if not word.isalpha():
            return self._without_digit(word)
        return self._choose(self._odds(word, before, after), word, "sure", 0)

    def guess(self, word: str, before: str = "", after: str = "", noise: int = 0) -> str | None:
        """For a hasty post. The more noise, the less an unknown word is taken to be meant."""
        if word in self.counts.words:
            return None
        noise = min(noise, int(self._limit["most_noise"]))
        return self._choose(self._odds(word, before, after, noise), word, "likely", noise)

    def _choose(self, odds: dict[str, float], word: str, level: str, noise: int) -> str | None:
        """The word must be a slip, and one candidate must lead the others."""
        as_typed = odds.pop(word, 0.0)
        if not odds:
            return None
        best, total = max(odds, key=odds.__getitem__), sum(odds.values())
        # "neighbour" is no rival of "neighbor".
        own = sum(odds[it] for it in odds if self._unified(it) == self._unified(best))
        least_share = self._limit["share"] - noise * self._limit["share_of_noise"]
        is_slip = total / (total + as_typed) >= self._limit[level]
        # A short word has many neighbours, and frequency alone must not choose among them.
        if len(word) <= self._limit["short_word"]:
            least_share += self._limit["share_in_short_word"]
        is_clear = own / total >= least_share and best in self.counts.targets
        is_clear &= not self._never_guessed.fullmatch(best) or best.startswith(word)
        return best if is_slip and is_clear else None

    def likeliest(self, word: str, before: str, after: str) -> tuple[str, float]:
        """The best other word and its probability."""
        odds = self._odds(word, before, after)
        best = max((it for it in odds if it != word), key=odds.__getitem__, default=word)
        return best, odds[best] / sum(odds.values()) if best != word else 0.0

    def _odds(
        self, word: str, before: str, after: str, noise: int | None = None
    ) -> dict[str, float]:
        weights = self._weights["careful" if noise is None else "noisy"]
        doubt = (noise or 0) * self._limit["odds_of_noise"]
        return {
            option: math.exp(
                sum(weights.get(name, 0) * value for name, value in evidence.items())
                - doubt * (option == word)
            )
            for option, evidence in self.evidence(word, before, after).items()
        }

    def _evidence(self, word: str, before: str, after: str) -> dict[str, Evidence]:
        """What speaks for or against each candidate, and the word as typed."""
        found = {}
        for option, evidence in self._options(word).items():
            fits = () if option == word else (self._fit(before, option), self._fit(option, after))
            found[option] = evidence | {
                "fit": sum(fit for fit in fits if fit > 0),
                "misfit": sum(-fit for fit in fits if fit < 0),
            }
        return found

    def _fit(self, first: str, second: str) -> float:
        if not (first.isalpha() and second.isalpha()):
            return 0.0
        most = self._limit["best_fit"]
        return min(max(self.counts.attraction(first, second), -most), most)

    def fittest(self, others: Iterable[str], word: str, before: str, after: str) -> str | None:
        """The one that suits both neighbours, and is likelier there than `word` and the rest."""
        limit, words = self._limit, self.counts.words

        def scored(it: str) -> tuple[float, float]:
            """Its likelihood here, and its fit with the neighbour that it suits less."""
            pairs = (before, it), (it, after)
            # Pairs were counted only of correctly spelt words.
            fits = [self._fit(*pair) * words.issuperset(pair) for pair in pairs]
            return self.counts.zipf(it) + sum(fits), min(fits)

        ranked = sorted(((*scored(it.lower()), it) for it in others), reverse=True)
        score, worse_fit, best = ranked[0]
        if len(ranked) > 1 and score - ranked[1][0] < limit["lead_over_rival"]:
            return None
        typed_score, _ = scored(self._read_as.get(word, word))
        lead = limit["lead_of_word" if word in words else "lead_of_short_form"]
        is_clipped = len(word) > 1 and word not in words
        least_fit = limit["least_fit_of_clipped" if is_clipped else "least_fit"]
        return best if score - typed_score >= lead and worse_fit >= least_fit else None

    def _without_digit(self, word: str) -> str | None:
        """The only common word that a digit's sound or shape makes of it."""
        found = {
            respelt
            for digit, spellings in self._digit_sounds.items()
            for spelling in spellings
            if (respelt := digit.sub(spelling, word)) in self.counts.words
            and self._is_stem(respelt)
        }
        return found.pop() if len(found) == 1 else None

    def _commoner(self, word: str, before: str, after: str) -> str | None:
        """A real word gives way only to a far commoner one that both neighbours call for."""
        pair = self.counts.pair_zipf
        if pair(before, word) or pair(word, after):
            return None
        least = self.counts.zipf(word) + self._limit["lead_over_real_word"]
        fitting = [
            other
            for other in self._one_edit_away(word)
            if self.counts.zipf(other) >= least
            and min(self._fit(before, other), self._fit(other, after)) > 0
        ]
        return fitting[0] if len(fitting) == 1 else None

    def _find_options(self, word: str) -> dict[str, Evidence]:
        counts = self.counts
        if self._is_established(word) or self._is_glued(word):
            return {}
        # "scripters" and "backface" are meant, but "dateing" is a slip.
        is_made = self._derivations.explain(word) or self._is_compound(word)
        # So is a long word that many people write, such as a drug's name.
        is_long = len(word) >= self._limit["short_word"]
        is_made |= is_long and counts.zipf(word) >= self._limit["in_use"]
        options: dict[str, Evidence] = {}
        sound = self._sound_of(word)
        by_ear = self._slips.by_ear(word, counts.targets)
        for other in {**dict.fromkeys(self._candidates(word)), **by_ear}:
            slips = by_ear.get(other) or self._slips.between(other, word)
            # One letter before a word makes a name: "xinput", "gmail".
            if not slips or (word[1:] == other and word[0] != word[1]):
                continue
            if not is_made or self._slight.issuperset(slips):
                options[other] = {
                    **Counter(slips),
                    "frequency": counts.zipf(other),
                    "very_frequent": max(counts.zipf(other) - 5, 0),
                    "same_sound": self._sound_of(other) == sound,
                    "in_use_beside": self._use_beside(word, other),
                }
        return options | {word: self._as_typed(word)} if options else {}

    def _is_established(self, word: str) -> bool:
        is_common = self.counts.zipf(word) >= self._limit["established"]
        return is_common or self.counts.is_listed(word) or self._is_regional(word)

    def _is_glued(self, word: str) -> bool:
        """Whether it is a word with another of one letter, which a correction would lose."""
        parts = {"before": (word[0], word[1:]), "after": (word[-1], word[:-1])}
        return any(
            letter in self._glued[side].split() and len(rest) > 3 and rest in self.counts.targets
            for side, (letter, rest) in parts.items()
        )

    def _use_beside(self, word: str, other: str) -> float:
        """How much commoner the typed word is than a slip for `other` could be."""
        zipf = self.counts.zipf
        return max(zipf(word) - zipf(other) + self._limit["slip_rarity"], 0) if zipf(word) else 0

    def _as_typed(self, word: str) -> Evidence:
        zipf, surprises = self.counts.zipf(word), self.counts.surprises(word)
        return {
            "typed": 1,
            "typed_frequency": max(zipf - 1, 0),
            "typed_often": max(zipf - 2.2, 0),
            "typed_shortness": max(7 - len(word), 0),
            "typed_length": min(len(word), 12),
            "typed_oddness": max(surprises),
            "typed_mean_oddness": sum(surprises) / len(surprises),
        }

    def _is_stem(self, word: str) -> bool:
        return self.counts.zipf(word) >= self._limit["stem"] and self.counts.is_listed(word)

    def _is_compound(self, word: str) -> bool:
        def is_half(part: str) -> bool:
            is_telling = len(part) > 3 or self.counts.zipf(part) >= self._limit["common_word"]
            return is_telling and self._is_stem(part)

        is_long = self._limit["compound_length"] <= len(word) <= _LONGEST_WORD
        cuts = range(3, len(word) - 2) if is_long else ()
        return any(is_half(word[:cut]) and is_half(word[cut:]) for cut in cuts)

    def _unified(self, word: str) -> str:
        for pattern, other in self._variants.items():
            word = re.sub(pattern, other, word)
        return word

    def _is_regional(self, word: str) -> bool:
        return self._unified(word) in self.counts.words

    def _candidates(self, word: str) -> list[str]:
        """Nearest first, then commonest."""
        from rapidfuzz.distance import OSA
        from rapidfuzz.process import extract

        if len(word) > _LONGEST_WORD or word.strip(self._letters):
            return []
        near = self._one_edit_away(word)
        found = {other for other in near if self.counts.zipf(other) >= self._limit["rival"]}
        found.update(self.counts.with_sound(self._sound_of(word)))
        if len(word) >= self._limit["long_word"]:
            pool = self.counts.starting_with(word[0])
            most = 3 if len(word) >= self._limit["very_long_word"] else 2
            far = extract(
                word, pool, scorer=OSA.distance, score_cutoff=most, limit=_MOST_CANDIDATES
            )
            found.update(other for other, _, _ in far)
        ranked = sorted((OSA.distance(word, it), -self.counts.zipf(it), it) for it in found)
        return [it for distance, _, it in ranked if 0 < distance <= 3][:_MOST_CANDIDATES]

    def _one_edit_away(self, word: str) -> frozenset[str]:
        """Of the correctly spelt words."""
        forms = []
        for cut in range(len(word) + 1):
            head, tail, rest = word[:cut], word[cut:], word[cut + 1 :]
            forms += [head + rest, head + rest[:1] + tail[:1] + rest[1:]]
            forms += [f"{head}{letter}{end}" for end in (tail, rest) for letter in self._letters]
        return self.counts.words.intersection(forms)

    def unstretched(self, word: str, before: str = "", after: str = "") -> str | None:
        """The plain form of a stretched word."""
        runs = [(letter, len(list(run))) for letter, run in groupby(word)]
        if len(runs) < 2 or not _STRETCH.search(word) or sum(n > 1 for _, n in runs) > 6:
            return None
        choices = product(*([letter, letter * 2][:length] for letter, length in runs))
        zipf, words, common = self.counts.zipf, self.counts.words, self._limit["common_word"]
        forms = sorted(map("".join, choices), key=zipf, reverse=True)
        # "good" is closer to "goood" than "god" is, however common that may be.
        real = [
            form
            for form in forms
            if form in words and zipf(form) >= max(common, zipf(forms[0]) - 2)
        ]
        best = max(real, key=len, default=forms[0])
        return best if best in words and zipf(best) >= self._limit["stretched_word"] else None

    def segmented(self, word: str) -> str | None:
        """The likeliest common words that make up `word`. Every pair must have been seen."""
        counts = self.counts
        ways: list[list[tuple[float, tuple[str, ...]]]] = [[(0.0, ())]]
        for end in range(1, min(len(word), _LONGEST_WORD) + 1):
            found = [
                (score + counts.zipf(part) - 9, (*parts, part))
                for start in range(end)
                if (part := word[start:end]) in counts.words
                and (len(part) > 2 or part in self._glue)
                and counts.zipf(part) >= self._limit["common_word"]
                for score, parts in ways[start]
                if not parts or counts.pair_zipf(parts[-1], part)
            ]
            ways.append(sorted(found, reverse=True)[:3])
        return " ".join(ways[-1][0][1]) if ways[-1] and len(word) <= _LONGEST_WORD else None

    def separated(self, word: str, before: str = "", after: str = "") -> str | None:
        """Run-together words, but not a compound or a slip that happens to hold a small word."""
        if counted := re.fullmatch(r"(\d+|\w/)(\D+)", word):
            return f"{counted[1]} {counted[2]}"
        if not any(word.startswith(it) or word.endswith(it) for it in self._glue):
            return None
        # "atribute" is as likely a slip as "a tribute".
        if self._is_established(word) or self._derivations.explain(word) or self._is_glued(word):
            return None
        parts, counts = (self.segmented(word) or "").split(), self.counts
        if len(parts) < 2 or self._glue.isdisjoint((parts[0], parts[-1])):
            return None
        rarest = min(counts.pair_zipf(*pair) for pair in pairwise(parts))
        is_clear = rarest - counts.zipf(word) >= self._limit["lead_over_joined"]
        rival, chance = self.likeliest(word, before, after)
        is_slip = chance >= self._limit["rival_to_parts"] and rival not in parts
        return " ".join(parts) if is_clear and not is_slip else None
