"""`preedit suggestions`"""

from pathlib import Path

import click

from preedit.cli.options import PATH
from preedit.cli.output import columns, report, say
from preedit.errors import PreeditError

_SHOWN_WIDTH = 50

store_option = click.option(
    "--suggestions",
    type=PATH,
    default="preedit-suggestions.sqlite",
    help="Where readers' suggestions are kept. Default: preedit-suggestions.sqlite.",
)
_status_option = click.option(
    "--status",
    type=click.Choice(["open", "accepted", "rejected", "all"]),
    default="open",
    callback=lambda _context, _option, status: None if status == "all" else status,
    help="Default: open.",
)
_ids_argument = click.argument(
    "ids", nargs=-1, required=True, type=click.IntRange(1, 2**62), metavar="ID..."
)


@click.group()
def suggestions() -> None:
    """Review the better translations that readers sent to `preedit serve`."""


@suggestions.command("list")
@store_option
@_status_option
def list_(suggestions: Path, status: str | None) -> None:
    """Show the suggestions, the most wanted first."""
    from preedit.serve.suggestions import Suggestions

    def short(text: str) -> str:
        text = " ".join(text.split())
        return text if len(text) <= _SHOWN_WIDTH else f"{text[: _SHOWN_WIDTH - 1]}…"

    rows = [
        (
            str(e.id),
            e.status,
            str(e.votes),
            f"{e.source}:{e.target}",
            short(e.text),
            short(e.suggestion),
        )
        for e in Suggestions(suggestions).entries(status)
    ]
    say(columns([("id", "status", "votes", "pair", "text", "suggestion"), *rows]))


@suggestions.command()
@store_option
@_status_option
@click.option(
    "-o", "--output", type=PATH, help="A CSV, TSV, JSONL or xlsx file. Default: CSV, printed."
)
def export(suggestions: Path, status: str | None, output: Path | None) -> None:
    """Write the suggestions in full. No cell can act as a formula."""
    from preedit.cli.guard import guard_outputs
    from preedit.serve.suggestions import Entry, Suggestions
    from preedit.study.columns import write_rows

    output = None if str(output) == "-" else output
    guard_outputs([output], [suggestions])
    entries = Suggestions(suggestions).entries(status)
    # Excel reads a file as UTF-8 only if it starts with the mark.
    write_rows(output, Entry._fields, entries, has_bom=bool(output))
    report(f"Suggestions: {len(entries):,}")


@suggestions.command()
@_ids_argument
@store_option
@click.option("--glossary", type=PATH, required=True, help="As given to `serve`; made if missing.")
@click.option(
    "--lang", "language", default="en", metavar="LANG", help="The glossary's source. Default: en."
)
@click.option("--term", help="In place of the reader's text, such as the one word at fault.")
@click.option("--translation", help="In place of the reader's translation.")
@click.option("--replace", is_flag=True, help="Overwrite a term's earlier translation.")
def accept(
    ids: tuple[int, ...],
    suggestions: Path,
    glossary: Path,
    language: str,
    term: str | None,
    translation: str | None,
    replace: bool,
) -> None:
    """Put suggestions into the glossary. A running service uses them at once."""
    from preedit.lang.codes import base_of
    from preedit.serve.suggestions import ACCEPTED, Suggestions
    from preedit.translate.glossary_writer import Term, add_terms

    if (term or translation) and len(ids) > 1:
        raise click.UsageError("--term and --translation go with one suggestion")
    with Suggestions(suggestions).deciding(ids, ACCEPTED) as entries:
        for entry in entries:
            if base_of(entry.source) != base_of(language) and "{source}" not in str(glossary):
                raise PreeditError(
                    f"suggestion {entry.id} is for posts in '{entry.source}', and {glossary} for "
                    f"those in '{language}'. Pass --lang, or a name with {{source}} in it."
                )
        terms = [
            Term(e.source, e.target, term or e.text, translation or e.suggestion) for e in entries
        ]
        written = add_terms(glossary, terms, replaces=replace)
    report(f"Accepted into {', '.join(map(str, written))}: {len(terms)}")


@suggestions.command()
@_ids_argument
@store_option
def reject(ids: tuple[int, ...], suggestions: Path) -> None:
    """Take suggestions off the list of open ones. The glossary is left as it is."""
    from preedit.serve.suggestions import REJECTED, Suggestions

    with Suggestions(suggestions).deciding(ids, REJECTED) as entries:
        report(f"Rejected: {len(entries)}")
