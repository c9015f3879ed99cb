from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from preedit import Editor
from preedit.io.records.read import Input
from preedit.study.assignment import balance_sides, share_out
from preedit.study.judging import mark_differences
from preedit.study.labels import load_labels
from preedit.study.model import Design, Pair, StudyError
from preedit.study.pool import Pool, pool_from_posts
from preedit.study.sampling import draw


@given(st.lists(st.integers(0, 4), min_size=1, max_size=60), st.integers(1, 7), st.data())
def test_work_and_sides_are_even_in_every_way(strata, raters, data):
    panel, random = data.draw(st.integers(1, raters)), Random(data.draw(st.integers(0, 99)))
    slots = share_out(strata, raters, panel, random)
    balance_sides(slots, random)
    assert len({(slot.item, slot.rater) for slot in slots}) == len(slots) == len(strata) * panel
    loads = [sum(slot.rater == rater for slot in slots) for rater in range(raters)]
    assert max(loads) - min(loads) <= 1
    for names in (["item"], ["rater"], ["stratum"], ["rater", "stratum"], []):
        leads = Counter()
        for slot in slots:
            leads[tuple(getattr(slot, name) for name in names)] += 1 if slot.is_swapped else -1
        assert max(map(abs, leads.values())) <= 1, names


def test_the_seed_fixes_everything_but_the_links(make_study):
    one, again, other = (
        make_study(50, f"s{n}", items=30, seed=seed) for n, seed in enumerate((1, 1, 2))
    )
    orders = [[study.tasks(rater) for rater in study.raters()] for study in (one, again, other)]
    assert orders[0] == orders[1] != orders[2]
    assert len({tuple(task.source for task in tasks) for tasks in orders[0]}) == 3
    assert len({rater.key for study in (one, again) for rater in study.raters()}) == 6


def test_identical_pairs_come_on_top_and_no_more_is_translated_than_needed():
    translated = []

    def translate(pairs):
        translated.extend(pairs)
        for pair in pairs:  # the odd ones differ only in spacing and in how é is encoded
            pair.original = "caf\u00e9 noir"
            pair.preedited = "cafe\u0301  noir " if int(pair.source) % 2 else "the"

    pool = Pool([Pair(str(n), str(n)) for n in range(500)], translate=translate)
    sample = draw(pool, Design(items=40), Random(1), print)
    assert [pair.preedited for pair in sample.shown] == ["the"] * 40
    assert len(translated) == 40 + len(sample.identical) < 120


def test_sampling_by_rule_keeps_a_frequent_rule_from_swamping_the_others():
    rules = [("often",)] * 900 + [("often", "some")] * 50 + [("some",)] * 40 + [("rare",)] * 4
    pool = Pool([Pair(str(n), str(n), ids, "", "a", "b") for n, ids in enumerate(rules)])
    sample = draw(pool, Design(items=30, by_rule=True), Random(1), print)
    assert Counter(p.rules for p in sample.shown) == {("often",): 13, ("some",): 13, ("rare",): 4}


@pytest.mark.parametrize(
    ("screen", "expected"),
    [
        (False, [("It fell cuz it is gonna rain.", "It fell because it is going to rain.")]),
        (
            True,
            [
                ("It fell cuz it is gonna rain.", "It fell because it is gonna rain."),
                ("It fell cuz it is gonna rain.", "It fell cuz it is going to rain."),
            ],
        ),
    ],
)
def test_only_sentences_where_a_rule_fired_are_drawn(write, screen, expected):
    text = "# Hello\n\nAll is well. It fell cuz it is gonna rain. Bye now.\n\n    x cuz y\n"
    editor = Editor(only=["because", "spoken-forms"])
    pool = pool_from_posts(Input(write("post.md", text)), editor, None, screen=screen)
    assert sorted((pair.source, pair.edited) for pair in pool.pairs) == expected
    assert {len(pair.rules) for pair in pool.pairs} == {1 if screen else 2}


def test_a_deleted_sentence_is_judged_with_its_neighbour(write):
    source = Input(write("post.txt", "It broke. Lol. I bought a new one. It works."))
    (pair,) = pool_from_posts(source, Editor(only="delete-lol"), None).pairs
    assert "Lol" in pair.source
    assert pair.edited
    assert pair.edited in "It broke. I bought a new one."


@pytest.mark.parametrize(
    ("design", "message"),
    [
        ({"raters": ["a", "A"]}, "is taken"),
        ({"raters": ["owner"]}, "is taken"),
        ({"raters": ["../x"]}, "cannot be a rater's name"),
        ({"ratings_per_item": 4}, "need as many raters"),
        ({"items": 1, "ratings_per_item": 2}, "nothing to do"),
        ({"scales": ["fluent"]}, "Did you mean 'fluency'"),
        ({"checks": 7}, "attention checks need"),
        ({"screen": True}, "exactly one rule"),
        ({"by_rule": True}, "needs a `rules` column"),
        ({"power": 80}, "the power in"),
        ({"labels": "jp"}, "no labels"),
    ],
)
def test_an_impossible_design_is_refused_and_leaves_nothing(make_study, tmp_path, design, message):
    with pytest.raises(StudyError, match=message):
        make_study(**design)
    assert not (tmp_path / "study").exists()


@pytest.mark.parametrize(
    ("first", "second", "marked"),
    [
        ("Das ist sehr gut.", "Das war nicht gut.", [["ist sehr"], ["war nicht"]]),
        ("Ja. Der, den ich mag nun.", "Ja, die, den ich mag.", [[". Der", " nun"], [", die"]]),
        ("再起動します。", "再起動してください。", [["ます"], ["てください"]]),
        ("请重启USB设备", "请重置USB设备", [["启"], ["置"]]),
        ("ok 👍🏽", "ok 👍🏿", [["👍🏽"], ["👍🏿"]]),
    ],
)
def test_differences_are_marked_by_word_or_by_character(first, second, marked):
    sides = mark_differences(first, second)
    assert [[text for text, differs in side if differs] for side in sides] == marked


@given(st.text(), st.text())
def test_marking_keeps_every_character(first, second):
    sides = mark_differences(first, second)
    assert ["".join(text for text, _ in side) for side in sides] == [first, second]


def test_japanese_has_every_label_and_a_file_may_change_just_one(write):
    english, japanese = load_labels("en"), load_labels("ja")
    assert [key for key in english if english[key] == japanese[key]] == ["version"]
    assert load_labels(str(write("de.yaml", "back: Zurück"))) == english | {"back": "Zurück"}
