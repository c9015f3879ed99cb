"""What an evaluation finds."""

from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any

from preedit.evaluate.resampling import Estimate

RAW, PREEDITED, HUMAN, PRUNED = "raw", "preedited", "human", "pruned"
WEAK_EVIDENCE = (
    "Weak evidence: there are no references, so each text was translated there and back and "
    "compared with itself. That rewards text that is easy to copy, and misses changed meanings."
)


@dataclass(frozen=True)
class Score:
    """One system by one metric. All but `score` compare it with the first system."""

    score: Estimate
    difference: Estimate | None = None
    p: float | None = None
    better: int | None = None
    worse: int | None = None
    share: Estimate | None = None  # of the human-edited source's gain


@dataclass(frozen=True)
class Example:
    segment: int  # from 1
    gain: float
    source_before: str
    source_after: str
    translation_before: str
    translation_after: str


@dataclass(frozen=True)
class Effect:
    """Of having a rule, on the segments that it changes. Above zero is better, for any metric."""

    segments: int
    gain: Estimate
    better: int
    worse: int
    p: float
    adjusted_p: float
    verdict: str
    best: list[Example]
    worst: list[Example]


@dataclass(frozen=True)
class RuleReport:
    rule: str
    edits: int
    alone: Effect | None  # against the raw sources
    left_out: Effect | None  # the whole profile, against the profile without it

    @property
    def main(self) -> Effect | None:
        return self.left_out or self.alone

    @property
    def verdict(self) -> str:
        return self.main.verdict if self.main else "never fires"


@dataclass(frozen=True)
class Selection:
    """Rules dropped on one half of the posts, and the scores on the other."""

    dropped: list[str]
    chosen_on: int
    tested_on: int
    held_out: dict[str, Score]


@dataclass
class Report:
    segments: int
    signatures: dict[str, str]
    metric: str  # the one by which rules are judged
    systems: dict[str, dict[str, Score]]  # by system, then by metric
    is_round_trip: bool = False
    rules: list[RuleReport] = field(default_factory=list)
    selection: Selection | None = None

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = {"version": 1, **_plain(self)}
        for rule, shown in zip(self.rules, data["rules"], strict=True):
            shown["verdict"] = rule.verdict
        return data | ({"warning": WEAK_EVIDENCE} if self.is_round_trip else {})


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return {item.name: _plain(getattr(value, item.name)) for item in fields(value)}
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, Estimate):
        return value._asdict()
    return [*map(_plain, value)] if isinstance(value, list) else value
