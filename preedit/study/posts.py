"""The posts that a study is made of, with what other columns say about them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from preedit.io.records.model import TEXT_FIELD
from preedit.io.records.posts import PassedOver, read_posts
from preedit.io.records.read import Input
from preedit.study.columns import RoleCells, read_rows
from preedit.study.model import StudyError, well_formed


def post_rows(
    sources: Sequence[Input], optional: Sequence[str], columns: Mapping[str, str]
) -> Iterator[RoleCells]:
    """Each with the role `text`. Only tables and JSON lines can fill the `optional` roles."""
    passed_over = PassedOver(sources)
    for source in sources:
        if len(source.fields) > 1:
            raise StudyError("a study reads one --field")
        source.check()
        renamed = {TEXT_FIELD: source.fields[0], **columns}
        with passed_over.if_without_posts(source):
            is_path = renamed[TEXT_FIELD].startswith("$")
            if source.format in ("csv", "tsv", "xlsx", "jsonl") and not is_path:
                yield from read_rows(source, [TEXT_FIELD], optional, renamed)
                continue
            if columns:
                raise StudyError(f"{source.name}: only tables and JSON lines have columns")
            for post in read_posts([replace(source, folder=None)]):
                cells = dict.fromkeys(optional, "") | {TEXT_FIELD: well_formed(post.text)}
                yield RoleCells(post.place, cells, {})


def origin(sources: Sequence[Input]) -> str:
    """The files or folders as the user named them, for the record."""
    return ", ".join(dict.fromkeys((it.folder or it.path).name or "." for it in sources))
