"""Runs a page with settings that are safe, which Streamlit's defaults are not."""

import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

import streamlit as st
import uvicorn
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit.web.bootstrap import load_config_options

from preedit.errors import PreeditError
from preedit.study.links import Address

_SETTINGS = {
    "browser.gatherUsageStats": False,
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
    "client.toolbarMode": "minimal",
    "client.disableDataExport": True,  # its CSV files would not defuse formulas
    "logger.level": "warning",
    "runner.fastReruns": False,  # a vote is never interrupted by the next event
    "runner.postScriptGC": False,  # a full collection after each vote doubles the wait
    "server.enableAgentApi": False,
    "server.enableStaticServing": False,
    "server.fileWatcherType": "none",
    "server.headless": True,
    "server.maxUploadSize": 50,
    "theme.dark.primaryColor": "#2f8fcc",
    "theme.light.primaryColor": "#0072b2",
}


@dataclass
class OwnOriginOnly:
    """Faced with a foreign origin, Streamlit would ask an outside host for this machine's IP."""

    app: ASGIApp
    public_origin: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope) if scope["type"] == "websocket" else Headers()
        origin = headers.get("origin")
        if origin in (None, self.public_origin) or urlsplit(origin).netloc == headers.get("host"):
            await self.app(scope, receive, send)
        else:
            await PlainTextResponse("Foreign origin", 403)(scope, receive, send)


def run(page: Callable[[str], None], address: Address, on_ready: Callable[[str], None]) -> None:
    """Serves until interrupted. Both functions get the URL at which browsers find the page."""
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    try:
        listener = socket.create_server((address.host, address.port), family=family)
    except OSError as error:
        raise PreeditError(
            f"cannot listen on {address.host}, port {address.port}: {error.strerror}. "
            "Choose another --port or --host."
        ) from None
    url = address.url(listener.getsockname()[1])
    parts = urlsplit(url)
    origin = f"{parts.scheme}://{parts.netloc}"

    def show() -> None:
        page(url)

    app = st.App(show, middleware=[Middleware(OwnOriginOnly, public_origin=origin)])
    load_config_options(
        _SETTINGS
        | {"server.address": address.host, "server.port": listener.getsockname()[1]}
        | {"server.baseUrlPath": parts.path.strip("/"), "server.corsAllowedOrigins": [origin]}
    )
    # No access log, because each address holds a key.
    config = uvicorn.Config(app, log_level="warning", access_log=False, timeout_graceful_shutdown=2)
    with listener, suppress(KeyboardInterrupt):  # Ctrl+C is the normal way to stop
        on_ready(url)
        uvicorn.Server(config).run([listener])
