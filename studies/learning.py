"""Measures `preedit rules learn` against most-frequent-replacement on MultiLexNorm.

python studies/learning.py DATA          # learned from en.train.norm, scored on en.dev.norm
python studies/learning.py DATA --tune   # thresholds, by cross-validation within en.train.norm
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any, cast

from normalisation import read_tweets, word_scores

from preedit import Edit, Editor, Result, replay
from preedit.learn.corrections import Corrected, read_corrections
from preedit.learn.learner import learn
from preedit.learn.swaps import Thresholds

FOLDS = 5
TRIED: dict[str, list[Any]] = {
    "support": [2],
    "precision": [0.5, 0.6, 0.8],
    "doubtful_support": [1, 2, 3],
    "common_word_precision": [0.5, 0.7, 0.9],
    "common_zipf": [3.0, 4.0, 9.0],
    "context_support": [2, 3, 4],
    "context_precision": [0.6, 0.7, 0.8],
    "ending_words": [3, 4, 6],
}
Split = tuple[Path, Path]


class MostFrequentReplacement:
    """The shared task's baseline, in the shape of an editor so that one function scores both."""

    def __init__(self, train: Path) -> None:
        forms: dict[str, Counter[str]] = defaultdict(Counter)
        for tweet in read_tweets(train):
            for typed, gold in tweet:
                forms[typed][gold] += 1
        self.table = {typed: counts.most_common(1)[0][0] for typed, counts in forms.items()}
        self.rulebook = Editor().rulebook

    def edit_many(self, texts: Iterable[str]) -> Iterator[Result]:
        for text in texts:
            edits = tuple(
                Edit(*token.span(), token[0], new, ())
                for token in re.finditer("[^ ]+", text)
                if (new := self.table.get(token[0], token[0])) != token[0]
            )
            yield Result(text, replay(text, edits), edits)

    def official_score(self, test: Path) -> float:
        """Whole tokens compared exactly, as the shared task does."""
        tokens = [token for tweet in read_tweets(test) for token in tweet]
        left = sum(self.table.get(typed, typed) != gold for typed, gold in tokens)
        return 1 - left / sum(typed != gold for typed, gold in tokens)


def baseline(train: Path) -> Editor:
    return cast(Editor, MostFrequentReplacement(train))


def learned_editor(texts: list[Corrected], language: str, thresholds: Thresholds) -> Editor:
    """With the written file loaded, and no other rule on."""
    learned = learn(texts, Editor(language=language), thresholds)
    with TemporaryDirectory() as folder:
        path = Path(folder, "learned.yaml")
        path.write_text(learned.text, encoding="utf-8")
        return Editor(language=language, rules=path, only=[rule.id for rule in learned.rules])


def learner(language: str, thresholds: Thresholds) -> Callable[[Path], Editor]:
    return lambda train: learned_editor(read_corrections(train), language, thresholds)


def folds(path: Path, folder: Path) -> list[Split]:
    tweets = path.read_text(encoding="utf-8").strip().split("\n\n")
    splits = [
        (folder / f"{path.stem}{n}.norm", folder / f"{path.stem}{n}.test") for n in range(FOLDS)
    ]
    for fold, split in enumerate(splits):
        for is_test, file in enumerate(split):
            part = (tweet for n, tweet in enumerate(tweets) if (n % FOLDS == fold) == is_test)
            file.write_text("\n\n".join(part) + "\n", encoding="utf-8")
    return splits


def show(name: str, make: Callable[[Path], Editor], splits: list[Split]) -> None:
    start = process_time()
    editors = [make(train) for train, _ in splits]
    seconds = (process_time() - start) / len(splits)
    scores = [word_scores(editor, test) for editor, (_, test) in zip(editors, splits, strict=True)]
    reduction = sum(score.error_reduction for score in scores) / len(scores)
    precision = sum(score.precision for score in scores) / len(scores)
    print(
        f"  {name:32} error reduction {100 * reduction:.1f}  precision {precision:.1%}  "
        f"CPU {seconds:.1f} s",
        flush=True,
    )


def compare(language: str, splits: list[Split]) -> None:
    show("most frequent replacement", baseline, splits)
    show("learned rules", learner(language, Thresholds()), splits)
    show("  without contexts", learner(language, Thresholds(context_support=10**9)), splits)
    show("  without endings", learner(language, Thresholds(ending_words=10**9)), splits)


def pairs(folder: Path) -> None:
    """Sentences that people rewrote freely."""
    texts = read_corrections(folder / "raw.en", str(folder / "human.en"))
    fixed = (folder / "human.en").read_text(encoding="utf-8").splitlines()
    half = len(texts) // 2
    editor = learned_editor(texts[:half], "en", Thresholds())
    results = editor.edit_many(text.text for text in texts[half:])
    needed = [len(text.edits) for text in texts[half:]]
    left = [
        len(Corrected.from_pair(r.text, f).edits)
        for r, f in zip(results, fixed[half:], strict=True)
    ]
    changes = Counter((new > old) - (new < old) for old, new in zip(needed, left, strict=True))
    print(
        f"rocs, learned from the first half: {sum(needed):,} changes to make in the second, "
        f"{sum(left):,} left. Sentences closer {changes[-1]}, further {changes[1]}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--tune", action="store_true")
    arguments = parser.parse_args()
    data = arguments.data / "multilexnorm"
    train, dev = data / "en.train.norm", data / "en.dev.norm"
    with TemporaryDirectory() as folder:
        if arguments.tune:
            splits = folds(train, Path(folder))
            show("most frequent replacement", baseline, splits)
            show("defaults", learner("en", Thresholds()), splits)
            for name, values in TRIED.items():
                for value in (v for v in values if v != getattr(Thresholds, name)):
                    changed = replace(Thresholds(), **{name: value})
                    show(f"{name} {value}", learner("en", changed), splits)
            return
        official = MostFrequentReplacement(train).official_score(dev)
        print(f"en.dev.norm (the baseline by the shared task's own count: {100 * official:.1f})")
        compare("en", [(train, dev)])
        pairs(arguments.data / "rocs")
        print(f"de.train.norm, the mean of {FOLDS} folds")
        compare("de", folds(data / "de.train.norm", Path(folder)))


if __name__ == "__main__":
    main()
