"""Feeds a stream of posts to a job in batches, in this process or in several."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from preedit.errors import PreeditError

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")
Job = Callable[[Sequence[str]], list[T]]

_BATCH_CHARACTERS = 60_000
_BATCH_POSTS = 1000

_worker_job: Job[Any]


def run_batches(job: Job[T], texts: Iterable[str], workers: int) -> Iterator[T]:
    """The batches are the same for any number of workers, and so are the results."""
    if isinstance(texts, str):
        raise TypeError("expected several posts, not one string")
    if workers < 1:
        raise PreeditError(f"the number of workers must be at least 1, not {workers}")
    if workers > 1:
        return _in_processes(job, texts, workers)
    return (result for batch in batches(texts) for result in job(batch))


def batches(texts: Iterable[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for text in texts:
        if not isinstance(text, str):
            raise TypeError(f"a post must be a str, not {type(text).__name__}")
        batch.append(text)
        size += len(text)
        if size >= _BATCH_CHARACTERS or len(batch) >= _BATCH_POSTS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _in_processes(job: Job[T], texts: Iterable[str], workers: int) -> Iterator[T]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(job,))
    running: deque[Future[list[T]]] = deque()
    try:
        for batch in batches(texts):
            running.append(pool.submit(_run_in_worker, batch))
            if len(running) > 2 * workers:  # reading no further ahead keeps memory flat
                yield from running.popleft().result()
        while running:
            yield from running.popleft().result()
    except BrokenProcessPool:
        raise PreeditError("a worker process died, perhaps for lack of memory") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(job: Job[Any]) -> None:
    global _worker_job
    _worker_job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C


def _run_in_worker(batch: list[str]) -> list[Any]:
    return _worker_job(batch)
