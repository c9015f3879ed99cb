"""Google Cloud Translation, version 2."""

import httpx

from preedit.translate.engine import Settings
from preedit.translate.engines.remote import Remote


class Google(Remote):
    name = "Google"
    key_variable = "GOOGLE_API_KEY"
    most_texts = 128
    most_bytes = 99_000

    def __init__(self, _: str, settings: Settings) -> None:
        super().__init__(settings, "https://translation.googleapis.com")

    def headers(self) -> dict[str, str]:
        return {"X-Goog-Api-Key": self.key}  # in the query, it would reach logs

    # Google answers 403 both for a daily quota and for a rate limit, which passes.
    def is_out_of_quota(self, response: httpx.Response) -> bool:
        reasons = ("dailylimitexceeded", "quotaexceeded")
        return response.status_code == 403 and any(r in _reason(response) for r in reasons)

    def may_pass(self, response: httpx.Response) -> bool:
        return super().may_pass(response) or "ratelimitexceeded" in _reason(response)

    def send(self, texts: list[str]) -> list[str]:
        languages = {"source": self.settings.source, "target": self.settings.target}
        answer = self.request("language/translate/v2", {"q": texts, "format": "text", **languages})
        return [item["translatedText"] for item in answer["data"]["translations"]]


def _reason(response: httpx.Response) -> str:
    return response.text.lower().replace(" ", "")
