"""Runs the real command on a free loopback port, in a thread, so the parser loads only once."""

import shlex
import sys
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from threading import Thread

import httpx
import pytest

from preedit.cli.serve import serve

# Shouts, and misbehaves on request. A hung run leaves a child, as a wrapper script would.
ENGINE = r"""
text=$(cat)
case "$text" in
  *hang*) sleep 600 & echo $! >> "$0.pids"; wait;;
  *crash*) echo "cannot translate $text" >&2; exit 3;;
  *silence*) echo "$text" | sed 's/.*//';;
  *) echo "$text" | tr a-z A-Z;;
esac
"""


@contextmanager
def running(*arguments, keys=""):
    for package in ("fastapi", "fastapi_offline", "python_multipart"):
        pytest.importorskip(package, reason="the extra `serve` is not installed")
    from preedit.serve import server

    started = Future()

    def run(app, listener, on_ready, close):
        instance = server.make_server(app)
        started.set_result((instance, server.url_of(listener)))
        instance.run([listener])
        close()

    def command():
        try:
            serve.main(["--port", "0", *map(str, arguments)], standalone_mode=False)
        except BaseException as error:
            started.set_exception(error)

    thread = Thread(target=command, daemon=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(server, "run", run)
        patch.setenv("PREEDIT_API_KEY", keys)
        thread.start()
        instance, url = started.result()
    try:
        with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
            client.url = url
            yield client
    finally:
        instance.should_exit = True
        thread.join()


@pytest.fixture(scope="session")
def engine_script(tmp_path_factory):
    if sys.platform == "win32":
        pytest.skip("the stand-in engine is a shell script")
    path = tmp_path_factory.mktemp("engine") / "engine.sh"
    path.write_text(ENGINE)
    return path


@pytest.fixture(scope="session")
def engine(engine_script):
    return f"command:sh {shlex.quote(str(engine_script))}"


@pytest.fixture(scope="session")
def api(engine):
    """The whole English pack, and Spanish, which has no rules."""
    options = "--engine", engine, "--source", "en,es", "--target", "de,ja", "--no-suggestions"
    with running(*options) as client:
        yield client


@pytest.fixture
def start(write, own_cache):
    """Starts a service with one word list, in the test's own folder."""
    with ExitStack() as stack:
        yield lambda *arguments, **named: stack.enter_context(
            running("--only", "chat-shortforms", *arguments, **named)
        )
