"""`preedit init`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from preedit.cli.options import PATH, input_options, markup_option
from preedit.cli.output import columns, report, say

if TYPE_CHECKING:
    from preedit.authoring.site import Site

_MOST_WORDS_SHOWN = 20


@click.command()
@click.argument("files", nargs=-1, required=True, type=PATH, metavar="POSTS...")
@click.option("--lang", "language", default="en", metavar="LANG", help="The posts' language.")
@markup_option
@input_options
@click.option("--top", type=click.IntRange(0), default=20, help="How many changes to list.")
def init(
    files: tuple[Path, ...],
    language: str,
    markup: str | None,
    lines: bool,
    fields: tuple[str, ...],
    input_format: str | None,
    encoding: str,
    top: int,
) -> None:
    """Learn a site's own words from POSTS, and write them to preedit.yaml."""
    from preedit.authoring.project import Project
    from preedit.authoring.site import learn_site
    from preedit.dsl.profiles import PROJECT_FILE
    from preedit.io.records.posts import Reading
    from preedit.pipeline import Pipeline

    problems: list[str] = []
    posts = Reading(fields, lines, input_format, encoding).posts(files, problems.append)
    project = Project(PROJECT_FILE)
    verb = "Updated" if project.path.exists() else "Wrote"
    site = learn_site(Pipeline(language=language, markup=markup), posts, project)
    say(f"{verb} {project.path} from {site.posts:,} posts.")
    _show(site, top)
    for problem in (failed := problems + site.failures):
        report(f"error: {problem}")
    if failed:
        sys.exit(1)


def _show(site: "Site", top: int) -> None:
    commonest = f": {', '.join(site.words[:_MOST_WORDS_SHOWN])}" * bool(site.words)
    more = ", ..." * (len(site.words) > _MOST_WORDS_SHOWN)
    say(f"\nLearned {len(site.words):,} of the site's own words{commonest}{more}")
    for pack, words in site.packs.items():
        say(f"\n{pack} seems to fit ({', '.join(words[:6])}). To use it, add it to `enable`.")
    if not site.packs:
        say("\nNo community pack seems to fit.")
    if changes := site.changes[:top]:
        sampled = f", in a sample of {site.posts_edited:,} posts" * (site.posts_edited < site.posts)
        say(f"\nThe most frequent word changes that remain{sampled}:")
        say(columns(((f"{n:>5,}", f"{old} -> {new}") for old, new, n in changes)))
        say("\nTo review them, run `preedit app` on the same posts.")
