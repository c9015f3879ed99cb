"""Scores on lexical normalisation (MultiLexNorm) and on grammar correction (JFLEG)."""

import math
import random
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from preedit import Edit, Editor, replay

Normaliser = Callable[[Sequence[str]], list[str]]


class WordScores(NamedTuple):
    precision: float
    error_reduction: float
    wrong: Counter[tuple[str, str, str]]  # typed, ours, gold


def _bare(text: str) -> str:
    """Case and punctuation do not count, but an apostrophe does."""
    return " ".join(re.findall(r"\w+(?:'\w+)*", text.lower().replace("’", "'")))


def read_tweets(path: Path) -> Iterator[list[tuple[str, str]]]:
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        yield [(line.partition("\t")[0], line.partition("\t")[2]) for line in block.split("\n")]


def word_scores(editor: Editor, path: Path) -> WordScores:
    """An acronym that the corpus leaves as it is, is left out."""
    tweets = list(read_tweets(path))
    acronyms = {rule.id for rule in editor.rulebook.rules.values() if rule.phenomenon == "acronym"}
    results = editor.edit_many(" ".join(typed for typed, _ in tweet) for tweet in tweets)
    right = needed = spoilt = 0
    wrong: Counter[tuple[str, str, str]] = Counter()
    for tweet, result in zip(tweets, results, strict=True):
        needed += sum(_bare(typed) != _bare(gold) for typed, gold in tweet)
        for typed, gold, ours, rules in _changed_words(tweet, result.original, result.edits):
            if ours == gold:
                right += 1
            elif not (typed == gold and rules & acronyms):
                wrong[typed, ours, gold] += 1
                spoilt += typed == gold
    return WordScores(right / (right + wrong.total()), (right - spoilt) / needed, wrong)


def _changed_words(
    tweet: list[tuple[str, str]], text: str, edits: Sequence[Edit]
) -> Iterator[tuple[str, str, str, set[str]]]:
    """Each edit widened to whole tokens, and then cut into tokens wherever the counts agree."""
    owner = [n for n, (typed, _) in enumerate(tweet) for _ in range(len(typed) + 1)]
    starts = [owner.index(n) for n in range(len(tweet))] + [len(text) + 1]
    groups: list[tuple[int, int, list[Edit]]] = []
    for edit in edits:
        first, last = owner[edit.start], owner[max(edit.end - 1, edit.start)]
        if groups and first <= groups[-1][1]:
            first, _, earlier = groups.pop()
            groups.append((first, last, [*earlier, edit]))
        else:
            groups.append((first, last, [edit]))
    for first, last, group in groups:
        start, rules = starts[first], {rule for edit in group for rule in edit.rules}
        ours = _bare(replay(text[start : starts[last + 1]], (e.shifted(-start) for e in group)))
        pairs = [(_bare(typed), _bare(gold)) for typed, gold in tweet[first : last + 1]]
        pairs = [pair for pair in pairs if any(pair)]
        if len(ours.split()) == len(pairs):
            words = [(*pair, word) for pair, word in zip(pairs, ours.split(), strict=True)]
        else:
            typed, gold = (_bare(" ".join(pair[side] for pair in pairs)) for side in (0, 1))
            words = [(typed, gold, ours)]
        yield from (
            (typed, gold, word, rules) for typed, gold, word in words if "" != typed != word
        )


def _detokenise(text: str) -> str:
    return re.sub(r" (?=[.,;:!?)%]|n't\b|'(?:s|m|re|ve|ll|d)\b)|(?<=\() ", "", text.strip())


def _tokenise(text: str) -> list[str]:
    return re.findall(r"\w+(?=n't\b)|n't\b|'\w+|\w+(?:[-.]\w+)*|\.\.+|\S", text)


def _ngrams(tokens: list[str], n: int) -> Counter[tuple[str, ...]]:
    return Counter(tuple(tokens[at : at + n]) for at in range(len(tokens) - n + 1))


def _gleu_statistics(source: list[str], ours: list[str], reference: list[str]) -> list[int]:
    row = [len(ours), len(reference)]
    for n in range(1, 5):
        wanted, got = _ngrams(reference, n), _ngrams(ours, n)
        unwanted = Counter({g: c for g, c in _ngrams(source, n).items() if g not in wanted})
        row += [max((got & wanted).total() - (got & unwanted).total(), 0), got.total()]
    return row


def gleu(normalise: Normaliser, folder: Path, draws: int = 500) -> float:
    """Napoles et al. (2016): the mean over random choices of one reference for each sentence."""

    def lines(path: Path) -> list[str]:
        return [_detokenise(line) for line in path.read_text(encoding="utf-8").splitlines()]

    sources, references = lines(folder / "dev.src"), [*map(lines, sorted(folder.glob("dev.ref*")))]
    rows = [
        [_gleu_statistics(*map(_tokenise, (source, ours, reference))) for reference in choices]
        for source, ours, *choices in zip(sources, normalise(sources), *references, strict=True)
    ]
    chance, total = random.Random(0), 0.0
    for _ in range(draws):
        length, wanted, *counts = map(sum, zip(*map(chance.choice, rows), strict=True))
        precisions = (hit / all_ for hit, all_ in zip(counts[::2], counts[1::2], strict=True))
        total += math.exp(min(0, 1 - wanted / length) + sum(map(math.log, precisions)) / 4)
    return 100 * total / draws
