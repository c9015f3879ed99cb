"""Any program that reads lines and writes as many."""

import shlex
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from preedit.translate.engine import Engine, EngineError, Settings

_LINES_PER_RUN = 2000
_SECONDS_PER_RUN = 3600


class Command(Engine):
    def __init__(self, command: str, settings: Settings) -> None:
        filled = command.replace("{source}", settings.source).replace("{target}", settings.target)
        try:
            self._arguments = shlex.split(filled)
        except ValueError as error:
            raise EngineError(f"the engine's command is not well quoted: {error}") from None
        if not self._arguments or not shutil.which(self._arguments[0]):
            raise EngineError(f"the engine's program was not found: '{filled}'")
        # A script that is edited is another engine.
        files = [Path(a) for a in self._arguments if len(a) < 255 and Path(a).is_file()]
        changed = "".join(f"|changed:{file.stat().st_mtime_ns}" for file in files)
        self.signature = f"command:{filled}|{settings.source}-{settings.target}{changed}"
        # Apertium moves words across a single line break, but not across an empty line.
        self._spacing = 2 if Path(self._arguments[0]).name == "apertium" else 1

    def translate(self, texts: Sequence[str]) -> Iterator[str]:
        for start in range(0, len(texts), _LINES_PER_RUN):
            yield from self._run(texts[start : start + _LINES_PER_RUN])

    def _run(self, texts: Sequence[str]) -> list[str]:
        name, given = self._arguments[0], ("\n" * self._spacing).join(texts) + "\n"
        try:
            run = subprocess.run(
                self._arguments, input=given.encode(), capture_output=True, timeout=_SECONDS_PER_RUN
            )
            lines = run.stdout.decode().removesuffix("\n").split("\n")[:: self._spacing]
        except (OSError, subprocess.TimeoutExpired, UnicodeDecodeError) as error:
            raise EngineError(f"{name} failed: {error}") from None
        if run.returncode:
            said = (run.stderr or run.stdout).decode(errors="replace").strip()[-500:]
            raise EngineError(f"{name} failed with status {run.returncode}: {said}")
        if len(lines) != len(texts):
            raise EngineError(f"{name} was given {len(texts)} lines and wrote {len(lines)}")
        return lines
