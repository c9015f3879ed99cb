"""Runs blocking work for the event loop. Each lane has its own threads, so none stalls another."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from threading import Thread, current_thread
from time import monotonic
from typing import Any, TypeVar

from preedit.errors import PreeditError
from preedit.serve.limits import Refusal
from preedit.translate.patience import PATIENCE, Patience

T = TypeVar("T")

_MOST_WAITING = 1000  # requests
_MOST_WAITING_CHARACTERS = 50_000_000


@dataclass(eq=False)
class _Task:
    job: Callable[[list[str]], list[Any]]
    texts: list[str]
    outcome: "asyncio.Future[list[Any] | Exception]"
    patience: Patience | None
    is_alone: bool = False


class Lane:
    """With `merges`, waiting requests with equal jobs run as one batch, which is much faster.

    A long request takes turns with the others, `turn` characters at a time. A job that gives no
    sign of life for `seconds` raises EngineTimeout. All methods belong to the loop's thread.
    """

    def __init__(
        self, *, threads: int, turn: int, merges: bool = False, seconds: float | None = None
    ) -> None:
        self._threads, self._turn, self._merges, self._seconds = threads, turn, merges, seconds
        self._waiting: deque[_Task] = deque()
        self._running: dict[Thread, Patience | None] = {}
        self._requests = self._characters = 0

    async def run(self, job: Callable[[list[str]], list[T]], texts: Sequence[str]) -> list[T]:
        size = sum(map(len, texts))
        if self._requests >= _MOST_WAITING or self._characters > _MOST_WAITING_CHARACTERS:
            raise Refusal(503, "the service is too busy", retry_after=1)
        self._requests += 1
        self._characters += size
        try:
            return [it for part in self._parts(texts) for it in await self._run_part(job, part)]
        finally:
            self._requests -= 1
            self._characters -= size

    @property
    def is_busy(self) -> bool:
        return bool(self._running)

    def stop(self) -> None:
        for patience in filter(None, self._running.values()):
            patience.give_up()

    def join(self, until: float) -> None:
        for thread in list(self._running):
            thread.join(max(until - monotonic(), 0))

    def _parts(self, texts: Sequence[str]) -> Iterator[list[str]]:
        part: list[str] = []
        size = 0
        for text in texts:
            if part and size + len(text) > self._turn:
                yield part
                part, size = [], 0
            part.append(text)
            size += len(text)
        if part:
            yield part

    async def _run_part(self, job: Callable[[list[str]], list[T]], texts: list[str]) -> list[T]:
        patience = Patience(self._seconds) if self._seconds else None
        task = _Task(job, texts, asyncio.get_running_loop().create_future(), patience)
        self._waiting.append(task)
        self._dispatch()
        try:
            while task.patience and not task.outcome.done():
                await asyncio.wait([task.outcome], timeout=task.patience.seconds_left())
            outcome = await task.outcome
        except BaseException:
            with suppress(ValueError):
                self._waiting.remove(task)
            raise
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _dispatch(self) -> None:
        while self._waiting and len(self._running) < self._threads:
            batch = self._next_batch()
            for task in batch:
                task.patience = batch[-1].patience
            # A daemon, so that an engine which never returns cannot keep the process alive.
            thread = Thread(target=self._work, args=(batch,), daemon=True)
            thread.start()
            self._running[thread] = batch[0].patience

    def _next_batch(self) -> list[_Task]:
        first = self._waiting.popleft()
        if not self._merges or first.is_alone:
            return [first]
        batch, size = [first], sum(map(len, first.texts))
        for task in list(self._waiting):
            if size >= self._turn:
                break
            if task.job == first.job and not task.is_alone:
                self._waiting.remove(task)
                batch.append(task)
                size += sum(map(len, task.texts))
        return batch

    def _work(self, batch: list[_Task]) -> None:
        PATIENCE.set(batch[0].patience)
        outcome: list[Any] | Exception
        try:
            outcome = batch[0].job([text for task in batch for text in task.texts])
        except Exception as error:
            outcome = error
        with suppress(RuntimeError):  # the loop has closed
            loop = batch[0].outcome.get_loop()
            loop.call_soon_threadsafe(self._finish, current_thread(), batch, outcome)

    def _finish(self, thread: Thread, batch: list[_Task], outcome: list[Any] | Exception) -> None:
        del self._running[thread]
        # One post that trips a bug must not fail the requests that shared its batch.
        is_retried = len(batch) > 1 and not isinstance(outcome, list | PreeditError)
        start = 0
        for task in batch:
            end = start + len(task.texts)
            if is_retried:
                task.is_alone = True
                self._waiting.append(task)
            elif not task.outcome.done():
                task.outcome.set_result(
                    outcome[start:end] if isinstance(outcome, list) else outcome
                )
            start = end
        self._dispatch()
