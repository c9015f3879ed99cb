"""The report of an evaluation."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from preedit.evaluate import tables
from preedit.evaluate.findings import RuleEffects, Score, Selection, plain
from preedit.report.base import Figures, Report
from preedit.report.model import Section, Table
from preedit.report.wording import counted

WEAK_EVIDENCE = (
    "Weak evidence: there are no references, so each text was translated there and back and "
    "compared with itself. That rewards text that is easy to copy, and misses changed meanings."
)


@dataclass(repr=False)
class EvaluationReport(Report):
    segments: int
    signatures: dict[str, str]
    metric: str  # the one by which rules are judged
    systems: dict[str, dict[str, Score]]  # by system, then by metric
    is_round_trip: bool = False
    rules: list[RuleEffects] = field(default_factory=list)
    selection: Selection | None = None
    language: str = ""  # of what was scored
    failures: Mapping[str, str] = field(default_factory=dict)  # why, by the text
    left_out: int = 0  # as in the corpus

    @property
    def title(self) -> str:
        return "Does pre-editing help?"

    def to_dict(self) -> Figures:
        data: Figures = {"version": 1, **plain(self)}
        del data["language"], data["failures"]
        for rule, shown in zip(self.rules, data["rules"], strict=True):
            shown["verdict"] = rule.verdict
        return data | ({"warning": WEAK_EVIDENCE} if self.is_round_trip else {})

    def records(self) -> dict[str, list[Figures]]:
        systems = [
            {"system": system, "metric": metric, **score.record()}
            for system, scores in self.systems.items()
            for metric, score in scores.items()
        ]
        examples = [
            {"rule": rule.rule, **plain(example)}
            for rule in self.rules
            for example in (rule.main.best + rule.main.worst if rule.main else ())
        ]
        rules = [rule.record() for rule in self.rules]
        return {"systems": systems, "rules": rules, "examples": examples}

    def sections(self) -> list[Section]:
        examples = tables.rule_examples(self.rules, self.metric, self.language)
        made = [
            self._systems(),
            self._rules(),
            self._selection(),
            Section("Best and worst examples", [*examples]),
            signature_section(self.signatures),
        ]
        return [section for section in made if section.parts]

    def _by(self, metric: str) -> dict[str, Score]:
        return {system: scores[metric] for system, scores in self.systems.items()}

    def _systems(self) -> Section:
        section = Section("Systems", [WEAK_EVIDENCE] if self.is_round_trip else [])
        metrics = next(iter(self.systems.values()))
        section.add(
            f"{counted(self.segments, 'segment')}. Each system is compared with the first."
            + " For TER, lower is better." * ("TER" in metrics),
            *(tables.score_table(self._by(metric), metric) for metric in metrics),
        )
        if self.left_out:
            section.add(f"Left out: {counted(self.left_out, 'TMX unit')} without both languages.")
        if self.failures:
            section.add(f"Not translated in full: {counted(len(self.failures), 'text')}.")
        return section

    def _rules(self) -> Section:
        section = Section("Rules")
        if any(rule.main for rule in self.rules):
            section.add(
                f"Mean gain in {self.metric} on the n segments that each rule changes",
                tables.rule_chart(self.rules),
                tables.rule_table(self.rules, tables.digits_for(self._by(self.metric))),
            )
        if idle := [rule.rule for rule in self.rules if not rule.main]:
            section.add(f"Never fired: {', '.join(idle)}")
        return section

    def _selection(self) -> Section:
        section = Section("Saved profile")
        if chosen := self.selection:
            dropped = ", ".join(chosen.dropped) or "no rule"
            section.add(
                f"Dropped, on {chosen.chosen_on:,} segments: {dropped}",
                f"On {chosen.tested_on:,} others:",
                tables.score_table(chosen.held_out, self.metric),
            )
        return section


def signature_section(signatures: Mapping[str, str]) -> Section:
    return Section("Signatures", [Table(["of", "signature"], [*signatures.items()], is_prose=True)])
