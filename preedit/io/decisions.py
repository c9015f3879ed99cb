"""People's decisions on single edits, kept by the post's text and the change."""

import json
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from preedit.edits import Edit, Result, replay
from preedit.io.sqlitefile import Format

FILE_NAME = "preedit-review.sqlite"
_BOM = "\ufeff"
FORMAT = Format(
    "file of review decisions",
    application_id=0x50455256,
    version=1,
    schema="CREATE TABLE decisions (edit TEXT PRIMARY KEY, rules TEXT, is_accepted INTEGER);",
)


class Decisions:
    """Whether each key is accepted. The file appears with the first decision."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> dict[str, bool]:
        if not self.path.exists():
            return {}
        with FORMAT.transaction(self.path) as database:
            rows = database.execute("SELECT edit, is_accepted FROM decisions")
            return {key: bool(is_accepted) for key, is_accepted in rows}

    def rejected(self) -> frozenset[str]:
        return frozenset(key for key, is_accepted in self.read().items() if not is_accepted)

    def write(self, states: Mapping[str, bool | None], rules: Iterable[str] = ()) -> None:
        """None takes a decision back."""
        with suppress(FileExistsError), FORMAT.create(self.path):
            pass
        names = " ".join(rules)
        with FORMAT.transaction(self.path, writes=True) as database:
            database.executemany(
                "REPLACE INTO decisions VALUES (?, ?, ?)",
                [(key, names, state) for key, state in states.items()],
            )
            database.execute("DELETE FROM decisions WHERE is_accepted IS NULL")


def keys_of(post: str, edit: Edit) -> list[str]:
    """They outlast a re-sorted, longer or converted file.

    A file's first post may be read with a byte order mark, so an edit has a key for either way.
    """
    bare = post.removeprefix(_BOM)
    edit = edit.shifted(len(bare) - len(post))
    return [
        key_of(_digest(mark + bare), edit.start + len(mark), edit.end + len(mark), edit.new)
        for mark in ("", _BOM)
    ]


@lru_cache(maxsize=2)
def _digest(post: str) -> str:
    return sha256(json.dumps(post).encode()).hexdigest()


def key_of(*parts: str | int) -> str:
    return sha256(json.dumps(parts).encode()).hexdigest()[:32]


def without(result: Result, rejected: Collection[str]) -> Result:
    """The result less the edits that have these keys."""
    if not rejected or not result.edits:
        return result
    kept = tuple(
        edit
        for edit in result.edits
        if not any(key in rejected for key in keys_of(result.original, edit))
    )
    return Result(result.original, replay(result.original, kept), kept)
