import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from preedit import Editor, PostError, RuleFileError

HEAD = "- id: mine\n  about: x\n  phenomenon: x\n  examples: {a: b}\n"


def logic(*lines):
    return HEAD + "  keeps: [c]\n  rewrite: |\n" + "".join(f"    {line}\n" for line in lines)


@pytest.mark.parametrize(
    ("content", "points_at", "says"),
    [
        (HEAD + "  swop: {a: b}", "swop", "Did you mean 'swap'"),
        (HEAD + "  swap: {a: b, no: c, no: d}", "no: d", "duplicate key 'no'"),
        (HEAD + "  swap:\n    lol:", "lol", "no replacement"),
        (HEAD + "  swap: {a: b}\n  stage: word", "word", "Did you mean 'words'"),
        (HEAD + "  swap: {a: b}\n" + HEAD + "  swap: {a: b}", "id: mine", "duplicate id"),
        (HEAD + "  swap: !!python/object/apply:os.getcwd []", "!!python", "not allowed"),
        (HEAD + "  swap: &x {a: b}\n  keeps: *x", "*x", "not allowed"),
        (HEAD + "  keeps: " + "[" * 50, "[", "nested"),
        (HEAD + "  swap: a: b", ": b", "not valid YAML"),
        (HEAD + "  swap: {a: \x01}", "\x01", "control character"),
        ("- id: mine\n  swap: {a: b}", "id", "'about' is missing"),
        ("version: 3\nrules: []", "3", "Upgrade"),
        (HEAD + '  rewrite: match x:"a" unless x is NOUN delete x', "id", "needs `keeps`"),
        (HEAD + "  rewrite: 'match x:\"it''s\" VREB delete x'", "VREB", "Did you mean 'VERB'"),
        (logic("match x:VBX", "delete x"), "VBX", "unknown tag"),
        (logic("match x:_", "where x -nsbj-> _", "delete x"), "-nsbj", "Did you mean 'nsubj'"),
        (logic("match x:[dep=root]", "delete x"), "root", "Did you mean 'ROOT'"),
        (logic("match x:[dpe=ROOT]", "delete x"), "dpe", "Did you mean 'dep'"),
        (logic("match x:@determiner", "delete x"), "@det", "Did you mean '@determiners'"),
        (logic("match verb:_", "delete vreb"), "vreb", "Did you mean 'verb'"),
        (logic("match x:_", "unless x -det-> d:_", "delete d"), "d", "unknown capture 'd'"),
        (logic("match x:/a(b/", "delete x"), "/", "bad regex"),
        (logic("match x:/(a{999}){999}/", "delete x"), "/(a", "too large"),
        (logic("match x:_", "where negatd(x)", "delete x"), "negatd", "Did you mean 'negated'"),
        (logic("match x:_", "where negated(x, x)", "delete x"), "negated", "takes 1"),
        (logic("match x:_", 'replce x with "a"'), "replce", "Did you mean 'replace'"),
        (logic("match x:hello", "delete x"), "hello", 'write "hello"'),
        (logic("match x:'a'", "delete x"), "'a'", "double quotes"),
        (logic('match x:"a"'), "", "does nothing"),
        (logic("match x:_{3,1}", "delete x"), "{3", "least,most"),
        (logic("define a(x) = a(x)", "match x:_", "delete x"), "a(x)", "in terms of itself"),
        (logic("match x:" + "!" * 60 + "_", "delete x"), "!", "nested"),
    ],
)
def test_a_mistake_is_shown_with_its_place_and_a_suggestion(write, content, points_at, says):
    path = write("mine.yaml", content)
    with pytest.raises(RuleFileError) as raised:
        Editor(rules=path)
    message, shown, caret = str(raised.value).split("\n")
    line, column = map(int, message.removeprefix(str(path)).split(":")[1:3])
    assert says in message
    assert content.split("\n")[line - 1][column - 1 :].startswith(points_at)
    assert shown[caret.index("^") :].startswith(points_at)


def test_a_rule_file_saved_on_windows_loads(write):
    content = "\ufeff" + logic('match x:"a"', 'replace x with "b"').replace("\n", "\r\n")
    assert Editor(rules=write("mine.yaml", content), only="mine").edit("a").text == "b"


def test_a_users_list_does_not_change_the_built_in_rules(write):
    path = write("mine.yaml", "lists: {possessives: [it]}")
    assert Editor(rules=path).edit("My cuz left.").text == "My cuz left."


def test_a_users_rule_replaces_the_built_in_one_of_the_same_id(write):
    path = write("mine.yaml", HEAD.replace("mine", "chat-shortforms") + "  swap: {thx: cheers}")
    assert Editor(rules=path, profile="jachmann").edit("thx tho").text == "cheers tho"


PATTERNS = ['"a"', "_", "VERB", "x", "y:", "^", "$", "...", "(", ")", "|", "&", "!", "*", "?", "=x"]
CONDITIONS = ["x", "y", "is", "not", "and", "or", "<", "-det->", "follows", "contains", "sentence"]
ACTIONS = ["delete x", "split before x", 'insert "," after x', "replace x with x like x", "with"]


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(PATTERNS), min_size=1, max_size=4),
    st.lists(st.sampled_from(CONDITIONS + PATTERNS[:4]), max_size=4),
    st.lists(st.sampled_from(ACTIONS), min_size=1, max_size=2),
)
def test_any_logic_runs_or_fails_with_one_of_our_errors(editor_with, pattern, condition, actions):
    text = " ".join(["match x:", *pattern, *["where"] * bool(condition), *condition, *actions])
    with contextlib.suppress(RuleFileError, PostError):
        assert "`b`" in editor_with(text).edit("I can't see a `b`, (a dog).").text
