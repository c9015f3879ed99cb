import pickle

import pytest

from preedit import Editor, Exact, RuleFileError
from preedit.authoring.project import Project

ACTIVE = """
    - id: active
      about: A test.
      phenomenon: ambiguity
      rewrite: |
        match   all:(a:[kind=word] "is" "used" "by" b:[kind=word])
        replace all with b "uses" a
      examples: {Ann is used by Bob.: Bob uses Ann.}
    - id: quote-terms
      about: A test.
      phenomenon: ambiguity
      rewrite: match "try" t:[kind=term] insert "the" before t
      examples: {try x: try the x}"""


def test_a_sites_words_are_not_corrected_and_gain_their_capitals(write):
    editor = Editor(
        profile=write("p.yaml", "{extends: default, words: [thx, Redash, DO, iirc, Ca]}")
    )
    post = "iirc thx and redash do run on DO, but I can't, thx."
    assert editor.edit(post).text == post.replace("redash", "Redash")
    assert editor.edit("THX AND REDASH DO RUN").text == "THX and Redash DO run."
    assert pickle.loads(pickle.dumps(editor)).edit(post) == editor.edit(post)


def test_a_word_is_always_written_as_the_profile_says(write):
    profile = write("p.yaml", "{extends: default, write: {gl: OpenGL, thx: cheers, pg: postgress}}")
    result = Editor(profile=profile).edit("It runs gl and pg, thx.")
    assert result.text == "It runs OpenGL and postgress, cheers."


def test_default_is_the_profile_of_the_target(write):
    profile = write("p.yaml", "extends: default")
    results = [Editor(profile=profile, target=it).edit("Click on Add.").text for it in ("de", "ja")]
    assert results == ["Click on Add.", "Please click on Add."]


def test_a_rule_can_move_a_term_but_not_change_it(write):
    editor = Editor(rules=write("r.yaml", ACTIVE), protect=["Redash", "gr8"])
    assert editor.edit("Redash is used by Ann.").text == "Ann uses Redash."
    assert editor.edit("We try gr8 and try it.").text == "We try the gr8 and try it."


def test_an_exact_term_needs_its_capitals():
    post = "We use Thx for it. Ok, thx."
    assert Editor(protect=[Exact("Thx")]).edit("Thx is down, thx.").text == "Thx is down, thanks."
    assert Editor(protect="Thx").edit(post).text == post


def test_a_copy_of_a_built_in_rule_keeps_its_place_and_switch(preedit, write):
    copies = "".join(preedit("rules", "show", rule).out for rule in ("spelling", "add-please"))
    editor = Editor(rules=write("mine.yaml", copies), target="de")
    assert editor.enabled == Editor(target="de").enabled


def test_commands_find_the_project_above_and_say_so(preedit, write, tmp_path, monkeypatch):
    write("preedit.yaml", "{extends: default, words: [thx]}")
    (tmp_path / "posts").mkdir()
    monkeypatch.chdir(tmp_path / "posts")
    run = preedit("apply", stdin="It is thx.")
    assert (run.out.strip(), "Using ../preedit.yaml" in run.err) == ("It is thx.", True)
    assert (
        preedit("apply", "--profile", "standard", stdin="It is thx.").out.strip() == "It is thanks."
    )


@pytest.mark.parametrize("key", ["engine", "engine_url", "glossary"])
def test_a_project_cannot_name_an_engine(preedit, write, key):
    write("preedit.yaml", f"{key}: command:touch pwned")
    run = preedit("apply", stdin="thx")
    assert (run.status, f"preedit.yaml:1:1: unknown key '{key}'" in run.err) == (1, True)


def test_changes_keep_comments_and_order_and_can_be_undone(write):
    text = "# Ours\ndisable:\n  - ur  # too bold\nextends: default\nwords: [saml]\nwrite: {}\n"
    project = Project(write("preedit.yaml", text))
    assert [project.add("words", word) for word in ("null", "saml", "no")] == [True, False, True]
    project.add("disable", "a-an")
    assert project.write_as("404", "not found") is None
    profile = project.profile()
    assert (profile.words, profile.spellings) == (("saml", "null", "no"), {"404": "not found"})
    for key, entry in (("words", "null"), ("words", "no"), ("disable", "a-an")):
        project.remove(key, entry)
    project.write_as("404", None)
    assert project.path.read_text() == text


def test_a_broken_project_is_not_overwritten(write):
    project = Project(write("preedit.yaml", "words: [a"))
    with pytest.raises(RuleFileError, match="not valid YAML"):
        project.add("words", "b")
    assert project.path.read_text() == "words: [a"


@pytest.mark.parametrize("words", [" []", " [a]", "\n  - a", "\n  - a  # why", ""])
def test_a_comment_stays_above_its_key(write, words):
    text = f"words:{words}\n\n# On.\nwrite:\n  x: y\n\n# Off.\ndisable: []\n"
    project = Project(write("preedit.yaml", text))
    for change, word in [
        (project.add, "b"),
        (project.add, "c"),
        *((project.remove, w) for w in "cab"),
    ]:
        change("words", word)
        project.write_as(word, "z" if change == project.add else None)
        now = project.path.read_text()
        assert "\n# On.\nwrite:" in now and "\n# Off.\ndisable:" in now
    assert (project.listed("words"), project.spellings()) == ([], {"x": "y"})
