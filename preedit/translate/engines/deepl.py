"""DeepL's text translation API."""

import html
import re
from typing import Any

import httpx

from preedit.lang.codes import code_for
from preedit.translate.engine import PLACEHOLDER, Settings
from preedit.translate.engines.remote import Remote

# DeepL's table of languages marks the others, and ES-419, as having no tag handling.
_WITH_TAGS = re.compile(
    "AR|BG|CS|DA|DE|EL|EN.*|ES|ET|FI|FR|HU|ID|IT|JA|KO|LT|LV|NB|NL|PL|PT.*|RO|RU|SK|SL|SV|TR|UK|ZH.*"
)
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class DeepL(Remote):
    name = "DeepL"
    key_variable = "DEEPL_AUTH_KEY"
    most_texts = 50
    most_bytes = 127 * 1024

    def __init__(self, _: str, settings: Settings) -> None:
        host = "api-free" if self.read_key().endswith(":fx") else "api"
        super().__init__(settings, f"https://{host}.deepl.com")
        target = "pt-PT" if settings.target.lower() == "pt" else settings.target
        self._pair = {
            "source_lang": code_for("DeepL source", settings.source, is_source=True).upper(),
            "target_lang": code_for("DeepL", target).upper(),
        }
        self._has_tags = all(map(_WITH_TAGS.fullmatch, self._pair.values()))
        self.signature += f"|formality:{settings.formality or 'default'}"

    def headers(self) -> dict[str, str]:
        return {"Authorization": f"DeepL-Auth-Key {self.key}"}

    def is_out_of_quota(self, response: httpx.Response) -> bool:
        return response.status_code == 456

    def can_read(self, character: str) -> bool:
        return not _NOT_IN_XML.match(character)

    def encode(self, text: str) -> str:
        if not self._has_tags:
            return text
        return PLACEHOLDER.sub(r"<x>\g<0></x>", html.escape(text, quote=False))

    def send(self, texts: list[str]) -> list[str]:
        body: dict[str, Any] = {"text": texts, **self._pair}
        if self._has_tags:
            body |= {"tag_handling": "xml", "tag_handling_version": "v2", "ignore_tags": ["x"]}
        if self.settings.formality:  # "prefer_" is not refused for a language that has none
            body["formality"] = f"prefer_{self.settings.formality}"
        answers = self.request("v2/translate", body)["translations"]
        if not self._has_tags:
            return [answer["text"] for answer in answers]
        # Spaced, because the tags may be all that kept a placeholder from its neighbour.
        untagged = (
            re.sub(r"(?<=[A-Za-z0-9])<x>|</x>(?=[A-Za-z0-9])", " ", a["text"]) for a in answers
        )
        return [html.unescape(re.sub("</?x>", "", text)) for text in untagged]
