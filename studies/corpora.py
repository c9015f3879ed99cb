"""The corpora of posts, and the part of them that no rule was written for."""

import json
import zlib
from pathlib import Path

DOMAINS = ("cars", "health", "redash", "stocks")


def is_kept_aside(key: str) -> bool:
    """For a third of all posts, by their text or id."""
    return zlib.crc32(key.encode()) % 3 == 0


def read_field(path: Path, field: str = "text") -> list[str]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line)[field] for line in lines]
