"""Closes connections on which no request comes. Uvicorn only closes those that have had one."""

import asyncio
import logging
import sys
from time import monotonic
from typing import ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

SECONDS_FOR_HEADERS = 20.0
_SECONDS_BETWEEN_COMPLAINTS = 60


def _most_connections() -> int:
    """A quarter of the process's files are left for engines and databases."""
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    limit, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return limit * 3 // 4 if limit > 0 else sys.maxsize


class Connection(HttpToolsProtocol):
    # Those that wait for a request, the longest first.
    _idle: ClassVar[dict["Connection", asyncio.TimerHandle]] = {}

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > _most_connections() and self._idle:
            next(iter(self._idle))._give_up()
        self._wait(SECONDS_FOR_HEADERS)

    def on_headers_complete(self) -> None:
        self._stop_waiting()
        super().on_headers_complete()

    def on_response_complete(self) -> None:
        if not self.pipeline and not self.transport.is_closing():
            self._wait(self.timeout_keep_alive + SECONDS_FOR_HEADERS)
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def _wait(self, seconds: float) -> None:
        self._stop_waiting()
        self._idle[self] = self.loop.call_later(seconds, self._give_up)

    def _stop_waiting(self) -> None:
        if timer := self._idle.pop(self, None):
            timer.cancel()

    def _give_up(self) -> None:
        self._stop_waiting()
        self.transport.close()


class OutOfFiles(logging.Filter):
    """At the limit of open files, asyncio logs a traceback for every connection that it tries."""

    _quiet_until = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        if "out of system resource" not in str(record.msg):
            return True
        if monotonic() < self._quiet_until:
            return False
        self._quiet_until = monotonic() + _SECONDS_BETWEEN_COMPLAINTS
        record.msg, record.args, record.exc_info = "warning: out of files for connections", (), None
        return True
