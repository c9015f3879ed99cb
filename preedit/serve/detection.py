"""Names the language of each text of a request."""

from collections.abc import Sequence

from preedit.lang.codes import closest
from preedit.lang.guess import Guess, guess_language, language_clues, telling_prose, with_script

_CERTAIN = 0.9
_MOST_CHARACTERS = 20_000  # of the source, most of which may be markup and code


def detect(texts: list[str], markup: str, *, are_related: bool = False) -> list[Guess]:
    """Among the parts of one post, such as a poll's options, a vague one goes with the rest."""
    prose = [telling_prose(text[:_MOST_CHARACTERS], markup) for text in texts]
    guesses = [_guess(text) for text in prose]
    if len(texts) == 1 or not are_related:
        return guesses
    together = _guess(" ".join(prose))
    return [guess if guess.confidence >= _CERTAIN else together for guess in guesses]


def _guess(prose: str) -> Guess:
    code, confidence = guess_language(prose)
    return Guess(with_script(code, prose), confidence)


def trusted(guess: Guess, expected: Sequence[str]) -> Guess:
    """Noisy posts mislead identifiers, so in doubt a post is in the first expected language."""
    is_expected = closest(guess.code, expected, any_script=True)
    needed = float(language_clues()["sure"]) if is_expected else _CERTAIN
    if guess.confidence >= needed or closest(guess.code, expected[:1], any_script=True):
        return guess
    return Guess(expected[0], 0.0)
