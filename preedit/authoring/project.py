"""A site's `preedit.yaml`, changed in place with its comments and order kept."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import StringIO
from os.path import relpath
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import CommentMark
from ruamel.yaml.tokens import CommentToken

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
        if is_new := entry not in self.listed(key):
            with self._changing(key, CommentedSeq) as entries:
                entries.append(entry)
        return is_new

    def remove(self, key: str, entry: str) -> None:
        with self._changing(key, CommentedSeq) as entries:
            for old in [old for old in entries if str(old) == entry]:
                entries.remove(old)

    def write_as(self, word: str, new: str | None) -> str | None:
        """Gives the earlier spelling, with which to undo this. None removes the entry."""
        earlier = self.spellings().get(word)
        with self._changing("write", CommentedMap) as spellings:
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
        with self._changing("learned_words", CommentedSeq) as entries:
            entries.clear()
            entries.extend(sorted(words, key=str.casefold))

    def _read(self) -> Any:
        if not self.path.exists():
            return _yaml().load(TEMPLATE)
        self.profile()  # a mistake is reported with its place, before anything is written
        return _yaml().load(self.path.read_text(encoding="utf-8-sig"))

    @contextmanager
    def _changing(self, key: str, kind: type[CommentedSeq | CommentedMap]) -> Iterator[Any]:
        data = self._read()
        if not isinstance(data.get(key), kind):
            data[key] = kind(_as_list(data.get(key) or None))
        entries = data[key]
        if not entries:
            entries.fa.set_flow_style()
        below = _take_lines_below(entries)
        yield entries
        if below and entries:
            notes = entries.ca.items.setdefault(_last(entries), [None] * 4)
            own = notes[_place(entries)] or CommentToken("\n", CommentMark(0))
            notes[_place(entries)] = CommentToken(own.value + below, own.start_mark)
        elif below:
            entries.fa.set_flow_style()
            data.ca.items[key] = [None, None, CommentToken(f"\n{below}", CommentMark(0)), None]
        _yaml().dump(data, text := StringIO())
        with whole_file(self.path) as file:
            file.write(text.getvalue().encode())


def _take_lines_below(entries: Any) -> str:
    """ruamel.yaml hangs the comments above the next key on the last entry of this one."""
    notes = entries.ca.items.get(_last(entries)) if entries else None
    if not (token := notes and notes[_place(entries)]):
        return ""
    own, _, below = token.value.partition("\n")
    token.value = f"{own}\n"
    return str(below)


def _last(entries: Any) -> object:
    return len(entries) - 1 if isinstance(entries, list) else [*entries][-1]


def _place(entries: Any) -> int:
    """Of the comment after an entry, among its four."""
    return 0 if isinstance(entries, list) else 2


def _as_list(value: Any) -> Any:
    """A single text counts as a list of one, as in every profile."""
    return value if isinstance(value, list) else [] if value is None else [value]


def _yaml() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 100
    yaml.indent(sequence=4, offset=2)
    return yaml
