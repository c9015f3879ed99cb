"""LanguageTool's protocol, through which editors' plug-ins offer the edits to authors."""

import asyncio
import json
from itertools import islice
from typing import Any, Self

from babel import Locale
from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field, model_validator

from preedit.dsl.rulebook import Rulebook
from preedit.dsl.rulefile import Rule
from preedit.editor import Editor
from preedit.edits import Result
from preedit.errors import PostError
from preedit.lang.codes import base_of, closest
from preedit.run.routing import AUTO
from preedit.serve.annotation import AnnotatedText, Piece
from preedit.serve.editors import Switches
from preedit.serve.limits import Refusal
from preedit.serve.matches import Utf16, matches_of
from preedit.serve.native import VERSION
from preedit.serve.wire import LanguageCode, answer, described, read, service_of

router = APIRouter(prefix="/v2", tags=["LanguageTool"])

# Plug-ins ask for these, and refuse a code that is not listed. The rules are the same for all.
_REGIONS = {"en": "US GB AU CA NZ ZA", "de": "DE AT CH", "fr": "FR BE CA CH"}
# LanguageTool's category and issue type for a phenomenon. Plug-ins colour by them.
_KINDS = {
    "spelling": ("TYPOS", "misspelling"),
    "grammar": ("GRAMMAR", "grammar"),
    "capitalisation": ("CASING", "typographical"),
    "punctuation": ("PUNCTUATION", "typographical"),
}
_STYLE = "STYLE", "style"
_MOST_MATCHES = 5000
_CONTEXT = 40  # characters on each side
_SOFTWARE = {
    "name": "preedit",
    "version": VERSION,
    "buildDate": "",
    "apiVersion": 1,
    "premium": False,
    "status": "",
}
_FORM = "application/x-www-form-urlencoded"


class Check(BaseModel):
    language: LanguageCode = Field(description="Or `auto`.", examples=["en-US"])
    text: str | None = Field(None, examples=["Thx, see u tmrw"])
    data: str | None = Field(
        None, description="In place of `text`: JSON with `annotation`.", examples=[""]
    )
    preferredVariants: str = Field("", max_length=1000)
    enabledRules: str = ""
    disabledRules: str = ""
    enabledCategories: str = ""
    disabledCategories: str = ""
    enabledOnly: bool = False
    mode: str = "all"

    @model_validator(mode="after")
    def _has_text(self) -> Self:
        if bool(self.text) == bool(self.data) and (self.data or self.text is None):
            raise ValueError("give either 'text' or 'data'")
        return self


@router.get("/check", include_in_schema=False)
@router.post("/check", openapi_extra=described(Check, _FORM))
async def check(request: Request) -> Response:
    """Each edit as a match with one replacement. Offsets count UTF-16 units, markup included."""
    service, given = service_of(request), await read(request, Check)
    annotated = AnnotatedText(_pieces(given.data) if given.data else [Piece(given.text or "")])
    # A client that has markup says so in `data`.
    texts, markup = [annotated.text], "plain" if service.markup == "auto" else service.markup
    packs = service.main_first(service.editors.languages)
    (guess,) = await service.languages_of(texts, given.language, markup, packs)
    pack = service.pack_for(guess.code)
    if not pack and given.language != AUTO:
        raise Refusal(
            400, f"there are no rules for '{given.language}', only for {', '.join(packs)}"
        )
    matches = []
    # The browser add-on asks twice, and would show each match twice.
    if pack and given.mode != "textLevelOnly":
        editor = await service.editors.get(pack, service.target)
        switches = _switches(given, editor)
        (result,) = await service.edit(editor, texts, service.target, markup, switches)
        if isinstance(result, PostError):
            raise Refusal(422, str(result))
        if result.edits:
            matches = await asyncio.to_thread(_matches, result, annotated, editor.rulebook)
    code = guess.code
    if given.language == AUTO:
        variants = [*_names(given.preferredVariants), *_regional(code)]
        code = next((variant for variant in variants if closest(code, [variant])), code)
    language = {"name": _display_name(code), "code": code}
    return answer(
        {
            "software": _SOFTWARE,
            "warnings": {"incompleteResults": len(matches) > _MOST_MATCHES},
            "language": language
            | {"detectedLanguage": language | {"confidence": guess.confidence}},
            "matches": matches[:_MOST_MATCHES],
        }
    )


