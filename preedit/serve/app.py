"""The service as an ASGI application."""

from collections.abc import Collection
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException

from preedit.serve import languagetool, libretranslate, native
from preedit.serve.gate import Gate, Keys, error_response
from preedit.serve.limits import Refusal
from preedit.serve.reference import add_reference
from preedit.serve.service import Service
from preedit.serve.wire import Error

_ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Error, "description": "A faulty request, a wrong key, or a limit"},
    "5XX": {"model": Error, "description": "The engine failed (502) or hung (504), or busy (503)"},
}
# FastAPI would hand requests and exceptions to any OpenTelemetry exporter in the environment.
_NO_TELEMETRY: Any = dict.fromkeys(("tracing", "metrics", "logs", "auto_configure"), False)


def create_app(
    service: Service,
    *,
    keys: Collection[str] = (),
    origins: Collection[str] = (),
    logs_requests: bool = False,
) -> FastAPI:
    """With no `keys`, it answers only requests that are addressed to localhost."""
    app = FastAPI(
        title="preedit",
        version=native.VERSION,
        summary="Rewrites forum posts and tweets so that they machine-translate better.",
        docs_url=None,
        redoc_url=None,
        telemetry=_NO_TELEMETRY,
        exception_handlers={HTTPException: _no_such_endpoint},
    )
    app.state.service, app.state.keys = service, Keys(keys)
    app.include_router(native.router, responses=_ERRORS)
    app.include_router(libretranslate.router, responses=_ERRORS)
    app.include_router(languagetool.router)
    app.add_route("/", lambda request: RedirectResponse("docs"), include_in_schema=False)
    app.add_middleware(
        Gate,
        has_keys=bool(keys),
        origins=origins,
        limits=service.limits,
        logs_requests=logs_requests,
    )
    add_reference(app, service)
    return app


async def _no_such_endpoint(request: Request, error: HTTPException) -> Response:
    refusal = Refusal(error.status_code, f"{error.detail.lower()}. /docs lists the endpoints.")
    refusal.headers |= error.headers or {}
    return error_response(request.scope["path"], refusal)
