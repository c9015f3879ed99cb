"""A rule's logic once it is checked: every list, definition and setting is resolved."""

from dataclasses import dataclass
from typing import TypeAlias

import regex

from preedit.dsl.parts import Part
from preedit.dsl.wordlist import WordList

MAX_REPEATS = 50
SENTENCE = "sentence"
NOISE = "noise"

# Patterns


@dataclass(frozen=True)
class Words:
    words: WordList


@dataclass(frozen=True)
class Lemma:
    lemma: str


@dataclass(frozen=True)
class Attribute:
    name: str
    values: frozenset[str]


@dataclass(frozen=True)
class Regex:
    pattern: regex.Pattern[str]


@dataclass(frozen=True)
class AnyToken:
    pass


@dataclass(frozen=True)
class SameAs:
    capture: str
    is_echo: bool  # the same words again, as opposed to those very tokens


@dataclass(frozen=True)
class Edge:
    is_start: bool


@dataclass(frozen=True)
class OtherThan:
    pattern: "Pattern"


@dataclass(frozen=True)
class AllOf:
    patterns: tuple["Pattern", ...]


@dataclass(frozen=True)
class OneOf:
    patterns: tuple["Pattern", ...]


@dataclass(frozen=True)
class Series:
    patterns: tuple["Pattern", ...]


@dataclass(frozen=True)
class Repeat:
    pattern: "Pattern"
    least: int
    most: int
    is_shortest: bool = False


@dataclass(frozen=True)
class Capture:
    name: str
    pattern: "Pattern"


Pattern: TypeAlias = (
    Words | Lemma | Attribute | Regex | AnyToken | SameAs | Edge
    | OtherThan | AllOf | OneOf | Series | Repeat | Capture
)  # fmt: skip

# Conditions


@dataclass(frozen=True)
class Stretch:
    """A capture, or with `arguments` a stretch such as `before(x)`."""

    name: str
    arguments: tuple["Stretch", ...] = ()


@dataclass(frozen=True)
class Test:
    subject: Stretch
    verb: str  # is, follows, precedes or contains
    pattern: Pattern


@dataclass(frozen=True)
class Related:
    subject: Stretch
    labels: frozenset[str]  # empty for any
    is_to_head: bool
    steps: str  # "" for one, "+" or "*"
    pattern: Pattern


@dataclass(frozen=True)
class Order:
    first: Stretch
    second: Stretch


@dataclass(frozen=True)
class Noise:
    pass


Number: TypeAlias = Stretch | Noise | int  # a stretch stands for its number of words


@dataclass(frozen=True)
class Compare:
    left: Number
    operator: str
    right: Number


@dataclass(frozen=True, eq=False)
class Definition:
    parameters: tuple[str, ...]
    body: "Condition"


@dataclass(frozen=True)
class Call:
    definition: Definition
    arguments: tuple[Stretch, ...]


@dataclass(frozen=True)
class Not:
    condition: "Condition"


@dataclass(frozen=True)
class And:
    conditions: tuple["Condition", ...]


@dataclass(frozen=True)
class Or:
    conditions: tuple["Condition", ...]


Condition: TypeAlias = Test | Related | Order | Compare | Call | Not | And | Or

# New text


@dataclass(frozen=True)
class Copy:
    capture: str


@dataclass(frozen=True)
class LookUp:
    table: WordList
    capture: str


@dataclass(frozen=True)
class Inflect:
    piece: "Piece"
    like: str = ""  # a capture, or else
    tag: str = ""


@dataclass(frozen=True)
class Recase:
    function: str
    piece: "Piece"


@dataclass(frozen=True)
class Respell:
    function: str  # a method of the language's speller
    capture: str


@dataclass(frozen=True)
class Fitting:
    """The look-up's word, if the neighbours clearly prefer it to the captured one."""

    look_up: LookUp


Piece: TypeAlias = str | Copy | LookUp | Inflect | Recase | Respell | Fitting

# Statements


@dataclass(frozen=True)
class Action:
    verb: str  # replace, insert_before, insert_after, delete or split
    capture: str
    template: tuple[Piece, ...] = ()


@dataclass(frozen=True)
class Guard:
    condition: Condition  # must hold: that of an `unless` is already negated
    is_unless: bool
    part: Part


@dataclass(frozen=True)
class Program:
    """One of a rule's alternatives."""

    pattern: Pattern
    guards: tuple[Guard, ...]
    actions: tuple[Action, ...]
    element_texts: tuple[str, ...] = ()  # the pattern's parts as written, for explanations
