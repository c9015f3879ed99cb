"""Rewrites forum posts and tweets with declarative rules before machine translation."""

from importlib import import_module
from typing import TYPE_CHECKING

from preedit.edits import Edit, Result, replay
from preedit.errors import PostError, PreeditError, RuleFileError

if TYPE_CHECKING:
    from preedit.editor import Editor

__all__ = ["Edit", "Editor", "PostError", "PreeditError", "Result", "RuleFileError", "replay"]


def __getattr__(name: str) -> object:
    # Imported on demand, so that `preedit --help` does not pay for the engine.
    if name == "Editor":
        return import_module("preedit.editor").Editor
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
