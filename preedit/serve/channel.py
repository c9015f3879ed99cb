"""All that translates one language pair."""

import logging
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from preedit.editor import Editor
from preedit.errors import PostError, PreeditError
from preedit.serve.glossaries import Glossaries
from preedit.serve.lanes import Lane
from preedit.serve.pairs import Pair
from preedit.translate import Translation, Translator
from preedit.translate.engine import Engine, Settings
from preedit.translate.engines import open_engine

_TURN = 5000  # characters
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class EngineOptions:
    glossary: Path | None = None
    formality: str | None = None
    beam: int = 1
    whole: bool = False
    cache: bool = False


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
        editor: Editor | None,
        terms: list[str],
        options: EngineOptions,
        glossaries: Glossaries,
        seconds: float,
    ) -> None:
        """`terms` are protected where there is no editor to name them."""
        self.pair, self._options, self._glossaries = pair, options, glossaries
        self._editor, self._terms = editor, editor.terms if editor else terms
        self._guidelines = editor.profile.guidelines if editor else {}
        settings = Settings(
            pair.source, pair.target, pair.url, options.formality, options.beam, self._guidelines
        )
        self._engine: Engine = open_engine(pair.engine, settings)
        self._engine.prepare()
        self.lane = Lane(
            threads=self._engine.most_callers,
            turn=_TURN,
            merges=self._engine.shares_batches,
            seconds=seconds,
        )
        self._version = glossaries.version(pair)
        self.tools = self._equip()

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
        copied = [name for name, action in self._guidelines.items() if action == "copy"]
        translator = Translator(
            self._engine,
            source=self.pair.source,
            target=self.pair.target,
            terms=self._terms,
            glossary=glossary,
            guidelines=self._guidelines,
            copied=editor.detecting(copied) if editor and copied else None,
            whole=self._options.whole,
            cache=self._options.cache,
        )
        return Tools(editor.protecting(glossary) if editor and glossary else editor, translator)
