"""`preedit serve`"""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from preedit.cli.options import (
    Command,
    editor_options,
    engine_options,
    markup_option,
    split_commas,
    with_pipeline,
)
from preedit.cli.output import report, say
from preedit.cli.suggestions import store_option
from preedit.errors import need_extra

if TYPE_CHECKING:
    from preedit.pipeline import Pipeline
    from preedit.serve.pairs import Pair

_PAIR = re.compile(r"([\w-]+):([\w-]+)(?:=(.+))?", re.S)
_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://[^/\s*]+")


def _origins(_context: object, _option: object, values: tuple[str, ...]) -> list[str]:
    origins = [value.lower().removesuffix("/") for value in values]
    if not all(map(_ORIGIN.fullmatch, origins)):
        raise click.BadParameter("expected an origin such as https://forum.example.org, or *")
    return origins


def _limit(name: str, default: int, text: str) -> Callable[[Command], Command]:
    text = f"{text} Default: {default}."
    return click.option(name, type=click.IntRange(1), default=default, metavar="N", help=text)


@click.command()
@click.option("--host", default="127.0.0.1", help="Where to listen. Default: 127.0.0.1.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, help="Default: 8000. 0 takes a free one."
)
@editor_options
@markup_option
@engine_options
@click.option(
    "--source",
    "sources",
    multiple=True,
    metavar="LANG",
    callback=split_commas,
    help="Languages that --engine translates into each --target. Default: that of --lang.",
)
@click.option(
    "--pair",
    "named_pairs",
    multiple=True,
    metavar="FROM:TO[=ENGINE]",
    help="A language pair to translate, perhaps with its own engine. May repeat.",
)
@click.option(
    "--cache", "caches", is_flag=True, help="Keep translations on disk. Here the default is not to."
)
@store_option
@click.option("--no-suggestions", is_flag=True, help="Refuse readers' suggestions.")
@click.option(
    "--allow-origin",
    "origins",
    multiple=True,
    metavar="URL",
    callback=_origins,
    help="A site whose pages may call the service. May repeat.",
)
@_limit("--max-characters", 200_000, "In a post.")
@_limit("--max-posts", 1000, "In a request.")
@_limit("--max-bytes", 5_000_000, "In a request's body.")
@_limit("--rate-limit", 60_000, "Requests a minute from one address.")
@click.option(
    "--engine-timeout",
    type=click.FloatRange(0, 3600, min_open=True),
    default=30,
    metavar="SECONDS",
    help="How long an engine may stay silent. Default: 30.",
)
@click.option("--log-requests", is_flag=True, help="Log address, endpoint, status and time.")
@with_pipeline
def serve(
    pipeline: "Pipeline",
    host: str,
    port: int,
    sources: list[str],
    named_pairs: Sequence[str],
    caches: bool,
    suggestions: Path,
    no_suggestions: bool,
    origins: list[str],
    max_characters: int,
    max_posts: int,
    max_bytes: int,
    rate_limit: int,
    engine_timeout: float,
    log_requests: bool,
) -> None:
    """Serve pre-editing and translation over HTTP.

    It also speaks the protocols of LibreTranslate and LanguageTool. --target may list several
    languages, as in de,fr. Any address but loopback needs a key in PREEDIT_API_KEY.
    """
    need_extra("serve", "fastapi", "fastapi_offline", "httptools", "python_multipart", "uvicorn")
    from preedit.serve import server
    from preedit.serve.app import create_app
    from preedit.serve.gate import KEY_VARIABLE
    from preedit.serve.limits import Limits
    from preedit.serve.service import Service
    from preedit.serve.suggestions import Suggestions

    keys = os.environ.get(KEY_VARIABLE, "").split()
    with server.listen(host, port, has_keys=bool(keys)) as listener:
        targets = split_commas(None, None, (pipeline.target or "",))
        pairs = _pairs(pipeline, sources, targets, named_pairs, engine_timeout)
        offered = {pair.target for pair in pairs}
        target = targets[0] if targets else offered.pop() if len(offered) == 1 else None
        store = None if no_suggestions else Suggestions(Path(suggestions))
        if store:
            store.check()
        limits = Limits(max_characters, max_posts, max_bytes, rate_limit, engine_timeout)
        pipeline = replace(pipeline, target=target, cache=caches and pipeline.cache)
        service = Service(pipeline, pairs, limits, store)

        def announce(url: str) -> None:
            say(f"serving  {url}")
            count = sum(map(len, service.pairs.values()))
            offer = f"Language pairs: {count}." if count else "No --engine, so only pre-editing."
            report(f"{offer} The endpoints are at {url}/docs. Stop with Ctrl+C.")

        app = create_app(service, keys=keys, origins=origins, logs_requests=log_requests)
        server.run(app, listener, announce, service.close)


def _pairs(
    pipeline: "Pipeline",
    sources: list[str],
    targets: list[str],
    named: Sequence[str],
    seconds: float,
) -> "list[Pair]":
    from preedit.lang.codes import check_language, is_same_language
    from preedit.run.routing import Languages
    from preedit.serve.pairs import Pair, pairs_of_libretranslate

    for code in targets:
        check_language(code)
    engine = pipeline.engine if isinstance(pipeline.engine, str) else None
    url, languages = pipeline.engine_url, Languages(pipeline.language)
    pairs = []
    if engine and targets:
        if not sources and languages.is_auto:
            raise click.UsageError("with --lang auto, name the engine's languages: --source en,fr")
        for source in sources or languages.codes:
            others = [target for target in targets if not is_same_language(source, target)]
            pairs += [Pair(source, target, engine, url) for target in others]
        if not pairs:
            raise click.UsageError("--target must differ from the posts' language")
    elif engine == "libretranslate" and not named:
        pairs = pairs_of_libretranslate(url, seconds)
        pairs = [pair for pair in pairs if not sources or pair.source in sources]
    elif engine and not named:
        raise click.UsageError("name the languages to translate into, such as --target de,fr")
    elif sources:
        raise click.UsageError("--source goes with --engine and --target")
    for text in named:
        if not (found := _PAIR.fullmatch(text)):
            raise click.UsageError("--pair looks like en:de, or en:de=ENGINE")
        own = found[3] or engine
        # Another engine's key and posts must not go to the address of --engine.
        pair = Pair(found[1], found[2], own, url if own == engine else None)
        pairs = [*(other for other in pairs if other[:2] != pair[:2]), pair]
    if url and not engine:
        raise click.UsageError("--engine-url goes with --engine")
    if pipeline.glossary and not pairs:
        raise click.UsageError("--glossary needs an --engine or a --pair")
    return pairs
