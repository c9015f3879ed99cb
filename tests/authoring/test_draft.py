"""Drafts: their mistakes, the difference that they make, and saving them in the project."""

from codecs import BOM_UTF8
from pathlib import Path

import pytest

from preedit import Editor, Pipeline, PreeditError
from preedit.authoring.corpus import Corpus
from preedit.authoring.draft import TEMPLATE, compare, first_draft, load_draft, save_draft
from preedit.authoring.explain import analyse, explain
from preedit.authoring.selftest import check_rule
from preedit.authoring.survey import Survey
from preedit.authoring.tree import outline
from preedit.authoring.workspace import Workspace
from preedit.engine.compiled import CompiledRule
from preedit.io.records.posts import Reading

pytestmark = pytest.mark.usefixtures("write")
MINE = Path("my-rules.yaml")


def swap(name, old, new):
    return TEMPLATE.replace("my-rule", name).replace("cfg", old).replace("configuration", new)


def project(**options):
    return Editor(profile="preedit.yaml", **options)


def test_a_built_in_rule_copied_into_a_draft_still_passes_its_examples():
    editor = Editor()
    for rule_id in Editor(profile="jachmann").enabled:
        drafted = load_draft(editor, first_draft(editor.rulebook[rule_id]))
        assert check_rule(drafted.rulebook.drafted[rule_id], editor.protector).failures == []


def test_a_draft_replaces_its_namesake_and_leaves_the_editor_alone():
    editor = Editor(only="because")
    drafted = load_draft(editor, TEMPLATE.replace("my-rule", "because"))
    text = "It fell cuz the cfg is old."
    assert drafted.edit(text).text == "It fell cuz the configuration is old."
    assert editor.edit(text).text == "It fell because the cfg is old."


def test_a_saved_copy_keeps_the_place_and_the_switch_of_the_original():
    workspace, before = Workspace(Pipeline(target="de")), Editor(target="de")
    for name in ("spelling", "add-please"):
        save_draft(workspace, first_draft(before.rulebook[name]), MINE)
    assert project(target="de").enabled == before.enabled
    for text in ("Thks, wheather nything", "Click on Add."):
        assert project(target="de").edit(text) == before.edit(text)
    assert "add-please" in project(target="ja").enabled
    save_draft(workspace, first_draft(before.rulebook["add-please"]), MINE, switch_on=True)
    assert "add-please" in project(target="de").enabled


def test_a_second_rule_joins_the_first_and_a_change_goes_to_the_rules_own_file():
    MINE.write_bytes(start := BOM_UTF8 + b"# Ours.\r\nlists:\r\n  pets: [cat]\r\n")
    workspace = Workspace(Pipeline())
    save_draft(workspace, swap("one", "prnt", "printer"), MINE)
    save_draft(workspace, swap("two", "scnr", "scanner"), MINE)
    assert save_draft(workspace, swap("one", "prnt", "plotter"), Path("other.yaml")) == MINE
    assert MINE.read_bytes().startswith(start)
    assert b"\n" not in MINE.read_bytes().replace(b"\r\n", b"")
    assert list(project().rulebook.own) == ["one", "two"]
    for editor in (project(), workspace.pipeline.editor):
        assert editor.edit("Buy a prnt or a scnr.").text == "Buy a plotter or a scanner."


def test_a_save_that_would_spoil_anything_writes_nothing():
    MINE.write_text('define: define thing = "a"\nrules:\n' + swap("one", "prnt", "printer"))
    workspace = Workspace(Pipeline(rules=MINE))
    workspace.start_project()
    before = {path: path.read_bytes() for path in Path().glob("*.yaml")}
    for draft, path, message in (
        (TEMPLATE.replace("cfg: configuration", "cfg: config"), MINE, "fails its own examples"),
        ('define: define thing = "b"\nrules:\n' + TEMPLATE, MINE, "defined twice"),
        (TEMPLATE, Path("preedit.yaml"), "unknown key"),
        (TEMPLATE, Path("notes.txt"), "ends in .yaml"),
    ):
        with pytest.raises(PreeditError, match=message):
            save_draft(workspace, draft, path)
        assert {path: path.read_bytes() for path in Path().glob("*.yaml")} == before


def test_a_german_rule_is_saved_for_german_alone():
    workspace = Workspace(Pipeline(language="auto"))
    save_draft(workspace, swap("one", "prnt", "printer"), MINE)
    german = workspace.pipeline.editor.by_language()["de"].rulebook["sentence-capital"]
    with pytest.raises(PreeditError, match="holds rules for 'en'"):
        save_draft(workspace, first_draft(german, "de"), MINE)
    save_draft(workspace, first_draft(german, "de"), Path("german.yaml"))
    editors = workspace.pipeline.editor.by_language()
    assert [list(editors[code].rulebook.own) for code in ("en", "de")] == [["one"], [german.id]]
    assert list(project().rulebook.own) == ["one"]


def test_the_difference_counts_what_is_gained_lost_and_failed_in_the_whole_profile(write):
    lines = [
        "The cfg is old.",
        "It fell cuz I slipped.",
        "We do not know because it fell.",
        "Fine.",
    ]
    posts = Corpus(
        write("posts.txt", "\n".join([*lines, "It is gonna fail."])), Reading(lines=True)
    )
    editor = Editor()
    # The last one undoes a built-in rule, so it runs away only in the profile.
    draft = TEMPLATE + swap("because", "bcs", "because") + swap("back", "going to", "gonna")
    surveys = Survey(editor, posts.posts), Survey(load_draft(editor, draft), posts.posts)
    assert all(survey.wait() for survey in surveys)
    found = compare(*surveys)
    assert (found.posts, found.changed) == (5, 2)
    assert [[it.edit.old for it in side] for side in (found.gained, found.lost)] == [
        ["cfg"],
        ["cuz"],
    ]
    assert len(found.failed) == 1 and "posts.txt" in found.failed[0] and "back" in found.failed[0]


@pytest.mark.parametrize(
    ("examples", "logic", "advice"),
    [
        ("{Hi, cfg: Hi, configuration}", 'match w:"cfg" delete w', "comma"),
        ("{Well, cfg: So configuration}", 'match w:"cfg" delete w', "comma"),
        ("{cfg a: a}", 'match w:"cfg" where w precedes "a" | "b" delete w', "brackets"),
    ],
)
def test_common_slips_are_named(examples, logic, advice):
    draft = f"- id: a\n  about: B.\n  phenomenon: c\n  rewrite: {logic}\n  examples: {examples}"
    with pytest.raises(PreeditError, match=advice):
        load_draft(Editor(), draft)


def test_a_finding_holds_the_match_and_its_captures():
    logic = 'match "the" w:"cfg" where w precedes "is" replace w with "setup"'
    draft = TEMPLATE.replace("swap: {cfg: configuration}", f"rewrite: {logic}")
    editor = load_draft(Editor(), draft)
    (analysis,) = analyse("So the cfg is old.", "plain", editor.rulebook.language, editor.protector)
    (finding,) = explain(CompiledRule(editor.rulebook["my-rule"]), analysis)
    assert (finding.span, finding.captures["w"]) == ((1, 3), (2, 3))


def test_each_word_of_a_tree_stands_under_its_head():
    words = ["The", "cat", "ate", "a", "fish", "Yes"]
    lines = [branch + words[index] for index, branch in outline([1, 2, 2, 4, 2, 5])]
    assert lines == ["ate", "├─ cat", "│  └─ The", "└─ fish", "   └─ a", "Yes"]
