"""Fits the weights with which the speller chooses among its candidates and the word as typed.

Misspellings come from MultiLexNorm's English training tweets, from the pack's own lists, and from
simulated typing slips. Words that must stay come from the same tweets, from names, from the
recurring jargon of posts, and from edited text. The third of each corpus that the benchmark keeps
aside is not read. Prints the `weights` of language.yaml.
"""

import argparse
import random
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, cast

import numpy as np
from corpora import DOMAINS, is_kept_aside, read_field
from normalisation import read_tweets
from scipy.optimize import minimize

from preedit.authoring.explain import readable
from preedit.io.resources import RULES, load_data
from preedit.lang.dictionary_speller import DictionarySpeller
from preedit.lang.language import load_language
from preedit.markup.document import Document

SPELLER = cast(DictionarySpeller, load_language("en").speller)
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
        if it.before.isalpha() and it.typed.istitle():
            yield it._replace(typed=it.typed.lower(), meant=it.typed.lower(), weight=0.5)


def tuned_on(path: Path, field: str = "text") -> list[list[Example]]:
    """The running words of each post."""
    posts = (text for text in read_field(path, field) if not is_kept_aside(text))
    prose = (" ".join(readable(b.text) for b in Document(t, "auto").blocks) for t in posts)
    return [list(in_context(text)) for text in prose]


def jargon(posts: list[list[Example]]) -> Iterator[Example]:
    """Words of many posts, or of several if they are somewhere written as names."""
    spread = Counter(word for post in posts for word in {it.typed for it in post})
    named = {it.typed.lower() for post in posts for it in names(post)}
    for it in (it for post in posts for it in post):
        if spread[it.typed] >= (2 if it.typed in named else 5):
            yield it._replace(weight=2)


def listed(running: list[Example], file: str, rules: set[str]) -> Iterator[Example]:
    places = {it.typed: it for it in running}
    for rule in load_data(RULES / "en" / file)["rules"]:
        for typed, meant in rule["swap"].items() if rule["id"] in rules else ():
            if meant.isalpha():
                place = places.get(meant, Example("", "", "", meant))
                yield place._replace(typed=typed, weight=0.4)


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
    # A site's own topic is rare in general text, so frequent words must not weigh too much.
    uses = Counter(it.typed for it in plain)
    weights = [len(it.typed) ** 2 / uses[it.typed] ** 0.7 for it in plain]
    for it in chance.choices(plain, weights, k=SIMULATED):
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
    parser.add_argument(
        "data", type=Path, help="the folder with multilexnorm, domains, forum, wmt24, mmtc"
    )
    data = parser.parse_args().data
    texts = (data / "wmt24/social.en", data / "mmtc/train.en")
    running = [it for path in texts for it in in_context(path.read_text(encoding="utf-8"))]
    domains = [tuned_on(data / f"domains/{name}.jsonl") for name in DOMAINS]
    forums = [tuned_on(path, "html") for path in sorted((data / "forum").glob("*.jsonl"))]
    edited = [it for post in tuned_on(data / "domains/edited.jsonl") for it in post]
    running += [it for posts in domains for post in posts for it in post]
    examples = [
        *simulated(running + edited),
        *names(running + edited),
        *(it for posts in (*domains, *forums) for it in jargon(posts)),
        *edited,
        *tweets(data / "multilexnorm/en.train.norm"),
        *listed(running, "lexicon-spelling.yaml", {"common-misspellings"}),
    ]
    chat = listed(running, "lexicon-chat.yaml", {"clipped-words", "sound-spellings"})
    print("careful:", str(fit(examples)).replace("'", ""))
    print("noisy:", str(fit([*examples, *(it._replace(weight=1) for it in chat)])).replace("'", ""))


if __name__ == "__main__":
    main()
