"""A LibreTranslate server."""

import html

from preedit.translate.engine import Settings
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

    def encode(self, text: str) -> str:
        return html.escape(text, quote=False)

    def send(self, texts: list[str]) -> list[str]:
        # As text, it would force the source's capitals and final punctuation onto the result.
        body = {"q": texts, "source": self.settings.source, "target": self.settings.target}
        key = {"api_key": self.key} if self.key else {}
        answer = self.request("translate", {**body, **key, "format": "html"})
        return [html.unescape(text) for text in answer["translatedText"]]
