"""What an engine leaves alone comes back as it was typed, whatever it does to the words."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from preedit.markup.scanner import SYNTAXES
from preedit.translate import Translator
from preedit.translate.engine import Engine


class Fake(Engine):
    signature = "fake"

    def __init__(self, function, uses_context=False):
        self.function, self.uses_context, self.seen = function, uses_context, []

    def translate(self, texts):
        self.seen += texts
        return map(self.function, texts)


def translate(post, function, markup="auto", target="de", uses_context=False):
    translator = Translator(Fake(function, uses_context), target=target, cache=False)
    return translator.translate(post, markup=markup)


def backwards(text):
    return " ".join(text.split()[::-1])


WORDS = [
    "Hi",
    "the",
    "cat",
    "sat",
    "on",
    "é",
    "猫",
    "です。",
    "12",
    "X1",
    "x2",
    "Q&A",
    "I'm",
    "word " * 14,
]
SIGNS = [
    *".,:!?()[]<>*_`~|\\&$#@/=\"'-",
    "**",
    "||",
    "...",
    "!<",
    ">!",
    "[1]",
    "[ 2]",
    "\ufdd1",
    "\0",
]
SPACES = [" ", " ", " ", "  ", "\t", "\xa0", "\u3000", "\x1f", "\n", "\r\n", "  \n", "\n\n", "\n> "]
MARKUP = [
    *["<b>", "</b>", "<br>", "<p>", "</p>", "[i]", "[/i]", "](a)", "`c d`", "# ", "- ", "1. "],
    *["&amp;", "&lt;", "&quot;", "&#39;", "&nbsp;", "&#10;", "&#101;", "\\*", "\\.", "\\["],
    *["http://x.org/a", "@bob", "#tag", "/a/b", ".png", "a_b", "WebGl", "v1.2", ":a:", "😂", "→"],
    *["<@123>", "<:a:1>", "$a_i$", "[!NOTE]", "[date=1]", "<http://x.org|", "git add x"],
]
posts = st.lists(
    st.one_of(*map(st.sampled_from, (WORDS, WORDS, SIGNS, SPACES, SPACES, MARKUP))), max_size=30
).map("".join)
formats = st.sampled_from(list(SYNTAXES))
targets = st.sampled_from(["de", "ja"])


@settings(max_examples=1000)
@given(posts | st.text(max_size=40), formats, targets, st.booleans())
def test_an_engine_that_changes_nothing_changes_nothing(post, markup, target, uses_context):
    assert translate(post, str, markup, target, uses_context) == post


@settings(max_examples=1000)
@given(posts, formats, targets, st.booleans())
def test_an_engine_that_changes_words_changes_only_words(post, markup, target, uses_context):
    def change(text):
        return text.replace("cat", "Katze").replace("word", "Wort").replace("猫", "子犬")

    def undo(text):
        return text.replace("Katze", "cat").replace("Wort", "word").replace("子犬", "猫")

    assert undo(translate(post, change, markup, target, uses_context)) == post


@pytest.mark.parametrize("markup", ["auto", "markdown", "html"])
@pytest.mark.parametrize(
    "post",
    [
        "«a» Q&A «at» AT&T",
        "«so» <b>«bold»</b>«ly»",
        "«so» <b> «bold» </b>«ly»",
        "«it fails when i set» NDK=/a/b «for» (.png,.dds) «files»",
        "«hi» :a::b: «and»<@1234567890>«or»<:name:1234> «too»",
        "«name»\t«value»  «and»&nbsp;«more»",
        "> [!NOTE]\n> «at» [date=2024-01-02] «a» * «b» < «c» ` «d»",
        "«a» \\* «b» * «c» &amp; «d» & «e»",
        ">!«he dies»!< «now»",
        "«a» <&nbsp;«b is» @bob«'s»",
    ],
)
def test_what_stands_between_the_words_is_kept(post, markup):
    typed = re.sub("[«»]", "", post)
    expected = re.sub("«(.*?)»", lambda prose: prose[1].upper(), post)
    assert translate(typed, str.upper, markup) == expected


lines = st.lists(
    st.lists(
        st.sampled_from(["red", "Cats", "run", "hi,", "@bob", "`a`", "http://x.org"]),
        min_size=1,
        max_size=4,
    ),
    max_size=5,
)


@given(
    lines,
    st.sampled_from(["\n", "\r\n", "<br>", "<br>\n", "  \n", "\\\n", "\n> ", "\t"]),
    st.booleans(),
)
def test_no_word_crosses_a_typed_break(lines, between, uses_context):
    post = between.join(" ".join([*words, ""])[:-1] + " " * ("\\" in between) for words in lines)
    result = translate(post, backwards, uses_context=uses_context)
    assert [sorted(it.split()) for it in result.split(between)] == [*map(sorted, lines or [[]])]


LONG = "The machine that we bought last year for the office keeps stopping"


@pytest.mark.parametrize(
    ("post", "markup", "requests"),
    [
        (f"{LONG}\nwhenever it rains.", "auto", 1),
        (f"> {LONG}\r\n> whenever it rains.", "auto", 1),
        ("It stops\nwhenever it rains.", "html", 1),
        ("It stops in the\nrain.", "auto", 1),
        ("It stops\nwhenever it rains.", "auto", 2),
        (f"{LONG}<br>whenever it rains.", "html", 2),
        (f"{LONG}  \nwhenever it rains.", "markdown", 2),
        (f"{LONG}\nAny ideas?", "auto", 2),
        (f"{LONG} @bob\nplease help", "auto", 2),
    ],
)
def test_only_a_hard_wrap_is_joined(post, markup, requests):
    engine = Fake(lambda text: f"well {text}")
    result = Translator(engine, target="de", cache=False).translate(post, markup=markup)
    assert (len(engine.seen), result.count("\n")) == (requests, post.count("\n"))


@pytest.mark.parametrize(
    ("markup", "post", "answer", "expected"),
    [
        ("html", "a < b", "a <b", "a &lt;b"),
        ("markdown", "a * b * c", "a *b* c", "a \\*b\\* c"),
        ("auto", "a &lt; b", "a <b", "a &lt;b"),
        ("markdown", "so **it** is", "so[1] es [2]ist", "so **es** ist"),
        ("auto", "ask @bob, now", "frag X1-chen", "frag @bob -chen"),
    ],
)
def test_an_answer_cannot_turn_signs_into_markup(markup, post, answer, expected):
    assert translate(post, lambda _: answer, markup) == expected


def test_link_text_that_a_model_copies_is_sent_again_alone():
    answers = {"It is listed [1]here[2].": "Es steht [1]here[2].", "here": "hier"}
    post = 'It is listed <a href="a">here</a>.'
    assert translate(post, answers.get) == 'Es steht <a href="a">hier</a>.'
