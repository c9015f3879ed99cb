"""The words that judges see."""

from pathlib import Path

from preedit.dsl.yamlfile import read_yaml
from preedit.errors import suggest
from preedit.study.model import StudyError

_FOLDER = Path(__file__).with_name("assets")


def built_in_labels() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def load_labels(name: str) -> dict[str, str]:
    """A supplied language, or a YAML file. What a file leaves out stays English."""
    path = _FOLDER / f"{name}.yaml" if name in built_in_labels() else Path(name)
    if not path.is_file():
        raise StudyError(
            f"there are no labels and no file named '{name}'. {suggest(name, built_in_labels())}"
        )
    labels = {key.text(): value.text() for key, value in read_yaml(_FOLDER / "en.yaml").pairs()}
    return labels | {k: node.filled_text() for k, node in read_yaml(path).fields(labels).items()}
