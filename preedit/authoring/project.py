"""A site's `preedit.yaml`, changed in place with its comments and order kept."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import StringIO
from os.path import relpath
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedSeq

from preedit.dsl.profiles import PROJECT_FILE, Profile, load_profile
from preedit.io.records.atomic import whole_file

TEMPLATE = """\
# How preedit edits this site's posts. Every command finds this file in its folder or above.
version: 2
# The built-in profile for the target language.
extends: default

# Words that are never corrected, with their usual capitals.
words: []

# Words that are always written another way, such as {gl: OpenGL}.
write: {}

# Rules to switch on or off. `preedit rules list` shows them all.
enable: []
disable: []

# `preedit init` replaces learned_words each time it runs, and never learns those in not_words.
not_words: []
learned_words: []
"""


class Project:
    """Each call reads and writes the file, so that pages, commands and editors share one state."""

    def __init__(self, path: Path | str = PROJECT_FILE) -> None:
        self.path = Path(path)

    def profile(self) -> Profile:
        return load_profile(self.path)

    def listed(self, key: str) -> list[str]:
        """The entries of `words`, `not_words`, `learned_words`, `enable`, `disable` or `rules`."""
        return [str(entry) for entry in _as_list(self._read().get(key))]

    def spellings(self) -> dict[str, str]:
        return {str(old): str(new) for old, new in (self._read().get("write") or {}).items()}

    def add(self, key: str, entry: str) -> bool:
        """Whether it was not there yet. To undo, `remove` it."""
        with self._changing() as data:
            entries = data[key] = _as_list(data.get(key))
            if is_new := entry not in map(str, entries):
                entries.append(entry)
        return is_new

    def remove(self, key: str, entry: str) -> None:
        with self._changing() as data:
            entries = data[key] = _as_list(data.get(key))
            for old in [old for old in entries if str(old) == entry]:
                entries.remove(old)

    def write_as(self, word: str, new: str | None) -> str | None:
        """Gives the earlier spelling, with which to undo this. None removes the entry."""
        earlier = self.spellings().get(word)
        with self._changing() as data:
            spellings = data["write"] = data.get("write") or {}
            for old in [old for old in spellings if str(old) == word]:
                del spellings[old]
            if new is not None:
                spellings[word] = new
        return earlier

    def add_rule_file(self, file: Path) -> bool:
        return self.add(
            "rules", Path(relpath(file.resolve(), self.path.resolve().parent)).as_posix()
        )

    def learn(self, words: Iterable[str]) -> None:
        with self._changing() as data:
            data["learned_words"] = CommentedSeq(sorted(words, key=str.casefold))
            data["learned_words"].fa.set_flow_style()

    def _read(self) -> Any:
        if not self.path.exists():
            return _yaml().load(TEMPLATE)
        self.profile()  # a mistake is reported with its place, before anything is written
        return _yaml().load(self.path.read_text(encoding="utf-8-sig"))

    @contextmanager
    def _changing(self) -> Iterator[Any]:
        yield (data := self._read())
        _yaml().dump(data, text := StringIO())
        with whole_file(self.path) as file:
            file.write(text.getvalue().encode())


def _as_list(value: Any) -> Any:
    """A single text counts as a list of one, as in every profile."""
    return value if isinstance(value, list) else [] if value is None else [value]


def _yaml() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 100
    yaml.indent(sequence=4, offset=2)
    return yaml
