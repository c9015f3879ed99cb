"""The service's throughput with many clients, beside the library's on the same posts.

Every answer is checked against the library's result for that very post.
"""

import argparse
import asyncio
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import httpx
import psutil
from speed_inputs import forum_prose

from preedit import Editor

_HOST = "127.0.0.1"


class Server(NamedTuple):
    port: int
    process: psutil.Process

    def cpu_seconds(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))


@contextmanager
def running_service(*options: str) -> Iterator[Server]:
    """`preedit serve` with these options, on a free loopback port, once it is ready."""
    command = [sys.executable, "-m", "preedit", "serve", "--port", "0", "--no-suggestions"]
    environment = os.environ | {"PREEDIT_API_KEY": ""}
    with subprocess.Popen([*command, *options], stdout=subprocess.PIPE, env=environment) as process:
        try:
            assert process.stdout
            if not (announced := process.stdout.readline()):
                sys.exit("the service did not start")
            yield Server(int(announced.rpartition(b":")[2]), psutil.Process(process.pid))
        finally:
            process.terminate()


def time_requests(
    cases: Mapping[str, Sequence[str]], *options: str, markup: str = "auto"
) -> dict[str, float]:
    """For each named list of posts, the median seconds from sending one post to its answer."""
    medians = {}
    with (
        running_service(*options) as server,
        httpx.Client(base_url=f"http://{_HOST}:{server.port}", trust_env=False, timeout=600) as api,
    ):
        for name, posts in cases.items():
            seconds = []
            for post in posts:
                start = time.perf_counter()
                api.post("/v1/edit", json={"text": post, "markup": markup}).raise_for_status()
                seconds.append(time.perf_counter() - start)
            medians[name] = statistics.median(seconds)
    return medians


@dataclass
class Tally:
    words: int = 0
    failed: int = 0
    mixed_up: int = 0
    latencies: list[float] = field(default_factory=list)


async def _client(port: int, work: Iterator[tuple[str, str]], until: float, tally: Tally) -> None:
    """Plain HTTP/1.1 on one connection, because a full client would outweigh the server."""
    reader, writer = await asyncio.open_connection(_HOST, port)
    while (start := time.perf_counter()) < until:
        post, expected = next(work)
        body = json.dumps({"text": post}).encode()
        head = f"POST /v1/edit HTTP/1.1\r\nHost: {_HOST}\r\nContent-Type: application/json\r\n"
        writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).lower().split(b"\r\n")
        length = next(line for line in lines if line.startswith(b"content-length:"))
        answer = await reader.readexactly(int(length.partition(b":")[2]))
        tally.latencies.append(time.perf_counter() - start)
        if status.split()[1] != b"200":
            tally.failed += 1
        elif json.loads(answer)["preedited"] != expected:
            tally.mixed_up += 1
        else:
            tally.words += len(post.split())
    writer.close()


async def _load(port: int, work: Iterator[tuple[str, str]], clients: int, seconds: float) -> Tally:
    tally, until = Tally(), time.perf_counter() + seconds
    await asyncio.gather(*(_client(port, work, until, tally) for _ in range(clients)))
    return tally


def _posts(path: Path) -> list[str]:
    if path.is_file():
        return list(dict.fromkeys(path.read_text(encoding="utf-8").splitlines()))
    return forum_prose(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("posts", type=Path, help="a folder of JSONL with an html field, or lines")
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--target", default="ja")
    arguments = parser.parse_args()
    posts, editor = _posts(arguments.posts), Editor(target=arguments.target)
    words = sum(len(post.split()) for post in posts)
    # The first pass warms the library, as the repeats warm the service.
    expected = [result.text for result in editor.edit_many(posts)]
    wall, cpu = time.perf_counter(), time.process_time()
    list(editor.edit_many(posts))
    library = words / (time.perf_counter() - wall), words / (time.process_time() - cpu)
    with running_service("--target", arguments.target) as server:
        work = cycle(zip(posts, expected, strict=True))
        wall, cpu = time.perf_counter(), server.cpu_seconds()
        tally = asyncio.run(_load(server.port, work, arguments.clients, arguments.seconds))
        wall, cpu = time.perf_counter() - wall, server.cpu_seconds() - cpu
        megabytes = server.process.memory_info().rss / 1e6
    service = tally.words / wall, tally.words / cpu
    percentiles = statistics.quantiles(tally.latencies, n=100)
    print(f"{len(posts):,} posts, {words:,} words; {arguments.clients} clients for {wall:.0f} s")
    print(f"{len(tally.latencies):,} requests, {tally.failed} failed, {tally.mixed_up} mixed up")
    print(f"latency: median {percentiles[49] * 1e3:.0f} ms, 99% {percentiles[98] * 1e3:.0f} ms")
    for unit, ours, theirs in zip(("second", "CPU second"), service, library, strict=True):
        print(f"words a {unit}: service {ours:,.0f}, library {theirs:,.0f}, {ours / theirs:.0%}")
    print(f"the server's memory at the end: {megabytes:.0f} MB")
    if tally.failed or tally.mixed_up:
        sys.exit(1)


if __name__ == "__main__":
    main()
