"""DeepL's text translation API."""

import html
import re

import httpx

from preedit.language_codes import base_of
from preedit.translate.engine import PLACEHOLDER, Settings
from preedit.translate.engines.remote import Remote

# As targets, these two need a variant.
_VARIANTS = {"EN": "EN-US", "PT": "PT-PT"}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class DeepL(Remote):
    name = "DeepL"
    key_variable = "DEEPL_AUTH_KEY"
    most_texts = 50
    most_bytes = 127 * 1024

    def __init__(self, _: str, settings: Settings) -> None:
        host = "api-free" if self.read_key().endswith(":fx") else "api"
        super().__init__(settings, f"https://{host}.deepl.com")
        self.signature += f"|formality:{settings.formality or 'default'}"

    def headers(self) -> dict[str, str]:
        return {"Authorization": f"DeepL-Auth-Key {self.key}"}

    def is_out_of_quota(self, response: httpx.Response) -> bool:
        return response.status_code == 456

    def can_read(self, character: str) -> bool:
        return not _NOT_IN_XML.match(character)

    def encode(self, text: str) -> str:
        return PLACEHOLDER.sub(r"<x>\g<0></x>", html.escape(text, quote=False))

    def send(self, texts: list[str]) -> list[str]:
        target = self.settings.target.upper().replace("_", "-")
        body = {
            "text": texts,
            "source_lang": base_of(self.settings.source).upper(),
            "target_lang": _VARIANTS.get(target, target),
            "tag_handling": "xml",
            "tag_handling_version": "v2",
            "ignore_tags": ["x"],
        }
        if self.settings.formality:  # "prefer_" is not refused for a language that has none
            body["formality"] = f"prefer_{self.settings.formality}"
        answers = self.request("v2/translate", body)["translations"]
        # Spaced, because the tags may be all that kept a placeholder from its neighbour.
        untagged = (
            re.sub(r"(?<=[A-Za-z0-9])<x>|</x>(?=[A-Za-z0-9])", " ", a["text"]) for a in answers
        )
        return [html.unescape(re.sub("</?x>", "", text)) for text in untagged]
