"""The state of one attempt to match a rule."""

from preedit.dsl.program import SENTENCE
from preedit.lang.sentence import Sentence, Span

Captures = dict[str, Span]

# A rule sees this many tokens to either side, which keeps time linear in unpunctuated posts.
HORIZON = 150
MAX_STEPS = 100_000


class Explosion(Exception):
    """A rule took too many steps at one position."""


class Search:
    __slots__ = ("end", "sentence", "start", "steps_left")

    def __init__(self, sentence: Sentence, position: int) -> None:
        self.sentence = sentence
        self.start = max(position - HORIZON, 0)
        self.end = min(position + HORIZON, len(sentence.words))
        self.steps_left = MAX_STEPS

    def spend(self, steps: int = 1) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise Explosion

    def span(self, name: str, captures: Captures) -> Span | None:
        return (self.start, self.end) if name == SENTENCE else captures.get(name)
