"""An existing Dask cluster as an executor."""

from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any

from preedit.errors import PreeditError, need_extra

_SECONDS_TO_WAIT = 15


@contextmanager
def dask_executor(address: str) -> Iterator[tuple[Executor, int]]:
    """The executor, and how many batches it can run at once."""
    need_extra("dask", "distributed")
    from distributed import Client, KilledWorker

    connect: Any = Client
    try:
        client = connect(address, timeout=_SECONDS_TO_WAIT, set_as_default=False)
    except (OSError, ValueError, RuntimeError) as error:
        raise PreeditError(f"{address}: cannot reach a Dask scheduler there ({error})") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_SECONDS_TO_WAIT)
        except TimeoutError:
            raise PreeditError(f"{address}: this cluster has no workers") from None
        # The built-in `find_spec` can be sent to a worker that has no preedit.
        if lacking := [
            name for name, found in client.run(find_spec, "preedit").items() if not found
        ]:
            raise PreeditError(f"install preedit on the cluster's workers: {', '.join(lacking)}")
        try:
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except KilledWorker:
            raise PreeditError(
                f"{address}: workers keep dying, perhaps for lack of memory"
            ) from None
        except CancelledError:
            raise PreeditError(f"{address}: the connection to the scheduler was lost") from None
