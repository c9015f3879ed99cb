"""The editors that requests ask for, each compiled once."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

from preedit.dsl.profiles import DEFAULT, default_profile
from preedit.editor import Editor
from preedit.edits import Result
from preedit.errors import PostError
from preedit.lang.codes import base_of
from preedit.lang.language import language_codes
from preedit.pipeline import Pipeline
from preedit.run.routing import Languages
from preedit.serve.lanes import Lane

_TURN = 30_000  # characters
_LONG = "long posts"


class Switches(NamedTuple):
    """A request's changes to the server's choice of rules."""

    enable: frozenset[str] = frozenset()
    disable: frozenset[str] = frozenset()
    is_enabled_only: bool = False


@dataclass(frozen=True)
class EditJob:
    """Compares by value, so that a lane can tell which requests may share a batch."""

    editors: "Editors"
    editor: Editor
    markup: str
    switches: Switches

    def __call__(self, texts: list[str]) -> list[Result | PostError]:
        editor = self.editors.switched(self.editor, self.switches)
        return list(editor.try_many(texts, markup=self.markup))


class Editors:
    """A language's editors are built and run on its own thread."""

    def __init__(self, pipeline: Pipeline) -> None:
        self.languages = language_codes()
        self.lanes = {code: Lane(threads=1, turn=_TURN, merges=True) for code in self.languages}
        # A post cannot be cut into turns, so a very long one runs beside the others.
        self.lanes[_LONG] = Lane(threads=1, turn=_TURN)
        self.switched = lru_cache(32)(_switched)
        self._pipeline = replace(pipeline, glossary=None)  # each pair has its own
        self._named = {base_of(code) for code in Languages(pipeline.language).codes}
        self._named_editors = cache(
            lambda target: replace(self._pipeline, target=target).editor.by_language()
        )
        self._built: dict[tuple[str, str | None], Editor] = {}

    def build(self, language: str, target: str | None) -> Editor:
        key = language, _deciding_target(base_of(target or ""))
        if key not in self._built:
            self._built[key] = _warmed(self._new(*key))
        return self._built[key]

    def _new(self, language: str, target: str | None) -> Editor:
        if language in self._named:
            return self._named_editors(target)[language]
        # These options name the rules of --lang.
        plain = replace(self._pipeline, profile=None, rules=(), only=(), enable=(), disable=())
        return replace(plain, language=language, target=target).editor

    async def get(self, language: str, target: str | None) -> Editor:
        if editor := self._built.get((language, _deciding_target(base_of(target or "")))):
            return editor
        return (await self.lanes[language].run(lambda _: [self.build(language, target)], [""]))[0]

    async def edit(
        self, editor: Editor, texts: list[str], markup: str, switches: Switches | None = None
    ) -> list[Result | PostError]:
        job = EditJob(self, editor, markup, switches or Switches())
        is_long = any(len(text) > _TURN for text in texts)
        return await self.lanes[_LONG if is_long else editor.rulebook.language.code].run(job, texts)


@cache
def _deciding_target(code: str) -> str | None:
    """Targets with no profile of their own share an editor."""
    return None if default_profile(code) == DEFAULT else code


def _switched(editor: Editor, switches: Switches) -> Editor:
    standing = set() if switches.is_enabled_only else set(editor.enabled)
    rules = (standing | switches.enable) - switches.disable
    return editor if rules == set(editor.enabled) else editor.with_rules(rules)


def _warmed(editor: Editor) -> Editor:
    """The rules' examples load the parser and the word lists, which no request should wait for."""
    examples = (next(iter(editor.rulebook[rule].examples), "") for rule in editor.enabled)
    list(editor.try_many(examples))
    return editor
