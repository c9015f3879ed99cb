"""Reads a request's fields, however they are sent, and writes JSON answers."""

import asyncio
import json
from base64 import b64decode
from contextlib import suppress
from typing import Annotated, Any, TypeVar
from urllib.parse import parse_qsl

from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Message

from preedit.serve.gate import Keys
from preedit.serve.limits import Refusal
from preedit.serve.service import Service

Model = TypeVar("Model", bound=BaseModel)
LanguageCode = Annotated[str, Field(pattern=r"^(auto|[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,20}){0,4})$")]

_SECONDS_FOR_BODY = 60
_MOST_FIELDS = 100
_KEY_FIELDS = ("api_key", "apiKey", "password")  # LibreTranslate's, and LanguageTool's two


class Error(BaseModel):
    error: str


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


def answer(content: object, status: int = 200) -> Response:
    # JSON can carry half of an emoji that a client cut in two, and this spells it as it came.
    body = json.dumps(content, ensure_ascii=False).encode(errors="backslashreplace")
    return Response(body, status, media_type="application/json")


def described(model: type[BaseModel] | None, *media_types: str) -> dict[str, Any]:
    """The OpenAPI entry of an endpoint that needs the key and reads its body with `read`."""
    entry: dict[str, Any] = {"security": [{"key": []}]}
    if model:
        schema = model.model_json_schema()
        content = {name: {"schema": schema} for name in media_types or ["application/json"]}
        entry["requestBody"] = {"required": True, "content": content}
    return entry


async def read(request: Request, model: type[Model], *, missing_key: int = 401) -> Model:
    """Checks the key too, which some protocols put in the body."""
    fields = _form(request.scope["query_string"]) | await _body_fields(request)
    check_key(request, fields, missing_key)
    try:
        return model.model_validate({k: v for k, v in fields.items() if v is not None})
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        name = f"the field '{str(fault['loc'][0])[:40]}'" if fault["loc"] else "the request"
        raise Refusal(400, f"{name}: {_explanation(fault['type'], fault['msg'])}") from None


def _explanation(kind: str, message: str) -> str:
    own = {
        "missing": "it is missing",
        "extra_forbidden": "there is no such field",
        "string_pattern_mismatch": "expected a language code, such as de or pt-BR",
    }
    return own.get(kind) or message.removeprefix("Value error, ").replace("Input should", "it must")


def check_key(request: Request, fields: dict[str, Any], missing_key: int = 401) -> None:
    keys: Keys = request.app.state.keys
    offered = [fields.pop(name, None) for name in _KEY_FIELDS]
    if not keys:
        return
    scheme, _, credentials = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        offered.append(credentials.strip())
    elif scheme.lower() == "basic":  # for clients that can be given nothing but a URL
        with suppress(ValueError):
            offered.append(b64decode(credentials).decode().partition(":")[2])
    given = [key for key in offered if key and isinstance(key, str)]
    if not given:
        refusal = Refusal(missing_key, "an API key is needed, as a bearer token or in api_key")
        refusal.headers["WWW-Authenticate"] = "Bearer"
        raise refusal
    if not any(map(keys.accept, given)):
        raise Refusal(403, "the API key is wrong")


async def _body_fields(request: Request) -> dict[str, Any]:
    body, kind = await _body(request), request.headers.get("content-type", "").lower()
    if kind.startswith("multipart/form-data"):
        return await _multipart(request, body)
    # `curl -d` calls everything a form.
    if "json" not in kind and not body.lstrip().startswith((b"{", b"[")):
        return _form(body)
    try:
        fields = json.loads(body or b"{}")
    except json.JSONDecodeError as error:
        raise Refusal(400, f"the body is not valid JSON: {error}") from None
    except (ValueError, RecursionError):
        raise Refusal(400, "the body must be UTF-8 JSON of ordinary depth") from None
    if not isinstance(fields, dict):
        raise Refusal(400, "the body must be a JSON object")
    return fields


async def _body(request: Request) -> bytes:
    limit = service_of(request).limits.body_bytes
    is_too_large = int(request.headers.get("content-length") or 0) > limit
    body = bytearray()
    try:
        async with asyncio.timeout(_SECONDS_FOR_BODY):
            if not is_too_large:
                async for chunk in request.stream():  # a chunked body states no length
                    body += chunk
                    if is_too_large := len(body) > limit:
                        break
    except TimeoutError:
        raise Refusal(408, f"the body did not arrive within {_SECONDS_FOR_BODY} s") from None
    if is_too_large:
        raise Refusal(413, f"the body is over the limit of {limit:,} bytes")
    return bytes(body)


def _form(encoded: bytes) -> dict[str, Any]:
    try:
        return dict(parse_qsl(encoded.decode(), True, errors="strict", max_num_fields=_MOST_FIELDS))
    except ValueError:
        raise Refusal(400, f"a form must be UTF-8, with {_MOST_FIELDS} fields at most") from None


async def _multipart(request: Request, body: bytes) -> dict[str, Any]:
    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    try:
        again = Request(request.scope, receive)
        return dict(await again.form(max_files=0, max_fields=_MOST_FIELDS, max_part_size=len(body)))
    except (HTTPException, ValueError):
        raise Refusal(400, "the multipart form is malformed or holds a file") from None
