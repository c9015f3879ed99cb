"""A rule that is ready to run."""

from collections.abc import Iterator

from preedit.dsl.program import Inflect, Piece, Program, Recase
from preedit.dsl.rulefile import STAGES, Rule
from preedit.engine.conditions import Conditions, all_hold
from preedit.engine.patterns import longest
from preedit.engine.rewrite import Abstention, Rewrite, rewrite
from preedit.engine.search import HORIZON, Captures, Explosion, Search
from preedit.engine.triggers import START, ends_sentence, first_part, first_words, required_words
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
        self.triggers = required_words(program.pattern, language)
        self._first_words = first_words(program.pattern, language)
        self._first_test = compiler.test(first_part(program.pattern), True)
        self._is_at_end = not self._first_words and ends_sentence(program.pattern)
        self._reach = min(longest(program.pattern) - 1, HORIZON)  # back from a trigger

    def may_match(self, sentence: Sentence) -> bool:
        return any(True for at in self._starts(sentence) for _ in self._matches(sentence, at, True))

    def rewrites(self, sentence: Sentence) -> Iterator[Rewrite]:
        """From left to right, the first match at each position that can be carried out."""
        for at in self._starts(sentence):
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

    def _starts(self, sentence: Sentence) -> list[int] | range:
        words = self._first_words or self.triggers
        if self._is_at_end:
            return range(max(sentence.body[1] - self._reach - 1, 0), len(sentence))
        if words is None:
            test = self._first_test
            try:
                return [at for at in range(len(sentence)) if not test or test(sentence, at)]
            except Explosion:
                raise self.explosion() from None
        edge = sentence.body[0] if START in words else -1
        pairs = enumerate(zip(sentence.lowers, sentence.norms, strict=True))
        found = [at for at, (low, norm) in pairs if low in words or norm in words or at <= edge]
        if self._first_words:
            return found
        return sorted({at for end in found for at in range(max(end - self._reach, 0), end + 1)})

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
