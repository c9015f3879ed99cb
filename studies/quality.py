"""The English pack's benchmark: translation gain beside other tools, and every check for harm."""

import argparse
import random
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from corpora import DOMAINS, is_kept_aside, read_field
from normalisation import Normaliser, gleu, word_scores
from peers import PEERS, harper_first

from preedit import Editor, Evaluation, Method, Pipeline
from preedit.authoring.audit import changes_words
from preedit.evaluate import tables
from preedit.evaluate.compare import compare_systems
from preedit.evaluate.corpus import Corpus
from preedit.evaluate.metrics import Metric
from preedit.evaluate.scoring import MetricScorer, Sample
from preedit.report.terminal import table_text
from preedit.translate import Translator

SMALL, BASE = "google-t5/t5-small", "google-t5/t5-base"
EDITOR = Editor()
SAMPLE = 400


def preedit(texts: Sequence[str]) -> list[str]:
    return [result.text for result in EDITOR.edit_many(texts)]


def straight(texts: Sequence[str]) -> list[str]:
    """Curly quotes in the source make the model write them too, which chrF would reward."""
    return [text.translate(str.maketrans("‘’“”", "''\"\"")) for text in texts]


def compare(
    versions: Mapping[str, Sequence[str]],
    corpus: Corpus,
    engine: str,
    target: str,
    *,
    by_part: bool,
) -> None:
    """Greedy, with each line translated whole, so that only the source text differs."""
    translator = Translator(engine, target=target, whole=True)
    samples = {
        name: [
            Sample(n, texts[n], it)
            for n, it in enumerate(translator.translate_many(straight(texts)))
        ]
        for name, texts in versions.items()
    }
    posts = corpus.posts or [str(n) for n in range(len(corpus.sources))]
    parts = {"all posts": range(len(posts))} | (
        {"the third that was kept aside": [n for n, p in enumerate(posts) if is_kept_aside(p)]}
        if by_part
        else {}
    )
    for part, numbers in parts.items():
        chosen = {name: [rows[n] for n in numbers] for name, rows in samples.items()}
        scores = compare_systems(MetricScorer(Metric("chrf", target), corpus), chosen, posts)
        print(f"\n{engine} into {target}, {part}\n{table_text(tables.score_table(scores, 'chrF'))}")


def rocs(data: Path, target: str) -> Corpus:
    names = "raw.en", f"ref.{target}", "human.en", "post-ids.txt"
    raw, reference, human, posts = (data / "rocs" / name for name in names)
    return Corpus.read(raw, reference, human=human, posts=posts)


def gain(data: Path) -> None:
    for engine, target in ((SMALL, "de"), (SMALL, "fr"), (BASE, "de")):
        corpus = rocs(data, target)
        versions = {"raw": corpus.sources, "preedit": preedit(corpus.sources)}
        compare(versions | {"human": corpus.human or []}, corpus, engine, target, by_part=True)


def peers(data: Path) -> None:
    corpus = rocs(data, "de")
    versions = {
        "raw": corpus.sources,
        "preedit": preedit(corpus.sources),
        "human": corpus.human or [],
    }
    versions |= {name: [*map(tool, corpus.sources)] for name, tool in PEERS.items()}
    versions["GPT-4o-mini"] = Corpus.read(data / "rocs" / "gpt-4o-mini.en").sources
    compare(versions, corpus, SMALL, "de", by_part=True)


def word_edits(texts: Iterable[str]) -> list[str]:
    marked = (
        f"{text[: it.start][-40:]}[{it.old} -> {it.new}]{text[it.end :][:30]}"
        for text, _, edits in EDITOR.edit_many(texts)
        for it in filter(changes_words, edits)
    )
    return [" ".join(line.split()) for line in marked]


