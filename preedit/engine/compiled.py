"""A rule that is ready to run."""

from bisect import bisect_left
from collections.abc import Iterator

from preedit.dsl.program import Inflect, Piece, Program, Recase
from preedit.dsl.rulefile import STAGES, Rule
from preedit.engine.conditions import Conditions, all_hold
from preedit.engine.patterns import longest
from preedit.engine.rewrite import Abstention, Rewrite, rewrite
from preedit.engine.search import Captures, Explosion, Search
from preedit.engine.triggers import Trigger, ends_sentence
from preedit.errors import PostError
from preedit.lang.sentence import Sentence


class CompiledRule:
    """Compiled twice: exactly, and with every question for the parser answered in its favour.

    Where even the hopeful version finds nothing, the sentence is never parsed.
    """

    def __init__(self, rule: Rule, program: Program | None = None) -> None:
        self.rule = rule
        self.program = program = program or rule.program
        language = rule.scope.language
        compiler = Conditions(language)
        self._versions = {
            guess: (
                compiler.matcher(program.pattern, guess),
                all_hold([compiler.solver(guard.condition, guess) for guard in program.guards]),
            )
            for guess in (None, True)
        }
        pieces = [piece for action in program.actions for piece in action.template]
        self.needs_parse = compiler.needs_parse or any(map(_inflects, pieces))
        self.stage = STAGES.index(rule.stage or ("grammar" if self.needs_parse else "words"))
        self.trigger = Trigger(program.pattern, language)
        self._reach_from_end = longest(program.pattern) if ends_sentence(program.pattern) else None

    def may_match(self, sentence: Sentence, starts: list[int]) -> bool:
        places = self._narrowed(sentence, starts)
        return any(True for at in places for _ in self._matches(sentence, at, True))

    def rewrites(self, sentence: Sentence, starts: list[int]) -> Iterator[Rewrite]:
        """From left to right, the first match at each position that can be carried out."""
        for at in self._narrowed(sentence, starts):
            for captures in self._matches(sentence, at, None):
                try:
                    yield self.rewrite(sentence, captures)
                except Abstention:
                    continue
                break

    def rewrite(self, sentence: Sentence, captures: Captures) -> Rewrite:
        return rewrite(sentence, self.program.actions, captures, self.rule.id, self.needs_parse)

    def explosion(self) -> PostError:
        return PostError(
            f"the rule '{self.rule.id}' ({self.rule.place}) takes too many steps and was stopped. "
            "Look for repeats or gaps that can match the same words in many ways."
        )

    def _narrowed(self, sentence: Sentence, starts: list[int]) -> list[int]:
        if self._reach_from_end is None:
            return starts
        return starts[bisect_left(starts, sentence.body[1] - self._reach_from_end) :]

    def _matches(self, sentence: Sentence, at: int, guess: bool | None) -> Iterator[Captures]:
        pattern, guards = self._versions[guess]
        search = Search(sentence, at)
        try:
            for _, captures in pattern(search, at, {}):
                for found in guards(search, captures):
                    search.spend(100)  # a rewrite that abstains is dear
                    yield found
        except (Explosion, RecursionError):
            raise self.explosion() from None


def _inflects(piece: Piece) -> bool:
    return isinstance(piece, Inflect) or (isinstance(piece, Recase) and _inflects(piece.piece))
