"""Keeps the pairs that a model is judged on, and any like them, out of its training."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from preedit.corpus.duplicates import first_alike
from preedit.corpus.examples import Pair
from preedit.errors import PreeditError

_HELD_OUT_SHARE = 0.1
_MOST_HELD_OUT = 500
_FEWEST_TO_SPLIT = 20
LEAKED = "like a held-out pair"


@dataclass(frozen=True)
class Data:
    train: Sequence[tuple[Sequence[Pair], float]]  # each corpus and its weight, in-domain first
    valid: Sequence[Pair] = ()
    test: Sequence[Pair] = ()
    general: Sequence[Pair] = ()


def separated(data: Data, seed: int, skipped: Counter[str]) -> Data:
    """A missing validation or test set is taken from the first corpus, which is shuffled."""
    first = random.Random(seed).sample(data.train[0][0], len(data.train[0][0]))
    size = min(int(_HELD_OUT_SHARE * len(first)), _MOST_HELD_OUT)
    if len(first) < _FEWEST_TO_SPLIT and not (data.valid and data.test):
        raise PreeditError(
            f"the first corpus has {len(first)} pairs, too few to hold any out. "
            "Give --valid and --test, or more pairs."
        )
    test, valid = (given or [first.pop() for _ in range(size)] for given in (data.test, data.valid))
    held_out = [*test, *valid, *data.general]
    corpora = [first, *(pairs for pairs, _ in data.train[1:])]
    alike = first_alike(pair.text for pair in chain(held_out, *corpora)).tolist()
    is_held_out = [True] * len(held_out)
    for number in range(len(held_out), len(alike)):
        is_held_out.append(alike[number] < number and is_held_out[alike[number]])
    skipped[LEAKED] += sum(is_held_out) - len(held_out)
    verdicts = iter(is_held_out[len(held_out) :])
    kept = [[pair for pair in pairs if not next(verdicts)] for pairs in corpora]
    weights = [weight for _, weight in data.train]
    return Data([*zip(kept, weights, strict=True)], valid, test, data.general)
