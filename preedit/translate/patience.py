"""How long a caller who is waiting lets an engine stay silent. Batch runs set no such limit."""

from contextvars import ContextVar
from time import monotonic

from preedit.translate.engine import EngineError


class EngineTimeout(EngineError):
    """The engine stayed silent for too long."""


class Patience:
    """Each answer renews it, so a long text is not mistaken for a hung engine."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._is_given_up = False
        self.renew()

    def renew(self) -> None:
        self._end = monotonic() + self.seconds

    def give_up(self) -> None:
        self._is_given_up = True

    def seconds_left(self) -> float:
        """Raises EngineTimeout if there are none."""
        left = self._end - monotonic()
        if left <= 0 or self._is_given_up:
            self.give_up()
            raise EngineTimeout(f"the engine gave no answer for {self.seconds:g} s")
        return left


PATIENCE: ContextVar[Patience | None] = ContextVar("patience", default=None)
