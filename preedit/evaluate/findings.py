"""What an evaluation finds."""

from dataclasses import dataclass, fields, is_dataclass
from typing import Any

from preedit.stats.resampling import Estimate

RAW, PREEDITED, HUMAN, PRUNED = "raw", "preedited", "human", "pruned"


@dataclass(frozen=True)
class Score:
    """One system by one metric. All but `score` compare it with the first system."""

    score: Estimate
    difference: Estimate | None = None
    p: float | None = None
    better: int | None = None
    worse: int | None = None
    share: Estimate | None = None  # of the human-edited source's gain

    def record(self) -> dict[str, Any]:
        return {name: value for name, value in plain(self).items() if value is not None}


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
class RuleEffects:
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

    def record(self) -> dict[str, Any]:
        """With the figures of the effect on which the verdict rests."""
        effect = plain(self.main) or {}
        figures = {name: value for name, value in effect.items() if name not in ("best", "worst")}
        alone = {"alone": self.alone.gain._asdict()} if self.alone else {}
        return {"rule": self.rule, "verdict": self.verdict, "edits": self.edits} | figures | alone


@dataclass(frozen=True)
class Selection:
    """Rules dropped on one half of the posts, and the scores on the other."""

    dropped: list[str]
    chosen_on: int
    tested_on: int
    held_out: dict[str, Score]


def plain(value: Any) -> Any:
    if is_dataclass(value):
        return {item.name: plain(getattr(value, item.name)) for item in fields(value)}
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, Estimate):
        return value._asdict()
    return [*map(plain, value)] if isinstance(value, list) else value
