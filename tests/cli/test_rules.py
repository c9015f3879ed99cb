import pytest

RULE = """\
- id: mine
  about: x
  phenomenon: x
  rewrite: |
    match  w:"pc"
    unless w follows "per"
    replace w with "computer"
  examples: {my pc: my computer}
  keeps: [5 per pc]
"""


def test_list_shows_what_the_profile_has_on(preedit):
    states = dict(
        line.split()[:2] for line in preedit("rules", "list", "--target", "ja").out.splitlines()
    )
    assert (states["add-please"], states["might-may"]) == ("on", "off")


def test_a_shown_rule_can_be_copied_into_a_file_of_ones_own(preedit, write):
    shown = preedit("rules", "show", "have-to-must").out
    assert preedit("rules", "test", write("mine.yaml", shown)).out == "1 passed, 0 failed\n"


@pytest.mark.parametrize(
    ("content", "status", "says"),
    [
        (RULE, 0, "1 passed, 0 failed"),
        (RULE.replace("my computer", "my laptop"), 1, "should give 'my laptop'"),
        (RULE.replace("5 per pc", "a pc"), 1, "must be kept, but gives 'a computer'"),
        (RULE.replace("5 per pc", "a mac"), 0, "mine.yaml:6): no example needs: unless w follows"),
        (RULE.replace('"computer"', '"big pc"'), 1, "a cycle"),
        (
            "- {id: a, about: a, phenomenon: a, swap: {pc: box, box: case}, examples: {pc: case}}",
            1,
            "fires on its own output",
        ),
    ],
)
def test_testing_a_rule_file(preedit, write, content, status, says):
    run = preedit("rules", "test", write("mine.yaml", content))
    assert run.status == status
    assert says in run.out


def test_strict_fails_on_a_guard_that_no_example_needs(preedit, write):
    path = write("mine.yaml", RULE.replace("5 per pc", "a mac"))
    assert preedit("rules", "test", path, "--strict").status == 1


@pytest.mark.parametrize(
    ("text", "rule", "says"),
    [
        ("She has to go.", "have-to-must", "fires: She must go."),
        ("You only have to ask.", "have-to-must", ": unless  before(h) contains (@negators"),
        ("She has two.", "have-to-must", 'after "has", to:"to" does not match "two"'),
        ("It's gonna fail.", "going-to-will", "After earlier edits: It's going to fail."),
        ("Fine **lol**", "delete-lol", "abstains: it would leave a tag or a line empty"),
        ("Das ist nicht gut lol", "delete-lol", "another language"),
    ],
)
def test_try_explains_a_rule(preedit, text, rule, says):
    assert says in preedit("rules", "try", text, "--rule", rule).out


def test_try_shows_tokens_and_the_parse(preedit):
    rows = [line.split() for line in preedit("rules", "try", "She ran setup.exe").out.splitlines()]
    assert ["0", "She", "word", "she", "PRON", "PRP", "nsubj", "1", "ran"] in rows
    assert ["2", "setup.exe"] in [row[:2] for row in rows if "dobj" in row]
