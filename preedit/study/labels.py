"""The words that judges see."""

from pathlib import Path

from preedit.dsl.yamlfile import read_yaml
from preedit.errors import suggest
from preedit.study.model import StudyError

_FOLDER = Path(__file__).with_name("assets")


def built_in_labels() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("??.yaml"))


def load_labels(name: str, base: str = "en") -> dict[str, str]:
    """A supplied language, or a YAML file. What a file leaves out stays as in `base`."""
    supplied = built_in_labels() if base == "en" else [base]
    path = _FOLDER / f"{name}.yaml" if name in supplied else Path(name)
    if not path.is_file():
        raise StudyError(
            f"there are no labels and no file named '{name}'. {suggest(name, supplied)}"
        )
    labels = {
        key.text(): value.text() for key, value in read_yaml(_FOLDER / f"{base}.yaml").pairs()
    }
    return labels | {k: node.filled_text() for k, node in read_yaml(path).fields(labels).items()}
