"""Saves a choice of rules as a profile."""

import os
from collections.abc import Collection
from pathlib import Path

import yaml

from preedit.dsl.yamlfile import FORMAT_VERSION
from preedit.editor import Editor
from preedit.io.records.write import whole_file
from preedit.markup.terms import Exact


def save_profile(path: Path, editor: Editor, without: Collection[str], about: str) -> None:
    """Every rule is listed, so the profile stays what was tested when the built-in ones grow."""
    folder = path.resolve().parent
    profile = {
        "version": FORMAT_VERSION,
        "about": about,
        "rules": [os.path.relpath(file.resolve(), folder) for file in editor.rule_paths],
        "enable": [rule for rule in editor.enabled if rule not in without],
        "disable": [
            rule
            for rule in editor.rulebook.rules
            if rule in without or (rule in editor.rulebook.own and rule not in editor.enabled)
        ],
        "settings": {name: value.number() for name, value in editor.profile.settings.items()},
        "protect": [term for term in editor.terms if not isinstance(term, Exact)],
        "protect_exact": [str.__str__(term) for term in editor.terms if isinstance(term, Exact)],
        "words": list(editor.profile.words),
        "write": editor.profile.spellings,
        "guidelines": editor.profile.guidelines,
    }
    filled = {key: value for key, value in profile.items() if value}
    with whole_file(path) as file:
        file.write(yaml.safe_dump(filled, sort_keys=False, allow_unicode=True).encode())
