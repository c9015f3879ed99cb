"""Chooses what happens next to each sentence, parsing only those that need it."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from preedit.engine.compiled import CompiledRule
from preedit.engine.rewrite import Rewrite
from preedit.errors import PostError
from preedit.lang.identify import ForeignText
from preedit.lang.language import Language
from preedit.lang.parser import MAX_PARSED_TOKENS, parse
from preedit.lang.sentence import Sentence

Outcome = list[Rewrite] | PostError


class RuleSet:
    """The first stage with a match acts.

    Within it, rules that need no parse act together wherever they do not touch. Otherwise one rule
    makes one edit, because the parse that the others would rely on is then out of date.
    """

    def __init__(self, rules: Iterable[CompiledRule], language: Language) -> None:
        self.language = language
        self.is_foreign = ForeignText(language)
        self.rules = sorted(rules, key=lambda rule: (rule.stage, rule.needs_parse))
        self._always = {n for n, rule in enumerate(self.rules) if rule.triggers is None}
        self._triggered: dict[str, list[int]] = {}
        for number, rule in enumerate(self.rules):
            for word in rule.triggers or ():
                self._triggered.setdefault(word, []).append(number)

    def step(self, sentences: Sequence[Sentence]) -> list[Outcome]:
        outcomes = [self._outcome(sentence) for sentence in sentences]
        parse(
            [
                s
                for s, outcome in zip(sentences, outcomes, strict=True)
                if isinstance(outcome, tuple)
            ]
        )
        final = [
            self._outcome(sentence, outcome) if isinstance(outcome, tuple) else outcome
            for sentence, outcome in zip(sentences, outcomes, strict=True)
        ]
        return [outcome for outcome in final if not isinstance(outcome, tuple)]

    def _candidates(self, sentence: Sentence) -> tuple[CompiledRule, ...]:
        numbers = set(self._always)
        for word in self._triggered.keys() & {*sentence.lowers, *sentence.norms}:
            numbers.update(self._triggered[word])
        return tuple(self.rules[number] for number in sorted(numbers))

    def _outcome(
        self, sentence: Sentence, rules: tuple[CompiledRule, ...] = ()
    ) -> Outcome | tuple[CompiledRule, ...]:
        """The rewrites, or the rules that remain to be tried once the sentence is parsed."""
        rules = rules or self._candidates(sentence)
        try:
            for (_, needs_parse), group in groupby(rules, lambda r: (r.stage, r.needs_parse)):
                if not needs_parse:
                    if found := _apart([r for rule in group for r in rule.rewrites(sentence)]):
                        return [] if self.is_foreign(sentence.text) else found
                    continue
                for rule in group if len(sentence) <= MAX_PARSED_TOKENS else ():
                    if sentence.parse:
                        if first := next(rule.rewrites(sentence), None):
                            return [first]
                    elif rule.may_match(sentence):
                        return [] if self.is_foreign(sentence.text) else rules[rules.index(rule) :]
        except PostError as error:
            return error
        return []


def _apart(rewrites: list[Rewrite]) -> list[Rewrite]:
    """Leftmost first, then longest, then by the order of the rules. The rest wait a pass."""
    chosen: list[Rewrite] = []
    for found in sorted(rewrites, key=lambda found: (found.span[0], -found.span[1])):
        if not found.edits:
            return chosen or [found]
        if not chosen or (
            found.span[0] > chosen[-1].span[1]
            and found.edits[0].start > chosen[-1].edits[-1].end + 1
        ):
            chosen.append(found)
    return chosen
