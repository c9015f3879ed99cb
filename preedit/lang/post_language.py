"""Tells the language of a post by its prose alone, since code and markup look English."""

from functools import cache

from preedit.errors import PostError
from preedit.lang.guess import guess_language
from preedit.lang.identify import language_clues
from preedit.lang.language import load_language
from preedit.markup.document import Document
from preedit.markup.spans import Protector

_MOST_BLOCKS = 50
_MOST_CHARACTERS = 2000  # of each


def assumed_language() -> str:
    return str(language_clues()["assumed"])


@cache
def _protector() -> Protector:
    return Protector(load_language(assumed_language()).prose_shapes)


def telling_prose(text: str, markup: str) -> str:
    blocks = Document(text, markup).blocks[:_MOST_BLOCKS]
    return " ".join(_protector().hide(block.text[:_MOST_CHARACTERS]) for block in blocks)


def language_of(text: str, markup: str = "auto") -> str:
    """In doubt, the assumed language."""
    try:
        guess = guess_language(telling_prose(text, markup))
    except PostError:  # whoever gets the post will report it
        return assumed_language()
    return guess.code if guess.confidence >= float(language_clues()["sure"]) else assumed_language()
