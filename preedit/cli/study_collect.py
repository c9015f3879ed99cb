"""`preedit study collect`"""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import click

from preedit.cli.bundles import bundled, with_reading
from preedit.cli.options import PATH, input_options
from preedit.cli.output import say
from preedit.cli.study_options import column_option, new_study_options, people_option

if TYPE_CHECKING:
    from preedit import CollectionPlan
    from preedit.io.records.posts import Reading


@click.command()
@new_study_options
@click.option(
    "--posts", type=PATH, required=True, help="A record file, or a text with a post a line."
)
@click.option(
    "--lang", "language", default="en", metavar="LANG", help="The posts' language. Default: en."
)
@click.option("--target", required=True, metavar="LANG", help="Language to be translated into.")
@click.option("--title", help="Default: the folder's name.")
@click.option("--items", type=click.IntRange(1, 10**9), help="Posts to draw. Default: all.")
@people_option("--translators", "A number (default: 2), or names.")
@people_option("--reviewers", "Who reviews the others' work. Default: every translator.")
@click.option("--seed", type=click.IntRange(0), help="Default: 1.")
@click.option("--guidelines", metavar="TEXT", help="What translators are told.")
@click.option("--labels", metavar="FILE", help="The words on the translators' page.")
@input_options
@column_option
@with_reading
@bundled("plan", "study.references.model:CollectionPlan")
def collect(
    folder: Path,
    output: Path | None,
    plan: "CollectionPlan",
    posts: Path,
    reading: "Reading",
    columns: dict[str, str],
) -> None:
    """Make a study in FOLDER in which people translate posts, to collect references."""
    from preedit import create_collection

    folder = output or folder
    counts = create_collection(folder, posts, plan, reading=reading, columns=columns)
    say(f"Posts to translate: {counts.pop('taken'):,}")
    for reason, count in counts.items():
        say(f"Left out, {reason}: {count:,}")
    say(f"Next: preedit study serve {shlex.quote(str(folder))}")
