from concurrent.futures import ThreadPoolExecutor

import pytest

from preedit import PreeditError
from preedit.lang import fetch

NAME = "xx_test_sm"


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    """Stands in for the network. Errors put into the list are raised in mid-download."""
    monkeypatch.setenv("PREEDIT_CACHE", str(tmp_path))
    log = []

    async def download(name, scratch):
        folder = scratch / "package" / "site-packages" / name / f"{name}-3.8.0"
        folder.mkdir(parents=True)
        if log and isinstance(log[-1], BaseException):
            raise log.pop()
        (folder / "meta.json").write_text("{}")
        log.append(name)

    monkeypatch.setattr(fetch, "_download", download)
    return log


def test_an_installed_pipeline_is_used(downloads, write, monkeypatch):
    monkeypatch.syspath_prepend(write(f"{NAME}/__init__.py", "").parents[1])
    assert fetch.locate_pipeline(NAME) == NAME
    assert downloads == []


def test_parallel_starts_fetch_once(downloads):
    with ThreadPoolExecutor(4) as threads:
        (folder,) = set(threads.map(fetch.locate_pipeline, [NAME] * 4))
    assert (folder / "meta.json").exists()
    assert downloads == [NAME]


def test_a_failed_download_says_what_to_install_and_can_be_repeated(downloads):
    downloads.append(ConnectionError("no route"))
    with pytest.raises(PreeditError, match=rf"(?s)no route.*spacy download {NAME}"):
        fetch.locate_pipeline(NAME)
    assert (fetch.locate_pipeline(NAME) / "meta.json").exists()


def test_what_a_killed_run_left_behind_is_ignored(downloads, tmp_path):
    (tmp_path / f"pipelines/{NAME}-3.8.partial/package/site-packages/{NAME}/{NAME}-3.8.0").mkdir(
        parents=True
    )
    assert (fetch.locate_pipeline(NAME) / "meta.json").exists()
