"""The built-in rules of a language together with the user's own."""

from collections.abc import Collection, Iterable, Mapping
from copy import copy
from functools import cached_property
from pathlib import Path

import regex

from preedit.dsl.retired import retired_names, successors
from preedit.dsl.rulefile import Rule, RuleFile
from preedit.dsl.scope import Scope
from preedit.dsl.yamlfile import Node, read_yaml
from preedit.errors import PreeditError, RuleFileError, suggest
from preedit.io.precompiled import precompiled
from preedit.io.resources import RULES
from preedit.lang.language import LANGUAGE_FILE, Language


def rule_files(path: Path) -> list[Path]:
    """The file itself, or the YAML files under a folder."""
    if not path.is_dir():
        return [path]
    found = sorted(p for p in path.rglob("*") if p.suffix in (".yaml", ".yml"))
    if not found:
        raise RuleFileError(f"{path}: this folder holds no .yaml file")
    return [file for file in found if file.name != LANGUAGE_FILE]


class Rulebook:
    """A user's rule comes before the built-in ones, or takes the place of one with the same id."""

    def __init__(
        self, language: Language, own: Iterable[Node] = (), settings: Mapping[str, Node] = {}
    ) -> None:
        self.language = language
        built_in = [RuleFile(read_yaml(p), language) for p in rule_files(RULES / language.code)]
        own_files = [RuleFile(root, language) for root in own]
        for files, outer in ((built_in, built_in), (own_files, own_files + built_in)):
            for file in files:
                file.scope.outer = [other.scope for other in outer if other is not file]
        self._pack = [file.scope for file in built_in]
        for file in own_files:
            self._migrate(file)
        gone = successors(language.code)
        _apply_settings(
            settings, [*(s for f in own_files for s in f.scope.chain()), *self._pack], gone
        )
        _precompile(built_in, language)
        for file in own_files:
            file.check()
        self.own = _by_id(own_files)
        self.built_in = _by_id(built_in)
        self.rules = _with(self.own, self.built_in)
        self.drafted: dict[str, Rule] = {}
        self._scopes = [file.scope for file in own_files + built_in]

    @cached_property
    def _retired(self) -> list[Scope]:
        return retired_names(self.language, self._pack)

    def _migrate(self, file: RuleFile) -> None:
        if file.version == 1:
            file.scope.outer = [*file.scope.outer, *self._retired]

    def current_ids(self, rule_id: str) -> list[str]:
        """The id itself, or for a rule that is gone, those that took over its work."""
        if rule_id in self.rules:
            return [rule_id]
        return successors(self.language.code).get(rule_id, [rule_id])

    def with_draft(self, root: Node) -> "Rulebook":
        """A copy with one more file, which can use the lists and definitions of all others."""
        file = RuleFile(root, self.language)
        file.scope.outer = self._scopes
        self._migrate(file)
        file.check()
        other = copy(self)
        other.drafted = _by_id([file])
        other.rules = _with(other.drafted, self.rules)
        return other

    def __getitem__(self, rule_id: str) -> Rule:
        if rule_id not in self.rules:
            raise PreeditError(f"unknown rule '{rule_id}'. {suggest(rule_id, self.rules)}")
        return self.rules[rule_id]


def _with(new: dict[str, Rule], old: dict[str, Rule]) -> dict[str, Rule]:
    return {name: rule for name, rule in new.items() if name not in old} | old | new


def _precompile(built_in: list[RuleFile], language: Language) -> None:
    rules = [rule for file in built_in for rule in file.rules]
    texts = [(file.scope.text, file.scope.settings) for file in built_in]
    inputs = texts, (RULES / language.code / LANGUAGE_FILE).read_bytes(), regex.__version__
    programs = precompiled(f"rules-{language.code}", inputs, lambda: [r.programs for r in rules])
    for rule, built in zip(rules, programs, strict=True):
        rule.programs = built


def _by_id(files: list[RuleFile]) -> dict[str, Rule]:
    rules: dict[str, Rule] = {}
    for rule in (rule for file in files for rule in file.rules):
        if rule.id in rules:
            raise rule.node.error(
                f"duplicate id '{rule.id}', first at {rules[rule.id].place}. Rename one."
            )
        rules[rule.id] = rule
    return rules


def _apply_settings(
    settings: Mapping[str, Node], scopes: list[Scope], gone: Collection[str]
) -> None:
    declared = {name for scope in scopes for name in scope.settings}
    for name, value in settings.items():
        if name not in declared and name not in gone:
            raise value.error(f"unknown setting '{name}'. {suggest(name, declared)}")
        for scope in scopes:
            if name in scope.settings:
                scope.settings[name] = value.number()
