"""What the service refuses, and how it says so."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from time import monotonic

from preedit.errors import PreeditError

_MOST_CLIENTS = 100_000


class Refusal(PreeditError):
    """A request that gets an error status. The message never quotes a post or a key."""

    def __init__(self, status: int, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.headers = {} if retry_after is None else {"Retry-After": str(ceil(retry_after))}


@dataclass(frozen=True)
class Limits:
    characters: int = 200_000  # in a post
    posts: int = 1000  # in a request
    body_bytes: int = 5_000_000
    requests_per_minute: int = 60_000  # from one address
    engine_seconds: float = 30.0  # without an answer

    def check(self, texts: Sequence[str]) -> None:
        if len(texts) > self.posts:
            raise Refusal(413, f"{len(texts):,} posts are over the limit of {self.posts:,}")
        if (longest := max(map(len, texts), default=0)) > self.characters:
            raise Refusal(
                413, f"a post of {longest:,} characters is over the limit of {self.characters:,}"
            )


class RateLimit:
    """A client may use a minute's allowance at once, and regains it evenly."""

    def __init__(self, per_minute: int, what: str, clock: Callable[[], float] = monotonic) -> None:
        self._per_minute, self._what, self._clock = per_minute, what, clock
        self._allowances: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, client: str) -> None:
        now, per_second = self._clock(), self._per_minute / 60
        left, since = self._allowances.pop(client, (self._per_minute, now))
        left = min(left + (now - since) * per_second, self._per_minute)
        self._allowances[client] = left - (left >= 1), now
        if len(self._allowances) > _MOST_CLIENTS:
            self._allowances.popitem(last=False)
        if left < 1:
            message = f"over the limit of {self._per_minute:,} {self._what} a minute"
            raise Refusal(429, message, retry_after=(1 - left) / per_second)
