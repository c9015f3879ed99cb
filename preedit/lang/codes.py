"""The one table of languages: BCP 47 tags, and how each engine, model and client spells them."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from preedit.errors import PreeditError

if TYPE_CHECKING:
    from langcodes import Language

_WRITTEN_WITHOUT_SPACES = ("ja", "zh", "yue")
_NO_LANGUAGES = ("und", "mul", "zxx")
# Codes that Argos, LibreTranslate and Opus-MT made up.
_PRIVATE = {"zt": "zh-Hant", "pb": "pt-BR", "pob": "pt-BR"}
# The standard tells these apart, and engines use either for the same thing.
_SAME_LANGUAGE = {"no": "nb", "fil": "tl"}
_SAME_SCRIPT = {"Hang": "Kore"}
# Where a service wants more than the bare language, or another code for it.
SPELLINGS = {
    "DeepL source": ("nb", "kmr"),
    "DeepL": (
        "en-US",
        "en-GB",
        "es",
        "es-419",
        "pt-PT",
        "pt-BR",
        "zh-Hans",
        "zh-Hant",
        "nb",
        "kmr",
    ),
    "Google": (
        *("zh-CN", "zh-TW", "pt", "pt-PT", "fr", "fr-CA", "no"),
        *("mni-Mtei", "ms", "ms-Arab", "pa", "pa-Arab"),
    ),
    "LibreTranslate": ("zh", "zt", "pt", "pb", "nb"),
    "Discourse": ("zh", "iw", "no"),
}


@lru_cache(4096)
def _parsed(code: str) -> "Language | None":
    from langcodes import Language

    try:
        tag = Language.get(_PRIVATE.get(code.lower(), code)).prefer_macrolanguage()
    except ValueError:
        return None
    if not tag.language or tag.language in _NO_LANGUAGES or not tag.is_valid():
        return None
    return tag


@cache
def _names() -> dict[str, str]:
    from babel import Locale

    names = Locale("en").languages.items()
    return {code: name for code, name in names if "_" not in code and code not in _NO_LANGUAGES}


def base_of(code: str) -> str:
    """The language alone: `de` for `de-AT` and `deu`."""
    first = code.lower().replace("_", "-").partition("-")[0]
    if (len(first) == 2 and first not in _PRIVATE) or not (tag := _parsed(first)):
        return first
    # Not for a dialect: `src`, a variety of Sardinian, is more often a file's extension.
    is_alias = first in _PRIVATE or first in ("cmn", tag.to_alpha3(), tag.to_alpha3("B"))
    return str(tag.language) if is_alias else first


def has_spaces(code: str) -> bool:
    return base_of(code) not in _WRITTEN_WITHOUT_SPACES


def is_language(code: str) -> bool:
    return bool((tag := _parsed(code)) and tag.language in _names())


def check_language(code: str) -> None:
    if not is_language(code):
        guess = _meant(code)
        raise PreeditError(
            f"unknown language '{code}'. "
            + (f"Did you mean '{guess}' ({language_name(guess)})? " if guess else "")
            + "Use a code such as de, ja, pt-BR or zh-Hant."
        )


def _meant(wrong: str) -> str | None:
    """From a faulty region, a country's code, or a language's name."""
    from babel.core import get_global

    first = base_of(wrong)
    if is_language(first):
        return first
    if of_country := get_global("likely_subtags").get(f"und_{first.upper()}"):
        return base_of(of_country) if is_language(base_of(of_country)) else None
    codes = {name.lower(): code for code, name in _names().items()}
    near = get_close_matches(wrong.lower(), codes, n=1, cutoff=0.8) or sorted(
        name for name in codes if len(first) > 2 and name.startswith(first) and len(codes[name]) < 3
    )
    return codes[near[0]] if near else None


def language_name(code: str, *, with_script: bool = False) -> str:
    """In English, without the region. The script is named only if it is not the usual one."""
    from babel import Locale

    check_language(code)
    tag = _parsed(code)
    assert tag and tag.language
    name = _names()[tag.language]
    if with_script and (script := script_of(code)) != script_of(tag.language):
        return f"{name} ({Locale('en').scripts.get(script, script)})"
    return name


def script_of(code: str) -> str:
    """As stated, or as is usual for the language and region: `Hant` for `zh-TW`."""
    script = (tag := _parsed(code)) and tag.maximize().script
    return _SAME_SCRIPT.get(script or "", script or "")


def _language(code: str) -> str:
    language = str(tag.language) if (tag := _parsed(code)) else code
    return _SAME_LANGUAGE.get(language, language)


def is_same_language(one: str, other: str) -> bool:
    """Whether there is nothing to translate between them. Scripts count, and regions do not."""
    return _language(one) == _language(other) and script_of(one) == script_of(other)


def closest(code: str, offered: Iterable[str], *, any_script: bool = False) -> str | None:
    """The offered code for the same language, with the nearest region.

    A script that `code` states or implies by its region must match, unless `any_script` is set,
    as it is for a source: engines read more scripts than they write.
    """
    if not (tag := _parsed(code)):
        return None
    fitting = [it for it in offered if _parsed(it) and _language(it) == _language(code)]
    in_script = [it for it in fitting if script_of(it) == script_of(code)]
    if in_script or not (any_script or not (tag.script or tag.territory)):
        fitting = in_script

    def remoteness(candidate: str) -> tuple[int, ...]:
        other = _parsed(candidate)
        assert other
        return (
            candidate.lower() != code.lower(),
            tag.distance(other),
            other.territory != tag.territory,
            bool(other.territory),
            not other.script,
        )

    return min(fitting, key=remoteness, default=None)


def code_for(service: str, code: str, *, is_source: bool = False) -> str:
    """How one of `SPELLINGS` names the language."""
    if found := closest(code, SPELLINGS[service], any_script=is_source):
        return found
    if not is_source and script_of(code) != script_of(_language(code)):
        name = language_name(code, with_script=True)
        raise PreeditError(f"{service} has no code for {name}, only for '{_language(code)}'")
    return _language(code)
