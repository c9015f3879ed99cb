"""Starts preedit's pages and a headless Chromium, for the browser tests and the benchmark."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

CHROMIUM = shutil.which("chromium")
_OFFLINE = [
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)


class Server:
    """A `preedit` command that serves pages on a free loopback port, with its links by name."""

    def __init__(self, *arguments: str | Path, port: int = 0, folder: Path | None = None) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-m", "preedit", *arguments, "--port", str(port)],
            stdout=subprocess.PIPE,
            text=True,
            cwd=folder,
        )
        assert self._process.stdout
        self.links: dict[str, str] = {}
        for line in self._process.stdout:
            name, self.links[name] = line.split()[:2]
            if name in ("owner", "workbench"):
                self.port = port or int(re.findall(r":(\d+)/", line)[0])
                return
        raise RuntimeError(f"the server ended with status {self._process.wait()}")

    def kill(self) -> None:
        with self._process:
            self._process.kill()

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_error: object) -> None:
        self.kill()
