"""Checks that forum posts keep their markup through a local model, and what that costs."""

import argparse
import random
import sys
import time
from collections import Counter
from pathlib import Path

from forum import ADDRESSES, BBCODE, MARKDOWN, Skeleton, read_posts

from preedit import Editor
from preedit.lang.language import load_language
from preedit.lang.splitter import split_sentences
from preedit.translate import Translation, Translator
from preedit.translate.engines.local import LocalModel


def untouchable(text: str, field: str) -> Counter[str]:
    """As a bag, because a translation may reorder them."""
    html = MARKDOWN.render(text) if field == "markdown" else text
    found = [*Skeleton(html).parts, *BBCODE.findall(text), *["\n"] * text.count("\n")]
    return Counter(map(str, found + [url.rstrip(".,;:!?\"'") for url in ADDRESSES.findall(text)]))


def check(translator: Translator, folder: Path, size: int, seed: int) -> int:
    faults = 0
    for field in ("markdown", "html"):
        posts = random.Random(seed).sample(list(read_posts(folder, field)), size)
        edited = Editor().edit_many((post[field] for post in posts), markup=field)
        outcomes = list(translator.try_many((result.text for result in edited), markup=field))
        for post, outcome in zip(posts, outcomes, strict=True):
            assert isinstance(outcome, Translation), outcome
            before, after = untouchable(post[field], field), untouchable(outcome.text, field)
            if before != after:
                print(post["url"], "lost", before - after, "gained", after - before)
                faults += 1
        kept = sum(len(it.untranslated) for it in outcomes if isinstance(it, Translation))
        print(f"{field}: {size} posts, {kept} stretches of prose left untranslated")
    print(f"{faults} posts damaged")
    return faults


def overhead(name: str, path: Path, runs: int) -> None:
    """CPU time against CTranslate2 itself, given the same sentences and the same batch settings."""
    lines = [
        line[start:end].strip()
        for line in path.read_text(encoding="utf-8").splitlines()
        for start, end in split_sentences(line, load_language("en"), in_quotes=True)
    ]
    translator = Translator(name, target="de", cache=False)
    engine = translator.engine
    assert isinstance(engine, LocalModel)
    model, pieces = engine._model, engine._source_pieces

    def direct() -> None:
        framed = pieces.encode([f"translate English to German: {line}" for line in lines])
        batch = [[*tokens, "</s>"] for tokens in framed]
        for result in model.translate_batch(
            batch, beam_size=1, max_batch_size=1024, batch_type="tokens"
        ):
            pieces.decode(result.hypotheses[0])

    def through_preedit() -> None:
        list(translator.translate_many(lines))

    jobs = {"CTranslate2": direct, "preedit": through_preedit}
    best = dict.fromkeys(jobs, float("inf"))
    for label, job in [*jobs.items()] * runs:
        start = time.process_time()
        job()
        best[label] = min(best[label], time.process_time() - start)
    print(", ".join(f"{label} {seconds:.1f} s" for label, seconds in best.items()), end=", ")
    print(f"overhead {best['preedit'] / best['CTranslate2'] - 1:+.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", default="google-t5/t5-small")
    parser.add_argument("--forum", type=Path, help="JSONL files with url, html and markdown fields")
    parser.add_argument("--posts", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--time", type=Path, metavar="FILE", help="English sentences, one a line")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    if arguments.time:
        overhead(arguments.engine, arguments.time, arguments.runs)
    translator = Translator(arguments.engine, target="de")
    if arguments.forum and check(translator, arguments.forum, arguments.posts, arguments.seed):
        sys.exit(1)


if __name__ == "__main__":
    main()
