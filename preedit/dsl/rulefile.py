"""Reads one rule file."""

import re
from dataclasses import dataclass
from functools import cached_property

from preedit.dsl.logic import build_rewrite, build_swap, check_declarations
from preedit.dsl.program import Program
from preedit.dsl.scope import Scope, read_word_list
from preedit.dsl.yamlfile import Node
from preedit.errors import suggest
from preedit.lang.language import Language

STAGES = ("words", "punctuation", "capitals", "sentences", "grammar", "target")

_FILE_KEYS = ("version", "language", "settings", "lists", "define", "rules")
_REQUIRED_KEYS = ("id", "about", "phenomenon", "examples")
_RULE_KEYS = (*_REQUIRED_KEYS, "stage", "swap", "guards", "rewrite", "keeps")
_ID = re.compile(r"[\w][\w.-]*")


@dataclass(frozen=True, eq=False)
class Rule:
    id: str
    about: str
    phenomenon: str
    stage: str | None  # None leaves it to the engine
    examples: dict[str, str]
    keeps: tuple[str, ...]
    node: Node
    swap: Node | None
    logic: Node | None  # the `rewrite`, or a swap's `guards`
    scope: Scope

    @property
    def place(self) -> str:
        return f"{self.node.source.name}:{self.node.line + 1}"

    @cached_property
    def program(self) -> Program:
        """Built on first use, once every file that it may refer to is read."""
        try:
            if self.swap:
                table = read_word_list(self.swap, self.scope.language)
                program = build_swap(table, self.logic, self.scope)
            else:
                assert self.logic
                program = build_rewrite(self.logic, self.scope)
        except RecursionError:
            raise self.node.error("its definitions are nested too deep.") from None
        if not self.keeps and any(guard.is_unless for guard in program.guards):
            raise self.node.error(
                f"'{self.id}' has an `unless` guard, so it needs `keeps`: "
                "a list of sentences that it must leave alone."
            )
        return program


class RuleFile:
    """Either a list of rules, or a mapping with `rules` and what they share."""

    def __init__(self, root: Node, language: Language) -> None:
        self._root = root
        fields = {"rules": root} if isinstance(root.value, list) else root.fields(_FILE_KEYS)
        if "language" in fields and fields["language"].text() != language.code:
            raise fields["language"].error(f"the posts' language is '{language.code}'.")
        self.scope = Scope(language, define=fields.get("define"), text=root.source.text)
        for key, value in fields["lists"].pairs() if "lists" in fields else ():
            self.scope.lists[key.text()] = read_word_list(value, language)
        for key, value in fields["settings"].pairs() if "settings" in fields else ():
            self.scope.settings[key.text()] = value.number()
        self.rules = (
            [self._rule(node) for node in fields["rules"].items()] if "rules" in fields else []
        )

    def check(self) -> None:
        """Raise on the first mistake in any logic."""
        try:
            check_declarations(self.scope)
        except RecursionError:
            raise self._root.error("its definitions are nested too deep.") from None
        for rule in self.rules:
            _ = rule.program

    def _rule(self, node: Node) -> Rule:
        fields = node.fields(_RULE_KEYS, _REQUIRED_KEYS)
        if not _ID.fullmatch(fields["id"].text()):
            raise fields["id"].error("an id is made of letters, digits and hyphens: my-rule.")
        if ("swap" in fields) == ("rewrite" in fields):
            raise node.error("a rule needs either `swap` or `rewrite`, and not both.")
        if "rewrite" in fields and "guards" in fields:
            raise fields["guards"].error("`guards` goes with `swap`. Move these into `rewrite`.")
        if "swap" in fields:
            fields["swap"].pairs()
        stage = fields["stage"].text() if "stage" in fields else None
        if stage is not None and stage not in STAGES:
            raise fields["stage"].error(f"unknown stage '{stage}'. {suggest(stage, STAGES)}")
        examples = {key.filled_text(): value.text() for key, value in fields["examples"].pairs()}
        if not examples:
            raise fields["examples"].error('give at least one: {"before": "after"}')
        for key, value in fields["examples"].pairs():
            if key.text() == value.text():
                raise key.error("this example changes nothing. Move it to `keeps`.")
        return Rule(
            id=fields["id"].text(),
            about=" ".join(fields["about"].filled_text().split()),
            phenomenon=fields["phenomenon"].filled_text(),
            stage=stage,
            examples=examples,
            keeps=tuple(item.text() for item in fields["keeps"].items())
            if "keeps" in fields
            else (),
            node=node,
            swap=fields.get("swap"),
            logic=fields.get("rewrite") or fields.get("guards"),
            scope=self.scope,
        )
