"""Everything that is sent to a translator's browser, and the answers to its requests."""

from dataclasses import asdict
from typing import Any

from preedit.lang.codes import language_name
from preedit.study.judging import is_right_to_left
from preedit.study.model import StudyError
from preedit.study.references.model import MAX_LENGTHS, STAGES
from preedit.study.references.spans import spans_to_keep
from preedit.study.references.store import Collection, Task
from preedit.study.store import Rater


def translator_view(collection: Collection, rater: Rater) -> dict[str, Any]:
    """Hands out a set of posts. It names nobody, so a reviewer cannot tell whose work it is."""
    plan, (stage, stages) = collection.plan, collection.stages(rater)
    tasks = collection.take_set(rater, stage)
    names = {"{language}": language_name(plan.language), "{target}": language_name(plan.target)}
    labels = collection.labels
    for placeholder, name in names.items():
        labels = {key: text.replace(placeholder, name) for key, text in labels.items()}
    return {
        "labels": labels | ({"guidelines": plan.guidelines} if plan.guidelines else {}),
        "language": plan.language,
        "target": plan.target,
        "lengths": MAX_LENGTHS,
        "stage": stage,
        "stages": [(name, *collection.tally(rater, name)) for name in stages],
        "posts": [_post(task) for task in tasks],
    }


def _post(task: Task) -> dict[str, Any]:
    return task._asdict() | {
        "entry": asdict(task.entry),
        "translation": task.translation and asdict(task.translation),
        "spans": list(dict.fromkeys(spans_to_keep(task.source))),
        "is_right_to_left": is_right_to_left(task.source),
    }


def answer(collection: Collection, rater: Rater, request: dict[str, Any]) -> dict[str, Any]:
    """A request holds a `stage` and its `changes`. It may `submit`, or `enter` a stage."""
    try:
        stage = STAGES[STAGES.index(request["stage"])]
        changes = {int(post[:9]): dict(fields) for post, fields in request["changes"].items()}
    except (AttributeError, KeyError, TypeError, ValueError):
        raise StudyError("this is not a valid request") from None
    receipt = collection.save(
        rater,
        stage,
        changes,
        submits=bool(request.get("submit")),
        accepts_losses=bool(request.get("accepts_losses")),
    )
    if "enter" in request:
        collection.enter(rater, request["enter"])
    return receipt._asdict() | {"moves_on": receipt.is_submitted or "enter" in request}
