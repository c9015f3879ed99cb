"""Guesses which word was meant, and says so only if one guess clearly wins.

A candidate scores its frequency, plus its fit with the neighbours, less the cost of the slips that
turn it into the typed word. The best one is then weighed against its rivals and against the typed
word's own frequency, which is what keeps names and jargon. All numbers are in the language's data.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise, product
from typing import Any

from preedit.lang.wordcounts import WordCounts

_LONGEST_WORD = 40
_STRETCH = re.compile(r"(.)\1{2,}")


class Speller:
    def __init__(self, code: str, data: dict[str, Any]) -> None:
        self._cost = {name: float(value) for name, value in data["costs"].items()}
        self._limit = {name: float(value) for name, value in data["limits"].items()}
        self._weights = {name: float(value) for name, value in data["weights"].items()}
        self._letters: str = data["letters"]
        self._vowels = frozenset(data["vowels"])
        self._alike = {pair for group in data["alike"].split() for pair in product(group, repeat=2)}
        self._neighbours = set(_adjacent_keys(data["keyboard"].split()))
        self._sounds = [(re.compile(pattern), sound) for pattern, sound in data["sounds"].items()]
        self._endings: dict[str, str] = data["clipped_endings"]
        self._prefixed, self._suffixed = re.compile(data["prefixed"]), re.compile(data["suffixed"])
        self._variants: dict[str, str] = data["variants"]
        self._glue = frozenset(data["glue_words"].split())
        self.counts = WordCounts(code, data["counts"] | {"sounds": data["sounds"]}, self._sound_of)
        self._candidates = lru_cache(maxsize=50_000)(self._find_candidates)

    def _sound_of(self, word: str) -> str:
        for pattern, sound in self._sounds:
            word = pattern.sub(sound, word)
        return word

    def suggestion(self, word: str, before: str = "", after: str = "") -> str | None:
        """The nearest, then commonest word, however doubtful: a spell checker's first choice."""
        ranked = sorted(self._candidates(word), key=lambda c: (c[1] // 2, -self.counts.zipf(c[0])))
        return ranked[0][0] if ranked else None

    def correction(self, word: str, before: str = "", after: str = "") -> str | None:
        return self._best(word, before, after, self._limit["sure"])

    def guess(self, word: str, before: str = "", after: str = "") -> str | None:
        """Less strict, for text in which an unknown word is seldom a name or jargon."""
        # The longer a word, the less likely it is to lie near another by chance.
        spare = max(len(word) - self._limit["long_word"], 0) * self._limit["per_long_letter"]
        return self._best(word, before, after, self._limit["likely"] - min(spare, 2.0))

    def _best(self, word: str, before: str, after: str, least: float) -> str | None:
        best, evidence = self.evidence(word, before, after)
        log_odds = sum(self._weights[name] * value for name, value in evidence.items())
        return best if best and log_odds >= least else None

    def evidence(self, word: str, before: str, after: str) -> tuple[str, dict[str, float]]:
        """The best candidate, and what speaks for or against it."""
        zipf = self.counts.zipf
        ranked = sorted(
            (
                (zipf(other) + fit - cost, other, cost, fit)
                for other, cost in self._candidates(word)
                for fit in [self._fit(before, other) + self._fit(other, after)]
            ),
            reverse=True,
        )
        if not ranked or self._is_coined(word, ranked[0][2]):
            return "", {}
        score, best, cost, fit = ranked[0]
        return best, {
            "base": 1.0,
            "frequency": zipf(best),
            "fit": fit,
            "cost": cost,
            "lead_over_rival": min(score - ranked[1][0], 3.0) if len(ranked) > 1 else 3.0,
            "typed_frequency": max(zipf(word) - 1.5, 0.0),
            "length": min(len(word), 9),
            "clipped": cost <= self._cost["clipped_ending"],
        }

    def _fit(self, first: str, second: str) -> float:
        if not (first.isalpha() and second.isalpha()):
            return 0.0
        attraction = self.counts.attraction(first, second)
        return 0.0 if attraction is None else min(max(attraction, 0.1), self._limit["best_fit"])

    def _is_coined(self, word: str, cost: float) -> bool:
        """Words such as "relogin" and "backface" are meant, but "dateing" is a slip."""
        words, zipf, limit = self.counts.words, self.counts.zipf, self._limit
        if any(word != other and other in words for other in self._respelt(word)):
            return True
        stems = self._prefixed.findall(word)
        if cost > limit["slight_cost"]:
            stems += self._suffixed.findall(word)
            halves = ((word[:cut], word[cut:]) for cut in range(4, len(word) - 3))
            if any(
                all(h in words and zipf(h) >= limit["common_word"] for h in it) for it in halves
            ):
                return True
        return any(stem in words and zipf(stem) >= limit["stem"] for stem in stems)

    def _respelt(self, word: str) -> Iterator[str]:
        return (re.sub(pattern, other, word) for pattern, other in self._variants.items())

    def _find_candidates(self, word: str) -> list[tuple[str, float]]:
        if len(word) > _LONGEST_WORD or word.strip(self._letters):
            return []
        near = self.counts.words.intersection(self._one_edit_away(word))
        alike = [
            other for other in self.counts.sounding_like(word) if abs(len(other) - len(word)) <= 2
        ]
        alike.sort(key=self.counts.zipf, reverse=True)
        others = sorted({*near, *alike[:10]} - {word})
        costs = ((other, self._slip_cost(other, word)) for other in others)
        return [(other, cost) for other, cost in costs if cost <= self._limit["most_cost"]]

    def _one_edit_away(self, word: str) -> Iterator[str]:
        for cut in range(len(word) + 1):
            head, tail = word[:cut], word[cut:]
            yield head + tail[1:]
            yield head + tail[1:2] + tail[:1] + tail[2:]
            for letter in self._letters:
                yield head + letter + tail
                yield head + letter + tail[1:]

    def _slip_cost(self, meant: str, typed: str) -> float:
        """An edit distance in which likely slips are cheap."""
        cost = self._cost
        if any(
            typed.endswith(a) and meant == typed[: -len(a)] + b for a, b in self._endings.items()
        ):
            return cost["clipped_ending"]
        dropped = [self._extra(meant, at, "dropped") for at in range(len(meant))]
        added = [self._extra(typed, at, "added") for at in range(len(typed))]
        rows = [[sum(added[:j]) for j in range(len(typed) + 1)]]
        for i, a in enumerate(meant):
            above, row = rows[-1], [rows[-1][0] + dropped[i]]
            for j, b in enumerate(typed):
                best = min(
                    above[j + 1] + dropped[i], row[j] + added[j], above[j] + self._swap(a, b)
                )
                if i and j and a == typed[j - 1] and b == meant[i - 1]:
                    best = min(best, rows[-2][j - 1] + cost["transposed"])
                row.append(best)
            rows.append(row)
        is_other_start = meant[0] != typed[0] and meant[:2] != typed[1::-1]
        # A word that is the start of another is more often a coinage or a clipping than a slip.
        is_prefix = rows[-1][-1] > cost["doubled"] and (
            meant.startswith(typed) or typed.startswith(meant)
        )
        return (
            rows[-1][-1] + cost["first_letter"] * is_other_start + cost["last_letter"] * is_prefix
        )

    def _extra(self, word: str, at: int, how: str) -> float:
        if at > 1 and word[at] == word[at - 1]:
            return self._cost["doubled"]
        beside = word[max(at - 1, 0) : at] + word[at + 1 : at + 2]
        if how == "added" and any((word[at], other) in self._neighbours for other in beside):
            return self._cost["next_key"]
        return self._cost[f"{how}_vowel" if word[at] in self._vowels else f"{how}_consonant"]

    def _swap(self, a: str, b: str) -> float:
        if a == b:
            return 0.0
        if (a, b) in self._alike:
            return self._cost["alike"]
        return self._cost["next_key" if (a, b) in self._neighbours else "other_letter"]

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
        return best if zipf(best) >= self._limit["stretched_word"] else None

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
        if counted := re.fullmatch(r"(\d+)(\D+)", word):
            return f"{counted[1]} {counted[2]}"
        parts, counts = (self.segmented(word) or "").split(), self.counts
        if len(parts) < 2 or self._glue.isdisjoint(parts):
            return None
        rarest = min(counts.pair_zipf(*pair) for pair in pairwise(parts))
        is_clear = rarest - max(counts.zipf(word), 1) >= self._limit["lead_over_joined"]
        is_slip = any(
            counts.zipf(other) - cost > rarest - self._cost["dropped_space"]
            for other, cost in self._candidates(word)
        )
        return " ".join(parts) if is_clear and not is_slip else None


def _adjacent_keys(rows: list[str]) -> Iterator[tuple[str, str]]:
    places = {key: (y, x + y / 2) for y, row in enumerate(rows) for x, key in enumerate(row)}
    for (a, (ay, ax)), (b, (by, bx)) in product(places.items(), repeat=2):
        if abs(ay - by) <= 1 and abs(ax - bx) <= 1:
            yield a, b
