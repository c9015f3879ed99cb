"""What release 0.1.0 saved opens whole. Its files are never written again; the text is made up."""

import csv
import io
import json
import shutil
from pathlib import Path

import pytest

from preedit import Edit, Result
from preedit.io.decisions import Decisions, keys_of
from preedit.journal import Journal
from preedit.serve.suggestions import Suggestions
from preedit.study.model import Vote
from preedit.study.references.store import Collection
from preedit.study.store import Study
from preedit.translate import Translator
from preedit.translate.engine import Engine
from preedit.translate.memory import Memory

EDITED = Result(
    "thx, see you tmrw",
    "thanks, see you tomorrow",
    (
        Edit(0, 3, "thx", "thanks", ("chat-shortforms",)),
        Edit(13, 17, "tmrw", "tomorrow", ("chat-shortforms",)),
    ),
)


@pytest.fixture
def stored(tmp_path, own_cache):
    """A copy, because opening a file may migrate it."""
    folder = shutil.copytree(Path(__file__).parent / "0.1.0", tmp_path / "stored")
    shutil.copytree(folder / "cache", own_cache, dirs_exist_ok=True)
    return folder


def assert_holds_all(exported, path):
    """`path` is the release's own export. Columns may have been added since."""
    then = list(csv.DictReader(io.StringIO(path.read_text(encoding="utf-8"))))
    now = csv.DictReader(io.StringIO(exported.removeprefix("\ufeff")))
    assert [{name: row[name] for name in then[0]} for row in now] == then


def test_a_study_keeps_its_ratings_and_links_and_takes_more(stored, preedit):
    assert_holds_all(preedit("study", "export", stored / "study").out, stored / "ratings.csv")
    study = Study(stored / "study")
    ann, bo = study.raters()
    assert (study.design.title, study.rater_with_key(bo.key)) == ("Pilot", bo)
    assert [study.progress(rater)[:2] for rater in (ann, bo)] == [(3, 3), (2, 3)]
    assert study.vote(bo, Vote(2, "skip"))
    assert study.progress(bo).done == 3


@pytest.mark.parametrize("name", ["study", "ratings.csv", "references"])
def test_each_gives_a_report(stored, preedit, name):
    run = preedit("study", "report", stored / name, "--json")
    assert run.status == 0, run.err
    assert json.loads(run.out)


def test_a_collection_keeps_translations_reviews_and_drafts(stored, preedit):
    exported = preedit("study", "export", stored / "references").out
    assert_holds_all(exported, stored / "references.csv")
    collection = Collection(stored / "references")
    tasks = collection.take_set(collection.rater_named("Bo"), "review")
    assert {task.source: task.entry.text for task in tasks} == {
        "cant log in 😭": "Ich kann mich nicht anmelden 😭",
        "Thx, that fixed it": "Danke, das hat es beh",
    }


def test_review_decisions_still_belong_to_their_edits(stored):
    decided = Decisions(stored / "decisions.sqlite").read()
    assert [decided[keys_of(EDITED.original, edit)[0]] for edit in EDITED.edits] == [True, False]


def test_suggestions_keep_their_votes_and_status(stored):
    assert [entry[:8] for entry in Suggestions(stored / "suggestions.sqlite").entries()] == [
        (1, "open", 2, "en", "de", "save game", "Spielstand", "Spiel retten"),
        (2, "open", 1, "en", "de", "nice", "nett", "Nizza"),
        (3, "rejected", 1, "en", "de", "bug", "Käfer", ""),
    ]


def test_cached_translations_are_not_asked_for_again(stored, own_cache):
    class Changed(Engine):
        signature = "command:tr a-z A-Z|en-de"

        def translate(self, texts):
            return (f"Now: {text}" for text in texts)

    memory = Memory(Changed(), caches=True)
    assert memory.translate(["Good morning.", "The cat sleeps.", "Hello."]) == {
        "Good morning.": "GOOD MORNING.",
        "The cat sleeps.": "THE CAT SLEEPS.",
        "Hello.": "Now: Hello.",
    }


def test_an_unfinished_run_resumes(stored):
    with Journal("forum export") as journal:
        posts = [EDITED.original, "Fine.", ">>> deep"]
        edited, fine, failed = journal.edits_by("some rules").recall(posts)
    assert (edited, fine, str(failed)) == (EDITED, Result("Fine.", "Fine."), "nested too deep")


def test_a_converted_model_translates(stored):
    """A tiny Marian model that was trained on four sentences."""
    pytest.importorskip("ctranslate2", reason="needs the extra 'run-local'")
    for target, translation in (("de", "ein Hund rennt"), ("fr", "un chien court")):
        translator = Translator(str(stored / "model"), target=target, whole=True)
        assert translator.translate("a dog runs") == translation
