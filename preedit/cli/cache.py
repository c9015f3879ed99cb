"""`preedit cache`"""

import shutil
from collections import Counter
from datetime import date
from pathlib import Path

import click

from preedit.cli.options import together
from preedit.cli.output import columns, say

# What holds no posts, and is made again when it is needed.
_REBUILT = {
    "models": "Converted models",
    "pipelines": "Parsers",
    "spelling": "Spelling indexes",
    "compiled": "Checked rules",
}


def _not_blank(_context: object, _option: object, value: str | None) -> str | None:
    if value is not None and not value.strip():
        raise click.BadParameter("it is empty")
    return value


_selection_options = together(
    click.option("--engine", metavar="NAME", callback=_not_blank, help="Only this engine's."),
    click.option(
        "--older-than",
        "unused_for_days",
        type=click.FloatRange(0),
        metavar="DAYS",
        help="Only those not used for so many days.",
    ),
    click.option(
        "--containing",
        metavar="TEXT",
        callback=_not_blank,
        help="Only those with these words in the source or the translation.",
    ),
)


@click.group(invoke_without_command=True)
@click.pass_context
def cache(context: click.Context) -> None:
    """Show or clear what is kept between runs."""
    if not context.invoked_subcommand:
        context.invoke(show)


@cache.command()
@_selection_options
def show(engine: str | None, unused_for_days: float | None, containing: str | None) -> None:
    """Count the kept translations by engine. With --containing, list them."""
    from preedit import journal
    from preedit.io import translation_cache
    from preedit.io.cache import cache_folder

    selection = translation_cache.Selection(engine, unused_for_days, containing)
    answers = selection.answers()
    if containing:
        found = [f"{it.engine}\n  {it.source or '?'}\n  {it.text}" for it in answers]
        say("\n".join([*found, f"Translations: {len(found):,}"]))
        return
    counts: Counter[str] = Counter()
    used: dict[str, float] = {}
    for answer in answers:
        counts[name := answer.engine] += 1
        used[name] = max(used.get(name, 0), answer.used)
    rows = [
        (name, f"{n:,}", str(date.fromtimestamp(used[name]))) for name, n in counts.most_common()
    ]
    say(f"Translations: {counts.total():,}")
    if rows:
        say(columns([("Engine", "Answers", "Last used"), *rows], "  "))
    if selection == translation_cache.Selection():
        kinds = {translation_cache.FILE.name: "Translations", journal.FILE.name: "Unfinished runs"}
        sizes = [(kind, _size(cache_folder() / name)) for name, kind in (kinds | _REBUILT).items()]
        say(f"In {cache_folder()}:")
        say(columns([(kind, f"{size / 1e6:7,.1f} MB") for kind, size in sizes], "  "))


def _size(path: Path) -> int:
    return sum(file.stat().st_size for file in (path, *path.rglob("*")) if file.is_file())


@cache.command()
@_selection_options
@click.option("--all", "everything", is_flag=True, help="Also models, parsers and indexes.")
def clear(
    engine: str | None, unused_for_days: float | None, containing: str | None, everything: bool
) -> None:
    """Delete all that holds posts, or only the translations that you choose."""
    from preedit import journal
    from preedit.io import translation_cache
    from preedit.io.cache import cache_folder

    selection = translation_cache.Selection(engine, unused_for_days, containing)
    if selection != translation_cache.Selection():
        if everything:
            raise click.UsageError("--all goes with no other option")
        say(f"Translations removed: {selection.remove():,}")
        if unused_for_days is not None and not (engine or containing):
            journal.Journal("").forget(unused_for_days * translation_cache.DAY)
        return
    translation_cache.FILE.delete()
    journal.FILE.delete()
    say("Removed all translations and unfinished runs")
    if everything:
        for path in (cache_folder() / name for name in _REBUILT):
            if path.is_symlink():
                path.unlink()
            elif path.is_dir():
                shutil.rmtree(path)
        say(f"Removed {', '.join(_REBUILT.values()).lower()}")