def meaning(data: Path) -> None:
    """Word edits to label: all those in edited text, and a sample from the posts kept aside."""
    folder = data / "domains"
    print("\nEdited text:", *word_edits(read_field(folder / "edited.jsonl")), sep="\n")
    posts = (text for name in DOMAINS for text in read_field(folder / f"{name}.jsonl"))
    edits = word_edits(filter(is_kept_aside, posts))
    print(f"\nPosts, {SAMPLE} of {len(edits)}:", *random.Random(0).sample(edits, SAMPLE), sep="\n")


def tweets(data: Path) -> Corpus:
    return Corpus.read(data / "footweets/tweets.en", data / "footweets/tweets.de")


def harm(data: Path) -> None:
    news = Corpus.read(data / "clean" / "news.en").sources
    changes = sum(len(result.edits) for result in EDITOR.edit_many(news))
    words = sum(len(re.findall(r"\S+", line)) for line in news)
    print(f"\nEdited news: {1000 * changes / words:.1f} changes per 1,000 words")
    reddit = rocs(data, "de")
    edited = Corpus(reddit.human or [], reddit.references, posts=reddit.posts)
    for name, corpus in (("rocs/human.en", edited), ("footweets", tweets(data))):
        versions = {name: corpus.sources, "preedit": preedit(corpus.sources)}
        compare(versions, corpus, SMALL, "de", by_part=False)


def words(data: Path) -> None:
    found = word_scores(EDITOR, data / "multilexnorm" / "en.dev.norm")
    print(
        f"\nMultiLexNorm: precision {found.precision:.1%},",
        f"error reduction {found.error_reduction:.1%}",
    )
    tools: dict[str, Normaliser] = {
        "as typed": list,
        "Harper": lambda texts: [*map(harper_first, texts)],
        "preedit": preedit,
    }
    print(
        "JFLEG GLEU:",
        ", ".join(f"{name} {gleu(tool, data / 'jfleg'):.1f}" for name, tool in tools.items()),
    )


def edits_by_rule(texts: Iterable[str]) -> Counter[str]:
    results = EDITOR.edit_many(texts)
    return Counter(rule for result in results for edit in result.edits for rule in edit.rules)


def effects(corpus: Corpus) -> dict[str, str]:
    """For each rule, how much the profile gains by having it, on the segments that it changes."""
    pipeline = Pipeline(target="de", engine=SMALL, whole=True)
    report = Evaluation(pipeline, corpus, Method(metrics=["chrf"])).report()
    cells = {}
    for rule in report.rules:
        if effect := rule.main:
            gain, verdict = effect.gain, effect.verdict
            cell = f"{effect.segments}: {gain.value:+.1f}"
            cell += f" [{gain.low:+.1f}, {gain.high:+.1f}]" if effect.segments >= 5 else ""
            cells[rule.rule] = f"{cell} {verdict}" if verdict in ("helps", "harms") else cell
        else:
            cells[rule.rule] = ""
    return cells


def rules(data: Path) -> None:
    """As a Markdown table. Few rules fire often enough to be judged by translation alone."""
    on_reddit, on_tweets = effects(rocs(data, "de")), effects(tweets(data))
    edited = [
        *Corpus.read(data / "clean/news.en").sources,
        *Corpus.read(data / "rocs/human.en").sources,
    ]
    in_edited = edits_by_rule(edited)
    print(f"\nEdited text: {sum(len(line.split()) for line in edited):,} words")
    print("| Rule | RoCS-MT | FooTweets | Edits in edited text |\n|---|---|---|---|")
    for rule in sorted(on_reddit):
        print(f"| `{rule}` | {on_reddit[rule]} | {on_tweets[rule]} | {in_edited[rule]} |")


def main() -> None:
    parts = {part.__name__: part for part in (gain, peers, meaning, harm, words, rules)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "data", type=Path, help="with rocs, domains, clean, footweets, multilexnorm and jfleg"
    )
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    arguments = parser.parse_args()
    print(EDITOR.signature)
    for name in arguments.only:
        parts[name](arguments.data)


if __name__ == "__main__":
    main()
