"""Writes swaps as rules that a person can review, each with examples that the engine passes."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from preedit.lang.language import Language
from preedit.learn.places import Place
from preedit.learn.swaps import Context, Swap

PHENOMENON = "learned"
_OBJECTIONS = 2
_WORDS_A_LINE = 4
# "wo" and "m" are also halves of "won't" and "im", which the data may never have shown.
_WHOLE_WORD = (
    "where   not (w follows [kind=word, space!=after] or w precedes [kind=word, space!=before])"
)


@dataclass(eq=False)
class LearnedRule:
    id: str
    swap: Swap
    examples: dict[str, str] = field(default_factory=dict)
    keeps: list[str] = field(default_factory=list)

    @property
    def about(self) -> str:
        swap = self.swap
        support, total = len(swap.right), len(swap.right) + len(swap.wrong)
        figures = f"Support {support:,} of {total:,}, precision {swap.precision:.0%}."
        if swap.words:
            return f"Ending {swap.old} to {swap.new}, in common words, each counted once. {figures}"
        return figures + " Take care, as this is also a real word." * swap.changes_real_word

    def as_yaml(self, language: Language) -> str:
        swap = self.swap
        lines = [
            f"id: {self.id}",
            f"about: {self.about}",
            f"phenomenon: {PHENOMENON}",
            *_swap_lines(swap),
            *_block("guards: |", list(_guards(swap, language))),
            *_block("examples:", [_pair(*pair) for pair in self.examples.items()]),
            *_block("keeps:", [f"- {_scalar(text)}" for text in self.keeps]),
            *(f"# Against: {_objection(place)}" for place in swap.wrong[:_OBJECTIONS]),
        ]
        return "- " + "\n  ".join(lines) + "\n"


def _scalar(text: str) -> str:
    """Rule files read every value as text, so only punctuation needs quotation marks."""
    return (
        text if re.fullmatch(r"\w[\w '.-]*(?<! )", text) else json.dumps(text, ensure_ascii=False)
    )


def _pair(old: str, new: str) -> str:
    return f"{_scalar(old)}: {_scalar(new)}"


def _block(key: str, lines: Sequence[str]) -> list[str]:
    return [key, *(f"  {line}" for line in lines)] if lines else []


def _swap_lines(swap: Swap) -> list[str]:
    if not swap.words:
        return [f"swap: {{{_pair(swap.old, swap.new)}}}"]
    entries = [_pair(*pair) for pair in swap.words.items()]
    rows = (entries[at : at + _WORDS_A_LINE] for at in range(0, len(entries), _WORDS_A_LINE))
    return [*_block("swap: {", [f"{', '.join(row)}," for row in rows]), "  }"]


def _objection(place: Place) -> str:
    before, after = place.around()
    corrected = place.corrected()
    fate = "kept" if corrected == place.typed else f"became {corrected or 'something else'}"
    return "".join(filter(str.isprintable, f"{before}[{place.typed}]{after} ({fate[:60]})"))


def _guards(swap: Swap, language: Language) -> Iterator[str]:
    if swap.is_about_case:
        yield "where   w is [case=lower]"
    if swap.old in language.hosts or (swap.old in language.clitics and swap.old != "not"):
        yield _WHOLE_WORD
    if swap.where:
        yield f"where   {' or '.join(_conditions(swap.where))}"
    for condition in _conditions(list(swap.unless)):
        yield f"unless  {condition}"


def _conditions(contexts: Sequence[Context]) -> Iterator[str]:
    for side, group in groupby(sorted(contexts), lambda context: context.side):
        patterns = [context.pattern for context in group]
        choice = " | ".join(patterns)
        yield f"w {side} ({choice})" if len(patterns) > 1 else f"w {side} {choice}"


def name_rules(swaps: Sequence[Swap], prefix: str) -> list[LearnedRule]:
    rules: dict[str, LearnedRule] = {}
    for swap in swaps:
        words = f"{prefix} {'ending' * bool(swap.words)} {swap.old} {swap.new}"
        name = stem = "-".join(re.findall(r"\w+", words.lower().replace("'", "")))
        number = 1
        while name in rules:
            number += 1
            name = f"{stem}-{number}"
        rules[name] = LearnedRule(name, swap)
    return list(rules.values())


def rule_file(rules: Sequence[LearnedRule], language: Language, heading: str = "") -> str:
    body = "\n".join(rule.as_yaml(language) for rule in rules)
    return f"{heading}version: 1\nlanguage: {language.code}\nrules:\n\n{body}"
