"""Decides, for one phrase, what to swap it for and where."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wordfreq import zipf_frequency

from preedit.engine.wording import uncapital
from preedit.lang.language import Language
from preedit.learn.align import are_alike, folded
from preedit.learn.places import MAX_NEW_WORDS, Place, is_swappable

_SIDES = {"follows": (-1, "^"), "precedes": (1, "$")}
_MOST_CONTEXTS = 20  # for one phrase; nobody would review more
_FORMS = ("VBG", "VB", "NN", "JJ")


@dataclass(frozen=True)
class Thresholds:
    """The defaults were chosen by `studies/learning.py --tune`."""

    support: int = 1
    precision: float = 0.5
    # For a common word, a single letter, or a replacement that looks nothing like it.
    doubtful_support: int = 2
    # For a common word of three letters or more, where no context holds the swap back.
    common_word_precision: float = 0.7
    common_zipf: float = 4.0
    context_support: int = 3
    context_precision: float = 0.7
    ending_words: int = 4


class Context(NamedTuple):
    side: str  # follows or precedes
    pattern: str  # in the rule language


@dataclass
class Swap:
    old: str
    new: str
    right: list[Place]  # where it applies, and people made the same change
    wrong: list[Place]
    where: list[Context] = field(default_factory=list)  # any of them; everywhere if empty
    elsewhere: list[Place] = field(default_factory=list)  # outside those, and not swapped
    unless: dict[Context, list[Place]] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)  # if `old` and `new` are only endings
    changes_real_word: bool = False

    @property
    def precision(self) -> float:
        return len(self.right) / (len(self.right) + len(self.wrong) or 1)

    @property
    def is_about_case(self) -> bool:
        return folded(self.new) == self.old


class _Case(NamedTuple):
    place: Place
    outcome: str | None  # in lower case; None where no swap could give it
    contexts: frozenset[Context]


def swaps_of(
    old: str, places: Sequence[Place], language: Language, thresholds: Thresholds
) -> Iterator[Swap]:
    """A decision list: swaps for certain contexts, then one for everywhere else."""
    words = [word for word in old.split() if any(map(str.isalpha, word))]
    is_listed = all(word in language.speller.words for word in words)
    # Word lists also hold slang and slips, so a rare entry proves little.
    rarest = min((zipf_frequency(word, language.code) for word in words), default=math.inf)
    is_common = is_listed and rarest >= thresholds.common_zipf
    outcomes = [_outcome(place, old) for place in places]
    counts = Counter(outcomes)
    is_mixed = len(counts) > 1 and counts.most_common(2)[1][1] >= thresholds.context_support
    cases = [
        _Case(place, outcome, frozenset(_contexts(place, language) if is_mixed else ()))
        for place, outcome in zip(places, outcomes, strict=True)
    ]
    for swap in _decision_list(old, cases, thresholds) or _recasing(old, places):
        is_doubtful = is_common or len(old) == 1 or not are_alike(old, swap.new)
        least = max(thresholds.support, thresholds.doubtful_support * is_doubtful)
        swap.changes_real_word = is_listed and len(old) > 2 and not swap.where
        is_risky = is_common and swap.changes_real_word
        share = max(thresholds.precision, thresholds.common_word_precision * is_risky)
        if len(swap.right) >= least and swap.precision >= share:
            yield swap


def _outcome(place: Place, old: str) -> str | None:
    corrected = place.corrected()
    if corrected is None or not is_swappable(corrected, MAX_NEW_WORDS):
        return None
    return old if folded(corrected) == folded(place.typed) else folded(corrected)


def _contexts(place: Place, language: Language) -> Iterator[Context]:
    sentence = place.sentence
    for side, (step, edge) in _SIDES.items():
        if place.first <= sentence.body[0] if step < 0 else place.last + 1 >= sentence.body[1]:
            yield Context(side, edge)
        if (neighbour := place.neighbour(step)) is None:
            continue
        if (kind := sentence.kind(neighbour.first)) != "word":
            yield Context(side, f"[kind={kind}]")
            continue
        # By the time a guard looks, another rule may have corrected the neighbour.
        corrected = (neighbour.corrected() or "").lower().split()
        for word in {folded(neighbour.typed), *(corrected[-1:] if step < 0 else corrected[:1])}:
            if word.isalnum():
                yield Context(side, f'"{word}"')
        norm = sentence.norms[neighbour.first]
        for reading in language.dictionary.readings(norm) if norm in language.dictionary else ():
            if reading.tag in _FORMS:
                yield Context(side, f"[form={reading.tag}]")


def _decision_list(old: str, cases: list[_Case], thresholds: Thresholds) -> list[Swap]:
    counts = Counter(case.outcome for case in cases if case.outcome is not None)
    usual = max(counts, key=lambda outcome: (counts[outcome], outcome == old), default=old)
    swaps = _list_around(usual, old, cases, thresholds)
    if usual != old and swaps[-1].precision < thresholds.precision:
        return _list_around(old, old, cases, thresholds)
    return swaps


def _list_around(usual: str, old: str, cases: list[_Case], thresholds: Thresholds) -> list[Swap]:
    exceptions: dict[str, list[Context]] = defaultdict(list)
    rest = cases
    for _ in range(_MOST_CONTEXTS):
        if not (found := _best_exception(rest, usual, thresholds)):
            break
        context, outcome = found
        exceptions[outcome].append(context)
        rest = [case for case in rest if context not in case.contexts]

    # Counted again in the order in which the rules will run.
    swaps = []
    kept = exceptions.pop(old, [])
    for outcome, contexts in exceptions.items():
        covered = [case for case in cases if not case.contexts.isdisjoint(contexts)]
        cases = [case for case in cases if case.contexts.isdisjoint(contexts)]
        swaps.append(_swap(old, outcome, covered))
        swaps[-1].where = contexts
        swaps[-1].elsewhere = [case.place for case in cases if case.outcome != outcome]
    if usual != old:
        swaps.append(_swap(old, usual, [case for case in cases if case.contexts.isdisjoint(kept)]))
        swaps[-1].unless = {
            context: [c.place for c in cases if context in c.contexts and c.outcome == old]
            for context in kept
        }
    return swaps


def _best_exception(
    cases: Sequence[_Case], usual: str, thresholds: Thresholds
) -> tuple[Context, str] | None:
    """The context in which another outcome than the usual one gains the most."""
    tallies: dict[Context, Counter[str | None]] = defaultdict(Counter)
    for case in cases:
        for context in case.contexts:
            tallies[context][case.outcome] += 1
    candidates = [
        (count - tally[usual], -tally.total(), context, outcome)
        for context, tally in tallies.items()
        for outcome, count in tally.items()
        if outcome is not None and outcome != usual
        if count >= max(thresholds.context_support, thresholds.context_precision * tally.total())
    ]
    return max(candidates)[2:] if candidates else None


def _swap(old: str, outcome: str, cases: Sequence[_Case]) -> Swap:
    right = [case.place for case in cases if case.outcome == outcome]
    wrong = [case.place for case in cases if case.outcome != outcome]
    return Swap(old, _spelling(right) or outcome, right, wrong)


def _spelling(places: Sequence[Place]) -> str:
    """With the capitals that belong to the words, not to their place or to shouting."""
    telling = [place for place in places if not place.opens_sentence and place.typed.islower()]
    spellings = Counter(place.corrected() or "" for place in telling)
    for place in places if not telling else ():
        corrected, language = place.corrected() or "", place.sentence.language
        if folded(corrected).replace("'", " ").partition(" ")[0] in language.always_capital:
            spellings[corrected] += 1
        elif corrected.isupper():
            spellings[corrected.lower()] += 1
        else:
            spellings[uncapital(corrected) if place.opens_sentence else corrected] += 1
    return spellings.most_common(1)[0][0].replace("’", "'") if spellings else ""


def _recasing(old: str, places: Sequence[Place]) -> list[Swap]:
    """A swap that only adds capitals, judged where no sentence start explains them."""
    cases = [
        _Case(place, place.corrected(), frozenset())
        for place in places
        if place.typed.islower() and not place.opens_sentence
    ]
    recased = Counter(c.outcome for c in cases if c.outcome and not c.outcome.islower())
    return [_swap(old, new, cases) for new, _ in recased.most_common(1) if folded(new) == old]
