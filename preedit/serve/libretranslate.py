"""LibreTranslate's protocol, which Mastodon and many forums speak."""

from collections.abc import Sequence
from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from preedit.errors import PostError
from preedit.lang.codes import SPELLINGS, closest, is_language, language_name
from preedit.lang.guess import Guess
from preedit.run.routing import AUTO
from preedit.serve.detection import trusted
from preedit.serve.formats import declared_html, declared_text
from preedit.serve.gate import client_of
from preedit.serve.limits import Refusal
from preedit.serve.service import Service
from preedit.serve.suggestions import MOST_CHARACTERS, Suggestion
from preedit.serve.wire import LanguageCode, answer, described, read, service_of

router = APIRouter(tags=["LibreTranslate"])

_MEDIA_TYPES = "application/json", "application/x-www-form-urlencoded"
_MISSING_KEY = 400


class Text(BaseModel):
    q: str | list[str] = Field(examples=["Thx, see u tmrw"])

    @property
    def texts(self) -> list[str]:
        return [self.q] if isinstance(self.q, str) else self.q


class TextToTranslate(Text):
    source: LanguageCode = Field(description="Or `auto`.", examples=["en"])
    target: LanguageCode = Field(examples=["de"])
    format: Literal["text", "html", ""] = "text"
    alternatives: int = Field(0, description="None are ever offered.")


class BetterTranslation(BaseModel):
    q: str = Field(description="The term or text in the source language.", examples=["save game"])
    s: str = Field(description="The better translation.", examples=["Spielstand"])
    source: LanguageCode = Field(examples=["en"])
    target: LanguageCode = Field(examples=["de"])
    translated: str = Field("", description="The translation that the reader was shown.")


class Detection(BaseModel):
    language: str
    confidence: float = Field(description="From 0 to 100.")


class TranslatedText(BaseModel):
    translatedText: str | list[str] = Field(description="Shaped like `q`.")
    detectedLanguage: Detection | list[Detection] | None = Field(None, description="With `auto`.")
    untranslated: list[str] | list[list[str]] | None = Field(
        None, description="Only if there is any: prose that is still in the source language."
    )


class Offer(BaseModel):
    code: str
    name: str
    targets: list[str]


@router.post(
    "/translate",
    response_model=TranslatedText,
    openapi_extra=described(TextToTranslate, *_MEDIA_TYPES),
)
async def translate(request: Request) -> Response:
    """Pre-edits and translates."""
    service = service_of(request)
    given = await read(request, TextToTranslate, missing_key=_MISSING_KEY)
    service.limits.check(given.texts)
    if given.format == "html":
        markup = declared_html(given.q) if isinstance(given.q, str) else "rendered"
    else:
        markup = declared_text(given.texts) if service.markup == "auto" else service.markup
    posts = await service.translate(
        given.texts, given.source, given.target, markup, are_related=True
    )
    texts, untranslated = [], []
    for post in posts:
        if isinstance(post.translation, PostError):  # the protocol cannot fail one text alone
            raise Refusal(502, str(post.translation))
        texts.append(post.translation.text)
        untranslated.append(post.translation.untranslated)
    lists: dict[str, Sequence[object]] = {"translatedText": texts}
    if any(untranslated):
        lists["untranslated"] = untranslated
    if given.source == AUTO:
        lists["detectedLanguage"] = [_detection(service, post.source) for post in posts]
    if given.alternatives > 0:
        lists["alternatives"] = [[] for _ in posts]
    return answer({k: v[0] for k, v in lists.items()} if isinstance(given.q, str) else lists)


@router.get("/languages", response_model=list[Offer])
async def languages(request: Request) -> Response:
    """The pairs on offer. It needs no key, because Mastodon sends none."""
    offers = _offers(service_of(request))
    return answer(
        [
            {"code": code, "name": language_name(code, with_script=True), "targets": targets}
            for code, targets in sorted(offers.items())
        ]
    )


@router.post(
    "/detect", response_model=list[Detection], openapi_extra=described(Text, *_MEDIA_TYPES)
)
async def detect(request: Request) -> Response:
    """Names the language of the prose, leaving out markup, code and links."""
    service, given = service_of(request), await read(request, Text, missing_key=_MISSING_KEY)
    service.limits.check(given.texts)
    text = "\n\n".join(given.texts)[: service.limits.characters]
    (guess,) = await service.detect([text], service.markup)
    return answer([_detection(service, trusted(guess, [service.main_language, guess.code]))])


@router.post("/suggest", openapi_extra=described(BetterTranslation, *_MEDIA_TYPES))
async def suggest(request: Request) -> Response:
    """Stores a reader's better translation. Nothing changes until the owner accepts it."""
    service = service_of(request)
    given = await read(request, BetterTranslation, missing_key=_MISSING_KEY)
    if not service.suggestions:
        raise Refusal(403, "this service takes no suggestions")
    if max(map(len, (given.q, given.s, given.translated))) > MOST_CHARACTERS:
        raise Refusal(413, f"a text is over the limit of {MOST_CHARACTERS:,} characters")
    if not (given.q.strip() and given.s.strip()):
        raise Refusal(400, "the fields 'q' and 's' must not be empty")
    (source,) = await service.languages_of(
        [given.q], given.source, service.markup, service.main_first(service.pairs)
    )
    for code in (source.code, given.target):
        if not is_language(code):
            raise Refusal(400, f"unknown language '{code}'. Use an ISO 639-1 code, such as de.")
    service.suggestion_rate.spend(client_of(request.scope))
    # Under the codes of the pair that serves them, so that they reach its glossary.
    code = closest(source.code, service.pairs, any_script=True) or source.code.lower()
    target = closest(given.target, service.pairs.get(code, ())) or given.target.lower()
    suggestion = Suggestion(code, target, given.q, given.s, given.translated)
    return answer({"success": True, "id": await service.store(suggestion)})


def _codes(service: Service) -> set[str]:
    return {*service.pairs, *(code for targets in service.pairs.values() for code in targets)}


def _offers(service: Service) -> dict[str, list[str]]:
    """Each code's targets. Discourse looks for its own spellings, so those are listed too."""
    codes = _codes(service)
    spelt = {own: code for own in SPELLINGS["Discourse"] if (code := closest(own, codes))}
    spelt |= {code: code for code in codes}
    return {
        name: sorted(it for it in spelt if spelt[it] in service.pairs.get(code, ()))
        for name, code in spelt.items()
    }


def _detection(service: Service, guess: Guess) -> dict[str, object]:
    """As `/languages` spells it, since clients look it up there."""
    code = closest(guess.code, _codes(service), any_script=True) or guess.code
    return {"confidence": round(100 * guess.confidence, 1), "language": code}
