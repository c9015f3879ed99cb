"""Checks the patterns in a parse tree and resolves their names."""

import re
from collections.abc import Callable, Collection
from typing import Any, TypeVar

import regex
from lark import ParseTree, Token

from preedit.dsl import program as p
from preedit.dsl.parts import Part
from preedit.dsl.scope import Declaration, Scope
from preedit.dsl.syntax import offset_of
from preedit.dsl.wordlist import WordList
from preedit.dsl.yamlfile import Node
from preedit.errors import RuleFileError, suggest
from preedit.lang.sentence import CASES, ENCLOSURES, KINDS
from preedit.markup.marks import CONTEXTS, ROLES

T = TypeVar("T")

_QUANTIFIERS = {"?": (0, 1), "*": (0, p.MAX_REPEATS), "+": (1, p.MAX_REPEATS)}
_MAX_PATTERN_SIZE = 5000
_MAX_REGEX_REPEATS = 10_000


def unquote(token: str) -> str:
    return re.sub(r"\\(.)", r"\1", token[1:-1])


class PatternBuilder:
    """Walks in reading order, so `captures` holds the names bound so far."""

    def __init__(self, node: Node, scope: Scope, captures: Collection[str] = ()) -> None:
        self.node = node
        self.scope = scope
        self.captures = set(captures)
        self._size = 0

    def error(self, at: ParseTree | Token, message: str) -> RuleFileError:
        return self.node.error(message, offset_of(at))

    def known(self, token: Token, what: str, names: Collection[str], name: str = "") -> str:
        name = name or str(token)
        if name not in names:
            raise self.error(token, f"unknown {what} '{name}'. {suggest(name, names)}")
        return name

    def text_of(self, tree: ParseTree) -> str:
        lines = self.node.text()[tree.meta.start_pos : tree.meta.end_pos].splitlines()
        return " ".join(line.strip() for line in lines if not line.lstrip().startswith("#"))

    def part(self, kind: str, tree: ParseTree) -> Part:
        return Part.at(kind, self.text_of(tree), self.node, offset_of(tree))

    def branches(self, trees: list[ParseTree], build: Callable[[ParseTree], T]) -> tuple[T, ...]:
        """One that is left out is built all the same, since it may name a capture."""
        built, parts = [*map(build, trees)], self.scope.parts
        return tuple(
            branch
            for tree, branch in zip(trees, built, strict=True)
            # A plain word is an entry of a list, not a branch.
            if not parts or tree.data == "words" or parts.keep(self.part("branch", tree))
        )

    def declarations(self) -> dict[str, Declaration]:
        scopes = reversed([*self.scope.chain()])
        return {name: found for scope in scopes for name, found in scope.declarations.items()}

    def word_list(self, token: Token) -> WordList:
        scopes = reversed([*self.scope.chain()])
        lists = {f"@{name}": words for scope in scopes for name, words in scope.lists.items()}
        return lists[self.known(token, "list", lists)]

    def pattern(self, tree: ParseTree) -> p.Pattern:
        self._size += 1
        if self._size > _MAX_PATTERN_SIZE:
            raise self.error(tree, f"more than {_MAX_PATTERN_SIZE} tests. Use a word list.")
        parts: list[Any] = tree.children
        match tree.data:
            case "pattern":
                return p.OneOf(self.branches(parts, self.pattern))
            case "sequence":
                return p.Series(tuple(map(self.pattern, parts)))
            case "both" | "attributes":
                tests = tuple(map(self.pattern, parts))
                return p.AllOf(tests) if len(tests) > 1 else tests[0]
            case "capture":
                return self._capture(parts[0], self.pattern(parts[1]))
            case "repeat":
                return p.Repeat(self.pattern(parts[0]), *self._bounds(parts[1]))
            case "other_than":
                return p.OtherThan(self.pattern(parts[0]))
            case "words":
                return self._words(parts[0])
            case "lemma":
                return p.Lemma(parts[0][1:].lower())
            case "tag":
                return self._tag(parts[0])
            case "word_list":
                return p.Words(self.word_list(parts[0]))
            case "regex":
                return self._regex(parts[0])
            case "reference":
                return self._reference(parts[0])
            case "echo":
                name = self.known(parts[0], "capture", self.captures, parts[0][1:])
                return p.SameAs(name, is_echo=True)
            case "gap":
                return p.Repeat(p.AnyToken(), 0, p.MAX_REPEATS, is_shortest=True)
            case "edge":
                return p.Edge(parts[0] == "^")
            case "attribute":
                return self._attribute(*parts)
        return p.AnyToken()

    def _capture(self, token: Token, pattern: p.Pattern) -> p.Capture:
        name = token[:-1]
        if name == p.SENTENCE:
            raise self.error(token, f"'{name}' is the whole sentence. Choose another name.")
        self.captures.add(name)
        return p.Capture(name, pattern)

    def _bounds(self, token: Token) -> tuple[int, int]:
        if token in _QUANTIFIERS:
            return _QUANTIFIERS[token]
        least, comma, most = token[1:-1].partition(",")
        bounds = int(least), int(most or (p.MAX_REPEATS if comma else least))
        if not bounds[0] <= bounds[1] <= p.MAX_REPEATS:
            raise self.error(token, f"write {{least,most}}, with at most {p.MAX_REPEATS}.")
        return bounds

    def _words(self, token: Token) -> p.Words:
        if not unquote(token).strip():
            raise self.error(token, "there are no words here. Use _ for any token.")
        words = WordList(self.scope.language)
        words.add(unquote(token))
        return p.Words(words)

    def _tag(self, token: Token) -> p.Attribute:
        language = self.scope.language
        name = self.known(token, "tag", {*language.part_of_tag, *language.parts_of_speech})
        return p.Attribute("pos" if name in language.parts_of_speech else "tag", frozenset({name}))

    def _regex(self, token: Token) -> p.Regex:
        body, _, flags = token[1:].rpartition("/")
        # The regex module unrolls counted repeats, which can take gigabytes.
        unrolled = 1
        for count in re.findall(r"\{(\d{1,20})", body):
            unrolled *= max(int(count), 1)
        if unrolled > _MAX_REGEX_REPEATS:
            raise self.error(token, "bad regex: its repeat counts are too large. Use + or *.")
        try:
            return p.Regex(regex.compile(body, regex.I if flags else 0))
        except (regex.error, RecursionError) as error:
            raise self.node.error(
                f"bad regex: {getattr(error, 'msg', 'nested too deep')}. "
                "Put \\ before a character that is meant literally.",
                offset_of(token) + 1 + min(getattr(error, "pos", None) or 0, len(body)),
            ) from None

    def _reference(self, token: Token) -> p.Pattern:
        if token in self.captures:
            return p.SameAs(str(token), is_echo=False)
        named = {k: v for k, v in self.declarations().items() if v.tree.data == "named_pattern"}
        if token not in named:
            hint = suggest(token, {*self.captures, *named})
            hint = hint if hint.startswith("Did") else f'For the word, write "{token}".'
            raise self.error(token, f"unknown capture or named pattern '{token}'. {hint}")
        return self.named_pattern(named[token], token)

    def named_pattern(self, declared: Declaration, at: Token) -> p.Pattern:
        if declared.is_being_built:
            raise self.error(at, f"'{at}' is defined in terms of itself.")
        builder = PatternBuilder(declared.node, declared.scope)
        builder._size = self._size
        parts: list[Any] = declared.tree.children
        declared.is_being_built = True
        try:
            pattern = builder.pattern(parts[1])
        finally:
            declared.is_being_built = False
        self._size = builder._size
        self.captures |= builder.captures
        return pattern

    def _attribute(self, name: Token, equality: Token, *tokens: Token) -> p.Pattern:
        language = self.scope.language
        allowed: dict[str, Collection[str] | None] = {
            "tag": language.part_of_tag,
            "form": language.part_of_tag,
            "pos": language.parts_of_speech,
            "dep": language.labels,
            "kind": KINDS,
            "case": CASES,
            "in": (*ENCLOSURES, *ROLES, *CONTEXTS),
            "known": ("yes", "no", "name"),
            "space": ("before", "after"),
            "text": None,
            "lemma": None,
        }
        choices = allowed[self.known(name, "attribute", allowed)]
        values = [unquote(token) if token.type == "STRING" else str(token) for token in tokens]
        if choices is not None:
            what = {"dep": "label", "form": "tag", "tag": "tag"}.get(name, f"value of '{name}',")
            for token, value in zip(tokens, values, strict=True):
                self.known(token, what, choices, value)
        test: p.Pattern = p.Attribute(str(name), frozenset(values))
        if name == "lemma":
            test = p.OneOf(tuple(p.Lemma(value.lower()) for value in values))
        return test if equality == "=" else p.OtherThan(test)
