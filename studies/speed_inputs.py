"""The posts and the idle rules that the speed benchmarks use."""

import json
import random
import string
from collections.abc import Iterable, Iterator
from pathlib import Path

from forum import read_posts
from please import read_treebank

from preedit.authoring.explain import readable
from preedit.markup.document import Document

# The rewrite of each idle rule. Only the made-up word keeps it from matching.
_IDLE_LOGIC = (
    'match x:"{0}" NOUN replace x with "one"',
    'match VERB "the" x:"{0}" unless x -amod-> _ delete x',
    'match x:VERB where x -dobj-> "{0}" insert "not" before x',
    'match "I" ... x:("{0}" | "{0}s") where words(sentence) > 3 replace x with "it"',
    'match x:/{0}[0-9]*/ replace x with "two"',
    'match x:[kind=word] "to" where sentence contains "{0}" delete x',
)


def forum_prose(folder: Path) -> list[str]:
    """Distinct posts without markup and code, so that the peers have no more to read."""
    return list(dict.fromkeys(_prose_of_html(post["html"]) for post in read_posts(folder, "html")))


def _prose_of_html(post: str) -> str:
    return "\n\n".join(readable(block.text) for block in Document(post, "html").blocks)


def distinct_prose(data: Path) -> list[str]:
    """The forums hold only 148,000 words, so other posts and web text are added."""
    posts = forum_prose(data / "forum")
    for name in ("rocs/raw.en", "wmt24/social.en", "footweets/tweets.en"):
        posts += (data / name).read_text(encoding="utf-8").splitlines()[:1000]
    posts += [gold.text for gold in read_treebank(data / "ewt/dev.conllu")]
    return list(dict.fromkeys(posts))


def domain_prose(folder: Path) -> list[str]:
    """Distinct posts from unlike places, again without markup."""
    posts: list[str] = []
    for path in sorted(folder.glob("*.jsonl")):
        texts = [json.loads(line)["text"] for line in path.read_bytes().splitlines()]
        posts += map(_prose_of_html, texts) if texts[0].startswith("<p>") else texts
    return list(dict.fromkeys(posts))


def made_up_word(rng: random.Random) -> str:
    return "".join(rng.choices(string.ascii_lowercase, k=9))


def endless_posts(lines: list[str]) -> Iterator[str]:
    """Halves of real lines around a new word, so that no cache ever stops getting new keys."""
    rng, split = random.Random(0), [line.split() for line in lines]
    while True:
        yield " ".join([*rng.choice(split)[:4], made_up_word(rng), *rng.choice(split)[-3:]])


def idle_rules(entries: int, rules: int) -> str:
    """A rule file that matches nothing."""
    rng = random.Random(0)
    shared = {"about": "Idle.", "phenomenon": "none", "examples": {"a": "b"}, "keeps": ["c"]}
    swaps = {
        " ".join(made_up_word(rng) for _ in range(1 + (n % 10 == 0))): "x" for n in range(entries)
    }
    logic: list[dict[str, object]] = [
        {"id": f"idle-{n}", "rewrite": _IDLE_LOGIC[n % len(_IDLE_LOGIC)].format(made_up_word(rng))}
        for n in range(rules)
    ]
    logic.append({"id": "idle", "swap": swaps})
    return json.dumps([shared | rule for rule in logic], indent=1)


def write_posts(path: Path, posts: Iterable[str]) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps({"text": post}) + "\n" for post in posts)
    return path
