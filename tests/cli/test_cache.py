import sqlite3
import stat
import time
from contextlib import closing

import pytest

from preedit import Result
from preedit.io.translation_cache import DAY, _is_meant
from preedit.journal import Journal

pytestmark = pytest.mark.usefixtures("own_cache")
UPPER, PIPED = "command:tr a-z A-Z", "command:sh -c 'cat | tr a e'"
POSTS = "The cat sleeps.\nA dog barks.\n"


@pytest.fixture
def sent(preedit):
    """Translates, and gives the number of texts that the engine was asked for."""

    def translate(engine=UPPER):
        options = "--raw", "--lines", "--target", "de", "--engine", engine
        return int(preedit("translate", *options, stdin=POSTS).err.split(" texts sent")[0][-1])

    return translate


def age(folder, days):
    with closing(sqlite3.connect(folder / "translations.sqlite")) as database, database:
        database.execute("UPDATE answers SET used = used - ?", [days * DAY])


def test_an_empty_cache_is_shown_and_cleared(preedit):
    assert preedit("cache").out.startswith("Translations: 0\n")
    assert preedit("cache", "clear", "--engine", "deepl").out == "Translations removed: 0\n"


def test_answers_are_counted_and_cleared_by_engine(preedit, sent):
    assert (sent(UPPER), sent(PIPED)) == (2, 2)
    shown = [" ".join(line.split()) for line in preedit("cache").out.splitlines()]
    assert {f"{name} 2 {time.strftime('%F')}" for name in (UPPER, PIPED)} <= set(shown)
    assert "Did you mean" in preedit("cache", "clear", "--engine", "command:tr a-z").err
    assert preedit("cache", "clear", "--engine", PIPED).out == "Translations removed: 2\n"
    assert (sent(UPPER), sent(PIPED)) == (0, 2)


def test_an_engine_is_named_as_for_translating():
    assert _is_meant("google-t5/t5-small", "t5-small-0123456789ab")
    assert _is_meant("models/tuned", "tuned-0123456789ab-ba9876543210")
    assert _is_meant("openai", "openai:some/model")
    assert not _is_meant("t5", "t5-small-0123456789ab")


@pytest.mark.parametrize("words", ["dog  barks", "A DOG"])
def test_one_answer_is_found_and_removed_without_a_trace(preedit, sent, own_cache, words):
    sent()
    assert "A dog barks.\n  A DOG BARKS." in preedit("cache", "show", "--containing", words).out
    assert preedit("cache", "clear", "--containing", words).out == "Translations removed: 1\n"
    assert b"dog" not in (own_cache / "translations.sqlite").read_bytes().lower()
    assert sent() == 1
    assert preedit("cache", "clear", "--containing", "").status == 2


def test_answers_are_cleared_by_age(preedit, sent, own_cache):
    sent(UPPER)
    age(own_cache, 10)
    sent(PIPED)
    assert preedit("cache", "clear", "--older-than", 7).out == "Translations removed: 2\n"
    assert (sent(UPPER), sent(PIPED)) == (2, 0)


def test_answers_expire_unless_they_are_used(sent, own_cache):
    sent(UPPER), sent(PIPED)
    age(own_cache, 60)
    assert sent(UPPER) == 0
    age(own_cache, 60)
    assert sent(UPPER) == 0
    assert b"slee" in (content := (own_cache / "translations.sqlite").read_bytes())
    assert b"The cet" not in content


def test_what_holds_posts_is_private_and_is_cleared_even_if_damaged(preedit, sent, own_cache):
    sent()
    with pytest.raises(KeyboardInterrupt), Journal("run") as journal:
        journal.edits_by("rules").keep(["post"], [Result("post", "post")])
        raise KeyboardInterrupt
    files = sorted(own_cache.glob("*.sqlite"))
    assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [0o600, 0o600]
    (own_cache / "models" / "tiny").mkdir(parents=True)
    (own_cache / "translations.sqlite").write_text("no database, though long enough" * 9)
    assert "preedit cache clear" in preedit("cache").err
    assert preedit("cache", "clear").status == 0
    assert not [*own_cache.glob("*.sqlite")]
    assert (own_cache / "models" / "tiny").exists()
    preedit("cache", "clear", "--all")
    assert not [*own_cache.iterdir()]
