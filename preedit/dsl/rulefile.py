"""Reads one rule file."""

import re
from dataclasses import dataclass
from functools import cached_property

from preedit.dsl.logic import Case, build_cases, build_rewrite, check_declarations
from preedit.dsl.parts import Parts
from preedit.dsl.program import Program
from preedit.dsl.scope import Scope, add_pair, read_word_list
from preedit.dsl.wordlist import WordList
from preedit.dsl.yamlfile import COMMA_HINT, Node
from preedit.errors import suggest
from preedit.lang.language import Language

STAGES = ("words", "punctuation", "capitals", "sentences", "grammar", "target")

_FILE_KEYS = ("version", "language", "settings", "lists", "define", "rules")
_REQUIRED_KEYS = ("id", "about", "phenomenon")
_RULE_KEYS = (*_REQUIRED_KEYS, "examples", "stage", "swap", "cases", "guards", "rewrite", "keeps")
_CASE_KEYS = ("word", "to", "swap", "where", "unless", "example", "keeps")
_ID = re.compile(r"[\w][\w.-]*")


@dataclass(eq=False)
class Rule:
    id: str
    about: str
    phenomenon: str
    stage: str | None  # None leaves it to the engine
    examples: dict[str, str]
    keeps: tuple[str, ...]
    node: Node
    rewrite: Node | None
    rows: tuple[Node, ...]  # its `cases`, or else the rule itself if it has a `swap`
    guards: Node | None
    scope: Scope

    @property
    def place(self) -> str:
        return f"{self.node.source.name}:{self.node.line + 1}"

    @cached_property
    def cases(self) -> list[Case]:
        return [_case(row, self.scope.language) for row in self.rows]

    @cached_property
    def programs(self) -> list[Program]:
        """Built on first use, once every file that it may refer to is read."""
        programs = self.build(Parts())
        if not self.keeps and any(g.is_unless for program in programs for g in program.guards):
            raise self.node.error(
                f"'{self.id}' has an `unless` guard, so it needs `keeps`: "
                "a list of sentences that it must leave alone."
            )
        return programs

    def build(self, parts: Parts) -> list[Program]:
        try:
            if self.rewrite:
                return build_rewrite(self.rewrite, self.guards, self.scope, parts)
            return build_cases(self.cases, self.guards, self.scope, parts)
        except RecursionError:
            raise self.node.error("its definitions are nested too deep.") from None


def _case(row: Node, language: Language) -> Case:
    fields = {key.text(): value for key, value in row.pairs()}
    if "swap" in fields:
        fields["swap"].pairs()
        words = read_word_list(fields["swap"], language)
    else:
        words = WordList(language)
        for word in fields["word"].items() or [fields["word"]]:
            add_pair(words, word, fields["to"])
    return Case(row, words, fields.get("where"), fields.get("unless"))


def _row_fields(row: Node) -> dict[str, Node]:
    fields = row.fields(_CASE_KEYS, ["example"])
    if fields.keys() & {"word", "to", "swap"} not in ({"word", "to"}, {"swap"}):
        raise row.error("a case needs either `word` and `to`, or `swap` with several pairs.")
    return fields


def _examples(nodes: list[Node]) -> dict[str, str]:
    examples: dict[str, str] = {}
    for node in nodes:
        if not node.pairs():
            raise node.error('give at least one: {"before": "after"}')
        for before, after in node.pairs():
            if after.is_left_out:
                raise before.error(f"this example has no result. {COMMA_HINT}")
            if before.text() == after.text():
                raise before.error("this example changes nothing. Move it to `keeps`.")
            if examples.setdefault(before.filled_text(), after.text()) != after.text():
                raise before.error("this rule has the same example with another result.")
    return examples


class RuleFile:
    """Either a list of rules, or a mapping with `rules` and what they share."""

    def __init__(self, root: Node, language: Language) -> None:
        self._root = root
        fields = {"rules": root} if isinstance(root.value, list) else root.fields(_FILE_KEYS)
        self.version = fields["version"].number() if "version" in fields else 1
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
            _ = rule.programs

    def _rule(self, node: Node) -> Rule:
        fields = node.fields(_RULE_KEYS, _REQUIRED_KEYS)
        if not _ID.fullmatch(fields["id"].text()):
            raise fields["id"].error("an id is made of letters, digits and hyphens: my-rule.")
        if len(fields.keys() & {"swap", "cases", "rewrite"}) != 1:
            raise node.error("a rule needs one of `swap`, `cases` and `rewrite`, and only one.")
        stage = fields["stage"].text() if "stage" in fields else None
        if stage is not None and stage not in STAGES:
            raise fields["stage"].error(f"unknown stage '{stage}'. {suggest(stage, STAGES)}")
        rows = fields["cases"].items() if "cases" in fields else []
        if "cases" in fields and not rows:
            raise fields["cases"].error("give at least one case.")
        if not rows:
            node.fields(_RULE_KEYS, (*_REQUIRED_KEYS, "examples"))
        tables = [*map(_row_fields, rows), fields]

        def under(*keys: str) -> list[Node]:
            return [table[key] for table in tables for key in keys if key in table]

        return Rule(
            id=fields["id"].text(),
            about=" ".join(fields["about"].filled_text().split()),
            phenomenon=fields["phenomenon"].filled_text(),
            stage=stage,
            examples=_examples(under("example", "examples")),
            keeps=tuple(item.text() for keeps in under("keeps") for item in keeps.items()),
            node=node,
            rewrite=fields.get("rewrite"),
            rows=(node,) if "swap" in fields else tuple(rows),
            guards=fields.get("guards"),
            scope=self.scope,
        )
