"""Options that `corpus` and `adapt` share."""

import click

field_option = click.option(
    "--field", default="text", metavar="NAME", help="The field to read in record files."
)
seed_option = click.option(
    "--seed", type=click.IntRange(0, 2**32 - 1), default=0, help="Of the random order (default: 0)."
)
