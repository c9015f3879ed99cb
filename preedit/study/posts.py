"""The posts that a study is made of, with what other columns say about them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from preedit.io.records.model import TEXT_FIELD, is_path
from preedit.io.records.posts import read_posts
from preedit.io.records.read import Input
from preedit.study.columns import RoleCells, read_rows
from preedit.study.model import StudyError, well_formed

_WITH_COLUMNS = ("csv", "tsv", "xlsx", "jsonl")


def post_rows(
    sources: Sequence[Input], optional: Sequence[str], columns: Mapping[str, str]
) -> Iterator[RoleCells]:
    """Each with the role `text`. Only tables and JSON lines can fill the `optional` roles."""
    if len(sources[0].fields) > 1:
        raise StudyError("a study reads one --field")
    renamed = {TEXT_FIELD: sources[0].fields[0], **columns}
    for place, group in groupby(sources, lambda source: source.folder or source.path):
        files = list(group)
        if all(it.format in _WITH_COLUMNS for it in files) and not is_path(renamed[TEXT_FIELD]):
            whole = replace(files[0], path=place, folder=None)
            yield from read_rows(whole, [TEXT_FIELD], optional, renamed)
        elif columns:
            raise StudyError(f"{place}: only tables and JSON lines have columns")
        else:
            for post in read_posts(files):
                cells = dict.fromkeys(optional, "") | {TEXT_FIELD: well_formed(post.text)}
                yield RoleCells(post.place, cells, {})


def origin(sources: Sequence[Input]) -> str:
    """The files or folders as the user named them, for the record."""
    return ", ".join(dict.fromkeys((it.folder or it.path).name or "." for it in sources))
