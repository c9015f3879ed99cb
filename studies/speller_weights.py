"""Fits the weights with which the speller chooses among its candidates and the word as typed.

Misspellings come from MultiLexNorm's English training tweets, from the pack's own list, and from
simulated typing slips. Words that must stay come from the same tweets, from names in other tweets
and from the recurring jargon of forum posts. Prints the `weights` of language.yaml.
"""

import argparse
import random
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from forum import read_posts
from normalisation import read_tweets
from scipy.optimize import minimize

from preedit.authoring.explain import readable
from preedit.lang.language import load_language
from preedit.markup.document import Document
from preedit.resources import RULES, load_data

SPELLER = load_language("en").speller
KEYS = load_data(RULES / "en/language.yaml")["spelling"]["keyboard"].split()
SIMULATED, SIMULATED_WEIGHT = 6000, 0.15


class Example(NamedTuple):
    before: str
    typed: str
    after: str
    meant: str
    weight: float = 1.0


def in_context(text: str) -> Iterator[Example]:
    words = ["", *re.findall(r"[\w'./@#-]*\w|\S", text), ""]
    triples = zip(words, words[1:], words[2:], strict=False)
    return (Example(a.lower(), word, b.lower(), word) for a, word, b in triples)


def tweets(path: Path) -> Iterator[Example]:
    for tweet in read_tweets(path):
        typed = ["", *(word for word, _ in tweet), ""]
        for n, (word, gold) in enumerate(tweet):
            yield Example(typed[n], word, typed[n + 2], gold)


def names(running: list[Example]) -> Iterator[Example]:
    for it in running:
        if it.before.isalpha() and it.typed[0].isupper():
            yield it._replace(typed=it.typed.lower(), meant=it.typed.lower(), weight=0.5)


def jargon(folder: Path) -> Iterator[Example]:
    """From the half of the posts that rules are tuned on."""
    posts = (p.get("markdown", p["html"]) for p in read_posts(folder, "html"))
    tuned_on = (text for text in posts if zlib.crc32(text.encode()) % 2 == 0)
    prose = [" ".join(readable(b.text) for b in Document(t, "auto").blocks) for t in tuned_on]
    split = [list(in_context(text.lower())) for text in prose]
    spread = Counter(word for post in split for word in {it.typed for it in post})
    return (it._replace(weight=2) for post in split for it in post if spread[it.typed] >= 3)


def listed(running: list[Example]) -> Iterator[Example]:
    places = {it.typed: it for it in running}
    misspellings = load_data(RULES / "en/lexicon-spelling.yaml")["rules"][0]["swap"]
    for typed, meant in misspellings.items():
        yield places.get(meant, Example("", "", "", meant))._replace(typed=typed, weight=0.4)


def mistyped(word: str, chance: random.Random) -> str:
    at = chance.randrange(chance.random() > 0.25, len(word))
    head, letter, tail = word[:at], word[at], word[at + 1 :]
    row = next(row for row in KEYS if letter in row)
    place = row.index(letter)
    near = chance.choice(row[max(place - 1, 0) : place] + row[place + 1 : place + 2])
    vowel = chance.choice("aeiou")
    slips = {
        head + tail: 6,
        head + tail[:1] + letter + tail[1:]: 3,
        head + near + tail: 3,
        head + letter + near + tail: 1,
        head + letter + letter + tail: 1,
        head + vowel + tail if letter in "aeiou" else head + letter + vowel + tail: 2,
    }
    return str(chance.choices([*slips], [*slips.values()])[0])


def simulated(running: list[Example]) -> Iterator[Example]:
    chance = random.Random(0)
    plain = [it for it in running if len(it.typed) > 2 and it.typed in SPELLER.counts.targets]
    plain = [it for it in plain if it.typed.isascii()]
    for it in chance.choices(plain, [len(it.typed) ** 2 for it in plain], k=SIMULATED):
        typed = mistyped(it.typed, chance)
        if chance.random() < 0.025 * len(typed):
            typed = mistyped(typed, chance)
        yield it._replace(typed=typed, weight=SIMULATED_WEIGHT)


def fit(examples: list[Example]) -> dict[str, float]:
    """Conditional logit, with a light ridge. Where no candidate is right, the word should stay."""
    rows: list[dict[str, float]] = []
    starts, right, weights = [], [], []
    # Each word counts once, so that no frequent one decides.
    for it in {example.typed: example for example in examples}.values():
        is_doubted = it.typed not in SPELLER.counts.words
        if is_doubted and re.fullmatch(r"(?!.*(.)\1\1)[a-z]{3,}", it.typed):
            options = SPELLER.evidence(it.typed, it.before, it.after)
            if options:
                starts.append(len(rows))
                right.append(
                    len(rows) + [*options].index(it.meant if it.meant in options else it.typed)
                )
                weights.append(it.weight)
                rows += options.values()
    features = sorted({name for row in rows for name in row})
    x = np.array([[row.get(name, 0) for name in features] for row in rows], float)
    sizes, weight = np.diff([*starts, len(rows)]), np.array(weights)

    def loss(w: Any) -> tuple[float, Any]:
        scores = x @ w
        totals = np.logaddexp.reduceat(scores, starts)
        expected = np.exp(scores - np.repeat(totals, sizes)) * np.repeat(weight, sizes)
        return weight @ (totals - scores[right]) + w @ w / 20, expected @ x - weight @ x[
            right
        ] + w / 10

    best = minimize(loss, np.zeros(len(features)), jac=True, method="L-BFGS-B").x
    print(f"# {len(starts)} words")
    return {name: round(float(w), 2) for name, w in zip(features, best, strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with multilexnorm, forum, wmt24, mmtc")
    data = parser.parse_args().data
    texts = (data / "wmt24/social.en", data / "mmtc/train.en")
    running = [it for path in texts for it in in_context(path.read_text(encoding="utf-8"))]
    examples = [
        *simulated(running),
        *names(running),
        *listed(running),
        *tweets(data / "multilexnorm/en.train.norm"),
        *jargon(data / "forum"),
    ]
    print("weights:", str(fit(examples)).replace("'", ""))


if __name__ == "__main__":
    main()
