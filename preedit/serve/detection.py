"""Names the language of each text of a request."""

from preedit import markers
from preedit.lang.guess import Guess, guess_language
from preedit.markup.document import Document

SURE = 0.9
_MOST_CHARACTERS = 20_000  # of the source, most of which may be markup and code
_NO_MARKERS = dict.fromkeys(range(ord(markers.RESERVED[0]), ord(markers.RESERVED[-1]) + 1), " ")


def detect(texts: list[str], markup: str, *, are_related: bool = False) -> list[Guess]:
    """Among the parts of one post, such as a poll's options, a vague one goes with the rest."""
    prose = [
        " ".join(block.text for block in Document(text[:_MOST_CHARACTERS], markup).blocks)
        for text in texts
    ]
    prose = [text.translate(_NO_MARKERS) for text in prose]
    guesses = [guess_language(text) for text in prose]
    if len(texts) == 1 or not are_related:
        return guesses
    together = guess_language(" ".join(prose))
    return [guess if guess.confidence >= SURE else together for guess in guesses]
