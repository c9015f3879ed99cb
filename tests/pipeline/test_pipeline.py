import json
import pickle
import subprocess
import sys
from dataclasses import replace

import pandas as pd
import pytest

from preedit import Editor, Pipeline, PreeditError, Translator, corpus_stats

GERMAN = "ich hab das nich gewusst, aber das ist mir auch egal"
FRENCH = "je sais pas pk il est parti, mais c'est pas grave pour nous"
ENGLISH = "thx, I did not know that and u should tell them"
NAMES_ITS_SOURCE = "command:sed s/^/{source}:/"


@pytest.fixture
def glossary(tmp_path):
    path = tmp_path / "glossary.csv"
    path.write_text("en,de\nthx,Dankeschön\n", encoding="utf-8")
    return path


def test_python_and_the_command_translate_glossary_slang_alike(preedit, glossary):
    pipeline = Pipeline(target="de", engine="command:cat", glossary=glossary)
    run = preedit(
        "translate", "--target=de", "--engine=command:cat", "--glossary", glossary, stdin="thx u"
    )
    assert "Dankeschön you" in run.out
    assert pipeline.translate("thx u").text == run.out.strip()


def test_editing_keeps_the_glossarys_terms_and_needs_no_engine(glossary):
    pipeline = Pipeline(target="de", engine="command:no-such-program", glossary=glossary)
    assert pipeline.edit("thx u").text.startswith("thx you")
    assert replace(pipeline, glossary=None).edit("thx u").text.startswith("Thank")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "language to translate into"),
        ({"target": "de", "formality": "formal"}, "'more' or 'less'"),
        ({"target": "de", "language": "en,auto"}, "auto alone"),
        ({"target": "de", "language": "en,xx"}, "no rules for the language 'xx'"),
    ],
)
def test_faulty_options_are_named(options, message):
    with pytest.raises(PreeditError, match=message):
        Pipeline(engine="command:cat", **options).translate("hello")


def test_named_languages_each_get_their_rules_and_the_first_gets_the_rest():
    editor = Editor(language="de,en")
    for code, post in ("de", GERMAN), ("en", ENGLISH), ("de", FRENCH):
        assert editor.edit(post) == Editor(language=code).edit(post)
    assert editor.edit(GERMAN).edits
    assert pickle.loads(pickle.dumps(editor)).edit(ENGLISH) == editor.edit(ENGLISH)


@pytest.mark.parametrize("source", ["auto", "en,fr,de", ["en", "fr", "de"]])
def test_a_translator_takes_each_post_from_its_own_language(source):
    translator = Translator(NAMES_ITS_SOURCE, source=source, target="de", whole=True, cache=False)
    assert "en-de" in translator.engine.signature
    translated = list(translator.translate_many([FRENCH, GERMAN, ENGLISH]))
    assert translated == [f"fr:{FRENCH}", GERMAN, f"en:{ENGLISH}"]
    assert translator.sent == 2


def test_a_table_keeps_the_index_and_survives_empty_and_failing_posts():
    posts = pd.Series(["see u there.", None, "a" * 2_000_001], index=[7, 3, 3])
    table = Pipeline(target="de", engine="command:tr a-z A-Z").translate_table(posts)
    assert list(table.index) == [7, 3, 3]
    assert list(table["translated"]) == ["SEE YOU THERE.", "", ""]
    assert ["longer than" in error for error in table["error"]] == [False, False, True]
    assert table["edits"].iloc[0][-1]["new"] == "you"
    assert Pipeline(target="de", engine="command:cat").translate_table([]).empty
    with pytest.raises(TypeError, match="several posts"):
        Pipeline().edit_table(posts.to_frame())


def test_statistics_are_those_of_the_command(preedit):
    stats = corpus_stats(Pipeline(language="auto"), [ENGLISH, GERMAN])
    run = preedit("stats", "--lang=auto", "--lines", "--json", stdin=f"{ENGLISH}\n{GERMAN}\n")
    shown = json.loads(run.out)
    assert shown["languages"] == stats.languages == {"en": 1, "de": 1}
    counts = {name: it["count"] for name, it in shown["phenomena"].items()}
    assert stats.phenomena["count"].to_dict() == counts
    assert counts["abbreviation"]


def test_jupyter_shows_edits_and_never_runs_a_post():
    pipeline = Pipeline(target="de", engine="command:cat")
    post = "see u at <script>alert(1)</script> & u too"
    for shown in pipeline.edit(post)._repr_html_(), pipeline.translate(post)._repr_html_():
        assert "<del>u</del><ins>you</ins>" in shown
        assert "&lt;script&gt;" in shown
        assert "<script" not in shown


def test_a_profiles_file_for_another_language_waits_for_that_language(tmp_path):
    rules, profile = tmp_path / "de.yaml", tmp_path / "site.yaml"
    rules.write_text(
        "language: de\nrules:\n- {id: mine, about: Mine., phenomenon: spelling,"
        " swap: {gewusst: geahnt}, examples: {gewusst: geahnt}}\n"
    )
    profile.write_text("extends: standard\nrules: [de.yaml]\n")
    assert Pipeline(profile=profile).edit(ENGLISH) == Pipeline().edit(ENGLISH)
    assert "geahnt" in Pipeline(profile=profile, language="de").edit(GERMAN).text
    with pytest.raises(PreeditError, match=r"de\.yaml:1"):
        Pipeline(rules=rules).edit(ENGLISH)


def test_every_public_name_loads_but_only_when_it_is_used():
    script = (
        "import sys, preedit.cli; assert not {'spacy', 'pandas', 'preedit.editor'} & {*sys.modules}"
        "\nfrom preedit import *"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
