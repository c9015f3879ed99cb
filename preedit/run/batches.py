"""Feeds a stream of posts to a job in batches, in this process or through an executor."""

import os
import pickle
import signal
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import ExitStack
from functools import lru_cache
from typing import Any, Protocol, TypeVar

from preedit.errors import PreeditError

T = TypeVar("T")
Job = Callable[[Sequence[str]], list[T]]

_BATCH_CHARACTERS = 60_000
_BATCH_POSTS = 1000

_own_job: Job[Any]


class Finished(Protocol[T]):
    """Batches that an earlier run has done."""

    def recall(self, batch: Sequence[str]) -> list[T] | None: ...
    def keep(self, batch: Sequence[str], results: list[T]) -> None: ...


def run_batches(
    job: Job[T],
    texts: Iterable[str],
    workers: int | None = None,
    executor: Executor | None = None,
    finished: Finished[T] | None = None,
) -> Iterator[T]:
    """The batches are the same wherever they run, and so are the results.

    With an `executor`, `workers` says how many batches it can run at once.
    """
    if isinstance(texts, str):
        raise TypeError("expected several posts, not one string")
    if workers is None:
        workers = (os.cpu_count() or 1) if executor else 1
    if workers < 1:
        raise PreeditError(f"the number of workers must be at least 1, not {workers}")
    return _run(job, texts, workers, executor, finished)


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


def _run(
    job: Job[T],
    texts: Iterable[str],
    workers: int,
    executor: Executor | None,
    finished: Finished[T] | None,
) -> Iterator[T]:
    # Each with its batch, unless its results were recalled.
    running: deque[tuple[Future[list[T]], list[str] | None]] = deque()

    def oldest() -> list[T]:
        future, batch = running.popleft()
        results = future.result()
        if finished and batch:
            finished.keep(batch, results)
        return results

    with ExitStack() as stack:
        start = _starter(job, workers, executor, stack)
        ahead = 2 * workers if executor or workers > 1 else 0  # no more, so that memory stays flat
        try:
            for batch in batches(texts):
                recalled = finished.recall(batch) if finished else None
                running.append((_done(recalled), None) if recalled else (start(batch), batch))
                if len(running) > ahead:
                    yield from oldest()
            while running:
                yield from oldest()
        except BrokenExecutor:
            raise PreeditError("a worker process died, perhaps for lack of memory") from None
        finally:
            for future, _ in running:
                future.cancel()


def _starter(
    job: Job[T], workers: int, executor: Executor | None, stack: ExitStack
) -> Callable[[list[str]], Future[list[T]]]:
    if executor:
        # Any batch may be the first that a worker gets, so each carries the job.
        packed = zlib.compress(pickle.dumps(job))
        return lambda batch: executor.submit(_run_packed, packed, batch)
    if workers == 1:
        return lambda batch: _done(job(batch))
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_start_own_worker, initargs=(job,))
    stack.enter_context(pool)
    return lambda batch: pool.submit(_run_own_job, batch)


def _done(results: list[T]) -> Future[list[T]]:
    future: Future[list[T]] = Future()
    future.set_result(results)
    return future


@lru_cache(maxsize=4)
def _unpacked(packed: bytes) -> Job[Any]:
    job: Job[Any] = pickle.loads(zlib.decompress(packed))
    return job


def _run_packed(packed: bytes, batch: list[str]) -> list[Any]:
    return _unpacked(packed)(batch)


def _start_own_worker(job: Job[Any]) -> None:
    import threading
    from multiprocessing import parent_process

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    global _own_job
    _own_job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    threading.Thread(target=end_with_parent, daemon=True).start()


def _run_own_job(batch: list[str]) -> list[Any]:
    return _own_job(batch)
