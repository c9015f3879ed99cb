import json
import random
import re
import shlex
import sqlite3
import sys
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from preedit import PreeditError
from preedit.translate import EngineError, Translator
from preedit.translate.engine import Engine

pytestmark = pytest.mark.usefixtures("own_cache")


class Fake(Engine):
    signature = "fake"

    def __init__(self, function=str.upper, *, uses_context=False, unknown=""):
        self.function, self.uses_context, self.unknown = function, uses_context, unknown
        self.seen = []

    def translate(self, texts):
        for text in texts:
            self.seen.append(text)
            yield self.function(text)

    def can_read(self, character):
        return character not in self.unknown


def translate(post, engine, target="de", markup="auto", **options):
    return Translator(engine, target=target, cache=False, **options).translate(post, markup=markup)


@pytest.mark.parametrize(
    ("post", "expected"),
    [
        ("Run `make all` now. See https://x.org/a!", "RUN `make all` NOW. SEE https://x.org/a!"),
        ('<p>Press <a href="a">the key</a>.</p>', '<p>PRESS <a href="a">THE KEY</a>.</p>'),
        (
            "# Hi\n\n- one\n- **two** more\n\n```\nx\n```\n",
            "# HI\n\n- ONE\n- **TWO** MORE\n\n```\nx\n```\n",
        ),
        ("[quote=a]hi @bob :) #tag[/quote]", "[quote=a]HI @bob :) #tag[/quote]"),
        ("use WebGl v1.2, e.g. here ▾", "USE WebGl v1.2, E.G. HERE ▾"),
        ("a &lt; b &amp; more", "A &lt; B &amp; MORE"),
        ("the x1 and [1] are `a`", "THE x1 AND [1] ARE `a`"),
        ("", ""),
    ],
)
def test_only_prose_is_translated(post, expected):
    assert translate(post, Fake()) == expected


def test_the_engine_gets_whole_sentences_with_wraps_joined():
    engine = Fake()
    result = translate("> It is a very\n> long line. It <b>has</b>\n> `code` in it.\nBye", engine)
    assert sorted(engine.seen) == ["Bye", "It [1]has[2] X3 in it.", "It is a very long line."]
    assert result.count("\n> ") == 2
    assert result.startswith("> IT IS A VERY\n> LONG LINE. IT")


def test_an_engine_that_uses_context_gets_paragraphs_until_it_drops_a_sentence():
    post = "It broke. Then the whole machine went up in flames.\n\nOk. Good."
    engine = Fake(
        lambda text: text.upper()[:9] if "broke" in text else text.upper(), uses_context=True
    )
    assert translate(post, engine) == post.upper()
    assert set(engine.seen[:2]) == set(post.split("\n\n"))


@pytest.mark.parametrize(
    "fault",
    [
        lambda text: re.sub(r"X\d", "", text),
        lambda text: re.sub(r"X\d", r"\g<0> \g<0>", text),
        lambda text: text.replace("[1]", "[9]"),
        lambda text: text.replace("[1]", "~").replace("[2]", "[1]").replace("~", "[2]"),
        lambda text: f"{text}<script>" if "X" in text else text,
    ],
    ids=["lost", "doubled", "renumbered", "crossed", "made-up markup"],
)
def test_it_translates_around_what_an_engine_damages(fault):
    result = translate("Now <b>run</b> the `tool` twice.", Fake(lambda text: fault(text.upper())))
    assert result == "NOW <b>RUN</b> THE `tool` TWICE."


def test_what_the_vocabulary_lacks_is_held_back():
    engine = Fake(unknown="ł~")
    assert translate("ask Paweł for ~ five", engine) == "ASK Paweł FOR ~ FIVE"
    assert engine.seen == ["ask X1 for X2 five"]


def test_prose_that_gets_no_answer_is_kept_and_reported():
    translator = Translator(Fake(lambda text: "" if "odd" in text else text.upper()), target="de")
    (outcome,) = translator.try_many(["Fine. This is odd."])
    assert outcome == ("FINE. This is odd.", ("This is odd.",))


def test_a_post_with_no_punctuation_goes_in_pieces_and_loses_no_word():
    engine, post = Fake(), " ".join(f"word{'abcdefghij'[n % 10]}" for n in range(3000))
    assert translate(post, engine) == post.upper()
    assert max(map(len, engine.seen)) <= 600


def test_japanese_has_no_spaces_between_sentences_but_has_them_around_a_url():
    answers = {"It broke.": "壊れた。", "See X1.": "詳細はX1を見て。", "It is at X1.": "場所はX1。"}
    result = translate(
        "It broke. See http://x.org. It is at http://y.org.", Fake(answers.get), "ja"
    )
    assert result == "壊れた。詳細は http://x.org を見て。場所は http://y.org 。"


def test_an_engines_answer_stays_text():
    assert translate("<p>a &lt; b</p>", Fake(lambda _: "x & y < z"), markup="html") == (
        "<p>x &amp; y &lt; z</p>"
    )
    assert translate("sum", Fake(lambda _: "=SUM")) == "SUM"


