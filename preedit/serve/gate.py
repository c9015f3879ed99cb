"""The checks that a request passes before its body is read, and the form of every error."""

import logging
import re
import traceback
from asyncio import CancelledError
from collections.abc import Collection
from hashlib import sha256
from hmac import compare_digest
from ipaddress import ip_address
from time import monotonic

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from preedit.errors import PreeditError
from preedit.serve.limits import Limits, RateLimit, Refusal

KEY_VARIABLE = "PREEDIT_API_KEY"
LANGUAGETOOL = "/v2/"

# Browser add-ons and Obsidian. No web page can claim such an origin.
_PLUG_INS = r"(chrome|moz|safari-web)-extension://[\w-]+|app://obsidian\.md"
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([^:]+))(?::\d*)?")
_log = logging.getLogger(__name__)


class Keys:
    def __init__(self, keys: Collection[str]) -> None:
        self._digests = [_digest(key) for key in keys]

    def __bool__(self) -> bool:
        return bool(self._digests)

    def accept(self, offered: str) -> bool:
        """Digests are compared, all of them, so the time tells nothing of a key or its length."""
        digest = _digest(offered)
        return sum(compare_digest(digest, known) for known in self._digests) > 0


def _digest(key: str) -> bytes:
    return sha256(key.encode(errors="surrogatepass")).digest()


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def client_of(scope: Scope) -> str:
    return str((scope.get("client") or [""])[0])


def error_response(path: str, refusal: Refusal) -> Response:
    """Each protocol's clients expect errors in its own form."""
    message = str(refusal).encode(errors="replace").decode()
    if path.startswith(LANGUAGETOOL):
        return PlainTextResponse(f"Error: {message}", refusal.status, refusal.headers)
    return JSONResponse({"error": message}, refusal.status, refusal.headers)


class Gate:
    def __init__(
        self,
        app: ASGIApp,
        *,
        has_keys: bool,
        origins: Collection[str],
        limits: Limits,
        logs_requests: bool,
    ) -> None:
        self._app, self._has_keys, self._logs_requests = app, has_keys, logs_requests
        self._rate = RateLimit(limits.requests_per_minute, "requests")
        self._cors = {
            is_for_plug_ins: CORSMiddleware(
                self._answer,
                allow_origins=origins,
                allow_origin_regex=_PLUG_INS if is_for_plug_ins else None,
                allow_methods=("GET", "POST"),
                allow_headers=("*",),
                expose_headers=("Retry-After",),
            )
            for is_for_plug_ins in (False, True)
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers, cors = Headers(scope=scope), self._cors[scope["path"].startswith(LANGUAGETOOL)]
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        name = _HOST.fullmatch(host)
        # Behind a proxy that rewrites the host, only the browser knows that a page is our own.
        is_own_page = headers.get("sec-fetch-site") == "same-origin"
        # A web page can point its own name at this machine, and can post a form anywhere.
        if not self._has_keys and not (name and is_loopback(name[1] or name[2])):
            message = f"without a key, only localhost is served. Set {KEY_VARIABLE} for a proxy."
        elif origin is None or is_own_page or origin.lower().partition("://")[2] == host:
            return await self._answer(scope, receive, send)
        elif cors.is_allowed_origin(origin):
            return await cors(scope, receive, send)
        else:
            message = "pages of this origin may not call the service. Name it with --allow-origin."
        return await error_response(scope["path"], Refusal(403, message))(scope, receive, send)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        started, status = monotonic(), 0

        async def watched(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], (b"x-content-type-options", b"nosniff")]
            await send(message)

        try:
            if scope["path"] != "/health":
                self._rate.spend(client_of(scope))
            await self._app(scope, receive, watched)
        except ClientDisconnect:
            return
        except (Exception, CancelledError) as error:
            if not status:
                await error_response(scope["path"], _refusal_for(error))(scope, receive, watched)
        if self._logs_requests:
            # The route, because a path or a query is the client's text.
            route = getattr(scope.get("route"), "path", "-")
            _log.warning(
                "%s %s %d %.0f ms", client_of(scope), route, status, 1000 * (monotonic() - started)
            )


def _refusal_for(error: BaseException) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, CancelledError):
        return Refusal(503, "the service is stopping", retry_after=5)
    if isinstance(error, PreeditError):  # of the set-up, such as a full disk
        _log.error("error: %s", error)
    else:  # without its message, which may quote a post
        frames = "".join(traceback.format_tb(error.__traceback__))
        _log.error("error: unexpected %s\n%s", type(error).__name__, frames)
    return Refusal(500, "the service failed; its log says why")
