import pytest
from openpyxl import Workbook, load_workbook

from preedit import Editor, PreeditError
from preedit.authoring.draft import TEMPLATE, load_draft, save_draft
from preedit.authoring.reference import source_of
from preedit.authoring.review import Decisions, Review
from preedit.authoring.selftest import check_rule
from preedit.io.records.read import Input


def test_a_built_in_rule_copied_into_a_draft_still_passes_its_examples():
    editor = Editor()
    for rule_id in Editor(profile="jachmann").enabled:
        drafted = load_draft(editor, source_of(editor.rulebook[rule_id]))
        assert check_rule(drafted.rulebook.drafted[rule_id], editor.protector).failures == []


def test_a_draft_replaces_its_namesake_and_leaves_the_editor_alone():
    editor = Editor(only="because")
    drafted = load_draft(editor, TEMPLATE.replace("my-rule", "because"))
    text = "It fell cuz the cfg is old."
    assert drafted.edit(text).text == "It fell cuz the configuration is old."
    assert editor.edit(text).text == "It fell because the cfg is old."


def test_saving_replaces_a_file_only_on_request(write):
    editor, path = Editor(only="because"), write("own.yaml", "# earlier work")
    with pytest.raises(PreeditError, match="exists"):
        save_draft(editor, TEMPLATE, path)
    assert path.read_text() == "# earlier work"
    save_draft(editor, TEMPLATE, path, overwrite=True)
    assert path.read_text() == TEMPLATE


def test_decisions_follow_their_posts_into_another_file(write, tmp_path):
    post = "=A1 fell cuz it slid, and it broke cuz it fell."
    editor, decisions = Editor(only="because"), Decisions(tmp_path / "decisions.sqlite")
    first, second = Review(editor, Input(write("a.txt", post))).by_rule["because"]
    decisions.decide([first, second], True)
    decisions.decide([first], False)

    book = Workbook()
    for text in ("text", "I left cuz it rained.", post):
        book.active.append([text])
    book.active["A3"].data_type = "s"
    book.save("b.xlsx")
    review = Review(editor, Input(tmp_path / "b.xlsx"))
    for applies_undecided, word in ((False, "cuz"), (True, "because")):
        review.export(tmp_path / "out.xlsx", decisions.read(), applies_undecided=applies_undecided)
        cells = load_workbook("out.xlsx").active["B"][1:]
        assert [(cell.value, cell.data_type) for cell in cells] == [
            (f"I left {word} it rained.", "s"),
            ("=A1 fell cuz it slid, and it broke because it fell.", "s"),
        ]
