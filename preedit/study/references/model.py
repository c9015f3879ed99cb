"""What a collection of references is made of."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from preedit.lang.codes import language_name
from preedit.study.model import (
    MAX_COMMENT_LENGTH,
    MAX_TEXT_LENGTH,
    StudyError,
    check_rater_names,
    rater_names,
    well_formed,
)

TRANSLATE, REVIEW = STAGES = "translate", "review"
HIGH, REASONABLE, LOW = CONFIDENCES = "high", "reasonable", "low"
SKIPPED, OTHER_LANGUAGE = "skipped", "other_language"
USABLE = (HIGH, REASONABLE)

SET_SIZE = 5
MAX_POSTS = 200_000
MAX_LENGTHS = {"text": 2 * MAX_TEXT_LENGTH, "comment": MAX_COMMENT_LENGTH}
_CHOICES = {"language": ("", "yes", "no"), "confidence": ("", *CONFIDENCES)}


@dataclass(frozen=True, kw_only=True)
class CollectionPlan:
    """The arguments mirror the options of `preedit study collect`."""

    target: str
    language: str = "en"
    title: str = ""
    items: int | None = None  # None takes every post
    translators: Sequence[str] = ("rater1", "rater2")
    reviewers: Sequence[str] = ()  # empty if every translator reviews
    seed: int = 1
    guidelines: str = ""
    labels: str = "references-en"

    def __post_init__(self) -> None:
        for code in (self.language, self.target):
            language_name(code)
            if not re.fullmatch(r"[A-Za-z]+([-_][A-Za-z0-9]+)*", code):  # it ends file names
                raise StudyError(f"'{code}' is no language code. Use one such as de or pt-BR.")
        if self.language.lower() == self.target.lower():
            raise StudyError(f"the posts' language and the target are both '{self.target}'")
        vars(self)["translators"] = rater_names(self.translators)
        vars(self)["reviewers"] = rater_names(self.reviewers, self.translators)
        check_rater_names(self.translators)
        check_rater_names([*self.translators, *(set(self.reviewers) - set(self.translators))])
        if len(self.translators) == 1 and set(self.reviewers) == set(self.translators):
            raise StudyError("nobody reviews their own translations. Name another reviewer.")


@dataclass(frozen=True)
class Entry:
    """What a translator or a reviewer says about a post."""

    text: str = ""
    language: str = ""  # whether the post is in the expected one: yes or no
    confidence: str = ""
    is_skipped: bool = False
    comment: str = ""

    def changed(self, changes: Mapping[str, Any]) -> "Entry":
        """Changes come from a browser, so not even their types are taken on trust."""
        types = {field.name: field.type for field in fields(self)}
        for name, value in changes.items():
            if type(value) is not types.get(name) or value not in _CHOICES.get(name, [value]):
                raise StudyError("this is not a valid entry")
            if name in MAX_LENGTHS and len(value) > MAX_LENGTHS[name]:
                raise StudyError(f"a {name} may have {MAX_LENGTHS[name]:,} characters at most")
        texts = {name: well_formed(changes[name]) for name in MAX_LENGTHS if name in changes}
        return replace(self, **{**changes, **texts})

    @property
    def outcome(self) -> str:
        """A column of the paper's Table 2, or empty while something is missing."""
        if self.language == "no":
            return OTHER_LANGUAGE
        if self.is_skipped:
            return SKIPPED
        return self.confidence if self.language and self.text.strip() else ""
