"""Translates the versions of a corpus, and compares them."""

import random
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from preedit.editor import Editor
from preedit.errors import PreeditError
from preedit.evaluate.compare import BOOTSTRAP, Pairs, compare_rules, compare_systems
from preedit.evaluate.corpus import Corpus
from preedit.evaluate.findings import HUMAN, PREEDITED, PRUNED, RAW, RuleEffects, Selection
from preedit.evaluate.report import EvaluationReport
from preedit.evaluate.scoring import Sample, Scorer
from preedit.evaluate.translations import Translations
from preedit.evaluate.variants import Changes, Variants


class Experiment:
    """Without `translations`, only the corpus's ready translations are compared."""

    def __init__(
        self,
        corpus: Corpus,
        editor: Editor,
        translations: Translations | None,
        *,
        by_rule: bool = True,
    ) -> None:
        self._corpus, self._editor, self._translations = corpus, editor, translations
        self._by_rule = by_rule
        self._posts: Sequence[object] = corpus.post_ids

    @cached_property
    def _variants(self) -> Variants:
        return Variants(self._editor, self._corpus.sources, by_rule=self._by_rule)

    def sources(self) -> list[str]:
        """Each distinct text that needs translating."""
        versions = [*(text for _, text in self._variants), *(self._corpus.human or ())]
        return [text for text in dict.fromkeys(versions) if text.strip()]

    @cached_property
    def _translated(self) -> dict[str, str]:
        assert self._translations
        sources = self.sources()
        found = self._translations.look_up(sources)
        if missing := [text for text in sources if text not in found]:
            raise PreeditError(
                f"{len(missing):,} texts have no translation, such as {missing[0][:80]!r}. "
                "Export again with the same sources and rule options."
            )
        return found

    def _samples(self, versions: Iterable[tuple[int, str]], system: str = "") -> list[Sample]:
        return [Sample(n, text, self._translated.get(text, ""), system) for n, text in versions]

    @cached_property
    def _systems(self) -> dict[str, list[Sample]]:
        corpus, systems = self._corpus, {}
        if self._translations:
            versions = {
                RAW: corpus.sources,
                PREEDITED: self._variants.preedited,
                HUMAN: corpus.human,
            }
            systems = {name: self._samples(enumerate(v), name) for name, v in versions.items() if v}
        for name, texts in corpus.translations.items():
            pairs = enumerate(zip(corpus.sources, texts, strict=True))
            systems[name] = [Sample(n, source, text, name) for n, (source, text) in pairs]
        return dict(sorted(systems.items(), key=lambda item: item[0] != RAW))

    def samples(self) -> Iterator[Sample]:
        """Every translation that is to be scored."""
        for samples in self._systems.values():
            yield from samples
        if self._translations:
            yield from self._samples(self._variants)

    def report(self, scorers: Sequence[Scorer], *, selects: bool = False) -> EvaluationReport:
        """The first scorer that can, judges the rules."""
        scores = {s.name: compare_systems(s, self._systems, self._posts) for s in scorers}
        judge = next((scorer for scorer in scorers if scorer.covers_rules), None)
        signatures = {scorer.name: scorer.signature for scorer in scorers}
        unit = "post" if self._corpus.posts else "segment"
        signatures["bootstrap"] = f"n:{BOOTSTRAP.resamples}|seed:{BOOTSTRAP.seed}|unit:{unit}"
        if self._translations:
            signatures |= {"rules": self._editor.signature, "engine": self._translations.signature}
        else:
            signatures["rules"] = "none applied: the translations were given"
        report = EvaluationReport(
            len(self._corpus.sources),
            signatures,
            (judge or scorers[0]).name,
            {system: {name: scores[name][system] for name in scores} for system in self._systems},
            is_round_trip=bool(self._translations and self._translations.is_round_trip),
            left_out=self._corpus.left_out,
        )
        if self._translations and self._by_rule and judge:
            report.rules = self._rules(judge, range(report.segments))
            report.selection = self._select(judge) if selects else None
        return report

    def _pairs(self, changes: Changes, base: Sequence[str], segments: Collection[int]) -> Pairs:
        """The unchanged samples, then the changed ones."""
        changed = [(number, text) for number, text in changes.items() if number in segments]
        return self._samples((n, base[n]) for n, _ in changed), self._samples(changed)

    def _rules(self, scorer: Scorer, segments: Collection[int]) -> list[RuleEffects]:
        variants = self._variants
        added = {v.rule: self._pairs(v.alone, variants.raw, segments) for v in variants.rules}
        removed = {
            v.rule: self._pairs(v.left_out, variants.preedited, segments) for v in variants.rules
        }
        alone = compare_rules(scorer, added, self._posts)
        left_out = compare_rules(scorer, {k: (b, a) for k, (a, b) in removed.items()}, self._posts)
        reports = [
            RuleEffects(v.rule, v.edits, alone.get(v.rule), left_out.get(v.rule))
            for v in variants.rules
        ]
        return sorted(reports, key=lambda r: (not r.main, -r.main.gain.value if r.main else 0))

    def _select(self, scorer: Scorer) -> Selection:
        assert self._translations
        posts = list(dict.fromkeys(self._posts))
        if len(posts) < 2:
            raise PreeditError(
                "choosing rules needs at least two posts: to choose on and to test on"
            )
        first_half = set(random.Random(BOOTSTRAP.seed).sample(posts, len(posts) // 2))
        choosing = {number for number, post in enumerate(self._posts) if post in first_half}
        dropped = [rule.rule for rule in self._rules(scorer, choosing) if rule.verdict == "harms"]
        pruned = dict(enumerate(self._variants.preedited)) | self._variants.without(dropped)
        pruned = {number: text for number, text in pruned.items() if number not in choosing}
        unknown = [
            text for text in pruned.values() if text.strip() and text not in self._translated
        ]
        self._translated.update(self._translations.look_up(unknown))
        # Exported variants leave out one rule at a time, so a few combinations may be missing.
        tested = {
            n: text for n, text in pruned.items() if text in self._translated or not text.strip()
        }
        systems: Mapping[str, Sequence[Sample]] = {
            **{name: [self._systems[name][n] for n in tested] for name in (RAW, PREEDITED)},
            PRUNED: self._samples(tested.items(), PRUNED),
        }
        held_out = compare_systems(scorer, systems, self._posts)
        return Selection(dropped, len(choosing), len(tested), held_out)
