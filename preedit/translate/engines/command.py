"""Any program that reads lines and writes as many."""

import logging
import os
import re
import shlex
import shutil
import signal
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, Popen, TimeoutExpired
from tempfile import TemporaryFile
from time import monotonic

from preedit.translate.engine import Engine, EngineError, Settings
from preedit.translate.engines.fingerprint import fingerprint
from preedit.translate.patience import PATIENCE, Patience

_LINES_PER_RUN = 2000
_SECONDS_PER_RUN = 3600
_POLL_SECONDS = 0.2
_SECONDS_TO_FIRST_NOTICE = 30.0
_WINDOWS_PATH = re.compile(r"""\s*["']?[A-Za-z]:\\""")
_log = logging.getLogger(__name__)


class Command(Engine):
    most_callers = 8

    def __init__(self, command: str, settings: Settings) -> None:
        filled = command.replace("{source}", settings.source).replace("{target}", settings.target)
        try:
            self._arguments = split_command(filled)
        except ValueError as error:
            raise EngineError(f"the engine's command is not well quoted: {error}") from None
        name = self._arguments[0] if self._arguments else ""
        if not (program := shutil.which(name)):
            raise EngineError(f"the engine's program was not found: '{name}'")
        self._program = program
        # A script that is edited, or a model that is trained further, is another engine.
        named = [program, *(it.rpartition("=")[2] for it in self._arguments[1:])]
        pair = f"{settings.source}-{settings.target}"
        self.signature = f"command:{filled}|{pair}|files:{fingerprint(named)}"
        # Apertium moves words across a single line break, but not across an empty line.
        self._spacing = 2 if Path(self._arguments[0]).name == "apertium" else 1

    def translate(self, texts: Sequence[str]) -> Iterator[str]:
        for start in range(0, len(texts), _LINES_PER_RUN):
            yield from self._run(texts[start : start + _LINES_PER_RUN])

    def _run(self, texts: Sequence[str]) -> list[str]:
        name, given = self._arguments[0], ("\n" * self._spacing).join(texts) + "\n"
        try:
            status, output, complaint = _run_program(
                [self._program, *self._arguments[1:]], given.encode()
            )
            lines = output.decode().removesuffix("\n").split("\n")[:: self._spacing]
        except (OSError, UnicodeDecodeError) as error:
            raise EngineError(f"{name} failed", str(error)) from None
        if status:
            said = (complaint or output).decode(errors="replace").strip()[-500:]
            raise EngineError(f"{name} failed with status {status}", said)
        if len(lines) != len(texts):
            raise EngineError(f"{name} was given {len(texts)} lines and wrote {len(lines)}")
        return lines


def split_command(command: str) -> list[str]:
    """As a shell would, but on Windows a backslash belongs to a path and escapes nothing."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if os.name == "nt" or _WINDOWS_PATH.match(command):
        words.escape = ""
    return list(words)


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
    started, notice = monotonic(), _SECONDS_TO_FIRST_NOTICE
    with run:
        try:
            while True:
                with suppress(TimeoutExpired):
                    outputs = run.communicate(timeout=min(patience.seconds_left(), _POLL_SECONDS))
                    return run.returncode, *outputs
                if not caller and monotonic() - started > notice:
                    _log.warning(
                        "%s has not finished after %g s. It has %d minutes; Ctrl+C stops it.",
                        *(Path(arguments[0]).name, notice, _SECONDS_PER_RUN // 60),
                    )
                    notice *= 2
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL) if has_group else run.kill()
            raise
