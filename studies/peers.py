"""What users could assemble from other tools. Needs the extra `peers`."""

import re
from collections.abc import Callable
from contextlib import chdir
from functools import cache
from importlib.resources import files
from tempfile import TemporaryDirectory
from typing import Any

_WORD = re.compile(r"[A-Za-z0-9']+")


@cache
def _linter() -> Any:
    import harper

    return harper.Linter()


def harper_first(text: str) -> str:
    """Harper, taking the first suggestion of each lint."""
    linter, limit = _linter(), len(text)
    for lint in sorted(linter.lint(text), key=lambda lint: -lint.span.start):
        if lint.suggestions and lint.span.end <= limit:
            text, limit = linter.apply_suggestion(text, lint, lint.suggestions[0]), lint.span.start
    return text


@cache
def _symspell() -> Any:
    from symspellpy import SymSpell

    speller = SymSpell()
    speller.load_dictionary(str(files("symspellpy") / "frequency_dictionary_en_82_765.txt"), 0, 1)
    return speller


def symspell_first(text: str) -> str:
    from symspellpy import Verbosity

    def correct(found: re.Match[str]) -> str:
        word = found[0]
        guesses = word.isalpha() and _symspell().lookup(word, Verbosity.TOP, transfer_casing=True)
        return str(guesses[0].term) if guesses else word

    return _WORD.sub(correct, text)


@cache
def _slang() -> dict[str, str]:
    # Importing this module saves a copy of its list in the current folder.
    with TemporaryDirectory() as scratch, chdir(scratch):
        from ekphrasis.dicts.noslang.slangdict import slangdict

    return dict(slangdict)


def ekphrasis_slang(text: str) -> str:
    return _WORD.sub(lambda found: _slang().get(found[0].lower(), found[0]), text)


def chain(text: str) -> str:
    """ekphrasis, `contractions`, regexes for case and the full stop, then Harper."""
    import contractions

    text = re.sub(r"\bi\b", "I", contractions.fix(ekphrasis_slang(text)))
    text = re.sub(r"(?:^|[.!?] )[a-z]", lambda found: found[0].upper(), text)
    return harper_first(re.sub(r"(?<=\w)$", ".", text))


PEERS: dict[str, Callable[[str], str]] = {
    "SymSpell": symspell_first,
    "Harper": harper_first,
    "ekphrasis": ekphrasis_slang,
    "chain of tools": chain,
}
