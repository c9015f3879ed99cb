"""Parses rule logic, and words Lark's errors for people."""

import re
from functools import cache
from importlib.resources import files

from lark import Lark, ParseTree, Token, Tree, UnexpectedInput, UnexpectedToken
from lark.exceptions import UnexpectedCharacters

from preedit.dsl.yamlfile import Node
from preedit.errors import suggest

MAX_DEPTH = 40
MAX_LENGTH = 100_000

_DESCRIPTIONS = {
    "NAME": "a name",
    "STRING": 'words in "double quotes"',
    "TAG": "a tag",
    "LEMMA": "a ~lemma",
    "LIST": "a @list",
    "REGEX": "a /regex/",
    "VALUE": "a value",
    "ARROW": "a relation such as -nsubj->",
    "COMPARISON": "a comparison",
    "EQUALITY": "'='",
    "NUMBER": "a number",
}
_STATEMENTS = ("define", "match", "where", "unless", "replace", "insert", "delete", "split")
_LINE_OPENER = re.compile(r"^[ \t]*([A-Za-z]{4,})(?=[ \t])", re.M)
_OPEN_GUARD = re.compile(r"\b(?:is|follows|precedes|contains)\s[^\n]*[^\s(|]\s*\Z")


@cache
def _parser() -> Lark:
    grammar = files("preedit.dsl").joinpath("grammar.lark").read_text(encoding="utf-8")
    starts = ["rewrite", "guards", "definitions", "condition"]
    return Lark(grammar, parser="lalr", start=starts, propagate_positions=True)


def parse_logic(node: Node, start: str) -> ParseTree:
    if len(node.filled_text()) > MAX_LENGTH:
        raise node.error(f"longer than the limit of {MAX_LENGTH:,} characters. Use a word list.")
    try:
        tree = _parser().parse(node.text(), start=start)
    except UnexpectedInput as error:
        offset, message = _describe(error, node.text())
        raise node.error(message, offset) from None
    level: list[ParseTree] = [tree]
    for _ in range(MAX_DEPTH):
        level = [child for branch in level for child in branch.children if isinstance(child, Tree)]
    if level:
        raise node.error(f"nested more than {MAX_DEPTH} deep.", offset_of(level[0]))
    return tree


def offset_of(item: ParseTree | Token) -> int:
    return (item.start_pos or 0) if isinstance(item, Token) else item.meta.start_pos


def _describe(error: UnexpectedInput, text: str) -> tuple[int, str]:
    is_at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
    offset = len(text) if is_at_end else error.pos_in_stream or 0
    # A misspelt keyword reads as a name, so the parser fails only some way after it.
    for opener in reversed([*_LINE_OPENER.finditer(text, 0, offset + 40)]):
        hint = suggest(opener[1], _STATEMENTS)
        if opener.start(1) <= offset and opener[1] not in _STATEMENTS and hint.startswith("Did"):
            return opener.start(1), f"unknown statement '{opener[1]}'. {hint}"
    if isinstance(error, UnexpectedCharacters) and error.char in "\"'/":
        return offset, 'words go in "double quotes" and a regex in /slashes/, closed on one line.'
    if text[offset : offset + 1] == "|" and _OPEN_GUARD.search(text, 0, offset):
        return offset, 'in a guard, alternatives go in brackets: w precedes ("a" | "b").'
    names = error.accepts if isinstance(error, UnexpectedToken) else getattr(error, "allowed", [])
    expected = sorted(filter(None, map(_describe_terminal, names)))
    if is_at_end and "'delete'" in expected:
        return offset, "the rule does nothing. Add replace, insert, delete or split."
    found = "end of the rule" if is_at_end else f"'{text[offset:].split()[0]}'"
    return offset, f"unexpected {found}. Expected {', '.join(expected)}."


def _describe_terminal(name: str) -> str:
    if name in _DESCRIPTIONS or name == "$END":
        return _DESCRIPTIONS.get(name, "the end")
    pattern = _parser().get_terminal(name).pattern
    return f"'{pattern.value}'" if pattern.type == "str" else ""
