"""What is trained on. None of this needs a model."""

from collections import Counter

import pytest

from preedit.corpus.examples import Masker, Pair
from preedit.corpus.split import LEAKED, Data, separated
from preedit.errors import PreeditError
from preedit.lang.language import load_language
from preedit.translate import Translator
from preedit.translate.engine import Engine
from preedit.translate.parts import PartReader

MASKER = Masker(PartReader({}, lambda character: True, (), load_language("en")), (), "auto")


@pytest.mark.parametrize(
    ("pair", "masked"),
    [
        (("ask @kim about #Tea", "zu #tea frag @kim"), [("ask X1 about X2", "zu X2 frag X1")]),
        (("we love #tea", "wir lieben #Tee"), [("we love #tea", "wir lieben #Tee")]),
        (("@a met @a and @b", "@b traf @a"), [("X1 met @a and X2", "X2 traf X1")]),
        (("<p>a <b>cat</b></p>", "<p><b>Katze</b></p>"), [("a [1]cat[2]", "[1]Katze[2]")]),
        (("one\n\ntwo", "eins\n\nzwei"), [("one", "eins"), ("two", "zwei")]),
        (("one\n\ntwo", "eins zwei"), [("one two", "eins zwei")]),
        (("the X1 with @kim", "@kim und der X1"), [("the X1 with X2", "X2 und der X1")]),
        (("my X5 with @kim", "@kim und mein X7"), [("my with X1", "X1 und mein")]),
    ],
)
def test_shared_spans_get_the_same_placeholder(pair, masked):
    assert MASKER.pairs(Pair(*pair)) == masked


def test_a_source_is_trained_on_as_the_translator_sends_it():
    class Listener(Engine):
        signature = "listener"

        def translate(self, texts):
            sent.extend(texts)
            return iter(texts)

    sent, post = [], "tell @kim that **all** of `make` in v2.1 at https://example.org works"
    Translator(Listener(), target="de", cache=False).translate(post)
    assert [pair.text for pair in MASKER.pairs(Pair(post, post))] == sent


def test_nothing_like_a_held_out_pair_is_trained_on():
    pairs = [Pair(f"{7**n} {3**n}", "x") for n in range(30, 80)]
    retweets = [Pair(f"RT @kim: {pair.text}!", "y") for pair in pairs]
    skipped = Counter()
    data = separated(Data([(pairs, 1), (retweets, 0.5)]), 0, skipped)
    (own, _), (synthetic, weight) = data.train
    assert (len(own), len(data.valid), len(data.test)) == (40, 5, 5)
    assert sorted(own + data.valid + data.test) == sorted(pairs)
    assert {pair.text[9:-1] for pair in synthetic} == {pair.text for pair in own}
    assert (skipped, weight) == ({LEAKED: 10}, 0.5)
    with pytest.raises(PreeditError, match="5 pairs, too few"):
        separated(Data([(pairs[:5], 1)]), 0, skipped)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("a.jsonl --target de", "pip install '.[adapt]'"),
        ("a.jsonl=0 --target de", "a weight is a number above 0"),
        ("a.jsonl=nan --target de", "a weight is a number above 0"),
        ("a.jsonl --target de --engine command:cat", "only a local model"),
        ("a.jsonl", "such as --target de"),
        ("a.jsonl --target de --lang auto", "one source language"),
        ("a.jsonl --target de --ref german", "no field 'german'"),
        ("b --target de", "b.en: No such file"),
    ],
)
def test_mistakes_are_named(preedit, write, monkeypatch, arguments, message):
    monkeypatch.setattr("preedit.errors.find_spec", lambda name: None)
    write("a.jsonl", '{"text": "cat", "reference": "Katze"}')
    run = preedit("adapt", *arguments.split(), "--raw", "-o", "model")
    assert run.status and message in run.err
