"""Translates posts, each from its own language."""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import tee
from pathlib import Path
from typing import NamedTuple

from preedit.editor import Editor, Names, as_list
from preedit.errors import PostError, PreeditError
from preedit.lang.codes import base_of, check_language, is_same_language
from preedit.lang.guess import with_script
from preedit.run.batches import run_batches
from preedit.run.routing import Languages, route
from preedit.translate.engine import Engine, Settings
from preedit.translate.engines import open_engine
from preedit.translate.glossary import glossary_key, path_for, read_glossary
from preedit.translate.memory import Memory
from preedit.translate.pair import PairTranslator, Translation

NO_ANSWER = "the engine gave no usable answer"


class SharedGlossary(NamedTuple):
    """A file for several targets, whose translations count only if it names their language."""

    path: Path


Glossary = str | Path | Mapping[str, str] | SharedGlossary | None


class Translator:
    """Translates posts as they are given. A `Pipeline` pre-edits them first.

    It opens the engine once for each source language: now if they are named, and with `auto` when
    a post needs it. Among several, a post in the target language comes back as it is.
    """

    def __init__(
        self,
        engine: str | Engine | None = None,
        *,
        target: str,
        source: Names = "en",
        terms: Names = (),
        glossary: Glossary = None,
        guidelines: Mapping[str, str] | None = None,
        copied: Editor | None = None,
        formality: str | None = None,
        beam: int = 1,
        url: str | None = None,
        whole: bool = False,
        cache: bool = True,
    ) -> None:
        check_language(target)
        self._languages = Languages(source)
        self.source, self.target = str(self._languages), target
        self.glossary = glossary_terms(glossary, self._languages, target)
        self._spec, self._terms, self._glossary = engine, as_list(terms), glossary
        self._settings = Settings(self.source, target, url, formality, beam, guidelines or {})
        self._copiers = copied.by_language() if copied else {}
        self._whole, self._caches = whole, cache
        self._pairs: dict[str, PairTranslator] = {}
        self._refusals: dict[str, PostError] = {}
        for code in () if self._languages.is_auto else _sources(self._languages, target):
            self._pair(code)

    @property
    def engine(self) -> Engine:
        """For the first source language."""
        return self._pair(_sources(self._languages, self.target)[0]).engine

    @property
    def sent(self) -> int:
        """How many texts the engine was asked for."""
        return sum(pair.memory.sent for pair in self._pairs.values())

    @property
    def signature(self) -> str:
        """Of the engines that have been opened so far."""
        opened = (self._pairs[source].signature for source in sorted(self._pairs))
        return " and ".join(opened) or f"{self.source}-{self.target}"

    def open_for(self, texts: Iterable[str], markup: str = "auto") -> None:
        """Opens the engines that these posts need, so that the signature is complete."""
        for source in {self._source_of(text, markup) for text in texts}:
            self._translate_from(markup, source, [])

    def reversed(self, engine: str | None) -> "Translator":
        """For the way back. The address is kept only if the engine is."""
        if len(self._languages.codes) > 1:
            raise PreeditError(
                "there is no one language to translate back into. Name it with --lang."
            )
        return Translator(
            engine,
            source=self.target,
            target=self.source,
            url=self._settings.url if engine == self._spec else None,
            cache=self._caches,
            whole=self._whole,
        )

    def translate(self, text: str, *, markup: str = "auto") -> str:
        return next(self.translate_many([text], markup=markup))

    def translate_many(self, texts: Iterable[str], *, markup: str = "auto") -> Iterator[str]:
        """Raises PostError for a post that fails or gets no answer, and warns of a partial one."""
        if isinstance(texts, str):
            raise TypeError("expected several posts, not one string")
        sent, posts = tee(texts)
        for outcome, post in zip(self.try_many(sent, markup=markup), posts, strict=True):
            if isinstance(outcome, PostError):
                raise outcome
            if outcome.is_unanswered(post):
                raise PostError(NO_ANSWER)
            if outcome.untranslated:
                warnings.warn(outcome.gaps, stacklevel=2)
            yield outcome.text

    def try_many(
        self, texts: Iterable[str], *, markup: str = "auto"
    ) -> Iterator[Translation | PostError]:
        """A post that fails gives its error and the rest go on."""

        def translate(batch: Sequence[str]) -> list[Translation | PostError]:
            sources = (self._source_of(text, markup) for text in batch)
            return route(batch, sources, partial(self._translate_from, markup))

        return run_batches(translate, texts, workers=1)

    def _source_of(self, text: str, markup: str) -> str:
        code = self._languages.of(text, markup)
        return with_script(code, text) if self._languages.is_auto else code

    def _translate_from(
        self, markup: str, source: str, texts: list[str]
    ) -> Sequence[Translation | PostError]:
        if source not in self._pairs and is_same_language(source, self.target):
            return [*map(Translation, texts)]
        if source not in self._refusals:
            try:
                self._pair(source)
            except PreeditError as error:
                self._refusals[source] = PostError(f"cannot translate from '{source}': {error}")
        if refusal := self._refusals.get(source):
            return [refusal if text.strip() else Translation(text) for text in texts]
        return self._pairs[source].translate(texts, markup)

    def _pair(self, source: str) -> PairTranslator:
        if source not in self._pairs:
            settings, spec = replace(self._settings, source=source), self._spec
            glossary = glossary_terms(self._glossary, Languages(source), self.target)
            engine = spec if isinstance(spec, Engine) else open_engine(spec, settings)
            memory, copied = Memory(engine, self._caches), self._copiers.get(base_of(source))
            pair = PairTranslator(memory, settings, self._terms, glossary, copied, self._whole)
            self._pairs[source] = pair
        return self._pairs[source]


def glossary_terms(glossary: Glossary, languages: Languages, target: str) -> dict[str, str]:
    """Of each language that the glossary has, which must be at least one."""
    if not isinstance(glossary, str | Path | SharedGlossary):
        return {glossary_key(term): text for term, text in (glossary or {}).items()}
    is_shared = isinstance(glossary, SharedGlossary)
    path = glossary.path if isinstance(glossary, SharedGlossary) else Path(glossary)
    terms: dict[str, str] = {}
    errors, sources = [], _sources(languages, target)
    for source in sources:
        try:
            file = path_for(path, source, target)
            terms |= read_glossary(file, source, target, is_named=is_shared)
        except PreeditError as error:
            errors.append(error)
    if len(errors) == len(sources):
        raise errors[0]
    return terms


def _sources(languages: Languages, target: str) -> list[str]:
    """If only the target is named, the engine is left to refuse it."""
    others = [code for code in languages.codes if not is_same_language(code, target)]
    return others or languages.codes
