"""Any program that reads lines and writes as many."""

import os
import shlex
import shutil
import signal
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, Popen, TimeoutExpired
from tempfile import TemporaryFile

from preedit.translate.engine import Engine, EngineError, Settings
from preedit.translate.patience import PATIENCE, Patience

_LINES_PER_RUN = 2000
_SECONDS_PER_RUN = 3600
_POLL_SECONDS = 0.2


class Command(Engine):
    most_callers = 8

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
            status, output, complaint = _run_program(self._arguments, given.encode())
            lines = output.decode().removesuffix("\n").split("\n")[:: self._spacing]
        except (OSError, UnicodeDecodeError) as error:
            raise EngineError(f"{name} failed", str(error)) from None
        if status:
            said = (complaint or output).decode(errors="replace").strip()[-500:]
            raise EngineError(f"{name} failed with status {status}", said)
        if len(lines) != len(texts):
            raise EngineError(f"{name} was given {len(texts)} lines and wrote {len(lines)}")
        return lines


def _run_program(arguments: list[str], given: bytes) -> tuple[int, bytes, bytes]:
    """Its status and both outputs. A program that is given up on ends with all that it started."""
    caller = PATIENCE.get()
    patience = caller or Patience(_SECONDS_PER_RUN)
    # In a batch run it stays in the terminal's group, where it can ask for a password.
    has_group = bool(caller) and os.name == "posix"
    # From a file, because `communicate` cannot go on writing after a timeout.
    with TemporaryFile() as source:
        source.write(given)
        source.seek(0)
        run = Popen(arguments, stdin=source, stdout=PIPE, stderr=PIPE, start_new_session=has_group)
    with run:
        try:
            while True:
                with suppress(TimeoutExpired):
                    outputs = run.communicate(timeout=min(patience.seconds_left(), _POLL_SECONDS))
                    return run.returncode, *outputs
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL) if has_group else run.kill()
            raise
