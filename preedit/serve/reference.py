"""The page at /docs. Its addresses are relative, so it works under any proxy's path prefix."""

from functools import partial
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.staticfiles import StaticFiles

from preedit.lang.codes import base_of
from preedit.serve.gate import KEY_VARIABLE
from preedit.serve.service import Service
from preedit.translate.engines.probe import probe_sentence

_STATIC = "static-offline-docs"


def add_reference(app: FastAPI, service: Service) -> None:
    """After all other routes."""
    page = partial(
        get_swagger_ui_html,
        title=app.title,
        openapi_url="openapi.json",
        swagger_js_url=f"{_STATIC}/swagger-ui-bundle.js",
        swagger_css_url=f"{_STATIC}/swagger-ui.css",
        swagger_favicon_url=f"{_STATIC}/favicon.png",
        swagger_ui_parameters={"validatorUrl": None, "defaultModelsExpandDepth": 0},
    )
    app.add_route("/docs", lambda request: page(), include_in_schema=False)
    app.mount(f"/{_STATIC}", StaticFiles(packages=[("fastapi_offline", "static")]))
    schema = app.openapi()
    schema["servers"] = [{"url": "."}]
    scheme = {"type": "http", "scheme": "bearer", "description": f"If {KEY_VARIABLE} is set."}
    schema["components"]["securitySchemes"] = {"key": scheme}
    _fit_examples(schema["paths"], service)


def _fit_examples(paths: dict[str, Any], service: Service) -> None:
    """Gives each example a pair that this server offers."""
    if not service.pairs:
        return
    source = service.main_first(service.pairs)[0]
    targets = service.pairs[source]
    target = service.target if service.target in targets else next(iter(targets))
    text = "Thx, see u tmrw" if base_of(source) == "en" else probe_sentence(source) or "…"
    examples = {
        "/v1/edit": {"text": "Thx, see u tmrw", "language": "en", "target": target},
        "/v1/translate": {"text": text, "language": source, "target": target},
        "/translate": {"q": text, "source": source, "target": target, "format": "text"},
        "/suggest": {"q": "a term", "s": "its translation", "source": source, "target": target},
    }
    for path, example in examples.items():
        for body in paths[path]["post"]["requestBody"]["content"].values():
            body["schema"]["examples"] = [example]
            for name, value in example.items():
                body["schema"]["properties"][name]["examples"] = [value]
