"""Listens, and serves until it is told to stop."""

import gc
import logging
import os
import signal
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from preedit.errors import PreeditError
from preedit.serve.connections import Connection, OutOfFiles
from preedit.serve.gate import KEY_VARIABLE, is_loopback

_SECONDS_TO_FINISH = 5
# Longer than proxies and clients keep an idle connection, so that they close it first.
_SECONDS_TO_KEEP_ALIVE = 75


def listen(host: str, port: int, *, has_keys: bool) -> socket.socket:
    """Done before anything is loaded, so that a port in use is reported at once."""
    if not has_keys and not is_loopback(host):
        raise PreeditError(
            f"other machines could reach '{host}', so the service needs a key. "
            f"Set {KEY_VARIABLE} to a long random text."
        )
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0]
        raise PreeditError(
            f"cannot listen on {host}, port {port}: {cause}. Choose another --port or --host."
        ) from None
    # asyncio leaves this off on a socket that it is handed, which costs each answer 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def make_server(app: ASGIApp) -> uvicorn.Server:
    # No access log, because a query may hold a post or a key.
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        server_header=False,
        http=Connection,
        ws="none",
        lifespan="off",
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        timeout_keep_alive=_SECONDS_TO_KEEP_ALIVE,
    )
    return uvicorn.Server(config)


def run(
    app: ASGIApp,
    listener: socket.socket,
    on_ready: Callable[[str], None],
    close: Callable[[], bool],
) -> None:
    """Ctrl+C and SIGTERM are the normal ways to stop. Requests under way may finish."""
    server = make_server(app)
    logging.getLogger("asyncio").addFilter(OutOfFiles())
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            gc.freeze()  # the rules and models stay, and scanning them would stall requests
            on_ready(url_of(listener))
            server.run([listener])
    finally:
        is_cut_off = close()
    if is_cut_off:  # a model that is still decoding would crash the interpreter's own exit
        os._exit(0)
