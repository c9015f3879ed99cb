"""`preedit stats`"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from preedit.cli.options import PATH, editor_options, input_options, make_editor, markup_option
from preedit.cli.output import columns, say
from preedit.errors import PreeditError


@click.command()
@click.argument("file", type=PATH, default="-")
@editor_options
@markup_option
@input_options
@click.option("--top", type=click.IntRange(0), default=20, help="How many unknown words to list.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def stats(
    file: Path,
    markup: str | None,
    lines: bool,
    fields: tuple[str, ...],
    input_format: str | None,
    encoding: str,
    top: int,
    as_json: bool,
    **options: Any,
) -> None:
    """Count the kinds of noise in FILE, and list its most frequent unknown words."""
    from preedit.corpus.phenomena_by_language import stats_by_language
    from preedit.io.records.read import Input

    source = Input(file, fields, lines, input_format, encoding)

    def texts() -> Iterator[str]:
        for record in source.records():
            if record.problem:
                raise PreeditError(f"{record.place}: {record.problem}")
            yield from record.texts.values()

    found, languages = stats_by_language(make_editor(**options), texts(), markup or source.markup)
    counts, unknown = found.occurrences.most_common(), found.unknown.most_common(top)
    if as_json:
        phenomena = {name: {"count": n, "posts": found.posts_with[name]} for name, n in counts}
        totals = {
            "posts": found.posts,
            "words": found.words,
            "languages": dict(languages.most_common()),
        }
        say(json.dumps(totals | {"phenomena": phenomena, "unknown_words": dict(unknown)}, indent=2))
        return
    rows = [
        (
            name,
            f"{n:,}",
            f"{1000 * n / (found.words or 1):.1f}",
            f"{found.posts_with[name] / (found.posts or 1):.0%}",
        )
        for name, n in counts
    ]
    say(f"{found.posts:,} posts, {found.words:,} words\n")
    if options["language"] == "auto" and languages:
        say(f"Languages: {', '.join(f'{code} ({n:,})' for code, n in languages.most_common())}\n")
    say(columns([("phenomenon", "count", "per 1,000 words", "posts"), *rows]))
    if unknown:
        say(f"\nUnknown words: {', '.join(f'{word} ({n})' for word, n in unknown)}")
