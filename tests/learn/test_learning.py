"""Learning rules from corrections."""

import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from preedit import Editor, Pipeline, learn_rules
from preedit.authoring.draft import load_draft
from preedit.authoring.selftest import check_rule
from preedit.errors import PreeditError
from preedit.learn.corrections import Corrected, read_corrections
from preedit.learn.learner import learn


@pytest.fixture(scope="module")
def base():
    return Editor()


@pytest.fixture(scope="module")
def teach(base):
    """Gives the learned rules by id, and a function that applies them alone."""

    def teach(*pairs, built_in=()):
        editor = base.with_rules(built_in)
        learned = learn([Corrected.from_pair(*pair) for pair in pairs], editor)
        drafted = load_draft(editor, learned.text)
        for rule in drafted.rulebook.drafted.values():
            assert check_rule(rule, base.protector).failures == []
        alone = drafted.with_rules(drafted.rulebook.drafted)
        rules = yaml.load(learned.text, yaml.BaseLoader)["rules"]
        return {rule["id"]: rule for rule in rules}, lambda text: alone.edit(text).text

    return teach


def swapped(old, new, *frames):
    return [(frame.format(old), frame.format(new)) for frame in frames]


@pytest.mark.parametrize(
    ("original", "corrected", "changes"),
    [
        (
            "so u r gr8 lol",
            "so you are great!",
            {"u": "you", "r": "are", "gr8": "great", "lol": ""},
        ),
        ("idk wat it is", "I don't know what it is.", {"idk": "I don't know", "wat": "what"}),
        ("we gonna win", "we going to win", {"gonna": "going to"}),
        ("a head ache agian", "a headache again", {"head ache": "headache", "agian": "again"}),
        ("see posibilities", "see the possibilities", {"posibilities": "possibilities"}),
        ("it was well mint", "it was very good", {"well mint": "very good"}),
        ("on reddit now", "on Reddit, right now", {"reddit": "Reddit"}),
    ],
)
def test_alignment(original, corrected, changes):
    edits = Corrected.from_pair(original, corrected).edits
    assert {edit.old: edit.new for edit in edits} == changes
    assert all(original[edit.start : edit.end] == edit.old for edit in edits)


def test_support_and_precision_count_every_place_where_the_rule_fires(teach):
    rules, apply = teach(
        *swapped("cfg", "config", "open the {} now", "my {} is gone", "a new {} for you"),
        ("Cfg is lost", "Config is lost"),
        ("that cfg stays", "that cfg stays"),
        ("see @cfg and `cfg` there", "see @cfg and `cfg` there"),
    )
    assert list(rules) == ["learned-cfg-config"]
    assert rules["learned-cfg-config"]["about"] == "Support 4 of 5, precision 80%."
    assert rules["learned-cfg-config"]["examples"]["open the cfg now"] == "open the config now"
    assert apply("Cfg or the cfg?") == "Config or the config?"


def test_a_swap_that_is_mostly_wrong_gets_a_where(teach):
    rules, apply = teach(
        *swapped("of", "have", "we could {} won", "it could {} been", "they could {} left"),
        *swapped("of", "of", "one {} them", "two {} us", "all {} it", "end {} days"),
    )
    assert rules["learned-of-have"]["guards"] == 'where   w follows "could"\n'
    assert apply("You could of had some of that") == "You could have had some of that"


def test_a_swap_that_is_mostly_right_gets_an_unless(teach):
    rules, apply = teach(
        *swapped("r", "are", "we {} here", "they {} late", "you {} it", "cats {} odd"),
        *swapped("r", "r", "press ctrl {} now", "hit ctrl {} twice", "use ctrl {} there"),
    )
    assert rules["learned-r-are"]["keeps"] == ["press ctrl r now"]
    assert apply("these r fine, try ctrl r on it") == "these are fine, try ctrl r on it"


def test_a_shared_ending_carries_over_but_not_to_real_words(teach):
    stems = ["walk", "talk", "look", "feel", "watch"]
    rules, apply = teach(*((f"we are {stem}in", f"we are {stem}ing") for stem in stems))
    assert list(rules) == ["learned-ending-n-ng"]
    assert apply("the robin is tryin") == "the robin is trying"


def test_what_is_not_learned(teach):
    _, apply = teach(
        ("it is teh best", "it is the best"),  # the only rule
        ("we met there", "we met here"),  # a real word, once
        ("The End came", "the end came"),
        ("nobody knows", "Nobody knows."),
    )
    assert apply("teh nobody was there in The End") == "the nobody was there in The End"


def test_capitals_are_learned_from_inside_sentences(teach):
    _, apply = teach(("Ive seen zorblat", "I've seen Zorblat"), ("srsly no", "Seriously, no"))
    assert apply("so ive srsly used zorblat, ZORBLAT") == "so I've seriously used Zorblat, ZORBLAT"


def test_half_of_a_contraction_is_left_alone(teach):
    _, apply = teach(*swapped("wo", "without", "tea {} milk", "go {} me"))
    assert apply("I won't go wo you") == "I won't go without you"


