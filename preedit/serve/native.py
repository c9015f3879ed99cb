"""preedit's own endpoints, which also return the edits."""

from collections.abc import Collection
from importlib.metadata import version
from typing import Any, Literal, Self

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field, model_validator

from preedit.edits import Result
from preedit.errors import PostError, suggest
from preedit.lang.codes import is_language
from preedit.run.routing import AUTO, numbers_by_language
from preedit.serve.editors import Switches
from preedit.serve.limits import Refusal
from preedit.serve.service import Service
from preedit.serve.wire import LanguageCode, answer, check_key, described, read, service_of

router = APIRouter(tags=["preedit"])
VERSION = version("preedit")


class Posts(BaseModel):
    text: str | None = Field(None, description="One post. Give this or `texts`.")
    texts: list[str] | None = Field(None, description="A batch, answered in `results`, in order.")
    language: LanguageCode | None = Field(None, description="Or `auto`. Default: `--lang`.")
    target: LanguageCode | None = Field(None, description="Default: the first `--target`.")
    markup: Literal["auto", "plain", "markdown", "html", "rendered", "bbcode"] | None = None

    model_config = ConfigDict(
        extra="forbid",
        json_schema_extra={"examples": [{"text": "Thx, see u tmrw", "target": "de"}]},
    )

    @model_validator(mode="after")
    def _has_posts(self) -> Self:
        if (self.text is None) == (self.texts is None):
            raise ValueError("give either 'text', with one post, or 'texts', with a list")
        return self

    @property
    def posts(self) -> list[str]:
        return self.texts or [] if self.text is None else [self.text]


class PostsToEdit(Posts):
    enable: list[str] = Field([], max_length=1000, description="Ids of rules to switch on.")
    disable: list[str] = Field([], max_length=1000, description="Ids of rules to switch off.")


class Edit(BaseModel):
    """`old`, from `start` to `end` of the post in code points, becomes `new`."""

    start: int
    end: int
    old: str
    new: str
    rules: list[str]


class Edited(BaseModel):
    language: str
    preedited: str
    edits: list[Edit]
    error: str | None = Field(None, description="Only in a batch, for a post that failed.")


class Translated(Edited):
    translated: str | None
    untranslated: list[str] = Field(description="Prose for which the engine gave nothing.")


class EditedBatch(BaseModel):
    results: list[Edited]


class TranslatedBatch(BaseModel):
    results: list[Translated]


@router.post("/v1/edit", response_model=Edited | EditedBatch, openapi_extra=described(PostsToEdit))
async def edit(request: Request) -> Response:
    """Pre-edits one post or a batch. With `auto`, a language without rules is left as it is."""
    service, given = service_of(request), await read(request, PostsToEdit)
    texts, markup = given.posts, given.markup or service.markup
    language, target = given.language or service.language, given.target or service.target
    packs = service.editors.languages
    if language != AUTO and not service.pack_for(language):
        raise Refusal(400, f"there are no rules for '{language}', only for {', '.join(packs)}")
    if given.target and not is_language(given.target):
        raise Refusal(400, f"unknown target '{target}'. Use an ISO 639-1 code, such as de or ja.")
    codes = await service.packs_of(texts, language, markup)
    results = [_entry(code, Result(text, text)) for code, text in zip(codes, texts, strict=True)]
    for code, numbers in numbers_by_language(codes).items():
        if pack := service.pack_for(code):
            editor = await service.editors.get(pack, target)
            switches = _switches(given, editor.rulebook.rules, is_strict=language != AUTO)
            posts = [texts[number] for number in numbers]
            outcomes = await service.edit(editor, posts, target, markup, switches)
            for number, outcome in zip(numbers, outcomes, strict=True):
                if isinstance(outcome, PostError):
                    results[number]["error"] = str(outcome)
                else:
                    results[number] = _entry(code, outcome)
    return _one_or_all(given, results, failure=422)


@router.post(
    "/v1/translate", response_model=Translated | TranslatedBatch, openapi_extra=described(Posts)
)
async def translate(request: Request) -> Response:
    """Pre-edits and translates one post or a batch."""
    service, given = service_of(request), await read(request, Posts)
    language, markup = given.language or service.language, given.markup or service.markup
    results = []
    for post in await service.translate(given.posts, language, _target(service, given), markup):
        entry, outcome = _entry(post.source.code, post.preedited), post.translation
        if isinstance(outcome, PostError):
            entry |= {"translated": None, "untranslated": [], "error": str(outcome)}
        else:
            entry |= {"translated": outcome.text, "untranslated": outcome.untranslated}
        results.append(entry)
    return _one_or_all(given, results, failure=502)


@router.get("/v1/stats", openapi_extra=described(None))
async def stats(request: Request) -> Response:
    """Requests, posts, words and characters by language pair, since the service started."""
    check_key(request, dict(request.query_params))
    return answer(service_of(request).usage.to_dict())


@router.head("/health", include_in_schema=False)
@router.get("/health")
async def health() -> Response:
    """Answers once the rules and models are loaded. It calls no engine."""
    return answer({"status": "ok", "version": VERSION})


def _target(service: Service, given: Posts) -> str:
    if service.pairs and not (given.target or service.target):
        raise Refusal(400, "the field 'target': it is missing")
    return given.target or service.target or ""


def _switches(given: PostsToEdit, known: Collection[str], *, is_strict: bool) -> Switches:
    """With `auto`, an id may belong to another language's rules."""
    for rule in (*given.enable, *given.disable) if is_strict else ():
        if rule not in known:
            raise Refusal(400, f"unknown rule '{rule[:80]}'. {suggest(rule[:80], known)}")
    return Switches(
        frozenset(filter(known.__contains__, given.enable)),
        frozenset(filter(known.__contains__, given.disable)),
    )


def _entry(language: str, result: Result) -> dict[str, Any]:
    edits = [edit.to_dict() for edit in result.edits]
    return {"language": language, "preedited": result.text, "edits": edits}


def _one_or_all(given: Posts, results: list[dict[str, Any]], failure: int) -> Response:
    if given.text is None:
        return answer({"results": results})
    if "error" in results[0]:
        raise Refusal(failure, results[0]["error"])
    return answer(results[0])
