"""Keeps a run from overwriting what it reads, or showing it to more people than before."""

import glob
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from preedit.io.records.jobs import status_of
from preedit.io.records.posts import with_contents
from preedit.io.records.read import STANDARD_INPUT


@contextmanager
def as_private_as(sources: Iterable[Path]) -> Iterator[None]:
    """Meanwhile, new files are closed to those who cannot read all `sources`."""
    modes = [*filter(None, map(_mode, with_contents(sources)))]
    closed = sum(who for who in (0o070, 0o007) if any(not mode & who & 0o444 for mode in modes))
    before = os.umask(0o077)
    os.umask(before | closed)
    try:
        yield
    finally:
        os.umask(before)


def _mode(path: Path) -> int | None:
    if path.is_dir():
        return path.stat().st_mode
    status = status_of(sys.stdin if path == STANDARD_INPUT else path)
    return status.st_mode if status else None


def settings_files(
    *,
    paths: Iterable[str | Path | None] = (),
    glossary: object = None,
    engines: Iterable[object] = (),
    profile: str | Path | None = None,
) -> Iterator[Path]:
    """All that may be read for these options. `paths` are files or folders of rules and terms."""
    for path in map(Path, filter(None, paths)):
        yield from path.glob("**/*.y*ml") if path.is_dir() else [path]
    if isinstance(glossary, str | Path):
        pattern = re.sub(r"\{source\}|\{target\}", "*", glob.escape(str(glossary)))
        yield from map(Path, glob.glob(pattern))  # noqa: PTH207
    for engine in (engine for engine in engines if isinstance(engine, str)):
        # A model's folder, or a command and its script.
        words = re.findall(r"""'([^']*)'|"([^"]*)"|(\S+)""", engine.removeprefix("command:"))
        names = [*map("".join, words), *glob.glob(f"{glob.escape(engine)}/*")]  # noqa: PTH207
        yield from map(Path, filter(os.path.isfile, names))
    if profile:
        yield from _profile_files(Path(profile))


def _profile_files(path: Path) -> Iterator[Path]:
    """With the profiles that it extends, and their rule files."""
    if path.is_file():
        from preedit.dsl.profiles import load_profile
        from preedit.dsl.yamlfile import read_yaml

        yield from settings_files(paths=load_profile(path).rule_paths)
        seen = set()
        while path.is_file() and path not in seen:
            seen.add(path)
            yield path
            above = (
                node.text() for key, node in read_yaml(path).pairs() if key.text() == "extends"
            )
            path = path.parent / next(above, "")
