"""Draws a study's items from a pool."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from itertools import islice
from random import Random

from preedit.study.model import Design, Pair, StudyError
from preedit.study.pool import Pool

_SHORTEST_CHECK = 25  # characters; a shorter sentence may fit an unrelated translation
_DECOYS_TRIED = 10
_BATCH = 50


@dataclass
class Sample:
    shown: list[Pair] = field(default_factory=list)  # in the order that the stopping rule follows
    identical: list[Pair] = field(default_factory=list)


def draw(pool: Pool, design: Design, random: Random, on_progress: Callable[[int], None]) -> Sample:
    """Goes on until enough pairs differ, and translates no more than that takes."""
    shuffled = random.sample(pool.pairs, len(pool.pairs))
    wanted = design.items or len(shuffled)
    counts: Counter[str] = Counter()
    stream = _rule_by_rule(shuffled, counts) if design.by_rule or design.screen else iter(shuffled)
    sample = Sample()
    while batch := list(islice(stream, min(wanted - len(sample.shown), _BATCH))):
        pool.translate(batch)
        for pair in batch:
            if not (pair.original and pair.preedited):
                pool.left_out["that the engine did not translate"] += 1
            elif pair.is_identical:
                sample.identical.append(pair)
            else:
                sample.shown.append(pair)
                continue
            counts.subtract(pair.rules)
        on_progress(len(sample.shown))
    if not sample.shown:
        raise StudyError(
            f"there is nothing to judge: of {len(shuffled):,} pairs, {len(sample.identical):,} "
            "have the same translation twice, and the rest lack one"
        )
    # A post's sentences stay together, since the stopping rule waits for the last of them.
    turns = {pair.post: random.random() for pair in sample.shown}
    sample.shown.sort(key=lambda pair: turns[pair.post])
    random.shuffle(sample.identical)
    return sample


def _rule_by_rule(pairs: Sequence[Pair], counts: Counter[str]) -> Iterator[Pair]:
    """Always serves the rule with the fewest items, and first where it fired alone."""
    queues: dict[str, list[int]] = defaultdict(list)
    for number in sorted(range(len(pairs)), key=lambda n: len(pairs[n].rules), reverse=True):
        for rule in pairs[number].rules:
            queues[rule].append(number)
    if not queues:
        raise StudyError("to sample by rule, the table needs a `rules` column")
    taken = set()
    while queues:
        rule = min(queues, key=counts.__getitem__)
        number = queues[rule].pop()
        if not queues[rule]:
            del queues[rule]
        if number not in taken:
            taken.add(number)
            counts.update(pairs[number].rules)
            yield pairs[number]


def attention_checks(sample: Sample, count: int, random: Random) -> list[Pair]:
    """Pairs in which `preedited` translates the source, and `original` an unrelated sentence."""
    if not count:
        return []
    # Identical pairs go first, since no judge meets their sources anywhere else.
    pairs = [*sample.identical, *random.sample(sample.shown, len(sample.shown))]
    usable = list({p.source: p for p in pairs if len(p.source) >= _SHORTEST_CHECK}.values())
    if len(usable) < max(count, 2):
        raise StudyError(
            f"{count} attention checks need {max(count, 2)} sentences of {_SHORTEST_CHECK} "
            f"characters or more, and the study has {len(usable)}"
        )
    return [_with_decoy(pair, usable) for pair in usable[:count]]


def _with_decoy(pair: Pair, pairs: Sequence[Pair]) -> Pair:
    others = (other.original for other in pairs if other is not pair)
    as_long = sorted(others, key=lambda text: abs(len(text) - len(pair.preedited)))
    decoy = min(
        as_long[:_DECOYS_TRIED],
        key=lambda text: SequenceMatcher(None, text, pair.preedited).ratio(),
    )
    return replace(pair, original=decoy, rules=(), gains={})
