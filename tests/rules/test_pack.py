import re
from pathlib import Path

import pytest
import yaml

from preedit import Editor
from preedit.authoring.selftest import check_rule

EDITOR = Editor()
CASES = [
    (case, suite["options"])
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.yaml"))
    for suite in [yaml.safe_load(path.read_text(encoding="utf-8"))]
    for case in suite["cases"]
]


@pytest.mark.parametrize("rule_id", EDITOR.rulebook.rules)
def test_a_built_in_rule_passes_its_examples_and_needs_each_part(rule_id):
    verdict = check_rule(EDITOR.rulebook[rule_id], EDITOR.protector)
    assert verdict.failures == []
    assert [part.text for part in verdict.idle] == []


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_no_rule_has_more_than_25_lines_of_logic(language):
    def length(rule):
        lines = "\n".join(node.text() for node in (rule.rewrite, rule.guards) if node).splitlines()
        return sum(bool(line.strip()) and not line.lstrip().startswith("#") for line in lines)

    rules = Editor(language=language).rulebook.rules.values()
    assert [rule.id for rule in rules if length(rule) > 25] == []


@pytest.mark.parametrize(("case", "options"), CASES, ids=[case["input"][-40:] for case, _ in CASES])
def test_case(ja, case, options):
    editor = ja if "--target ja" in options else EDITOR
    result = editor.edit(case["input"], markup="markdown" if "markdown" in options else "auto").text
    assert [p for p in case.get("has", []) if not re.search(p, result)] == []
    assert [p for p in case.get("lacks", []) if re.search(p, result)] == []


def test_the_rules_work_together(ja):
    result = ja.edit(
        "AFAIK it's gonna fail cuz the key expired. "
        "Remove the network cable first then click on the Add button."
    )
    assert result.text == (
        "As far as I know it will fail because the key expired. "
        "Please remove the network cable first. Then please click on the Add button."
    )
    chained = result.edits[1]
    assert (chained.old, chained.new) == ("it's gonna", "it will")
    assert chained.rules == ("spoken-forms", "going-to-will")


@pytest.mark.parametrize(
    "post",
    [
        "Das ist gut lol",
        "Brot & Butter sind sehr teuer.",
        "Je ne sais pas lol, mais merci.",
        "これはテストです lol",
        "Привет, как дела, lol",
        "Die Mannschaft spielt heute im Stadion, ist klar!!!",
        "Nie wiem czy to działa lol",
    ],
)
def test_other_languages_are_left_alone(ja, post):
    assert ja.edit(post).text == post


def test_a_foreign_sentence_in_an_english_post_is_left_alone(ja):
    post = "I asked them cuz it was down for the whole day. Das ist nicht gut lol"
    assert ja.edit(post).text == post.replace("cuz", "because")


@pytest.mark.parametrize(
    ("post", "expected"),
    [("thx, c'est la vie is all I can say", "thanks"), ("lol nice café, thx for it", "thanks")],
)
def test_a_few_foreign_words_do_not_make_a_post_foreign(ja, post, expected):
    assert expected in ja.edit(post).text.lower()
