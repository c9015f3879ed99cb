"""Fits the weights with which the speller decides whether its best candidate is right.

Logistic regression on MultiLexNorm's English training tweets, with recurring unknown words of
forum posts as further examples of what must stay. Prints the `weights` of language.yaml.
"""

import argparse
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from forum import read_posts
from normalisation import read_tweets

from preedit.authoring.explain import readable
from preedit.lang.language import load_language
from preedit.markup.document import Document

Example = tuple[str, str, str, str]  # the word before, the word, the word after, what was meant


def tweet_examples(path: Path) -> Iterator[Example]:
    for tweet in read_tweets(path):
        typed = ["", *(word for word, _ in tweet), ""]
        yield from ((typed[n], word, typed[n + 2], gold) for n, (word, gold) in enumerate(tweet))


def jargon_examples(folder: Path) -> Iterator[Example]:
    """From the half of the posts that rules are tuned on."""
    posts = (p.get("markdown", p["html"]) for p in read_posts(folder, "html"))
    tuned_on = (text for text in posts if zlib.crc32(text.encode()) % 2 == 0)
    prose = [" ".join(readable(b.text) for b in Document(t, "auto").blocks) for t in tuned_on]
    split = [re.findall(r"[\w'./-]*\w|\S", text.lower()) for text in prose]
    spread = Counter(word for words in split for word in set(words))
    for words in split:
        triples = zip(words, words[1:], words[2:], strict=False)
        yield from ((a, word, b, word) for a, word, b in triples if spread[word] >= 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with multilexnorm/ and forum/")
    data = parser.parse_args().data
    speller = load_language("en").speller
    examples = [
        *tweet_examples(data / "multilexnorm/en.train.norm"),
        *jargon_examples(data / "forum"),
    ]
    rows, labels = [], []
    # Each word counts once, so that no frequent one decides.
    for before, word, after, meant in {example[1]: example for example in examples}.values():
        if re.fullmatch("[a-z]{3,}", word) and word not in speller.counts.words:
            best, evidence = speller.evidence(word, before, after)
            if best and not re.search(r"(.)\1\1", word):
                rows.append(evidence)
                labels.append(best == meant)
    x, y = np.array([list(row.values()) for row in rows], dtype=float), np.array(labels)
    weights = np.zeros(x.shape[1])
    for _ in range(30):  # Newton's method, with a light ridge
        p = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * (p * (1 - p))) @ x + 0.1 * np.eye(len(weights))
        weights += np.linalg.solve(curvature, x.T @ (y - p) - 0.1 * weights)
    print("weights:", {name: round(float(w), 2) for name, w in zip(rows[0], weights, strict=True)})
    for least in (-1, -0.5, 0, 0.5, 1, 1.5, 2):
        chosen = y[x @ weights >= least]
        print(
            f"log odds {least}: precision {chosen.mean():.0%}, recall {chosen.sum() / y.sum():.0%}"
        )


if __name__ == "__main__":
    main()
