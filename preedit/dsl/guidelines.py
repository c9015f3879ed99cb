"""What is to happen to each phenomenon of informal text: normalise, transfer or copy."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from preedit.dsl.yamlfile import Node
from preedit.errors import suggest
from preedit.io.resources import RULES, load_data

NORMALISE, TRANSFER, COPY = "normalise", "transfer", "copy"


@cache
def _data() -> Any:
    return load_data(RULES / "guidelines.yaml")


def read_guidelines(node: Node | None) -> dict[str, str]:
    fields = node.fields(_data()["phenomena"]) if node else {}
    for name, value in fields.items():
        if value.text() == NORMALISE and name in protected_kinds():
            raise value.error(f"no rule may edit this, so choose {COPY} or {TRANSFER}.")
        if value.text() not in _data()["actions"]:
            hint = suggest(value.text(), _data()["actions"])
            raise value.error(f"unknown action '{value.text()}'. {hint}")
    return {name: value.text() for name, value in fields.items()}


def protected_kinds() -> dict[str, list[str]]:
    """The phenomena that are protected spans, with their kinds."""
    return {name: it["kinds"] for name, it in _data()["phenomena"].items() if "kinds" in it}


def with_defaults(guidelines: Mapping[str, str]) -> dict[str, str]:
    return {name: guidelines.get(name, it["default"]) for name, it in _data()["phenomena"].items()}


def instructions(guidelines: Mapping[str, str]) -> list[str]:
    """One sentence for each action that is in use."""
    groups: dict[str, list[str]] = {}
    for name, action in with_defaults(guidelines).items():
        groups.setdefault(action, []).append(_data()["phenomena"][name]["means"])
    return [
        f"{_data()['actions'][action]}: {'; '.join(means)}." for action, means in groups.items()
    ]
