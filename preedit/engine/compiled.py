"""A rule that is ready to run."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from preedit.dsl.program import Inflect, Piece, Program, Recase
from preedit.dsl.rulefile import STAGES, Rule
from preedit.engine.conditions import Conditions, accept
from preedit.engine.patterns import Matcher, any_end
from preedit.engine.rewrite import Abstention, Rewrite, rewrite
from preedit.engine.search import HORIZON, Captures, Explosion, Search
from preedit.engine.shape import needs_parse
from preedit.engine.triggers import Trigger
from preedit.errors import PostError
from preedit.lang.sentence import Sentence


class CompiledRule:
    def __init__(self, rule: Rule, programs: Sequence[Program] | None = None) -> None:
        self.rule = rule
        self.alternatives = [Alternative(rule, program) for program in programs or rule.programs]


class Alternative:
    """Compiled twice: exactly, and with every question for the parser answered in its favour.

    Where even the hopeful version finds nothing, the sentence is never parsed.
    """

    def __init__(self, rule: Rule, program: Program) -> None:
        self.rule = rule
        self.program = program
        parts = [program.pattern, *(guard.condition for guard in program.guards)]
        pieces = [piece for action in program.actions for piece in action.template]
        self.needs_parse = any(map(_inflects, pieces)) or any(
            needs_parse(part, rule.scope.language) for part in parts
        )
        self.stage = STAGES.index(rule.stage or ("grammar" if self.needs_parse else "words"))
        self.trigger = Trigger(program, rule.scope.language)

    def _compile(self, guess: bool | None) -> Matcher:
        conditions = [guard.condition for guard in self.program.guards]
        compiler = Conditions(self.rule.scope.language)
        guards = compiler.all_of(conditions, guess, accept)
        return compiler.matcher(
            self.program.pattern, guess, lambda search, at, found, then: guards(search, found)
        )

    @cached_property  # a short run tries few of the rules
    def _exact(self) -> Matcher:
        return self._compile(None)

    @cached_property
    def _hopeful(self) -> Matcher:
        return self._compile(True)

    def may_match(self, sentence: Sentence, starts: list[int]) -> bool:
        return self._search(self._hopeful, Search(sentence), starts, True)

    def rewrites(self, sentence: Sentence, starts: list[int], *, only_first: bool) -> list[Rewrite]:
        """From left to right, the first match at each position that can be carried out."""
        found: list[Rewrite] = []

        def carry_out(captures: Captures) -> bool:
            try:
                found.append(self.rewrite(sentence, captures))
            except Abstention:
                return False
            return True

        def is_free(at: int) -> bool:
            start, end = found[-1].span if found else (0, 0)
            return end - start < 2 or not start < at <= end

        # A match inside a phrase that is to change would wait a pass, and a long run has thousands.
        tried = filter(is_free, starts) if len(sentence) > HORIZON else starts
        self._search(self._exact, Search(sentence, carry_out), tried, only_first)
        return found

    def rewrite(self, sentence: Sentence, captures: Captures) -> Rewrite:
        return rewrite(sentence, self.program.actions, captures, self.rule.id, self.needs_parse)

    def explosion(self) -> PostError:
        return PostError(
            f"the rule '{self.rule.id}' ({self.rule.place}) takes too many steps and was stopped. "
            "Look for repeats or gaps that can match the same words in many ways."
        )

    def _search(self, matcher: Matcher, search: Search, starts: Iterable[int], stops: bool) -> bool:
        """Whether it stopped at a match."""
        try:
            for at in starts:
                search.move_to(at)
                if matcher(search, at, {}, any_end) and stops:
                    return True
        except (Explosion, RecursionError):
            raise self.explosion() from None
        return False


def _inflects(piece: Piece) -> bool:
    return isinstance(piece, Inflect) or (isinstance(piece, Recase) and _inflects(piece.piece))