@router.get("/languages")
async def languages(request: Request) -> Response:
    """The languages that have rules. It needs no key."""
    packs = service_of(request).editors.languages
    codes = [code for pack in packs for code in (pack, *_regional(pack))]
    return answer([{"name": _display_name(c), "code": base_of(c), "longCode": c} for c in codes])


@router.get("/maxtextlength", response_class=PlainTextResponse)
async def max_text_length(request: Request) -> str:
    """The limit on a text's characters."""
    return str(service_of(request).limits.characters)


def _regional(code: str) -> list[str]:
    return [f"{code}-{region}" for region in _REGIONS.get(code, "").split()]


def _display_name(code: str) -> str:
    region = code.partition("-")[2]
    name = Locale("en").languages.get(base_of(code), code)
    return f"{name} ({region})" if region else str(name)


def _pieces(data: str) -> list[Piece]:
    try:
        fields = json.loads(data)
        if ("text" in fields) == ("annotation" in fields):
            raise ValueError
        nodes = fields["annotation"] if "annotation" in fields else [{"text": fields["text"]}]
        return [_piece(node) for node in nodes]
    except (ValueError, TypeError, AttributeError, RecursionError):
        raise Refusal(
            400,
            "'data' must be JSON with either 'text' or 'annotation', a list of objects that have "
            "either 'text' or 'markup'",
        ) from None


def _piece(node: dict[str, Any]) -> Piece:
    match node.get("text"), node.get("markup"), node.get("interpretAs") or "":
        case str(text), None, "":
            return Piece(text)
        case None, str(markup), str(reads_as):
            return Piece(markup, reads_as)
    raise ValueError


def _names(listed: str) -> list[str]:
    return [name.strip() for name in listed.split(",")]


def _kind(rule: Rule) -> tuple[str, str]:
    return _KINDS.get(rule.phenomenon, _STYLE)


def _switches(given: Check, editor: Editor) -> Switches:
    """Plug-ins also send the ids of LanguageTool's own rules, which mean nothing here."""
    rules = editor.rulebook.rules

    def chosen(ids: str, categories: str) -> frozenset[str]:
        kinds = set(_names(categories))
        # A category switches on no rule that the owner's profile leaves off.
        by_kind = (rule for rule in editor.enabled if _kind(rules[rule])[0] in kinds)
        return frozenset((*by_kind, *(rules.keys() & _names(ids))))

    return Switches(
        chosen(given.enabledRules, given.enabledCategories),
        chosen(given.disabledRules, given.disabledCategories),
        given.enabledOnly,
    )


def _matches(result: Result, annotated: AnnotatedText, rulebook: Rulebook) -> list[dict[str, Any]]:
    source, units = annotated.source, Utf16(annotated.source)
    matches = []
    for edit, sentence in islice(matches_of(result, annotated, rulebook), _MOST_MATCHES + 1):
        rules = [rulebook[rule] for rule in edit.rules]
        category, issue_type = _kind(rules[0])
        start, end = max(edit.start - _CONTEXT, 0), edit.end + _CONTEXT
        before, after = "..." * (start > 0), "..." * (end < len(source))
        length = units(edit.end) - units(edit.start)
        matches.append(
            {
                "message": " ".join(map(_summary, rules)),
                "shortMessage": "",
                "replacements": [{"value": edit.new}],
                "offset": units(edit.start),
                "length": length,
                "context": {
                    "text": before + source[start:end].replace("\n", " ") + after,
                    "offset": len(before) + units(edit.start) - units(start),
                    "length": length,
                },
                "sentence": sentence,
                "type": {"typeName": "Hint" if issue_type == "style" else "Other"},
                "rule": {
                    "id": rules[0].id,
                    "description": _summary(rules[0]),
                    "issueType": issue_type,
                    "category": {"id": category, "name": category.capitalize()},
                },
                # While a sentence is being typed, its missing full stop is no fault.
                "ignoreForIncompleteSentence": category == "PUNCTUATION",
                "contextForSureMatch": -(category == "PUNCTUATION"),
            }
        )
    return matches


def _summary(rule: Rule) -> str:
    return " ".join(rule.about.split())
