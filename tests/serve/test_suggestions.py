import csv
import io
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from openpyxl import load_workbook

from preedit.serve.suggestions import Suggestion, Suggestions

STORE = Path("preedit-suggestions.sqlite")


def suggest(api, q, s, source="en", target="de"):
    return api.post("/suggest", json={"q": q, "s": s, "source": source, "target": target})


def translated(api, q, source="en", target="de"):
    body = {"q": q, "source": source, "target": target}
    return api.post("/translate", json=body).json()["translatedText"]


@pytest.fixture
def store(write):
    return Suggestions(STORE)


def test_an_accepted_suggestion_changes_the_running_service(start, engine, write, preedit, caplog):
    glossary = write("glossary.csv", "en,de\n")
    api = start("--engine", engine, "--target", "de,fr", "--glossary", glossary)
    assert suggest(api, "thx", "danke", target="de-AT").json() == {"success": True, "id": 1}
    suggest(api, "Nice work, folks!", "Gute Arbeit, Leute!")
    assert translated(api, "well thx") == "WELL THANKS"
    assert preedit("suggestions", "accept", 1, 2, "--glossary", glossary).status == 0
    assert translated(api, "well thx") == "WELL danke"
    assert translated(api, "Nice work, folks! See you.") == "Gute Arbeit, Leute! SEE YOU."
    assert translated(api, "well thx", target="fr") == "WELL THANKS"
    write("glossary.csv", 'en,de\n"thx,dank\n')
    assert translated(api, "well thx") == "WELL danke" and "broken quoting" in caplog.text


def test_a_pattern_gives_each_pair_its_own_glossary(start, engine, preedit):
    pattern = "{source}-{target}.yaml"
    api = start("--engine", engine, "--pair", "en:es", "--pair", "es:en", "--glossary", pattern)
    suggest(api, "red", "network", "es", "en")
    assert "Pass --lang" in preedit("suggestions", "accept", 1, "--glossary", "g.csv").err
    preedit("suggestions", "accept", 1, "--glossary", pattern)
    assert translated(api, "la red", "es", "en") == "LA network"
    assert translated(api, "a red network", "en", "es") == "A RED NETWORK"


def test_repeats_are_votes_and_none_is_lost(start, preedit):
    api = start()
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda n: suggest(api, "nice", "nett" if n % 4 else "Nizza"), range(16)))
    rows = [line.split()[2:] for line in preedit("suggestions", "list").out.splitlines()[1:]]
    assert rows == [["12", "en:de", "nice", "nett"], ["4", "en:de", "nice", "Nizza"]]
    assert STORE.stat().st_mode & 0o077 == 0
    assert suggest(api, "a", " ").status_code == suggest(api, "a", "b", "qq").status_code == 400
    assert suggest(api, "a", "b" * 10_001).status_code == 413


def test_suggestions_can_be_switched_off(api):
    assert suggest(api, "a", "b").status_code == 403


def test_an_export_runs_no_formula(store, preedit):
    store.add(Suggestion("en", "de", "=1+1", "@größe\x00\x1b\ud83d", "a\nb"))
    (row,) = csv.DictReader(io.StringIO(preedit("suggestions", "export").out))
    assert (row["text"], row["suggestion"], row["translated"]) == ("'=1+1", "'@größe", "a\nb")
    preedit("suggestions", "export", "-o", "s.xlsx")
    cell = load_workbook("s.xlsx").active["F2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    assert "also an input" in preedit("suggestions", "export", "-o", STORE).err


def test_a_decision_is_whole_or_not_at_all(store, preedit):
    for text in ("Spielstand", "Speicherstand", "Es ist mein Spielstand."):
        store.add(Suggestion("en", "de", "save game", text))
    accept = "suggestions", "accept", "--glossary", "g.csv"
    assert "already translated as 'Spielstand'" in preedit(*accept, 1, 2).err
    assert "no suggestion 9" in preedit(*accept, 1, 9).err
    assert not Path("g.csv").exists() and len(store.entries("open")) == 3
    preedit(*accept, 1)
    preedit(*accept, 3, "--replace", "--term", "Save Game", "--translation", "Stand")
    preedit("suggestions", "reject", 2)
    assert Path("g.csv").read_text("utf-8-sig") == "en,de\nsave game,Stand\n"
    assert [entry.status for entry in store.entries()] == ["accepted", "rejected", "accepted"]


def test_a_missing_foreign_or_later_file_is_explained(store, preedit, write):
    assert "no such file" in preedit("suggestions", "list").err
    assert (
        "cannot use" in preedit("suggestions", "list", "--suggestions", write("a", "b" * 200)).err
    )
    store.add(Suggestion("en", "de", "a", "b"))
    with closing(sqlite3.connect(STORE)) as database:
        database.execute("PRAGMA user_version = 2")
    assert "format version 2" in preedit("suggestions", "list").err
