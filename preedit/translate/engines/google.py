"""Google Cloud Translation, version 2."""

import httpx

from preedit.lang.codes import code_for
from preedit.translate.engine import Settings
from preedit.translate.engines.remote import Remote


class Google(Remote):
    name = "Google"
    key_variable = "GOOGLE_API_KEY"
    most_texts = 128
    most_bytes = 99_000

    def __init__(self, _: str, settings: Settings) -> None:
        super().__init__(settings, "https://translation.googleapis.com")
        self._pair = {
            "source": code_for("Google", settings.source, is_source=True),
            "target": code_for("Google", settings.target),
        }

    def headers(self) -> dict[str, str]:
        return {"X-Goog-Api-Key": self.key}  # in the query, it would reach logs

    # Google answers 403 both for a daily quota and for a rate limit, which passes.
    def is_out_of_quota(self, response: httpx.Response) -> bool:
        reasons = ("dailylimitexceeded", "quotaexceeded")
        return response.status_code == 403 and any(r in _reason(response) for r in reasons)

    def is_rate_limited(self, response: httpx.Response) -> bool:
        return super().is_rate_limited(response) or "ratelimitexceeded" in _reason(response)

    def send(self, texts: list[str]) -> list[str]:
        answer = self.request("language/translate/v2", {"q": texts, "format": "text", **self._pair})
        return [item["translatedText"] for item in answer["data"]["translations"]]


def _reason(response: httpx.Response) -> str:
    return response.text.lower().replace(" ", "")
