import random

import pytest

from preedit.lang.language import load_language

SPELLER = load_language("en").speller


@pytest.mark.parametrize(
    ("before", "typed", "after", "meant"),
    [
        ("my", "neighbr", "is", "neighbor"),
        ("the", "grphcs", "are", "graphics"),
        ("to", "concentrait", "on", "concentrate"),
        ("was", "grillin", "outside", "grilling"),
        ("two", "directorys", "", "directories"),
    ],
)
def test_a_slip_is_corrected(before, typed, after, meant):
    assert SPELLER.guess(typed, before, after, noise=25) == meant


@pytest.mark.parametrize(
    "word", ["fueling", "weaponised", "relogin", "gruntwork", "maxscript", "bitcoins", "ncurses"]
)
def test_a_word_that_is_meant_stays(word):
    assert SPELLER.guess(word, "the", "is") is None


def test_the_neighbours_decide_between_candidates():
    assert SPELLER.likeliest("bak", "come", "to")[0] == "back"
    assert SPELLER.likeliest("bak", "central", "account")[0] == "bank"


def test_a_real_word_gives_way_only_if_both_neighbours_call_for_another():
    assert SPELLER.correction("fro", "waited", "the") == "for"
    assert SPELLER.correction("fro", "and", "all") is None


def test_a_digit_is_a_word_only_where_a_number_would_not_fit():
    assert SPELLER.fittest(["to"], "2", "pretend", "be") == "to"
    assert SPELLER.fittest(["to"], "2", "for", "weeks") is None


def test_the_neighbours_choose_among_readings_or_leave_a_tie():
    assert SPELLER.fittest(["then", "than"], "thn", "better", "the") == "than"
    assert SPELLER.fittest(["then", "than"], "thn", "and", "he") == "then"
    assert SPELLER.fittest(["then", "than"], "thn", "", "") is None


@pytest.mark.parametrize(("typed", "meant"), [("sk8board", "skateboard"), ("vec3", None)])
def test_a_digit_in_a_word(typed, meant):
    assert SPELLER.correction(typed) == meant


def test_any_string_gives_a_known_word_or_nothing():
    chance = random.Random(0)
    for _ in range(300):
        word = "".join(chance.choices("aeioustrnlé'", k=chance.choice([1, 2, 4, 6, 9, 60])))
        best, probability = SPELLER.likeliest(word, "the", "")
        assert 0 <= probability <= 1
        assert best == word or SPELLER.counts.is_listed(best)


def test_no_guess_adds_profanity():
    assert SPELLER.guess("bullsht", "total", "", 60) is None
    assert SPELLER.guess("fuckin", "so", "good", 60) == "fucking"


def test_more_noise_allows_more_doubt():
    guesses = [SPELLER.guess("cheez", "and", "", noise) for noise in (0, 60)]
    assert guesses == [None, "cheese"]


def test_one_letter_before_a_word_is_neither_dropped_nor_parted():
    assert (SPELLER.separated("acount"), SPELLER.guess("utries", "if", "it", 60)) == (None, None)
    assert SPELLER.separated("ofthe") == "of the"
