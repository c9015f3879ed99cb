"""Word counts by language pair, since the service started."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime

_TAG = re.compile(r"</?[A-Za-z][^<>]*>")


@dataclass
class Counts:
    requests: int = 0
    posts: int = 0
    words: int = 0
    characters: int = 0
    failures: int = 0  # requests that the engine failed
    untranslated: int = 0  # posts, wholly or in part

    def add(self, texts: Sequence[str]) -> None:
        self.requests += 1
        self.posts += len(texts)
        self.characters += sum(map(len, texts))
        self.words += sum(len(_TAG.sub(" ", text).split()) for text in texts)


class Usage:
    def __init__(self) -> None:
        self._since = datetime.now(UTC).isoformat(timespec="seconds")
        self.translated: defaultdict[tuple[str, str], Counts] = defaultdict(Counts)
        self.edited: defaultdict[tuple[str, str], Counts] = defaultdict(Counts)

    def to_dict(self) -> dict[str, object]:
        tables = {"translated": self.translated, "edited": self.edited}
        return {"since": self._since} | {
            name: [
                {"source": source, "target": target or None, **asdict(counts)}
                for (source, target), counts in sorted(table.items())
            ]
            for name, table in tables.items()
        }
