"""The posts that a study is made of, with what other columns say about them."""

from collections.abc import Iterator, Mapping, Sequence

from preedit.io.records.model import TEXT_FIELD
from preedit.io.records.posts import read_posts
from preedit.io.records.read import Input
from preedit.study.columns import RoleCells, read_rows
from preedit.study.model import StudyError, well_formed


def post_rows(
    sources: Sequence[Input], optional: Sequence[str], columns: Mapping[str, str]
) -> Iterator[RoleCells]:
    """Each with the role `text`. Only tables and JSON lines can fill the `optional` roles."""
    if len(sources[0].fields) > 1:
        raise StudyError("a study reads one --field")
    renamed = {TEXT_FIELD: sources[0].fields[0], **columns}
    are_tables = all(it.format in _WITH_COLUMNS and not it.folder for it in sources)
    if are_tables and not is_path(renamed[TEXT_FIELD]):
        for source in sources:
            yield from read_rows(source, [TEXT_FIELD], optional, renamed)
        return
    if columns:
        raise StudyError(f"{origin(sources)}: --column is for a table or a file of JSON lines")
    for post in read_posts(sources):
        cells = dict.fromkeys(optional, "") | {TEXT_FIELD: well_formed(post.text)}
        yield RoleCells(post.place, cells, {})


def origin(sources: Sequence[Input]) -> str:
    """The files or folders as the user named them, for the record."""
    return ", ".join(dict.fromkeys((it.folder or it.path).name or "." for it in sources))
