"""Adapts t5-small to FooTweets, and scores it four ways: base, pre-edited, adapted and both."""

import argparse
import random
import re
import time
from collections.abc import Sequence
from pathlib import Path

from preedit import Editor
from preedit.cli.adapt import ShownProgress
from preedit.corpus.adaptation import adapt, compare, read_pairs
from preedit.corpus.adaptation_report import Recipe, score_section
from preedit.corpus.duplicates import first_alike
from preedit.corpus.examples import Pair
from preedit.corpus.files import CorpusFile
from preedit.corpus.split import Data
from preedit.evaluate.metrics import Metric
from preedit.report.terminal import as_text
from preedit.translate import Translator

MODEL = "google-t5/t5-small"
COPIED = re.compile(r"https?://\S+|[@#]\w+", re.I)


def partition(folder: Path) -> tuple[Data, list[Pair]]:
    """The data, and 300 further tweets on which to choose settings."""

    def read(source: str, reference: str) -> list[Pair]:
        return read_pairs(CorpusFile(folder / source, folder / reference))

    tweets = read("footweets/tweets.en", "footweets/tweets.de")
    alike = first_alike(pair.text for pair in tweets)
    distinct = [pair for number, pair in enumerate(tweets) if alike[number] == number]
    print(f"{len(distinct):,} of {len(tweets):,} tweets are left without near-duplicates")
    random.Random(0).shuffle(distinct)
    test, train, valid = distinct[:500], distinct[500:1500], distinct[1500:1600]
    general = read("rocs/human.en", "rocs/ref.de")[:500]
    return Data([(train, 1.0)], valid, test, general), distinct[1600:1900]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with footweets/ and rocs/")
    parser.add_argument("models", type=Path, help="a folder for the models; a second run reuses it")
    parser.add_argument("--curve", type=int, nargs="*", default=[125, 250, 500])
    parser.add_argument("--tune", type=float, nargs="+", metavar="RATE", help="never sees the test")
    arguments = parser.parse_args()
    data, tuning = partition(arguments.data)
    arguments.models.mkdir(exist_ok=True)
    editor = Editor(target="de")

    def train(name: str, data: Data, recipe: Recipe, editor: Editor | None = None) -> str:
        folder, start = arguments.models / name, time.process_time()
        if not folder.exists():
            progress = ShownProgress()
            found = adapt(data, folder, recipe, editor=editor, lowercase=True, progress=progress)
            print(f"\n{name}: {time.process_time() - start:.0f} s of CPU")
            print(found)
        return str(folder)

    for rate in arguments.tune or ():
        recipe = Recipe(target="de", base=MODEL, learning_rate=rate)
        train(f"rate-{rate}", Data(data.train, data.valid, tuning), recipe)
    if not arguments.tune:
        adapted = train(
            "tweets", data, Recipe(target="de", base=MODEL, curve=arguments.curve), editor
        )
        score_prose(data.test, adapted, editor)


def score_prose(test: Sequence[Pair], adapted: str, editor: Editor) -> None:
    typed = [pair.text for pair in test]
    edited = [result.text for result in editor.edit_many(typed)]
    systems = {
        "base": (MODEL, typed),
        "preedited": (MODEL, edited),
        "adapted": (adapted, typed),
        "both": (adapted, edited),
    }
    prose = {
        name: [COPIED.sub("", it) for it in Translator(model, target="de").translate_many(texts)]
        for name, (model, texts) in systems.items()
    }
    references = [Pair(text, COPIED.sub("", reference)) for text, reference in test]
    metrics = [Metric(name, "de", lowercase=True) for name in ("bleu", "chrf")]
    title = "Without links, handles and hashtags, which every system copies"
    print(as_text([score_section(title, compare(references, prose, metrics))]))


if __name__ == "__main__":
    main()
