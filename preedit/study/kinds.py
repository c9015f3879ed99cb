"""Opens a study of either kind."""

from pathlib import Path

from preedit.study.references.store import Collection
from preedit.study.store import Study


def open_study(path: str | Path) -> Study | Collection:
    return Collection(path) if Collection.is_at(path) else Study(path)
