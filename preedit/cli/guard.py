"""Keeps a command from overwriting what it reads, or showing it to more people than before."""

import glob
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from preedit.io.records.jobs import check_outputs, status_of
from preedit.io.records.read import STANDARD_INPUT


def guard_outputs(outputs: Iterable[Path | None], sources: Sequence[Path]) -> None:
    """`sources` hold the posts. The files that the command's options name are safe too."""
    context = click.get_current_context()
    check_outputs([*outputs], [*sources, *_named_by_options(context.params)])
    keep_as_private_as(sources)


def keep_as_private_as(sources: Sequence[Path]) -> None:
    """Until the command ends, new files are closed to those who cannot read all `sources`."""
    found = (status_of(sys.stdin if path == STANDARD_INPUT else path) for path in sources)
    modes = [status.st_mode for status in found if status]
    closed = sum(who for who in (0o070, 0o007) if any(not mode & who & 0o444 for mode in modes))
    before = os.umask(0o077)
    os.umask(before | closed)
    click.get_current_context().call_on_close(lambda: os.umask(before))


def _named_by_options(given: Mapping[str, Any]) -> Iterator[Path]:
    for path in (given.get("terms"), *given.get("rules", ())):
        if path:
            yield from [path, *path.glob("**/*.y*ml")]
    if glossary := given.get("glossary"):
        pattern = re.sub(r"\{source\}|\{target\}", "*", glob.escape(str(glossary)))
        yield from map(Path, glob.glob(pattern))  # noqa: PTH207
    for engine in filter(None, (given.get("engine"), given.get("back_engine"))):
        # A model's folder, or a command and its script.
        words = re.findall(r"""'([^']*)'|"([^"]*)"|(\S+)""", engine.removeprefix("command:"))
        yield from map(Path, map("".join, words))
        yield from map(Path, glob.glob(f"{glob.escape(engine)}/*"))  # noqa: PTH207
    if profile := given.get("profile"):
        yield from _profile_files(Path(profile))


def _profile_files(path: Path) -> Iterator[Path]:
    """With the profiles that it extends, and their rule files."""
    if path.is_file():
        from preedit.dsl.profiles import load_profile
        from preedit.dsl.yamlfile import read_yaml

        yield from _named_by_options({"rules": load_profile(path).rule_paths})
        seen = set()
        while path.is_file() and path not in seen:
            seen.add(path)
            yield path
            above = (
                node.text() for key, node in read_yaml(path).pairs() if key.text() == "extends"
            )
            path = path.parent / next(above, "")