def test_cycles_are_broken(teach):
    rules, _ = teach(
        *swapped("grey", "gray", "a {} cat", "so {} now", "the {} one"),
        *swapped("gray", "grey", "my {} hat", "too {} here"),
        # The built-in pack spells it out again.
        *swapped("tomorrow", "tmrw", "see you {}", "come {} then"),
        built_in=["chat-shortforms"],
    )
    assert list(rules) == ["learned-grey-gray"]


WORDS = ["u", "no", "on", "2", "it's", "im", "a", "Zed", "&", "w/", "é", "#x", "@y", "a:b", "😂"]
WORDS += ['"', "'", ": ", "- ", "\\", "{", "\n", "\x85", "\u2028", "\x7f", "*", "~", "null", "."]
TEXTS = st.lists(st.sampled_from(WORDS), min_size=1, max_size=7).map(" ".join)


@settings(max_examples=60)
@given(st.lists(st.tuples(TEXTS, TEXTS), max_size=3))
def test_any_texts_give_a_file_that_loads_passes_and_settles(teach, pairs):
    _, apply = teach(*pairs * 3, ("see teh end", "see the end"))
    for original, _ in pairs:
        assert apply(apply(original)) == apply(original)


def test_multilexnorm_files(write):
    path = write("a.norm", "\ufeffscreen\tscreenshot\r\nshot\t\r\nu\tyou\r\n\r\n\r\nok\tok\r\n")
    first, second = read_corrections(path)
    assert [(e.old, e.new) for e in first.edits] == [("screen shot", "screenshot"), ("u", "you")]
    assert second == ("ok", [])
    with pytest.raises(PreeditError, match=r"b\.norm:2: expected a token, a tab"):
        read_corrections(write("b.norm", "u\tyou\nr are\n"))


def test_every_format_gives_the_same_file_which_loads_and_passes(preedit, write):
    write("raw.txt", "open teh cfg\nnot done\n")
    write("fixed.txt", "open the config\n\n")
    write("a.csv", "Text;Corrected\nopen teh cfg;open the config\nnot done;\n")
    write("a.jsonl", json.dumps({"old": "open teh cfg", "new": "open the config"}))
    write("a.norm", "open\topen\nteh\tthe\ncfg\tconfig\n")
    ways = [
        "raw.txt --corrected fixed.txt",
        "a.csv",
        "a.jsonl --field old --corrected new",
        "a.norm",
    ]
    assert len({preedit("rules", "learn", *way.split()).out for way in ways}) == 1
    assert preedit("rules", "learn", "a.csv", "-o", "team.yaml").status == 0
    assert preedit("rules", "test", "team.yaml", "--strict").out == "2 passed, 0 failed\n"
    run = preedit("apply", "--rules", "team.yaml", "--only", "team-cfg-config", stdin="my cfg")
    assert run.out == "my config"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("a.csv -o reviewed.yaml", "pass --overwrite"),
        ("a.csv -o rules.txt", "ends in .yaml"),
        ("a.csv --min-support 2", "no rule could be learned"),
        ("a.csv --corrected fixed", "Choose with --corrected"),
        ("a.csv --lang auto", "for one language"),
        ("raw.txt", "--corrected FILE"),
        ("raw.txt --corrected reviewed.yaml", ".yaml files are not supported"),
        ("missing.norm", "missing.norm: No such file"),
    ],
)
def test_mistakes_are_named_and_nothing_is_lost(preedit, write, arguments, message):
    write("a.csv", "text,corrected\nteh end,the end\n")
    write("raw.txt", "one\ntwo\n")
    write("reviewed.yaml", "mine")
    run = preedit("rules", "learn", *arguments.split())
    assert run.status and message in run.err
    assert Path("reviewed.yaml").read_text() == "mine"


def test_a_language_without_a_dictionary(preedit, write):
    pairs = swapped("n", "ein", "das ist {} Hund", "hier ist {} Ball", "da ist {} Haus")
    pairs += swapped("n", "n", "für {} gleich drei", "wenn {} wächst", "mit {} Zeilen", "bis {}")
    write("de.csv", "text,corrected\n" + "".join(f"{old},{new}\n" for old, new in pairs))
    assert preedit("rules", "learn", "de.csv", "--lang", "de", "-o", "de.yaml").status == 0
    options = ("--lang", "de", "--rules", "de.yaml", "--only", "de-n-ein")
    assert preedit("apply", *options, stdin="es ist n Fall für n").out == "es ist ein Fall für n"


def test_a_rule_for_one_context_keeps_a_text_from_outside_it(preedit, write):
    wrong = [f"{who} could of won" for who in ("we", "it", "they")]
    rows = [f"{text},{text.replace('of', 'have')}" for text in wrong]
    rows += [f"{text},{text}" for text in ("one of them", "all of the rest of it")]
    write("a.csv", "\n".join(["text,corrected", *rows]))
    (rule,) = learn_rules(Pipeline(), "a.csv", "team.yaml").rules
    assert rule.swap.where and rule.keeps == ["one of them"]
    assert "UNUSED" not in preedit("rules", "test", "team.yaml").out
