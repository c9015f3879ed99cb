"""The language pairs that the service translates."""

from collections.abc import Iterable
from contextvars import copy_context
from typing import NamedTuple

from preedit.errors import PreeditError
from preedit.language_codes import base_of, language_name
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
        if known >= {source, target} and base_of(source) != base_of(target)
    ]


def is_language(code: str) -> bool:
    try:
        return bool(language_name(code))
    except PreeditError:
        return False


def closest(code: str, offered: Iterable[str]) -> str | None:
    """The same code; else one that differs only in having, or lacking, a region."""
    by_form = {it.lower().replace("_", "-"): it for it in offered}
    form = code.lower().replace("_", "-")
    regional = (it for it in by_form.values() if base_of(it) == form)
    return by_form.get(form) or by_form.get(base_of(form)) or next(regional, None)
