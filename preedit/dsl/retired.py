"""Migrates what version 1 of profiles and rule files could name, and later packs lack."""

from functools import cache

from preedit.dsl.rulefile import RuleFile
from preedit.dsl.scope import Scope
from preedit.dsl.yamlfile import read_yaml
from preedit.io.resources import RULES, load_data
from preedit.lang.language import Language

_FOLDER = RULES / "retired"


@cache
def successors(language: str) -> dict[str, list[str]]:
    """For each rule or setting that went, those that took over its work, if any."""
    return dict(load_data(_FOLDER / "ids.yaml").get(language, {}))


def retired_names(language: Language, pack: list[Scope]) -> list[Scope]:
    """The lists, definitions and settings that only users' files still use."""
    path = _FOLDER / f"{language.code}.yaml"
    if not path.exists():
        return []
    scope = RuleFile(read_yaml(path), language).scope
    scope.outer = pack
    return [scope]
