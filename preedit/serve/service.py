"""What the service does, apart from any protocol."""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from preedit.editor import Editor
from preedit.edits import Result
from preedit.errors import PostError
from preedit.lang.codes import base_of, closest, is_same_language
from preedit.lang.guess import Guess
from preedit.pipeline import Pipeline
from preedit.run.routing import AUTO, Languages, numbers_by_language
from preedit.serve.channel import Channel, TranslationJob
from preedit.serve.detection import detect, trusted
from preedit.serve.editors import Editors, Switches
from preedit.serve.glossaries import Glossaries
from preedit.serve.lanes import Lane
from preedit.serve.limits import Limits, RateLimit, Refusal
from preedit.serve.pairs import Pair
from preedit.serve.suggestions import Suggestion, Suggestions
from preedit.serve.usage import Usage
from preedit.translate import EngineError, Translation
from preedit.translate.patience import EngineTimeout
from preedit.translate.translator import NO_ANSWER

_MOST_OPENED_AT_START = 50  # pairs
_SUGGESTIONS_PER_MINUTE = 600
_log = logging.getLogger(__name__)


class Served(NamedTuple):
    source: Guess
    preedited: Result
    translation: Translation | PostError


class Service:
    """Loads what the first requests will need. The pipeline's languages are the defaults."""

    def __init__(
        self,
        pipeline: Pipeline,
        pairs: Sequence[Pair],
        limits: Limits,
        suggestions: Suggestions | None = None,
    ) -> None:
        named = Languages(pipeline.language)
        self.main_language = base_of(named.codes[0])
        self.language = AUTO if len(named.codes) > 1 else self.main_language
        self._router = named if self.language == AUTO else Languages(AUTO)
        self.target, self.limits, self.suggestions = pipeline.target, limits, suggestions
        self.usage, self.editors = Usage(), Editors(pipeline)
        self.suggestion_rate = RateLimit(_SUGGESTIONS_PER_MINUTE, "suggestions")
        main = self.editors.build(self.main_language, self.target)
        self.markup = main.markup
        self._pipeline = replace(pipeline, protect=main.terms)  # for languages with no rules
        self.pairs: dict[str, dict[str, Pair]] = {}  # by source and target
        for pair in pairs:
            self.pairs.setdefault(pair.source, {})[pair.target] = pair
        glossary = Path(pipeline.glossary) if isinstance(pipeline.glossary, str | Path) else None
        self._glossaries = Glossaries(glossary, self.main_language, list(pairs))
        self._channels: dict[Pair, Channel] = {}
        self._detecting = Lane(threads=2, turn=self.limits.body_bytes)
        self._storing = Lane(threads=1, turn=1)
        for pair in sorted(pairs, key=lambda it: it.source != self.main_language)[
            :_MOST_OPENED_AT_START
        ]:
            code = self.pack_for(pair.source)
            self._open(pair, self.editors.build(code, pair.target) if code else None)
        detect(["a warm start"], self.markup)

    def pack_for(self, language: str) -> str | None:
        return base_of(language) if base_of(language) in self.editors.languages else None

    def close(self, seconds: float = 2) -> bool:
        """Ends the engines' programs. Tells whether any work was cut off."""
        lanes = [self._storing, *self.editors.lanes.values()]
        lanes += [channel.lane for channel in self._channels.values()]
        until = monotonic() + seconds
        for lane in lanes:
            lane.stop()
        for lane in lanes:
            lane.join(until)
        return any(lane.is_busy for lane in lanes)

    async def store(self, suggestion: Suggestion) -> int:
        store = self.suggestions
        assert store
        return (await self._storing.run(lambda _: [store.add(suggestion)], [suggestion.text]))[0]

    async def detect(self, texts: list[str], markup: str, are_related: bool = False) -> list[Guess]:
        job = partial(detect, markup=markup, are_related=are_related)
        return await self._detecting.run(job, texts)

    async def languages_of(
        self,
        texts: list[str],
        language: str,
        markup: str,
        expected: Sequence[str],
        are_related: bool = False,
    ) -> list[Guess]:
        self.limits.check(texts)
        if language != AUTO:
            return [Guess(language, 1.0)] * len(texts)
        return [trusted(guess, expected) for guess in await self.detect(texts, markup, are_related)]

    async def packs_of(self, texts: list[str], language: str, markup: str) -> list[str]:
        """For editing, where `auto` must choose as the library does."""
        self.limits.check(texts)
        if language != AUTO:
            return [language] * len(texts)
        tell = partial(self._router.of, markup=markup)
        return await self._detecting.run(lambda part: [*map(tell, part)], texts)

    def main_first(self, languages: Iterable[str]) -> list[str]:
        ranked = sorted(languages, key=lambda code: base_of(code) != self.main_language)
        return ranked or [self.main_language]

    async def edit(
        self,
        editor: Editor,
        texts: list[str],
        target: str | None,
        markup: str,
        switches: Switches,
    ) -> list[Result | PostError]:
        outcomes = await self.editors.edit(editor, texts, markup, switches)
        self.usage.edited[editor.rulebook.language.code, base_of(target or "")].add(texts)
        return outcomes

    async def translate(
        self, texts: list[str], source: str, target: str, markup: str, *, are_related: bool = False
    ) -> list[Served]:
        """A post that is in the target language already comes back as it is."""
        if not self.pairs:
            raise Refusal(400, "this service only pre-edits. Start it with --engine or --pair.")
        targets = {code for offered in self.pairs.values() for code in offered}
        if not closest(target, targets):
            raise Refusal(400, f"'{target}' is no target here. Offered: {_listed(targets)}")
        able = [code for code, offered in self.pairs.items() if closest(target, offered)]
        guesses = await self.languages_of(
            texts, source, markup, [*self.main_first(able), target], are_related
        )
        groups = [
            (self._pair(code, target, able), numbers)
            for code, numbers in numbers_by_language(guess.code for guess in guesses).items()
            if not is_same_language(code, target)
        ]
        results = [
            Served(guess, Result(text, text), Translation(text))
            for guess, text in zip(guesses, texts, strict=True)
        ]
        for pair, numbers in groups:
            outcomes = await self._through(pair, [texts[n] for n in numbers], markup)
            for number, outcome in zip(numbers, outcomes, strict=True):
                results[number] = Served(guesses[number], *outcome)
        return results

    def _pair(self, source: str, target: str, able: list[str]) -> Pair:
        if not (found := closest(source, able, any_script=True)):
            raise Refusal(
                400, f"'{source}' is no source for '{target}' here. Offered: {_listed(able)}"
            )
        return self.pairs[found][closest(target, self.pairs[found]) or target]

    def _open(self, pair: Pair, editor: Editor | None) -> Channel:
        channel = Channel(
            pair, self._pipeline, editor, self._glossaries, self.limits.engine_seconds
        )
        return self._channels.setdefault(pair, channel)

    async def _channel(self, pair: Pair) -> Channel:
        if not (channel := self._channels.get(pair)):
            code = self.pack_for(pair.source)
            editor = await self.editors.get(code, pair.target) if code else None
            return await asyncio.to_thread(self._open, pair, editor)
        if channel.is_stale:
            await asyncio.to_thread(channel.refresh)
        return channel

    async def _through(
        self, pair: Pair, texts: list[str], markup: str
    ) -> list[tuple[Result, Translation | PostError]]:
        counts = self.usage.translated[pair.source, pair.target]
        try:
            channel = await self._channel(pair)
            editor, translator = channel.tools
            results = [Result(text, text) for text in texts]
            if editor:  # a post on which a rule fails is still worth translating
                edited = zip(await self.editors.edit(editor, texts, markup), results, strict=True)
                results = [it if isinstance(it, Result) else raw for it, raw in edited]
            job = TranslationJob(translator, markup)
            outcomes = await channel.lane.run(job, [result.text for result in results])
            outcomes = [*map(_answered, results, outcomes)]
        except EngineError as error:
            counts.failures += 1
            _log.warning("error: %s: %s", pair, error.summary)
            if isinstance(error, EngineTimeout):
                raise Refusal(504, error.summary) from None
            raise Refusal(502, f"the engine for {pair} failed; the server's log says why") from None
        if all(isinstance(it, PostError) for it in outcomes):
            counts.failures += 1
            _log.warning("error: %s: %s", pair, outcomes[0])
        counts.untranslated += sum(
            isinstance(it, PostError) or bool(it.untranslated) for it in outcomes
        )
        counts.add(
            [t for t, it in zip(texts, outcomes, strict=True) if isinstance(it, Translation)]
        )
        return list(zip(results, outcomes, strict=True))


def _answered(given: Result, outcome: Translation | PostError) -> Translation | PostError:
    is_unanswered = isinstance(outcome, Translation) and outcome.is_unanswered(given.text)
    return PostError(NO_ANSWER) if is_unanswered else outcome


def _listed(codes: Iterable[str]) -> str:
    return ", ".join(sorted(codes))
