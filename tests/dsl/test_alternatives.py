import pytest

from preedit import Editor, RuleFileError
from preedit.authoring.selftest import check_rule

HEAD = "- id: mine\n  about: A test.\n  phenomenon: abbreviation\n"
TABLE = """\
  cases:
    - {word: rel, to: release, where: 'w precedes [kind=number]', example: {rel 4: release 4}}
    - {word: [rel, relat], to: relative, unless: w precedes $, example: {rel path: relative path}}
    - {swap: {abs: absolute}, example: {abs path: absolute path}, keeps: [a rel]}
  guards: unless quoted(w)
  keeps: ['a "rel path"']
"""


def own(write, body):
    editor = Editor(rules=write("mine.yaml", HEAD + body), only="mine")
    return editor, check_rule(editor.rulebook["mine"], editor.protector)


def test_the_first_row_that_fits_wins_and_guards_hold_for_all(write):
    editor, verdict = own(write, TABLE)
    result = editor.edit('Rel 4 has a relat path, an abs one and "rel 5".')
    assert result.text == 'Release 4 has a relative path, an absolute one and "rel 5".'
    assert (verdict.failures, verdict.idle) == ([], [])


def test_alternatives_have_their_own_captures_and_actions(write):
    body = """\
  rewrite: |
    match   w:"foo"
    replace w with "bar"
    match   "a" x:"very" & ADV
    delete  x
  examples: {foo: bar, It is a very big dog.: It is a big dog.}
"""
    editor, verdict = own(write, body)
    assert editor.edit("The foo is a very big dog.").text == "The bar is a big dog."
    assert (verdict.failures, verdict.idle) == ([], [])


def test_each_part_that_no_example_needs_is_reported_with_its_line(write):
    body = """\
  rewrite: |
    define amount = [kind=number] | @determiners
    match   w:("gig" | "gigs")
    where   w follows amount or w precedes "of"
    where   words(sentence) < 99
    unless  quoted(w)
    replace w with "GB"
    match   w:"meg"
    replace w with "MB"
  examples: {8 gigs: 8 GB}
  keeps: [We play gigs., 'a "8 gigs"']
"""
    assert [(part.kind, part.line, part.text) for part in own(write, body)[1].idle] == [
        ("branch", 5, "@determiners"),
        ("branch", 7, 'w precedes "of"'),
        ("guard", 8, "where   words(sentence) < 99"),
        ("branch", 11, 'match   w:"meg"'),
    ]


def test_a_row_that_another_covers_is_reported(write):
    rows = "".join(f"    - {{word: a1, to: b, example: {{a1 {n}: b {n}}}}}\n" for n in (1, 2))
    assert [part.kind for part in own(write, "  cases:\n" + rows)[1].idle] == ["case", "case"]


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("  cases: []\n", "4:10: give at least one case"),
        ("  cases: [{word: a, example: {a: b}}]\n", "`word` and `to`"),
        ("  cases: [{word: a, to: b}]\n", "'example' is missing"),
        ("  cases: [{word: a, to: b, wehre: x, example: {a: b}}]\n", "Did you mean 'where'"),
        ("  cases: [{word: a, to: b, where: w folows _, example: {a: b}}]\n", "4:37: unexpected"),
        ("  cases: [{word: a, to: b, unless: w is _, example: {a: b}}]\n", "needs `keeps`"),
        ("  swap: {a: b}\n  cases: [{word: a, to: b, example: {a: b}}]\n", "only one"),
        (
            '  rewrite: match w:"a" delete w match x:"b" delete x\n'
            "  guards: where w is _\n  examples: {a c: c}\n",
            "unknown capture 'w'",
        ),
    ],
)
def test_a_mistake_is_named(write, body, says):
    with pytest.raises(RuleFileError, match=says):
        own(write, body)
