"""Translates posts through any engine, keeping their markup and protected spans."""

from preedit.translate.engine import EngineError
from preedit.translate.pair import Translation
from preedit.translate.translator import Translator

__all__ = ["EngineError", "Translation", "Translator"]
