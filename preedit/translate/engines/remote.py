"""What engines behind HTTP share: keys, batching, back-off and errors."""

import json
import os
import time
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

import httpx

from preedit.errors import PostError
from preedit.translate.engine import Engine, EngineError, Settings
from preedit.translate.patience import PATIENCE

_TRIES = 6
_TRIES_WHILE_AWAITED = 2
_TIMEOUT = 120.0
_LONGEST_WAIT = 120.0
_TRY_AGAIN = frozenset({408, 429, 500, 502, 503, 504, 529})


class Remote(Engine):
    name: ClassVar[str]
    key_variable: ClassVar[str]
    most_texts: ClassVar[int]
    most_bytes: ClassVar[int]  # of the texts as JSON, with room left for the other fields
    uses_context = True
    most_callers = 32

    def __init__(self, settings: Settings, url: str, *, needs_key: bool = True) -> None:
        self.settings = settings
        self.key = self.read_key()
        if needs_key and not self.key:
            raise EngineError(
                f"{self.name} needs a key in the environment: set {self.key_variable}"
            )
        if not (self.key.isascii() and self.key.isprintable()):
            raise EngineError(f"{self.key_variable} holds characters that no key has")
        try:
            address = httpx.URL(settings.url or url)
        except httpx.InvalidURL:
            address = httpx.URL()
        if address.scheme not in ("http", "https") or not address.host:
            raise EngineError("the engine's URL must start with http:// or https:// and a host")
        self.url = str(address.copy_with(userinfo=b"", query=None)).rstrip("/")
        # A proxy from the environment must not get what is meant for this machine.
        is_local = address.host in ("localhost", "127.0.0.1", "::1")
        self._client = httpx.Client(base_url=address, trust_env=not is_local)
        self.signature = f"{self.name}|{self.url}|{settings.source}-{settings.target}"

    @classmethod
    def read_key(cls) -> str:
        return os.environ.get(cls.key_variable, "").strip()

    def encode(self, text: str) -> str:
        return text

    @abstractmethod
    def send(self, texts: list[str]) -> Sequence[str | PostError]:
        """Translate one batch of encoded texts."""

    def headers(self) -> dict[str, str]:
        return {}

    def is_out_of_quota(self, response: httpx.Response) -> bool:
        return False

    def may_pass(self, response: httpx.Response) -> bool:
        return response.status_code in _TRY_AGAIN

    def translate(self, texts: Sequence[str]) -> Iterator[str | PostError]:
        batch: list[str] = []
        size = 0
        for text in map(self.encode, texts):
            length = len(json.dumps(text)) + 2
            if batch and (len(batch) == self.most_texts or size + length > self.most_bytes):
                yield from self._checked(batch)
                batch, size = [], 0
            if length > self.most_bytes:
                yield PostError(f"a sentence is too long for {self.name}")
            else:
                batch.append(text)
                size += length
        if batch:
            yield from self._checked(batch)

    def _checked(self, batch: list[str]) -> Sequence[str | PostError]:
        try:
            answers = self.send(batch)
            if len(answers) == len(batch) and all(isinstance(a, str | PostError) for a in answers):
                return answers
        except (LookupError, TypeError, AttributeError):
            pass
        raise self._strange_answer()

    def _strange_answer(self) -> EngineError:
        return EngineError(f"{self.url} did not answer as {self.name} does. Check --engine-url.")

    def request(self, path: str, body: dict[str, Any] | None = None) -> Any:
        patience = PATIENCE.get()
        tries = _TRIES_WHILE_AWAITED if patience else _TRIES
        for attempt in range(tries):
            wait, said = 2.0**attempt, ""
            try:
                response = self._client.request(
                    "POST" if body else "GET",
                    path,
                    json=body,
                    headers=self.headers(),
                    timeout=patience.seconds_left() if patience else _TIMEOUT,
                )
            except httpx.HTTPError as error:
                fault, said = f"cannot be reached at {self.url}", self._redacted(str(error))
                if isinstance(error, httpx.ConnectError) and attempt:
                    break
            else:
                if response.is_success:
                    try:
                        return response.json()
                    except ValueError:
                        raise self._strange_answer() from None
                status, said = response.status_code, self._redacted(response.text)[:300]
                if self.is_out_of_quota(response):
                    raise EngineError(f"the {self.name} quota is used up ({status})", said)
                fault = f"answered {status}"
                if not self.may_pass(response):
                    fault += f". Check {self.key_variable}" * (status in (401, 403))
                    break
                if (asked := response.headers.get("Retry-After", "")).isdecimal():
                    wait = min(float(asked), _LONGEST_WAIT)
            if attempt == tries - 1 or (patience and wait >= patience.seconds_left()):
                break
            time.sleep(wait)
        raise EngineError(self._redacted(f"{self.name} {fault}"), said)

    def _redacted(self, text: str) -> str:
        return " ".join((text.replace(self.key, "***") if self.key else text).split())
