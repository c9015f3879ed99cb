"""`preedit stats`"""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from preedit.cli.options import PATH, editor_options, input_options, markup_option, with_pipeline
from preedit.cli.output import columns, say

if TYPE_CHECKING:
    from preedit.pipeline import Pipeline


@click.command()
@click.argument("files", nargs=-1, type=PATH)
@editor_options
@markup_option
@input_options
@click.option("--top", type=click.IntRange(0), default=20, help="How many unknown words to list.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@with_pipeline
def stats(
    pipeline: "Pipeline",
    files: tuple[Path, ...],
    lines: bool,
    fields: tuple[str, ...],
    input_format: str | None,
    encoding: str,
    top: int,
    as_json: bool,
) -> None:
    """Count the kinds of noise in FILES, and list their most frequent unknown words."""
    from preedit.corpus.phenomena import corpus_stats
    from preedit.io.records.posts import Reading

    posts = Reading(fields, lines, input_format, encoding).posts(files or "-")
    found = corpus_stats(pipeline, posts)
    languages = found.languages.most_common()
    counts, unknown = found.occurrences.most_common(), found.unknown.most_common(top)
    if as_json:
        phenomena = {name: {"count": n, "posts": found.posts_with[name]} for name, n in counts}
        totals = {"posts": found.posts, "words": found.words, "languages": dict(languages)}
        say(json.dumps(totals | {"phenomena": phenomena, "unknown_words": dict(unknown)}, indent=2))
        return
    rows = [
        (name, f"{n:,}", f"{rate:.1f}", f"{share:.0%}") for name, n, rate, share in found.rows()
    ]
    say(f"{found.posts:,} posts, {found.words:,} words\n")
    if len(pipeline.editor.languages.codes) > 1 and languages:
        say(f"Languages: {', '.join(f'{code} ({n:,})' for code, n in languages)}\n")
    say(columns([("phenomenon", "count", "per 1,000 words", "posts"), *rows]))
    if unknown:
        say(f"\nUnknown words: {', '.join(f'{word} ({n})' for word, n in unknown)}")
