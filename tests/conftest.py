import io
import sys
import textwrap
from typing import NamedTuple

import pytest
import yaml
from hypothesis import HealthCheck, settings

from preedit import Editor
from preedit.cli import main
from preedit.io.cache import cache_folder

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--fail-on-skip", action="store_true", help="count a skipped test as failed")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--fail-on-skip"):
        report.outcome, report.longrepr = "failed", f"skipped: {report.longrepr}"
    return report


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    """Keeps a test's translations and models out of the user's cache, but shares the rest."""
    folder = tmp_path / "cache"
    folder.mkdir()
    for shared in (cache_folder() / name for name in ("pipelines", "spelling", "compiled")):
        shared.mkdir(parents=True, exist_ok=True)
        (folder / shared.name).symlink_to(shared)
    monkeypatch.setenv("PREEDIT_CACHE", str(folder))
    return folder


@pytest.fixture(scope="session")
def ja():
    return Editor(target="ja")


@pytest.fixture(scope="session")
def paper():
    """The paper's rules, which leave case, spelling and final punctuation as they are."""
    return Editor(profile="jachmann", disable=["spelling", "might-may", "help-support"])


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file into the test's own working directory."""
    monkeypatch.chdir(tmp_path)

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def editor_with(write):
    """An editor with one rule for each piece of logic or swap table."""

    def build(*logics, lists=None, **options):
        rules = [
            {"id": f"r{number}", "about": "x", "phenomenon": "x", "examples": {"a": "b"}}
            | {"keeps": ["c"]}
            | ({"swap": logic} if isinstance(logic, dict) else {"rewrite": textwrap.dedent(logic)})
            for number, logic in enumerate(logics)
        ]
        path = write("rules.yaml", yaml.safe_dump({"lists": lists or {}, "rules": rules}))
        return Editor(rules=path, only=[rule["id"] for rule in rules], **options)

    return build


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def preedit(write, monkeypatch, capsysbinary):
    """Runs the command in this process, so that the parser is loaded only once."""

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["preedit", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as stopped:
            main()
        out, err = capsysbinary.readouterr()
        return Run(stopped.value.code, out.decode(), err.decode())

    return run


@pytest.fixture
def shortforms(preedit):
    """The command with one word list on, for tests of files and options."""
    return lambda command, *rest, **named: preedit(
        command, "--only", "chat-shortforms", *rest, **named
    )


@pytest.fixture
def make_study(tmp_path):
    """A study in which sentence 7 is translated as "old 7", and once pre-edited as "new 7"."""
    from preedit.study.create import store_study
    from preedit.study.model import Design, Pair
    from preedit.study.pool import Pool
    from preedit.study.store import Study

    def make(pairs=6, name="study", rules=lambda number: (), **design):
        if isinstance(pairs, int):
            pairs = [
                Pair(
                    f"This is the source sentence {n}.",
                    f"post {n}",
                    rules(n),
                    "",
                    f"old {n}",
                    f"new {n}",
                )
                for n in range(pairs)
            ]
        store_study(
            tmp_path / name, Pool(pairs, {"file": "made-up", "engine": ""}), Design(**design)
        )
        return Study(tmp_path / name)

    return make
