"""What is no translation is never passed on as one, and is never cached."""

import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from preedit import PostError
from preedit.translate import EngineError, Translator
from preedit.translate.answers import usable
from preedit.translate.engine import Engine
from preedit.translate.engines import command

pytestmark = pytest.mark.usefixtures("own_cache")

POST = "The server is down again today."
GERMAN = "Der Server ist heute wieder aus."
FAULTS = [
    "<html><body><h1>502 Bad Gateway</h1></body></html>",
    "<!DOCTYPE html><title>Just a moment...</title>",
    "Error 503: Service Unavailable",
    '{"error": "the model is loading"}',
    "<think>The user wants German, so",
    "<think>The user wants German.</think>",
]


class Saying(Engine):
    signature = "saying"

    def __init__(self, answer):
        self.answer = answer

    def translate(self, texts):
        return (self.answer for _ in texts)


@pytest.mark.parametrize("whole", [False, True])
@pytest.mark.parametrize("fault", FAULTS)
def test_it_fails_the_post_and_is_not_cached(fault, whole):
    (outcome,) = Translator(Saying(fault), target="de", whole=whole).try_many([POST])
    assert isinstance(outcome, PostError)
    assert Translator(Saying(GERMAN), target="de", whole=whole).translate(POST) == GERMAN


@pytest.mark.parametrize(
    "reasoning", ["<think>Hm.</think>\n\n", "Hm. </think> ", "[THINK]a[/THINK]"]
)
def test_reasoning_is_cut_off_the_translation(own_cache, reasoning):
    assert Translator(Saying(reasoning + GERMAN), target="de").translate(POST) == GERMAN
    assert b"think]" not in (own_cache / "translations.sqlite").read_bytes().lower()
    assert b"think>" not in (own_cache / "translations.sqlite").read_bytes()


@given(st.lists(st.sampled_from([*FAULTS, "</think>", " ", POST])).map("".join))
def test_a_post_may_itself_say_any_of_it(post):
    assert usable(post, post) == post


@pytest.mark.parametrize("whole", [False, True])
def test_blank_answers_are_no_success(whole):
    translator = Translator(Saying(" "), target="de", whole=whole)
    (outcome,) = translator.try_many([POST])
    assert outcome.text == POST and outcome.untranslated
    with pytest.raises(PostError, match="no usable answer"):
        translator.translate(POST)


def test_a_partial_translation_warns_a_caller_who_gets_only_text():
    class Choosy(Saying):
        def translate(self, texts):
            return (GERMAN * (text == POST) for text in texts)

    with pytest.warns(UserWarning, match="Odd"):
        Translator(Choosy(""), target="de").translate(f"{POST} Odd.")


def test_a_windows_path_keeps_its_backslashes():
    assert command.split_command(r'C:\Tools\mt.exe -m "D:\My models\de" #1') == [
        r"C:\Tools\mt.exe", "-m", r"D:\My models\de", "#1"
    ]  # fmt: skip
    with pytest.raises(EngineError, match=r"not found: 'C:\\Tools\\mt.exe'"):
        Translator(r"command:C:\Tools\mt.exe", target="de")


@pytest.fixture
def script(write, monkeypatch, tmp_path):
    if os.name != "posix":
        pytest.skip("the stand-in engine is a shell script")
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}")
    return lambda body: write("bin/my-mt", f"#!/bin/sh\n{body}\n").chmod(0o755)


@pytest.mark.parametrize("argument", ["model", "--model=model"])
def test_a_changed_script_or_model_folder_gets_no_old_answers(script, write, argument):
    def translate():
        return Translator(f"command:my-mt {argument}", target="de").translate("Hello")

    write("model/weights", "Hallo\n")
    script("cat model/weights")
    assert translate() == "Hallo"
    write("model/weights", "Servus\n")
    assert translate() == "Servus"
    script("tr a-z A-Z < model/weights")
    assert translate() == "SERVUS"


def test_a_slow_command_is_not_waited_for_in_silence(script, monkeypatch, caplog):
    monkeypatch.setattr(command, "_SECONDS_TO_FIRST_NOTICE", 0.1)
    script("sleep 0.5; cat")
    Translator("command:my-mt", target="de").translate("Hello")
    assert "my-mt has not finished after 0.1 s" in caplog.text
