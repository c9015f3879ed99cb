"""Rewrites forum posts and tweets with declarative rules before machine translation."""

from importlib import import_module
from typing import TYPE_CHECKING

from preedit.edits import Edit, Result, replay
from preedit.errors import PostError, PreeditError, RuleFileError

if TYPE_CHECKING:
    from preedit.corpus.phenomena import corpus_stats as corpus_stats
    from preedit.editor import Editor as Editor
    from preedit.markup.terms import Exact as Exact
    from preedit.pipeline import Pipeline as Pipeline
    from preedit.pipeline import Translated as Translated
    from preedit.translate import Translator as Translator

# Imported on demand, so that `preedit --help` does not pay for them.
_HOMES = {
    "Editor": "editor",
    "Exact": "markup.terms",
    "Pipeline": "pipeline",
    "Translated": "pipeline",
    "Translator": "translate",
    "corpus_stats": "corpus.phenomena",
}

__all__ = ["Edit", "PostError", "PreeditError", "Result", "RuleFileError", "replay"]
__all__ += _HOMES


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
