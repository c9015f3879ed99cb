"""What engines behind HTTP share: keys, batching, back-off and errors."""

import json
import logging
import os
import time
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

import httpx

from preedit.errors import PostError
from preedit.translate.engine import Engine, EngineError, Settings
from preedit.translate.patience import PATIENCE

_OUTAGE_WAITS = (1, 2, 4, 8, 16)  # seconds
_RATE_LIMIT_WAITS = (5, 15, 45, *[60] * 9)  # most limits are per minute
_TIMEOUT = 120.0
_LONGEST_WAIT = 3600.0
_OUTAGES = frozenset({408, 500, 502, 503, 504})
_REJECTIONS = frozenset({400, 413, 422})
_HARMLESS = "Hello."
_log = logging.getLogger(__name__)


class Rejected(EngineError):
    """The service found fault with a request: with its settings, its size or one of its texts."""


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
        self._address = address
        self._batch_size = self.most_texts
        self.url = str(address.copy_with(userinfo=b"", query=None)).rstrip("/")
        # A proxy from the environment must not get what is meant for this machine.
        is_local = address.host in ("localhost", "127.0.0.1", "::1")
        self._client = httpx.Client(trust_env=not is_local)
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

    def is_rate_limited(self, response: httpx.Response) -> bool:
        return response.status_code in (429, 529)

    def translate(self, texts: Sequence[str]) -> Iterator[str | PostError]:
        batch: list[str] = []
        size = 0
        for text in map(self.encode, texts):
            length = len(json.dumps(text)) + 2
            if batch and (len(batch) >= self._batch_size or size + length > self.most_bytes):
                yield from self._answers(batch)
                batch, size = [], 0
            if length > self.most_bytes:
                yield PostError(f"a sentence is too long for {self.name}")
            else:
                batch.append(text)
                size += length
        if batch:
            yield from self._answers(batch)

    def _answers(self, batch: list[str]) -> Sequence[str | PostError]:
        try:
            return self._checked(batch)
        except Rejected:
            # If this is rejected too, the settings are at fault, and the run ends.
            self._checked([_HARMLESS])
            return self._in_halves(batch)

    def _in_halves(self, batch: list[str]) -> list[str | PostError]:
        """Finds the text that is rejected, or else the size of batch that is accepted."""
        if len(batch) == 1:
            return [PostError(f"{self.name} refused to translate it")]
        middle = (len(batch) + 1) // 2
        answers: list[str | PostError] = []
        for half in (batch[:middle], batch[middle:]):
            try:
                answers += self._checked(half)
            except Rejected:
                answers += self._in_halves(half)
        if all(isinstance(answer, str) for answer in answers):
            self._batch_size = min(self._batch_size, middle)
        return answers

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
        """Waits out rate limits and outages. A caller who is waiting gets one more try."""
        patience = PATIENCE.get()
        outage_waits, rate_limit_waits = iter(_OUTAGE_WAITS), iter(_RATE_LIMIT_WAITS)
        # The address may have a query, as Azure's do, and may name the endpoint already.
        folder = self._address.path.rstrip("/").removesuffix(f"/{path}")
        url = self._address.copy_with(path=f"{folder}/{path}")
        is_retry = False
        while True:
            wait: float | None
            try:
                response = self._client.request(
                    "POST" if body else "GET",
                    url,
                    json=body,
                    headers=self.headers(),
                    timeout=patience.seconds_left() if patience else _TIMEOUT,
                )
            except httpx.HTTPError as error:
                fault = self._error(f"cannot be reached at {self.url}", str(error))
                is_down = isinstance(error, httpx.ConnectError) and is_retry
                wait = None if is_down else next(outage_waits, None)
            else:
                if response.is_success:
                    try:
                        return response.json()
                    except ValueError:
                        raise self._strange_answer() from None
                fault = self._passing_fault(response)
                is_limited = self.is_rate_limited(response)
                wait = next(rate_limit_waits if is_limited else outage_waits, None)
                if wait and (asked := response.headers.get("Retry-After", "")).isdecimal():
                    wait = float(asked)
            if wait is None or wait > _LONGEST_WAIT:
                raise fault
            if patience and (is_retry or wait >= patience.seconds_left()):
                raise fault
            _log.warning("%s. Trying again in %g s.", fault.summary, wait)
            time.sleep(wait)
            is_retry = True

    def _passing_fault(self, response: httpx.Response) -> EngineError:
        """Raises a fault that waiting will not mend."""
        status = response.status_code
        if self.is_out_of_quota(response):
            raise self._error(f"says that the quota is used up ({status})", response.text)
        if self.is_rate_limited(response):
            return self._error(f"is limiting the rate of requests ({status})", response.text)
        if status in _OUTAGES:
            return self._error(f"answered {status}", response.text)
        if status in _REJECTIONS:
            raise Rejected(f"{self.name} answered {status}", self._redacted(response.text))
        advice = f". Check {self.key_variable}" * (status in (401, 403))
        raise self._error(f"answered {status}{advice}", response.text)

    def _error(self, fault: str, said: str) -> EngineError:
        return EngineError(self._redacted(f"{self.name} {fault}"), self._redacted(said))

    def _redacted(self, text: str) -> str:
        return " ".join((text.replace(self.key, "***") if self.key else text).split())[:600]
