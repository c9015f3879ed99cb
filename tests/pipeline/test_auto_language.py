"""`--lang auto`, and `--lang` in each command."""

import json
import pickle
import sys

import pytest

from preedit import Editor, PreeditError
from preedit.dsl.yamlfile import Source, parse_yaml

POSTS = {
    "Thx, I will try it tmrw.": "Thanks, I will try it tomorrow.",
    "Das geht vllt nich.": "Das geht vielleicht nicht.",
    "Merci bcp, c'est tres bien.": "Merci beaucoup, c'est très bien.",
    "no puedo abrir el archivo, thx!!!": "no puedo abrir el archivo, thx!!!",
    "": "",
}
LINES = "".join(f"{post}\n" for post in POSTS)
RULE = """\
language: {code}
settings: {{least_{code}: 1}}
rules:
  - id: mine-{code}
    about: x
    phenomenon: x
    swap: {{pc: {word}}}
    guards: where words(sentence) >= least_{code}
    examples: {{pc: {word}}}
"""


@pytest.fixture(scope="module")
def auto():
    return Editor(language="auto")


@pytest.fixture
def engine(write, own_cache):
    """Marks each sentence with the language that it was told it is in."""
    script = "import sys\nfor line in sys.stdin: print(sys.argv[1].upper(), line.strip())"
    return f"command:{sys.executable} {write('engine.py', script)} {{source}}"


def edited(editor, **options):
    return [result.text for result in editor.edit_many(POSTS, **options)]


def test_each_post_gets_its_own_languages_rules_in_order(auto):
    assert edited(auto) == list(POSTS.values())


def test_code_does_not_decide_the_language(auto):
    code = "```\n" + "if this is not the file that you want then return\n" * 9 + "```\n"
    assert auto.edit(code + "Das geht nich.").text == code + "Das geht nicht."


def test_a_changed_editor_survives_pickling(auto):
    editor = auto.with_rules("chat-shortforms").protecting("tmrw")
    copy = pickle.loads(pickle.dumps(editor))
    assert copy.signature == editor.signature != auto.signature
    assert edited(copy)[:3] == [
        "Thanks, I will try it tmrw.",
        "Das geht vielleicht nich.",
        "Merci beaucoup, c'est tres bien.",
    ]
    assert edited(auto, workers=2) == list(POSTS.values())


def test_own_files_and_settings_go_to_their_language(write):
    write("own/de.yaml", RULE.format(code="de", word="Rechner"))
    write("own/fr.yaml", RULE.format(code="fr", word="ordinateur"))
    profile = write("mine.yaml", "rules: [own]\nsettings: {least_fr: 6}")
    editor = pickle.loads(pickle.dumps(Editor(language="auto", profile=profile)))
    posts = ["Das ist mein pc", "Je ne trouve pas mon pc", "Voici mon pc, merci", "This is my pc"]
    assert [result.text.split()[-1] for result in editor.edit_many(posts)] == [
        *("Rechner", "ordinateur", "merci", "pc")
    ]
    with pytest.raises(PreeditError, match="unknown setting 'most'"):
        Editor(language="auto", profile=write("bad.yaml", "settings: {most: 1}"))
    with pytest.raises(PreeditError, match=r"es\.yaml:1:11: there are no rules"):
        Editor(language="auto", rules=write("es.yaml", RULE.format(code="es", word="x")))


def test_a_draft_joins_its_own_language(auto):
    drafted = auto.with_draft(parse_yaml(Source("draft", RULE.format(code="de", word="Rechner"))))
    assert list(drafted.rulebook.drafted) == ["mine-de"]
    assert drafted.edit("Das ist mein pc.").text == "Das ist mein Rechner."
    assert auto.edit("Das ist mein pc.").text == "Das ist mein PC."


def test_translate_tells_the_engine_each_posts_language(preedit, engine):
    options = ("translate", "--lines", "--engine", engine, "--target", "en")
    run = preedit(*options, "--lang", "auto", stdin=LINES)
    marks = ("", "DE ", "FR ", "ES ", "")
    assert run.out.splitlines() == [*map(str.__add__, marks, POSTS.values())]
    assert "3 texts sent" in run.err
    assert preedit(*options, "--lang", "fr", stdin="Merci bcp.").out == "FR Merci beaucoup."


def test_a_language_that_the_glossary_lacks_fails_only_its_posts(preedit, write, engine):
    glossary = write("terms.csv", "de,en\nvllt,perhaps\n")
    options = ("--lines", "--engine", engine, "--target", "en", "--glossary", glossary)
    run = preedit("translate", "--lang", "auto", *options, stdin=LINES)
    assert run.status == 1
    assert run.out.splitlines()[1] == "DE Das geht perhaps nicht."
    assert "standard input:3: cannot translate from 'fr'" in run.err


def test_evaluate_judges_the_rules_of_every_language(preedit, write, engine):
    source = write("source.txt", "Das geht vllt nicht.\nC'est tres bien, merci.\n")
    ref = write("ref.txt", "DE Das geht vielleicht nicht.\nFR C'est très bien, merci.\n")
    options = ("evaluate", source, "--lang", "auto", "--target", "en", "--engine", engine)
    report = json.loads(preedit(*options, "--ref", ref, "--metric", "chrf", "--json", "-").out)
    fired = {rule["rule"] for rule in report["rules"] if rule["edits"]}
    assert fired == {"chat-shortforms", "missing-accents"}
    assert "fr-en" in report["signatures"]["engine"]
    assert "name it with --lang" in preedit(*options).err


def test_stats_knows_each_languages_words(preedit):
    found = json.loads(preedit("stats", "--lines", "--lang", "auto", "--json", stdin=LINES).out)
    assert (found["languages"]["de"], found["languages"]["es"]) == (1, 1)
    assert found["phenomena"]["abbreviation"]["posts"] == 3
    assert found["unknown_words"] == {}


def test_the_rules_commands_cover_every_language(preedit, monkeypatch):
    monkeypatch.setattr("preedit.authoring.explain.parse", None)  # a call would fail
    listed = preedit("rules", "list", "--lang", "auto").out.splitlines()
    assert ["de", "umlauts", "on"] in [line.split()[:3] for line in listed]
    assert preedit("rules", "show", "elongation", "--lang", "auto").out.count("id: elongation") == 3
    tested = preedit("rules", "test", "--lang", "auto", "--only", "chat-shortforms")
    assert tested.out.endswith("3 passed, 0 failed\n")
    tried = preedit("rules", "try", "Das geht vllt nicht.", "--lang", "auto").out
    assert tried.startswith("Language: de\n")
    assert "and fires: Das geht vielleicht nicht." in tried
