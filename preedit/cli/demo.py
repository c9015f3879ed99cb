"""`preedit demo`"""

from importlib.resources import files
from pathlib import Path

import click

from preedit.cli.apply import apply


@click.command()
@click.option("--target", default="ja", metavar="LANG", help="Default: ja.")
@click.pass_context
def demo(context: click.Context, target: str) -> None:
    """Pre-edit some sample posts and show what changed."""
    samples = Path(str(files("preedit.samples"))) / "posts.jsonl"
    context.invoke(apply, files=(samples,), target=target, diff=True)
