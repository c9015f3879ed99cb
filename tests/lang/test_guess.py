import pytest

from preedit import Editor
from preedit.lang.guess import guess_language


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("thx m8, u r gr8", "en"),
        ("omg sooooo gooood", "en"),
        ("hab heute echt keine lust mehr", "de"),
        ("jsuis trop fatigué ce soir", "fr"),
        ("no puedo abrir el archivo", "es"),
        ("こんにちは、元気ですか", "ja"),
        ("@the_weather_people #thisisthebest https://example.org/what-is-this danke dir", "de"),
    ],
)
def test_noisy_posts_are_named(text, code):
    guess = guess_language(text)
    assert guess.code == code
    assert 0 < guess.confidence <= 1


@pytest.mark.parametrize("text", ["", "😂 123", "@sam #bonjour www.example.de", "a@example.fr"])
def test_a_post_with_no_words_has_no_confidence(text):
    assert guess_language(text) == ("en", 0)


def test_more_text_gives_more_confidence():
    short, long = guess_language("danke"), guess_language("danke, das hat mir sehr geholfen")
    assert short.confidence < 0.9 < long.confidence


@pytest.mark.parametrize("post", ["thx " * 1500 + "café", "thx, café", "thx " + "de " * 9 + "Gea"])
def test_a_borrowed_or_repeated_word_does_not_make_a_post_foreign(post):
    assert "thx" not in Editor(only="chat-shortforms").edit(post).text
