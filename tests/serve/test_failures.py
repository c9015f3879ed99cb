"""Engines that hang or fail, and starting and stopping."""

import asyncio
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

from preedit.serve.lanes import Lane
from preedit.translate.patience import PATIENCE


def translate(api, text, target="de"):
    return api.post("/translate", json={"q": text, "source": "en", "target": target})


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture
def hung(engine_script):
    """The number of the stand-in's children that are still sleeping."""
    if not shutil.which("ps"):
        pytest.skip("there is no `ps`")
    pids = Path(f"{engine_script}.pids")
    pids.write_text("")

    def count():
        listed = ",".join(pids.read_text().split())
        states = listed and subprocess.getoutput(f"ps -o stat= -p {listed}")
        return sum(not state.startswith("Z") for state in states.split())

    return count


def test_a_hung_engine_holds_nothing_else(start, engine, hung):
    api = start("--engine", engine, "--target", "de,fr", "--engine-timeout", 5)
    with ThreadPoolExecutor(24) as threads:
        waiting = [threads.submit(translate, api, "hang")]
        wait_for(hung)
        assert translate(api, "thx").json() == {"translatedText": "THANKS"}
        waiting += [threads.submit(translate, api, "hang") for _ in range(20)]
        wait_for(lambda: hung() >= 8)
        assert translate(api, "thx", "fr").is_success
        assert api.post("/v1/edit", json={"text": "thx"}).is_success
        assert hung() <= 8 and not waiting[-1].done()
        assert {future.result().status_code for future in waiting} == {504}
    wait_for(lambda: not hung())
    assert translate(api, "thx").is_success


@pytest.mark.parametrize("text", ["a crash", "only silence"])
def test_a_failing_engine_is_a_bad_gateway(api, text):
    assert translate(api, text).status_code == 502
    assert translate(api, "Fine.").is_success


def test_a_silent_remote_engine_times_out_and_a_closed_one_fails(start):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        options = "--engine", "libretranslate", "--engine-url", url, "--engine-timeout", 0.9
        api = start(*options, "--target", "de")
        assert translate(api, "thx").status_code == 504
    assert translate(api, "thx").status_code == 502


def test_waiting_requests_share_a_batch_and_a_bug_fails_only_its_own():
    batches = []

    def job(texts):
        batches.append(texts)
        return [int(text) for text in texts]

    async def run(*requests):
        lane = Lane(threads=1, turn=100, merges=True)
        return await asyncio.gather(*(lane.run(job, it) for it in requests), return_exceptions=True)

    assert asyncio.run(run(["1"], ["2", "3"], ["4"])) == [[1], [2, 3], [4]]
    assert batches == [["1"], ["2", "3", "4"]]
    _, good, bad = asyncio.run(run(["1"], ["2"], ["x"]))
    assert good == [2] and isinstance(bad, ValueError)


def test_a_long_request_takes_turns_with_others():
    seen = []

    async def run():
        lane = Lane(threads=1, turn=2)
        await asyncio.gather(
            *(lane.run(lambda t: seen.extend(t) or t, it) for it in ("aaaaaa", "b"))
        )

    asyncio.run(run())
    assert "".join(seen) == "aabaaaa"


def test_a_slow_engine_that_keeps_answering_is_not_cut_off():
    def job(texts):
        for _ in range(12):
            time.sleep(0.1)
            PATIENCE.get().renew()
        return texts

    assert asyncio.run(Lane(threads=1, turn=9, seconds=0.8).run(job, ["a"])) == ["a"]


def test_stopping_answers_the_waiting_and_leaves_no_program_behind(write, engine, hung):
    pytest.importorskip("fastapi_offline", reason="the extra `serve` is not installed")
    command = [sys.executable, "-m", "preedit", "serve", "--port", "0", "--pair", f"en:de={engine}"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    environment = os.environ | {"PREEDIT_API_KEY": ""}
    with subprocess.Popen([*command, "--only", "because"], env=environment, **pipes) as process:
        try:
            url = process.stdout.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as api:
                with ThreadPoolExecutor(1) as thread:
                    waiting = thread.submit(translate, api, "hang")
                    wait_for(hung)
                    process.send_signal(signal.SIGTERM)
                assert waiting.result().status_code == 503
            assert process.wait(30) == 0 and "Traceback" not in process.stderr.read()
            assert not hung()
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--host 0.0.0.0", "needs a key. Set PREEDIT_API_KEY"),
        ("--port {busy}", "Address already in use. Choose another --port"),
        ("--engine command:cat", "such as --target de,fr"),
        ("--engine command:cat --target en", "must differ"),
        ("--engine command:no-such-program --target de", "was not found"),
        ("--target qq", "unknown language 'qq'"),
        ("--pair en-de", "--pair looks like en:de"),
        ("--allow-origin forum.example", "expected an origin"),
        ("--suggestions nowhere/s.sqlite", "no such folder"),
        ("--pair en:de=command:cat --glossary none.csv", "none.csv: No such file"),
        ("--engine command:cat --target de,fr --glossary g.csv", "columns 'en' and 'de'"),
    ],
)
def test_a_faulty_start_is_explained(shortforms, write, monkeypatch, arguments, message):
    pytest.importorskip("fastapi_offline", reason="the extra `serve` is not installed")
    monkeypatch.delenv("PREEDIT_API_KEY", raising=False)
    monkeypatch.setattr("preedit.serve.server.run", lambda *_: None)
    write("g.csv", "term,translation\nsave game,Spielstand\n")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        filled = arguments.format(busy=busy.getsockname()[1])
        run = shortforms("serve", "--port", 0, *filled.split())
    assert run.status and message in run.err


def test_a_missing_extra_is_named(preedit, monkeypatch):
    monkeypatch.setattr("preedit.errors.find_spec", lambda name: None)
    assert "pip install '.[serve]'" in preedit("serve").err
