"""Everything that is sent to a judge's browser. None of it can tell which side is which."""

from dataclasses import asdict
from typing import Any

import regex

from preedit.report.worddiff import word_differences
from preedit.study.model import ANSWERS, MAX_COMMENT_LENGTH, SCALE_POINTS
from preedit.study.store import Rater, Study

Marked = list[tuple[str, bool]]  # stretches of a text, and whether each differs

_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]{3}")


def is_right_to_left(text: str) -> bool:
    """Browsers go by the first letter, which misleads in an Arabic text that starts "@sam"."""
    return bool(_RIGHT_TO_LEFT.search(text))


def mark_differences(first: str, second: str) -> tuple[Marked, Marked]:
    """Compared in the order shown, so that the marks cannot give a side away."""
    pairs = list(word_differences(first, second))
    return [(a, a != b) for a, b in pairs if a], [(b, a != b) for a, b in pairs if b]


def judge_view(study: Study, rater: Rater, position: int | None = None) -> dict[str, Any]:
    """The first unanswered pair, or an earlier one on request. After the last, `pair` is None."""
    progress, design = study.progress(rater), study.design
    last = progress.next_position
    position = last if position is None else max(0, min(position, last))
    view = {
        "labels": study.labels | ({"guidelines": design.guidelines} if design.guidelines else {}),
        "keys": ANSWERS,
        "scales": design.scales,
        "points": list(SCALE_POINTS),
        "comment_length": MAX_COMMENT_LENGTH,
        "target": design.target or "",
        "position": position,
        "done": progress.done,
        "total": progress.total,
        "pair": None,
        "completion_code": rater.completion_code if progress.done == progress.total else "",
    }
    for task in study.tasks(rater, position, 1):
        first, second = mark_differences(task.first, task.second)
        vote = task.vote and asdict(task.vote)
        view["pair"] = {"source": task.source, "first": first, "second": second, "vote": vote}
        view["is_right_to_left"] = is_right_to_left(task.first + task.second)
    return view
