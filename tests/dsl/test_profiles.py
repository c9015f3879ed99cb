import pickle

import pytest

from preedit import Editor, PreeditError

POST = "Thx lol. She has to go. It might rain. Click on Add."


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, "Thanks lol. She has to go. It might rain. Click on Add."),
        ({"target": "de"}, "Thanks lol. She has to go. It might rain. Click on Add."),
        ({"profile": "simplify"}, "Thanks. She must go. It might rain. Click on Add."),
        ({"target": "ja-JP"}, "Thanks. She must go. It might rain. Please click on Add."),
        ({"profile": "jachmann"}, "Thanks. She must go. It may rain. Please click on Add."),
        ({"only": "might-may"}, "Thx lol. She has to go. It may rain. Click on Add."),
        (
            {"enable": ["have-to-must"], "disable": ["chat-shortforms"]},
            "Thx, lol. She must go. It might rain. Click on Add.",
        ),
    ],
)
def test_choosing_rules(options, expected):
    assert Editor(**options).edit(POST).text == expected


def test_a_profile_extends_another_with_rules_settings_and_terms(write):
    write(
        "team/own.yaml",
        "- {id: a, about: a, phenomenon: a, swap: {pc: computer}, examples: {a: b}}",
    )
    write("team/base.yaml", "extends: simplify\nrules: [own.yaml]\nprotect: [thx]")
    write(
        "team/short.yaml", "extends: base.yaml\nsettings: {long_sentence: 5}\ndisable: delete-lol"
    )
    editor = Editor(profile="team/short.yaml")
    expected = "The computer works. But it is slow lol, thx."
    assert editor.edit("The pc works, but it is slow lol, thx").text == expected
    assert pickle.loads(pickle.dumps(editor)).enabled == editor.enabled


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("extends: simplfy", r"p\.yaml:1:10: .*Did you mean 'simplify'"),
        ("extends: p.yaml", "extend each other"),
        ("enable: [add-plese]", r"p\.yaml:1:10: .*Did you mean 'add-please'"),
        ("settings: {long_sentense: 3}", "Did you mean 'long_sentence'"),
        ("settings: {long_sentence: ten}", "whole number"),
        ("rules: [gone.yaml]", "no such file"),
    ],
)
def test_a_mistake_in_a_profile_is_located(write, content, message):
    with pytest.raises(PreeditError, match=message):
        Editor(profile=write("p.yaml", content))
