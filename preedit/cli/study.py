"""`preedit study`: the commands that run a study."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click

from preedit.cli.bundles import bundled
from preedit.cli.options import PATH, encoding_option
from preedit.cli.output import columns, report, say
from preedit.cli.study_collect import collect
from preedit.cli.study_create import create
from preedit.cli.study_options import (
    COLLECTING,
    COMPARING,
    address_options,
    refuse_options,
    study_argument,
)
from preedit.cli.study_report import export, report_command

if TYPE_CHECKING:
    from preedit.study.links import Address
    from preedit.study.references.store import Collection
    from preedit.study.store import Store, Study

_with_address = bundled("address", "study.links:Address")


@click.group(commands=[collect, create, export, report_command])
def study() -> None:
    """Have people compare translations, blind, or write references."""


@study.command()
@study_argument
@address_options
@_with_address
def serve(folder: Path, address: "Address") -> None:
    """Serve a study, and print a link for each rater and for the owner."""
    from preedit.study.kinds import open_study

    _serve(open_study(folder), address)


def _serve(opened: "Study | Collection", address: "Address") -> None:
    from preedit.evalapp.study import serve_study

    def announce(url: str) -> None:
        _show_links(opened, url)
        report("Give each rater their own link, and keep the owner's. Stop with Ctrl+C.")

    serve_study(opened, address, announce)


def _show_links(opened: "Store", url: str) -> None:
    from preedit.study.links import link, rater_links

    say(columns([*rater_links(opened, url), ("owner", link(url, opened.owner_key), "")]))


@study.command()
@click.argument("folder", required=False, type=PATH)
@click.option("--simulate", is_flag=True, help="Add simulated votes, to see a filled report.")
@address_options
@_with_address
def demo(folder: Path | None, simulate: bool, address: "Address") -> None:
    """Serve a ready study of sample posts. It is kept only if you name a FOLDER."""
    from preedit.study.demo import create_demo

    with TemporaryDirectory() as scratch:
        _serve(create_demo(folder or Path(scratch), simulate=simulate), address)


@study.command()
@study_argument
@address_options
@click.option("-o", "--output", type=PATH, help="Write the raters' links to a CSV or xlsx file.")
@_with_address
def links(folder: Path, output: Path | None, address: "Address") -> None:
    """Print the links, without serving."""
    from preedit.io.records.jobs import check_outputs
    from preedit.study.columns import write_rows
    from preedit.study.kinds import open_study
    from preedit.study.links import rater_links

    opened, url = open_study(folder), address.url()
    if output:
        check_outputs([output], [opened.path])
        header = ["rater", "link", "completion_code"]
        write_rows(output, header, rater_links(opened, url), is_private=True)
    else:
        _show_links(opened, url)


@study.command("add-raters")
@study_argument
@click.argument("names", nargs=-1, required=True, metavar="NAME...|NUMBER")
@click.option("--items", type=click.IntRange(1, 10**9), help="Items for each. Default: all.")
@click.option("--replacing", metavar="NAME", help="Take over this rater's unanswered pairs.")
@click.option(
    "--role",
    "roles",
    multiple=True,
    type=click.Choice(["translate", "review"]),
    help="Where references are collected. May repeat. Default: as the other translators.",
)
def add_raters(
    folder: Path,
    names: tuple[str, ...],
    items: int | None,
    replacing: str | None,
    roles: tuple[str, ...],
) -> None:
    """Add raters to a study, even while it is served."""
    from preedit.study import roster
    from preedit.study.kinds import open_study
    from preedit.study.references.create import add_people, replace_person
    from preedit.study.references.store import Collection

    if replacing and (items or roles or len(names) > 1):
        raise click.UsageError("--replacing takes one new name, and no --items or --role")
    opened = open_study(folder)
    if isinstance(opened, Collection):
        refuse_options(["replacing", "roles"], COLLECTING)
        if replacing:
            added = [replace_person(opened, replacing, names[0])]
        else:
            added = add_people(opened, names, roles)
    elif replacing:
        added = [roster.replace_rater(opened, replacing, names[0])]
    else:
        refuse_options(["items"], COMPARING)
        added = roster.add_raters(opened, names, items)
    say(f"Added {', '.join(added)}. `preedit study links` prints the links.")


@study.command()
@study_argument
@click.argument("rater")
@click.option("-o", "--output", type=PATH, help="An xlsx or CSV file. Default: RATER.xlsx.")
def sheet(folder: Path, rater: str, output: Path | None) -> None:
    """Write a blinded spreadsheet for a RATER who works offline."""
    from preedit.study.sheets import write_sheet
    from preedit.study.store import Study

    opened = Study(folder)
    named = opened.rater_named(rater)
    path = output or Path(f"{named.name}.xlsx")
    say(f"Pairs written to {path}: {write_sheet(opened, named, path):,}")


@study.command("import")
@study_argument
@click.argument("files", nargs=-1, required=True, type=PATH)
@click.option("--overwrite", is_flag=True, help="Replace answers that a rater has already given.")
@encoding_option
def import_command(folder: Path, files: tuple[Path, ...], overwrite: bool, encoding: str) -> None:
    """Store the answers in filled spreadsheets."""
    from preedit.io.records.read import Input
    from preedit.study.sheets import import_sheets
    from preedit.study.store import Study

    sources = [Input(path, encoding=encoding) for path in files]
    imported = import_sheets(Study(folder), sources, overwrite=overwrite)
    for name, count in imported.items():
        say(f"New answers from {name}: {count:,}")
    if not imported:
        say("The column `answer` is empty, so nothing was stored.")
