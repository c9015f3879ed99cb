import json
import random
import string
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from preedit.corpus.duplicates import first_alike

GOOD = [
    "the printer stopped working after the last update",
    "does anyone know where the nearest station is?",
    "we had a lovely walk along the river this morning",
    "my sister is coming over for dinner on Friday",
    "that was the worst penalty I have ever seen",
]


def nonsense(count, letters=string.ascii_lowercase, seed=0):
    chance = random.Random(seed)
    return [
        " ".join("".join(chance.choices(letters, k=5)) for _ in range(15)) for _ in range(count)
    ]


@pytest.fixture
def sample(preedit):
    def run(posts, *options):
        done = preedit("corpus", "sample", "-", *options, stdin="\n".join(posts))
        return done.out.splitlines(), " ".join(done.err.split())

    return run


def test_each_filter_is_counted(sample):
    posts = [
        *GOOD,
        "nice one @somebody_with_a_long_name https://example.org/long",
        f"RT @kim: {GOOD[0].upper()}!!! https://example.org/1",
        "wir haben heute keine Zeit und kommen erst morgen",
        "12345 67890 12345 67890 12345",
    ]
    kept, counts = sample(posts)
    assert sorted(kept) == sorted(GOOD)
    assert counts == "Kept 5 of 9 posts other language 2 too short 1 near-duplicate 1"
    assert sample(posts, "--lang", "de")[0] == [posts[7]]


def test_the_seed_decides_the_order(sample):
    posts = nonsense(50)
    first, again, other = (sample(posts, "--lang", "any", "--seed", n)[0] for n in (1, 1, 2))
    assert posts != first == again != other
    assert sorted(first) == sorted(other) == sorted(posts)
    assert sample(posts, "--lang", "any", "--seed", 1, "--size", 7)[0] == first[:7]


@pytest.mark.parametrize(
    ("options", "plain", "linked"),
    [
        ("", 30, 10),
        ("--size 20", 15, 5),
        ("--size 500", 30, 10),
        ("--url-share 0", 30, 0),
        ("--url-share 1", 30, 70),
    ],
)
def test_posts_with_a_url_stay_within_their_share(sample, options, plain, linked):
    posts = [post + " www.example.org" * (n >= 30) for n, post in enumerate(nonsense(100))]
    kept, counts = sample(posts, "--lang", "any", *options.split())
    assert (len(kept), sum("www." in post for post in kept)) == (plain + linked, linked)
    assert f"Kept {plain + linked} of 100 posts" in counts
    assert ("warning" in counts) == ("500" in options)


def test_pairs_like_ones_own_posts_are_chosen_and_stay_aligned(preedit, write):
    alike = nonsense(10, "abcdefghijkl", seed=1)
    posts = nonsense(45) + alike + nonsense(45, seed=2)
    write("a.en", "\n".join(posts))
    write("a.de", "\n".join(posts).upper())
    own = nonsense(50, "abcdefghijkl", seed=3)
    write("own.jsonl", "\n".join(json.dumps({"text": text}) for text in own))
    command = "corpus sample a.en --ref a.de --like own.jsonl --size 10 --lang any -o b"
    assert preedit(*command.split()).status == 0
    assert sorted(Path("b.en").read_text().splitlines()) == sorted(alike)
    assert Path("b.de").read_text() == Path("b.en").read_text().upper()


def test_records_come_back_whole(preedit, write):
    rows = [f"{n};{post}" for n, post in enumerate(GOOD)]
    write("a.csv", "\n".join(["Posts of May", "id;Text", *rows]))
    header, *kept = preedit("corpus", "sample", "a.csv").out.splitlines()
    assert (header, sorted(kept)) == ("id;Text", rows)


def test_own_posts_are_needed_and_never_overwritten(preedit, write):
    write("a.en", "\n".join(GOOD))
    write("own.en", "\n")
    command = "corpus", "sample", "a.en", "--like", "own.en"
    assert "own.en: there are no posts" in preedit(*command).err
    assert "own.en is also an input" in preedit(*command, "-o", "own.en").err


def test_a_changed_word_makes_a_near_duplicate_and_a_changed_half_does_not():
    posts, others = nonsense(300), nonsense(300, seed=1)
    near = [post[:-5] + other[:5] for post, other in zip(posts, others, strict=True)]
    far = [post[:45] + other[45:] for post, other in zip(posts, others, strict=True)]
    assert first_alike(posts + near + far).tolist() == [*range(300), *range(300), *range(600, 900)]


@settings(max_examples=40)
@given(st.lists(st.text(st.characters(), max_size=30), max_size=12))
def test_a_copy_is_always_found_and_later_texts_change_nothing(texts):
    alike = first_alike(texts + texts).tolist()
    assert alike[: len(texts)] == first_alike(texts).tolist()
    assert all(alike[len(texts) + n] <= n for n in range(len(texts)))
