"""What has been submitted, post by post."""

import json
from collections import defaultdict
from datetime import UTC, datetime
from typing import NamedTuple

from preedit.study.references.model import REVIEW, SKIPPED, TRANSLATE, Entry
from preedit.study.references.store import ENTRY_COLUMNS, Collection, as_entry


class Work(NamedTuple):
    post: int
    name: str  # the post's id in the user's file
    source: str
    stage: str
    person: str
    state: str
    time: str
    lost: list[str]
    entry: Entry


class Submission(NamedTuple):
    translation: Work
    review: Work | None  # None too where the reviewer skipped

    @property
    def final(self) -> Work:
        """The reviewer has the last word on the text, the language and the confidence."""
        return self.review or self.translation

    @property
    def is_edited(self) -> bool:
        return self.final.entry.text.strip() != self.translation.entry.text.strip()


def all_work(collection: Collection) -> list[Work]:
    """Drafts too, but not the posts that were handed out and never touched."""
    with collection.transaction() as database:
        rows = database.execute(
            "SELECT post, posts.name, source, entries.stage, raters.name, state, time, lost, "
            f"{ENTRY_COLUMNS} FROM entries JOIN posts ON post = posts.id "
            "JOIN raters ON rater = raters.id WHERE is_started ORDER BY post, entries.stage DESC"
        ).fetchall()
    return [
        Work._make([*row[:6], _moment(row[6]), json.loads(row[7]), as_entry(row[8:])])
        for row in rows
    ]


def _moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def results_of(work: list[Work]) -> list[Submission]:
    by_post: dict[int, dict[str, Work]] = defaultdict(dict)
    for done in work:
        if done.state == "done" and (done.stage, done.entry.outcome) != (REVIEW, SKIPPED):
            by_post[done.post][done.stage] = done
    return [Submission(stages[TRANSLATE], stages.get(REVIEW)) for stages in by_post.values()]