KEPT = ["`c d`", "<i>", "</i>", "http://x.org/a", "@bob", "😂", "<br>", "\n", "{x}", "a_b.txt"]


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from([*KEPT, "the cat", "sat.", "Why,", "on it"])),
    st.integers(),
    st.booleans(),
)
def test_no_engine_can_lose_a_protected_span(pieces, seed, uses_context):
    def scramble(text):
        chance = random.Random(f"{seed}{text}")
        words = [w for w in text.split() for _ in range(chance.choice([0, 1, 1, 1, 1, 1, 1, 2]))]
        return " ".join(chance.sample(words, len(words)) if chance.random() < 0.3 else words)

    post, pattern = " ".join(pieces), "|".join(map(re.escape, KEPT))
    translator = Translator(Fake(scramble, uses_context=uses_context), target="de", cache=False)
    (result,) = translator.try_many([post], markup="html")
    assert Counter(re.findall(pattern, result.text)) == Counter(re.findall(pattern, post))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("g.csv", "en,fr,de\nsave game,partie,Spielstand\nthx,merci,\n"),
        ("g.csv", "\ufeffGlossary\r\nTerm;Translation\r\n;\r\nSave Game;Spielstand\r\n"),
        ("g.yaml", "fr: {save game: partie}\nde: {save game: Spielstand}"),
        ("g.yaml", "save game: Spielstand"),
    ],
)
def test_a_glossary_forces_a_translation(write, name, content):
    result = translate(
        "my Save game, thx `save game`", Fake(), "de-AT", glossary=write(name, content)
    )
    assert result == "MY Spielstand, THX `save game`"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("g.csv", "a,b\n", "columns 'en' and 'de'"),
        ("g.csv", "en,de\na,b\nA,c\n", r"g\.csv:3: 'A' is already translated"),
        ("g.yaml", "fr: {a: b}", "no section 'de'"),
    ],
)
def test_a_faulty_glossary_is_explained(write, name, content, message):
    with pytest.raises(PreeditError, match=message):
        Translator(Fake(), target="de", glossary=write(name, content))


@pytest.mark.parametrize("term", ["Größe", "Gro\u0308ße"])
def test_a_glossary_finds_terms_beyond_ascii(write, term):
    glossary = write("de-en.csv", f"de,en\n{term},size\n").with_name("{source}-{target}.csv")
    translator = Translator(Fake(), source="de", target="en", glossary=glossary)
    assert translator.translate("Die Größe passt.") == "DIE size PASST."


def test_sentences_are_found_by_the_source_languages_conventions():
    translator = Translator(Fake(), source="de", target="en")
    translator.translate("Wir nehmen Äpfel bzw. Birnen. Das reicht.")
    assert translator.sent == 2


def test_nothing_is_paid_for_twice_even_after_a_failure():
    def fail_on_short(text):
        if text == "No.":
            raise EngineError("down")
        return text.upper()

    with pytest.raises(EngineError):
        Translator(Fake(fail_on_short), target="de").translate("It works. No. It works.")
    engine = Fake()
    assert Translator(engine, target="de").translate("It works. No.") == "IT WORKS. NO."
    assert engine.seen == ["No."]
    other = Fake(str.lower)
    other.signature = "other"
    assert Translator(other, target="de").translate("It works.") == "it works."


def test_a_cache_from_a_later_version_is_left_alone(own_cache):
    sqlite3.connect(own_cache / "translations.sqlite").execute("PRAGMA user_version = 99").close()
    with pytest.raises(EngineError, match="later version"):
        Translator(Fake(), target="de").translate("Hi")


def python(code):
    return f"command:{shlex.join([sys.executable, '-c', f'import sys; {code}'])}"


UPPER = python("print(sys.stdin.read().upper(), end='')")


def test_the_command_pre_edits_then_translates(preedit, write):
    options = ("translate", "--only", "chat-shortforms", "--target", "de", "--engine", UPPER)
    assert preedit(*options, stdin="thx, `a`\n").out == "THANKS, `a`\n"
    assert preedit(*options, "--raw", stdin="thx").out == "THX"
    record = json.loads(preedit(*options, write("a.jsonl", '{"text": "thx"}')).out)
    assert (record["preedited"], record["translated"]) == ("thanks", "THANKS")
    glossary = write("g.csv", "en,de\nthx,danke\n")
    assert preedit(*options, "--glossary", glossary, stdin="well thx").out == "WELL danke"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--engine", python("print('a'); print('b')")], "given 1 lines and wrote 2"),
        (["--engine", python("sys.exit('no model')")], "status 1: no model"),
        (["--engine", "command:no-such-program"], "not found"),
        (["--engine", UPPER, "--target", "xx"], "unknown language 'xx'"),
        (["--engine", "deepl"], "set DEEPL_AUTH_KEY"),
    ],
)
def test_a_broken_engine_gets_a_clear_error(preedit, monkeypatch, options, message):
    monkeypatch.delenv("DEEPL_AUTH_KEY", raising=False)
    run = preedit("translate", "--target", "de", *options, stdin="Hello")
    assert (run.status, run.out) == (1, "")
    assert message in run.err


def test_apertium_keeps_each_line_to_itself():
    try:
        translator = Translator("command:apertium -u eng-spa", target="es")
    except EngineError:
        pytest.skip("needs Debian's apertium-eng-spa")
    assert next(iter(translator.translate_many(["I like the red", "car"]))).endswith("rojo")
