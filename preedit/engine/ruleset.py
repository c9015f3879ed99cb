"""Chooses what happens next to each sentence, parsing only those that need it."""

from collections.abc import Iterable

from preedit.engine.compiled import Alternative, CompiledRule
from preedit.engine.index import TriggerIndex
from preedit.engine.rewrite import Rewrite
from preedit.errors import PostError
from preedit.lang.foreign import ForeignText
from preedit.lang.language import Language
from preedit.lang.parser import MAX_PARSED_TOKENS, parse
from preedit.lang.sentence import Sentence

Outcome = list[Rewrite] | PostError
_Candidates = tuple[tuple[Alternative, list[int]], ...]  # with the positions to try


class RuleSet:
    """The first stage with a match acts.

    Within it, rules that need no parse act together wherever they do not touch. Otherwise one rule
    makes one edit, because the parse that the others would rely on is then out of date.
    """

    def __init__(self, rules: Iterable[CompiledRule], language: Language) -> None:
        self.language = language
        self.is_foreign = ForeignText(language)
        alternatives = (alternative for rule in rules for alternative in rule.alternatives)
        self.rules = sorted(alternatives, key=lambda rule: (rule.stage, rule.needs_parse))
        self._index = TriggerIndex([rule.trigger for rule in self.rules], language)

    def step(self, sentences: Iterable[Sentence]) -> list[Outcome]:
        """Only the sentences that wait for the parser are kept in memory."""
        outcomes: list[Outcome] = []
        waiting: list[tuple[int, Sentence, _Candidates]] = []
        for sentence in sentences:
            starts = sorted(self._index.starts(sentence).items())
            outcome = self._outcome(sentence, tuple([(self.rules[n], at) for n, at in starts]))
            if isinstance(outcome, tuple):
                waiting.append((len(outcomes), sentence, outcome))
            outcomes.append([] if isinstance(outcome, tuple) else outcome)
        parse([sentence for _, sentence, _ in waiting])
        for number, sentence, candidates in waiting:
            outcome = self._outcome(sentence, candidates)
            assert not isinstance(outcome, tuple)
            outcomes[number] = outcome
        return outcomes

    def _outcome(self, sentence: Sentence, candidates: _Candidates) -> Outcome | _Candidates:
        """The rewrites, or the rules that remain to be tried once the sentence is parsed."""
        found: list[Rewrite] = []
        stage = 0
        try:
            for number, (rule, starts) in enumerate(candidates):
                if found and (rule.needs_parse or rule.stage != stage):
                    break
                stage = rule.stage
                if not rule.needs_parse:
                    found += rule.rewrites(sentence, starts, only_first=False)
                elif sentence.parse:
                    if first := rule.rewrites(sentence, starts, only_first=True):
                        return first
                elif len(sentence) <= MAX_PARSED_TOKENS and rule.may_match(sentence, starts):
                    return [] if self.is_foreign(sentence.text) else candidates[number:]
        except PostError as error:
            return error
        return _apart(found) if found and not self.is_foreign(sentence.text) else []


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
