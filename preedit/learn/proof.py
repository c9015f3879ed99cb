"""Keeps only the rules that the engine can run: with examples that pass, and without cycles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import islice

from preedit.authoring.draft import load_draft
from preedit.authoring.selftest import check_rule
from preedit.dsl.wordlist import WordList
from preedit.editor import Editor
from preedit.edits import Result
from preedit.errors import PostError
from preedit.lang.language import Language
from preedit.lang.sentence import Sentence
from preedit.learn.align import folded
from preedit.learn.places import Place
from preedit.learn.rulefile import LearnedRule, rule_file
from preedit.learn.swaps import Swap

_EXAMPLES = 2
_PLACES_TRIED = 5
_WORDS_AROUND = (3, 1, 0)  # a narrower quotation is tried where a wider one fails


def without_cycles(swaps: Sequence[Swap], language: Language) -> list[Swap]:
    """Where swaps would feed each other for ever, the one with the least support goes."""
    phrases, numbers = WordList(language), dict[str, list[int]]()
    for number, swap in enumerate(swaps):
        if swap.old not in numbers:
            phrases.add(swap.old, swap.old)
        if not swap.is_about_case:
            numbers.setdefault(swap.old, []).append(number)
    feeds: dict[int, set[int]] = {}
    for number, swap in enumerate(swaps):
        new = Sentence(swap.new, language)
        feeds[number] = {
            other
            for at in range(len(new))
            for phrase in phrases.at(new, at)
            for other in numbers.get(str(phrase.replacement), ())
            if other != number or len(phrase.tokens) < len(new)
        }
    while True:
        try:
            TopologicalSorter(feeds).prepare()
        except CycleError as error:
            del feeds[min(error.args[1], key=lambda number: (len(swaps[number].right), -number))]
        else:
            return [swaps[number] for number in feeds]


def with_examples(rules: Sequence[LearnedRule], editor: Editor) -> Iterator[LearnedRule]:
    """Quotes the data wherever the rule, run alone, does just what the person did."""
    drafts = [replace(rule, examples={"a": "b"}, keeps=["c"]) for rule in rules]
    drafted = load_draft(editor.with_rules([]), rule_file(drafts, editor.rulebook.language))
    for rule in rules:
        alone, swap = drafted.with_rules(rule.id), rule.swap
        examples = dict(islice(_quotations(alone, swap.right, swap), _EXAMPLES))
        keeps = {
            text: None
            for places in (*swap.unless.values(), swap.elsewhere)
            for text, _ in islice(_quotations(alone, places, None), 1)
        }
        tested = replace(drafted.rulebook[rule.id], examples=examples, keeps=tuple(keeps))
        is_shown = examples and (keeps or not swap.unless)
        if is_shown and not check_rule(tested, editor.protector).failures:
            yield replace(rule, examples=examples, keeps=list(keeps))


def _quotations(
    editor: Editor, places: Sequence[Place], swap: Swap | None
) -> Iterator[tuple[str, str]]:
    """`swap` is None for a place that must stay as it is."""
    for place in places[:_PLACES_TRIED]:
        for count in _WORDS_AROUND:
            before, after = place.around(count)
            text = before + place.typed + after
            wanted = (
                before + swap.words.get(place.typed.lower(), swap.new) + after if swap else text
            )
            result = next(editor.try_many([text], markup="auto"))
            is_as_due = isinstance(result, Result) and bool(result.edits) == bool(swap)
            if is_as_due and _words(str(result)) == _words(wanted):
                yield text, str(result)
                break


def _words(text: str) -> list[str]:
    return folded(text).replace(",", " ").split()


def without_clashes(rules: Sequence[LearnedRule], editor: Editor) -> list[LearnedRule]:
    """Drops a rule if one that the editor already has would undo it, which fails the post."""
    drafted = load_draft(editor, rule_file(rules, editor.rulebook.language))
    outcomes = drafted.try_many(next(iter(rule.examples)) for rule in rules)
    problems = " ".join(str(outcome) for outcome in outcomes if isinstance(outcome, PostError))
    named = {word.strip(",.") for word in problems.split()}
    return [rule for rule in rules if rule.id not in named]
