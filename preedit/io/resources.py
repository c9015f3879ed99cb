"""Where the built-in data lives."""

from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

RULES = Path(str(files("preedit.rules")))


def load_data(path: Path) -> Any:
    """A built-in YAML file, with every scalar as a string: `no` and `on` are words here."""
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)
