"""A LibreTranslate server."""

import html
from contextlib import suppress
from functools import cached_property

from preedit.lang.codes import base_of, closest, code_for, script_of
from preedit.translate.engine import EngineError, Settings
from preedit.translate.engines.remote import Remote


class LibreTranslate(Remote):
    name = "LibreTranslate"
    key_variable = "LIBRETRANSLATE_API_KEY"
    # Each server sets its own limits, so batches are modest.
    most_texts = 25
    most_bytes = 5000
    uses_context = False

    def __init__(self, _: str, settings: Settings) -> None:
        super().__init__(settings, "http://127.0.0.1:5000", needs_key=False)

    def pairs(self) -> list[tuple[str, str]]:
        """The source and target languages that the server offers."""
        try:
            listed = self.request("languages")
            return [(str(it["code"]), str(target)) for it in listed for target in it["targets"]]
        except (LookupError, TypeError):
            raise self._strange_answer() from None

    @cached_property
    def _pair(self) -> dict[str, str]:
        source, target = self.settings.source, self.settings.target
        offered: set[str] = set()
        # Servers differ in which varieties they have, and in how they spell them.
        if any(map(_has_varieties, (source, target))):
            with suppress(EngineError):  # the request itself will say what is wrong
                offered = {code for pair in self.pairs() for code in pair}
        return {
            "source": closest(source, offered, any_script=True)
            or code_for("LibreTranslate", source, is_source=True),
            "target": closest(target, offered) or code_for("LibreTranslate", target),
        }

    def encode(self, text: str) -> str:
        return html.escape(text, quote=False)

    def send(self, texts: list[str]) -> list[str]:
        # As text, it would force the source's capitals and final punctuation onto the result.
        body = {"q": texts, **self._pair}
        key = {"api_key": self.key} if self.key else {}
        answer = self.request("translate", {**body, **key, "format": "html"})
        return [html.unescape(text) for text in answer["translatedText"]]


def _has_varieties(code: str) -> bool:
    return base_of(code) in ("zh", "pt") or script_of(code) != script_of(base_of(code))
