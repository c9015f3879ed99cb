"""The lists, definitions and settings that a rule file can name."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from lark import ParseTree, Token, Tree

from preedit.dsl.parts import Parts
from preedit.dsl.program import Definition
from preedit.dsl.syntax import offset_of, parse_logic
from preedit.dsl.wordlist import WordList
from preedit.dsl.yamlfile import Node
from preedit.lang.language import Language
from preedit.markup.markers import MARKER_RUN


@dataclass
class Declaration:
    """A `define`, which is checked when first used."""

    node: Node
    tree: ParseTree
    scope: "Scope"
    is_being_built: bool = False
    built: Definition | None = None


@dataclass
class Scope:
    """One file's or rule's own names. They shadow those of `outer` scopes."""

    language: Language
    lists: dict[str, WordList] = field(default_factory=dict)
    settings: dict[str, int] = field(default_factory=dict)
    # Files are each other's outer scopes, so a repr that followed them would fill the memory.
    outer: list["Scope"] = field(default_factory=list, repr=False)
    define: Node | None = None
    text: str = ""  # of the whole file
    parts: Parts | None = None  # of a rule's own scope

    @cached_property
    def declarations(self) -> dict[str, Declaration]:
        if self.define is None:
            return {}
        return self.declare(self.define, parse_logic(self.define, "definitions"))

    def declare(self, node: Node, tree: ParseTree) -> dict[str, Declaration]:
        found: dict[str, Declaration] = {}
        for child in tree.children:
            if isinstance(child, Tree) and child.data in ("named_condition", "named_pattern"):
                name = child.children[0]
                assert isinstance(name, Token)
                if name in found:
                    raise node.error(f"'{name}' is defined twice. Rename one.", offset_of(name))
                found[name] = Declaration(node, child, self)
        return found

    def chain(self) -> Iterator["Scope"]:
        yield self
        yield from self.outer


def read_word_list(node: Node, language: Language) -> WordList:
    """From a YAML list of words, or from `word: replacement` pairs."""
    words = WordList(language)
    if not isinstance(node.value, dict):
        for item in node.items():
            words.add(item.filled_text())
    else:
        for key, value in node.pairs():
            add_pair(words, key, value)
    if not words.by_first:
        raise node.error("this list is empty.")
    return words


def add_pair(words: WordList, word: Node, replacement: Node) -> None:
    if not replacement.text() and not replacement.style:
        raise word.error(f"'{word.text()}' has no replacement. Write \"\" to delete it.")
    if MARKER_RUN.search(replacement.text()):
        raise replacement.error("a replacement must be on one line.")
    words.add(word.filled_text(), replacement.text())
