"""What rules may ask of any language's speller."""

from abc import ABC, abstractmethod
from collections.abc import Iterable


class Speller(ABC):
    """Takes a word and its neighbours in lower case. None means that no answer is clear."""

    @property
    @abstractmethod
    def words(self) -> frozenset[str]:
        """The correctly spelt ones."""

    @abstractmethod
    def correction(self, word: str, before: str = "", after: str = "") -> str | None: ...

    @abstractmethod
    def guess(self, word: str, before: str = "", after: str = "", noise: int = 0) -> str | None: ...

    @abstractmethod
    def suggestion(self, word: str, before: str = "", after: str = "") -> str | None: ...

    @abstractmethod
    def unstretched(self, word: str, before: str = "", after: str = "") -> str | None: ...

    @abstractmethod
    def separated(self, word: str, before: str = "", after: str = "") -> str | None: ...

    # These two need counts of word pairs, which few languages have.

    def fittest(self, others: Iterable[str], word: str, before: str, after: str) -> str | None:
        return None

    def segmented(self, word: str) -> str | None:
        return None
