"""Saving a rule changes that rule's lines, and no others."""

import json
import random

import pytest
import yaml

from preedit import Editor
from preedit.authoring.rule_text import source_of, with_draft


def rule(name, new="x"):
    return f"- id: {name}\n  about: Does é😀.\n  swap: {{a: {new}}}\n"


def indented(text, width):
    return "".join(" " * width + line for line in text.splitlines(True))


def data(text):
    return yaml.load(text, yaml.CBaseLoader)


FILE = """\
# Ours.
version: 2
lists:
  tools: [awk,
          sed]   # as Kim wants them

rules:
  # The first.
  - id: one   # oldest
    rewrite: |
      match w:"a"
      # Logic.
      delete w
# Out of line.
    about: One.
    # Its own.

  # The second.
  - {id: two, about: 'Two.'}  # short

# The end.
"""


def test_a_rule_is_replaced_where_it_stands():
    old = FILE[FILE.index("  - id: one") : FILE.index("\n  # The second")]
    assert with_draft(FILE, rule("one")) == FILE.replace(old, indented(rule("one"), 2))
    assert with_draft(FILE, rule("two")) == FILE.replace(
        "  - {id: two, about: 'Two.'}  # short\n", indented(rule("two"), 2)
    )


def test_a_new_rule_follows_the_last_with_its_comment():
    draft = "# Why.\n" + rule("three")
    assert with_draft(FILE, draft) == FILE.replace("# short\n", f"# short\n\n{indented(draft, 2)}")


def test_a_drafts_lists_and_definitions_join_those_of_the_file():
    draft = f'lists:\n  pets: [cat]\ndefine: define a = "a"\nrules:\n{rule("one")}'
    once = with_draft(FILE, draft)
    assert with_draft(once, draft) == once
    assert "sed]   # as Kim wants them\n  pets: [cat]\n" in once
    twice = data(with_draft(once, draft.replace("a =", "b =")))
    assert twice["define"].splitlines() == ['define a = "a"', 'define b = "a"']
    assert data(with_draft(rule("zero"), draft)) == data(draft) | {
        "rules": data(rule("zero") + rule("one"))
    }


@pytest.mark.parametrize("saved", ["", "# Soon.", "[]\n", "rules: []\n", "version: 2\nrules:\n"])
def test_a_file_with_no_rules_takes_one(saved):
    found = data(text := with_draft(saved, rule("one")))
    assert (found if isinstance(found, list) else found["rules"]) == data(rule("one"))
    assert ("# Soon." in text) == ("# Soon." in saved)


def test_any_layout_keeps_its_other_rules_and_their_order():
    chance = random.Random(0)
    layouts = [
        lambda text: text,
        lambda text: text.rstrip(),
        lambda text: f"---\n{indented(text, 3)}",
        lambda text: f"rules:\n{text}version: 2\n",
        lambda text: f"rules:\n{indented(text, 4)}",
        lambda text: json.dumps({"rules": data(text)}, indent=1, ensure_ascii=False),
        lambda text: json.dumps(data(text), ensure_ascii=False),
        lambda text: yaml.dump(data(text), default_style=chance.choice("|>")),
    ]
    for _ in range(300):
        rules = {name: rule(name) for name in chance.sample("abcde", chance.randint(1, 4))}
        new = {name: rule(name, "y") for name in chance.sample("abcde", chance.randint(1, 2))}
        saved, draft = (chance.choice(layouts)("".join(it.values())) for it in (rules, new))
        found = data(with_draft(saved, draft))
        found = found if isinstance(found, list) else found["rules"]
        assert found == data("".join((rules | new).values())), (saved, draft)


def test_each_built_in_rule_goes_back_into_its_file_unchanged():
    for found in list(Editor().rulebook.rules.values())[::4]:
        text = found.node.source.text
        assert with_draft(text, source_of(found)) == text
