import pytest
from hypothesis import given
from hypothesis import strategies as st

from preedit.lang.language import load_language
from preedit.lang.sentence import Sentence
from preedit.lang.splitter import split_sentences

ENGLISH = load_language("en")


@pytest.mark.parametrize(
    "marked",
    [
        "It broke.| it still does!| Why?",
        "Ask Dr. Lee or J. Smith.| They know.",
        "So do I.| You too.",
        "Hmm... maybe...| Try it.",
        'It says "Stop. Go home." in red.| Odd.',
        "I want you to\nRestart it",
        "It is broken\nand slow",
        "Open the app|\nClick Add",
        "Steps:|\nopen it",
        "Hello,|\nRestart it",
    ],
)
def test_sentence_boundaries(marked):
    text = marked.replace("|", "")
    assert [text[a:b] for a, b in split_sentences(text, ENGLISH)] == marked.split("|")


def test_contractions_are_two_tokens_that_know_their_full_forms():
    sentence = Sentence("I can’t, it's a well-known dont", ENGLISH)
    assert sentence.words == ["I", "ca", "n’t", ",", "it", "'s", "a", "well-known", "do", "nt"]
    assert sentence.norms == ["i", "can", "not", ",", "it", "'s", "a", "well-known", "do", "not"]


@given(st.text(st.characters(exclude_categories=["Cn", "Cs"]), max_size=40))
def test_sentences_and_tokens_lose_nothing(text):
    assert "".join(text[a:b] for a, b in split_sentences(text, ENGLISH)) == text
    sentence = Sentence(text, ENGLISH)
    assert "".join(sentence.words) == "".join(text.split())
    assert all(
        text.startswith(w, at) for w, at in zip(sentence.words, sentence.starts, strict=True)
    )
