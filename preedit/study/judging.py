"""Everything that is sent to a judge's browser. None of it can tell which side is which."""

from dataclasses import asdict
from difflib import SequenceMatcher
from typing import Any

import regex

from preedit.study.model import ANSWERS, MAX_COMMENT_LENGTH, SCALE_POINTS
from preedit.study.store import Rater, Study

Marked = list[tuple[str, bool]]  # stretches of a text, and whether each differs

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}ーｰ\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_TOKEN = regex.compile(rf"(?:(?!{_UNSPACED})(?=\w)\X)+|\X")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]{3}")
_MOST_TOKENS_COMPARED_EXACTLY = 800


def mark_differences(first: str, second: str) -> tuple[Marked, Marked]:
    """By word, and by character in scripts that are written without spaces."""
    one, other = _TOKEN.findall(first), _TOKEN.findall(second)
    is_long = max(len(one), len(other)) > _MOST_TOKENS_COMPARED_EXACTLY
    marked: tuple[Marked, Marked] = [], []
    for tag, a, b, c, d in SequenceMatcher(None, one, other, autojunk=is_long).get_opcodes():
        for stretches, text in zip(marked, ("".join(one[a:b]), "".join(other[c:d])), strict=True):
            # A space alone between two changes is no common ground.
            differs = tag != "equal" or (text == " " and 0 < b < len(one) and 0 < d < len(other))
            if stretches and stretches[-1][1] == differs:
                text = stretches.pop()[0] + text
            if text:
                stretches.append((text, differs))
    return marked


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
        # Browsers go by the first letter, which misleads in an Arabic text that starts "@sam".
        view["is_right_to_left"] = bool(_RIGHT_TO_LEFT.search(task.first + task.second))
    return view
