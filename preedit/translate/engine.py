"""The interface that every engine has."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from preedit.errors import PostError, PreeditError

# What stands in for a protected span, and for a tag, in the text that an engine gets.
PLACEHOLDER = re.compile(r"(?<![A-Za-z0-9])[Xx](\d{1,4})(?![A-Za-z0-9])|\[ ?(\d{1,4}) ?\]")


class EngineError(PreeditError):
    """The engine cannot be set up or has stopped working."""

    def __init__(self, summary: str, said: str = "") -> None:
        """What the engine `said` may quote a post, so a log gets only the summary."""
        super().__init__(f"{summary}: {said}" if said else summary)
        self.summary = summary


@dataclass(frozen=True)
class Settings:
    source: str
    target: str
    url: str | None = None
    formality: str | None = None  # "more" or "less"
    beam: int = 1
    guidelines: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.formality not in (None, "more", "less"):
            raise EngineError(f"the formality must be 'more' or 'less', not {self.formality!r}")


class Engine(ABC):
    # Everything that decides its output, as the key of the cache. Never a secret.
    signature: str
    # Whether it translates a paragraph better than its sentences one by one.
    uses_context = False
    # How many callers it serves side by side, and whether it gains from their texts in one batch.
    most_callers = 1
    shares_batches = False

    @abstractmethod
    def translate(self, texts: Sequence[str]) -> Iterator[str | PostError]:
        """One answer for each single-line text, in order. A PostError fails only that text."""

    def verify(self) -> None:  # noqa: B027
        """Raise EngineError if it can be seen at no cost that the answers would be wrong."""

    def prepare(self) -> None:  # noqa: B027
        """Load now what the first text would have to wait for."""

    def can_read(self, character: str) -> bool:
        return True
