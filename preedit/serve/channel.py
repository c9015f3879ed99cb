"""All that translates one language pair."""

import logging
from dataclasses import dataclass, replace
from typing import NamedTuple

from preedit.editor import Editor
from preedit.errors import PostError, PreeditError
from preedit.pipeline import Pipeline
from preedit.serve.glossaries import Glossaries
from preedit.serve.lanes import Lane
from preedit.serve.pairs import Pair
from preedit.translate import Translation, Translator

_TURN = 5000  # characters
_log = logging.getLogger(__name__)


class Tools(NamedTuple):
    editor: Editor | None  # None where the source language has no rules
    translator: Translator


@dataclass(frozen=True)
class TranslationJob:
    translator: Translator
    markup: str

    def __call__(self, texts: list[str]) -> list[Translation | PostError]:
        return list(self.translator.try_many(texts, markup=self.markup))


class Channel:
    def __init__(
        self,
        pair: Pair,
        pipeline: Pipeline,
        editor: Editor | None,
        glossaries: Glossaries,
        seconds: float,
    ) -> None:
        self.pair, self._editor, self._glossaries = pair, editor, glossaries
        self._pipeline = replace(
            pipeline, target=pair.target, engine=pair.engine, engine_url=pair.url
        )
        self._version = glossaries.version(pair)
        self.tools = self._equip()
        engine = self.tools.translator.engine
        engine.prepare()
        self._pipeline = replace(self._pipeline, engine=engine)  # outlasts a change of glossary
        self.lane = Lane(
            threads=engine.most_callers, turn=_TURN, merges=engine.shares_batches, seconds=seconds
        )

    @property
    def is_stale(self) -> bool:
        return self._version != self._glossaries.version(self.pair)

    def refresh(self) -> None:
        """Takes up a changed glossary. A faulty one leaves the last good one in force."""
        if (version := self._glossaries.version(self.pair)) != self._version:
            try:
                self.tools = self._equip()
            except PreeditError as error:
                _log.warning("warning: the earlier glossary stays in force. %s", error)
            self._version = version

    def _equip(self) -> Tools:
        editor, glossary = self._editor, self._glossaries.read(self.pair)
        pipeline = replace(self._pipeline, glossary=glossary)
        translator = pipeline.translator_after(editor, self.pair.source)
        return Tools(editor.protecting(glossary) if editor and glossary else editor, translator)
