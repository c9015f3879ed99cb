"""Every error that preedit raises on purpose."""

from collections.abc import Iterable
from difflib import get_close_matches
from importlib.util import find_spec


class PreeditError(Exception):
    """A fault in the user's input or set-up, with a message that is fit to show as it is."""


class RuleFileError(PreeditError):
    """A mistake in a rule file or a profile."""


class PostError(PreeditError):
    """One post could not be edited: it is past a limit, or a rule ran away on it."""


def need_extra(extra: str, *packages: str, error: type[PreeditError] = PreeditError) -> None:
    """Says how to install an optional part, if one of its packages is missing."""
    if missing := ", ".join(package for package in packages if not find_spec(package)):
        raise error(f"this needs {missing}. In the preedit folder, run: pip install '.[{extra}]'")


def suggest(wrong: str, known: Iterable[str]) -> str:
    """A sentence that points to the nearest known name, or lists the names."""
    names = {name.lower(): name for name in sorted(known)}
    if near := get_close_matches(wrong.lower(), names, n=1):
        return f"Did you mean '{names[near[0]]}'?"
    return f"Choose from: {', '.join(names.values())}." if names else "There are none here."
