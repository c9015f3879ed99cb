"""Before 3.11.5, `re` mismatches a possessive quantifier on a group. An atomic group is right."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{[\d,]+\})\+")


def possessive_groups(code):
    strings = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Constant))
    return [node.lineno for node in strings if POSSESSIVE_GROUP.search(str(node.value))]


@pytest.mark.parametrize(
    ("code", "lines"),
    [('r"(?:ab)*+"', [1]), ('rf"(?:{a}){{1,2}}+"', [1]), (r'r"(?>(?:ab)*)\)++[)]*+"', [])],
)
def test_the_check_knows_a_possessive_group(code, lines):
    assert possessive_groups(code) == lines


def test_no_pattern_has_a_possessive_group():
    paths = [path for package in ("preedit", "evalapp") for path in (ROOT / package).rglob("*.py")]
    found = {path: possessive_groups(path.read_text(encoding="utf-8")) for path in paths}
    assert found
    assert {path: lines for path, lines in found.items() if lines} == {}
