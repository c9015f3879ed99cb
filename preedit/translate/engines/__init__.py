"""One file for each kind of engine."""

from importlib import import_module

from preedit.lang.codes import check_language, is_same_language
from preedit.translate.engine import Engine, EngineError, Settings

_KINDS = {
    "command": "command.Command",
    "deepl": "deepl.DeepL",
    "google": "google.Google",
    "libretranslate": "libretranslate.LibreTranslate",
    "openai": "chat.Chat",
}
_LOCAL = "local.LocalModel"


def open_engine(spec: str | None, settings: Settings) -> Engine:
    """`spec` is `KIND`, `KIND:ARGUMENT`, a local model, or None for the default model."""
    check_language(settings.source)
    check_language(settings.target)
    if is_same_language(settings.source, settings.target):
        raise EngineError(f"the posts are in '{settings.source}' already")
    kind, _, argument = (spec or "").partition(":")
    if kind not in _KINDS:
        argument = spec or ""
    module, _, name = _KINDS.get(kind, _LOCAL).partition(".")
    engine: Engine = getattr(import_module(f"{__name__}.{module}"), name)(argument, settings)
    engine.verify()
    return engine
