"""Measures the German and French packs, and the choice of language under `auto`.

    python studies/languages.py DATA
    python studies/languages.py DATA --sample 200 --lang fr --words > edits.tsv

A post whose CRC-32 is divisible by 3 is set aside, and is not to be read while rules are tuned.
The packs are measured on those posts, and the sample for labelling is drawn from them.
"""

import argparse
import random
import time
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from normalisation import read_tweets, word_scores

from preedit import Edit, Editor, Result
from preedit.lang.guess import language_of

GERMAN, FRENCH = "multilexnorm/de.train.norm", "mmtc/train.fr"
_CONTEXT = 45


def lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def tweets(path: Path) -> list[str]:
    return [" ".join(typed for typed, _ in tweet) for tweet in read_tweets(path)]


def is_set_aside(post: str) -> bool:
    return zlib.crc32(post.encode()) % 3 == 0


def corpora(data: Path) -> dict[str, tuple[str, list[str]]]:
    return {
        "German tweets": ("de", tweets(data / GERMAN)),
        "German FooTweets": ("de", lines(data / "footweets/tweets.de")),
        "French tweets": ("fr", lines(data / FRENCH)),
        "edited German": ("de", lines(data / "rocs/ref.de")),
        "edited French": ("fr", lines(data / "rocs/ref.fr")),
    }


def word_edits(editor: Editor, result: Result) -> list[Edit]:
    rules = editor.rulebook.rules
    return [
        edit
        for edit in result.edits
        if {rules[rule].phenomenon for rule in edit.rules} - {"capitalisation", "punctuation"}
    ]


def german_scores(data: Path) -> Iterator[str]:
    blocks = (data / GERMAN).read_text(encoding="utf-8").strip().split("\n\n")
    posts, editor = tweets(data / GERMAN), Editor(language="de")
    aside = [block for block, post in zip(blocks, posts, strict=True) if is_set_aside(post)]
    with TemporaryDirectory() as folder:
        for name, part in (("set aside", aside), ("all", blocks)):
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
    results = list(editor.edit_many(texts))
    seconds, words = time.process_time() - began, sum(len(text.split()) for text in texts)
    edits = [edit for result in results for edit in result.edits]
    of_words = sum(len(word_edits(editor, result)) for result in results)
    by_rule = Counter(rule for edit in edits for rule in edit.rules).most_common(5)
    return (
        f"{name}, set aside ({words:,} words): {of_words} word edits, "
        f"{1000 * len(edits) / words:.1f} edits per 1,000 words, {words / seconds:,.0f} "
        f"words per CPU second ({', '.join(f'{rule} {count}' for rule, count in by_rule)})"
    )


def routing(name: str, texts: Sequence[str]) -> str:
    counts = Counter(map(language_of, texts)).most_common(3)
    return f"auto on {name}: " + ", ".join(f"{code} {n / len(texts):.1%}" for code, n in counts)


def labelling_pool(data: Path, language: str, *, words_only: bool) -> list[tuple[Result, Edit]]:
    editor = Editor(language=language)
    posts = [post for code, texts in corpora(data).values() if code == language for post in texts]
    return [
        (result, edit)
        for result in editor.edit_many(filter(is_set_aside, posts))
        for edit in (word_edits(editor, result) if words_only else result.edits)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sample", type=int, help="Print this many random edits.")
    parser.add_argument("--lang", choices=["de", "fr"], default="fr", help="Of the sample.")
    parser.add_argument("--words", action="store_true", help="Sample no capitals or punctuation.")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    data = arguments.data
    if arguments.sample:
        pool = labelling_pool(data, arguments.lang, words_only=arguments.words)
        drawn = random.Random(arguments.seed).sample(pool, min(arguments.sample, len(pool)))
        for number, (result, edit) in enumerate(drawn, 1):
            before = result.original[max(edit.start - _CONTEXT, 0) : edit.start]
            after = result.original[edit.end : edit.end + _CONTEXT]
            print(number, f"{before}[-{edit.old}-]{{+{edit.new}+}}{after}", *edit.rules, sep="\t")
        return
    print(*german_scores(data), sep="\n")
    named = corpora(data)
    for name, (language, texts) in named.items():
        print(changes(name, language, [*filter(is_set_aside, texts)]))
    named["English Reddit"] = "en", lines(data / "rocs/raw.en")
    named["English tweets"] = "en", tweets(data / "multilexnorm/en.dev.norm")
    for name, (_, texts) in named.items():
        print(routing(name, texts))


if __name__ == "__main__":
    main()
