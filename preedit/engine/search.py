"""The state of one attempt to match a rule."""

from collections.abc import Callable

from preedit.lang.sentence import Sentence, Span

Captures = dict[str, Span]

# A rule sees this many tokens to either side, which keeps time linear in unpunctuated posts.
HORIZON = 150
MAX_STEPS = 100_000


class Explosion(Exception):
    """A rule took too many steps at one position."""


class Search:
    """`accept` is given the captures of each full match, and ends the search by returning True."""

    __slots__ = ("accept", "end", "sentence", "start", "steps_left")

    def __init__(
        self, sentence: Sentence, accept: Callable[[Captures], bool] = lambda captures: True
    ) -> None:
        self.sentence = sentence
        self.accept = accept
        self.start, self.end = 0, len(sentence.words)
        self.steps_left = MAX_STEPS

    def move_to(self, position: int) -> None:
        self.steps_left = MAX_STEPS
        if (size := len(self.sentence.words)) > HORIZON:
            self.start, self.end = max(position - HORIZON, 0), min(position + HORIZON, size)

    def spend(self, steps: int = 1) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise Explosion
