"""Profiles and rule files as 0.1.0 saved them: the rules are copies of its built-in ones."""

from pathlib import Path

import pytest
import yaml

from preedit import Editor, RuleFileError
from preedit.authoring.selftest import check_rule
from preedit.dsl.retired import successors
from preedit.lang.language import language_codes

STORED = Path(__file__).parent / "0.1.0"


@pytest.mark.parametrize("language", ["en", "auto"])
def test_a_saved_profile_opens_with_its_choices(language):
    editor = Editor(profile=STORED / "profile.yaml", language=language)
    assert {"confused-words", "dropped-vowels", "add-please", "thousands"} <= set(editor.enabled)
    # What took over from a rule that was switched off is off too.
    assert {"sound-spellings", "full-stop"}.isdisjoint(editor.enabled)
    post = "Gr8 Deals is gr8 and I paid 2k for it"
    assert editor.edit(post).text == "Gr8 Deals is great and I paid 2000 for it"


def test_copied_rules_pass_their_examples_with_names_that_the_pack_has_dropped():
    editor = Editor(rules=STORED / "rules.yaml")
    verdicts = [check_rule(rule, editor.protector) for rule in editor.rulebook.own.values()]
    assert [verdict.failures for verdict in verdicts] == [[], [], []]


def test_a_file_of_the_present_version_cannot_use_them(write):
    rules = yaml.load((STORED / "rules.yaml").read_text(), yaml.BaseLoader)
    with pytest.raises(RuleFileError, match="unknown list '@thousands'"):
        Editor(rules=write("new.yaml", yaml.safe_dump({"version": 2, "rules": rules})))


@pytest.mark.parametrize("language", language_codes())
def test_every_retired_name_still_leads_somewhere(write, language):
    book = Editor(language=language).rulebook
    gone = successors(language)
    assert gone.keys().isdisjoint(book.rules)
    assert {rule for heirs in gone.values() for rule in heirs} <= book.rules.keys()
    # Read as a user's file, each of its definitions is checked.
    retired = Path(book["spelling"].node.source.name).parents[1] / "retired" / f"{language}.yaml"
    assert Editor(language=language, rules=write("old.yaml", retired.read_text())).enabled
