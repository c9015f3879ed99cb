"""Measures the German and French packs, and the choice of language under `auto`.

    python studies/languages.py DATA
    python studies/languages.py DATA --sample 200 --seed 1 > edits.tsv

The rules were written with the first two thirds of the German tweets and the first half of the
French ones in view. The rest is held out: the sample is drawn from it, for labelling.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from normalisation import read_tweets, word_scores

from preedit import Edit, Editor, Result
from preedit.post_language import language_of

GERMAN, FRENCH = "multilexnorm/de.train.norm", "mmtc/train.fr"
_CONTEXT = 45


def lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def tweets(path: Path) -> list[str]:
    return [" ".join(typed for typed, _ in tweet) for tweet in read_tweets(path)]


def german_scores(data: Path) -> Iterator[str]:
    blocks = (data / GERMAN).read_text(encoding="utf-8").strip().split("\n\n")
    cut, editor = len(blocks) * 2 // 3, Editor(language="de")
    with TemporaryDirectory() as folder:
        for name, part in (("all", blocks), ("seen", blocks[:cut]), ("held out", blocks[cut:])):
            path = Path(folder, "part.norm")
            path.write_text("\n\n".join(part), encoding="utf-8")
            scores = word_scores(editor, path)
            yield (
                f"German tweets, {name} ({len(part):,}): precision {scores.precision:.1%}, "
                f"error reduction {scores.error_reduction:.1%}"
            )


def changes(name: str, language: str, texts: Sequence[str]) -> str:
    editor = Editor(language=language)
    editor.edit(texts[0])  # loads the word frequencies
    began = time.process_time()
    edits = [edit for result in editor.edit_many(texts) for edit in result.edits]
    seconds, words = time.process_time() - began, sum(len(text.split()) for text in texts)
    by_rule = Counter(rule for edit in edits for rule in edit.rules).most_common(5)
    return (
        f"{name}: {1000 * len(edits) / words:.1f} edits per 1,000 words, {words / seconds:,.0f} "
        f"words per CPU second ({', '.join(f'{rule} {count}' for rule, count in by_rule)})"
    )


def routing(name: str, texts: Sequence[str]) -> str:
    counts = Counter(map(language_of, texts)).most_common(3)
    return f"auto on {name}: " + ", ".join(f"{code} {n / len(texts):.1%}" for code, n in counts)


def sample(data: Path, size: int, seed: int, *, words_only: bool) -> list[tuple[Result, Edit]]:
    posts, editor = lines(data / FRENCH), Editor(language="fr")
    kinds = {rule.id: rule.phenomenon for rule in editor.rulebook.rules.values()}
    edits = [
        (result, edit)
        for result in editor.edit_many(posts[len(posts) // 2 :])
        for edit in result.edits
        if not words_only
        or {kinds[rule] for rule in edit.rules} - {"capitalisation", "punctuation"}
    ]
    return random.Random(seed).sample(edits, min(size, len(edits)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sample", type=int, help="Print this many random French edits.")
    parser.add_argument("--words", action="store_true", help="Sample no capitals or punctuation.")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    data = arguments.data
    if arguments.sample:
        drawn = sample(data, arguments.sample, arguments.seed, words_only=arguments.words)
        for number, (result, edit) in enumerate(drawn, 1):
            before = result.original[max(edit.start - _CONTEXT, 0) : edit.start]
            after = result.original[edit.end : edit.end + _CONTEXT]
            print(number, f"{before}[-{edit.old}-]{{+{edit.new}+}}{after}", *edit.rules, sep="\t")
        return
    print(*german_scores(data), sep="\n")
    corpora = {
        "German tweets": ("de", tweets(data / GERMAN)),
        "French tweets": ("fr", lines(data / FRENCH)),
        "clean German": ("de", lines(data / "rocs/ref.de")),
        "clean French": ("fr", lines(data / "rocs/ref.fr")),
    }
    for name, (language, texts) in corpora.items():
        print(changes(name, language, texts))
    corpora["English Reddit"] = "en", lines(data / "rocs/raw.en")
    corpora["English tweets"] = "en", tweets(data / "multilexnorm/en.dev.norm")
    for name, (_, texts) in corpora.items():
        print(routing(name, texts))


if __name__ == "__main__":
    main()
