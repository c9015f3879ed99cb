"""The language pairs that the service translates."""

from contextvars import copy_context
from typing import NamedTuple

from preedit.lang.codes import is_language, is_same_language
from preedit.translate.engine import Settings
from preedit.translate.engines.libretranslate import LibreTranslate
from preedit.translate.patience import PATIENCE, Patience


class Pair(NamedTuple):
    source: str
    target: str
    engine: str | None = None  # None for the pair's default model
    url: str | None = None

    def __str__(self) -> str:
        return f"{self.source}:{self.target}"


def pairs_of_libretranslate(url: str | None, seconds: float) -> list[Pair]:
    """All that the server offers, so that a forum loses no language by going through preedit."""
    context = copy_context()
    context.run(PATIENCE.set, Patience(seconds))
    listed = context.run(LibreTranslate("", Settings("", "", url)).pairs)
    known = {code for code in {code for pair in listed for code in pair} if is_language(code)}
    return [
        Pair(source, target, "libretranslate", url)
        for source, target in listed
        if known >= {source, target} and not is_same_language(source, target)
    ]
