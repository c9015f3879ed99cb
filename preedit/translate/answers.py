"""Tells a translation from the other things that engines answer."""

import re
from http import HTTPStatus

from preedit.errors import PostError

_REASONING = r"think|thinking|thought|reasoning"
_REASONING_START = re.compile(rf"<(?:{_REASONING})>|\[THINK\]|<\|channel\|>analysis", re.I)
_REASONING_END = re.compile(
    rf"</(?:{_REASONING})>|\[/THINK\]|<\|channel\|>final<\|message\|>", re.I
)
_PAGE_TAG = re.compile(r"<[!?]?(doctype|xml|html|head|title|body|h1|center)[\s>]", re.I)
_PHRASES = "|".join(re.escape(status.phrase) for status in HTTPStatus if status >= 400)
_STATUS_LINE = re.compile(rf"\b([45]\d\d)\W{{1,3}}(?:{_PHRASES})", re.I)
_JSON_ERROR = re.compile(r'\s*\{\s*"(?:errors?|detail|message)"\s*:')


def usable(source: str, answer: str) -> str | PostError:
    """The answer without any reasoning before it. What the source itself says is no fault."""
    ends = [*_REASONING_END.finditer(answer)]
    if ends and (surplus := len(ends) - len(_REASONING_END.findall(source))) > 0:
        answer = answer[ends[surplus - 1].end() :].strip()
        if not answer:
            return PostError("the engine answered with reasoning and no translation")
    if _REASONING_START.search(answer) and not _REASONING_START.search(source):
        return PostError("the engine answered with reasoning and no translation")
    if _is_error_page(source, answer):
        return PostError("the engine answered with an error page")
    return answer


def _is_error_page(source: str, answer: str) -> bool:
    signs = _PAGE_TAG.findall(answer) + _STATUS_LINE.findall(answer)
    if any(sign.lower() not in source.lower() for sign in set(signs)):
        return True
    return bool(_JSON_ERROR.match(answer)) and "{" not in source
