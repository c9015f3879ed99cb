from contextlib import ExitStack
from pathlib import Path
from runpy import run_path

import pytest
from playwright.sync_api import expect

HARNESS = run_path(str(Path(__file__).parents[2] / "studies" / "browser.py"))
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    if not HARNESS["CHROMIUM"]:
        pytest.skip("needs Chromium: apt-get install chromium")
    with HARNESS["chromium"]() as browser:
        yield browser


@pytest.fixture
def context(browser):
    """Fails the test if a page asks any other host for anything, or opens a dialog."""
    with browser.new_context() as context:
        addresses, dialogs = [], []
        context.on("request", lambda request: addresses.append(request.url))
        context.on("dialog", lambda dialog: (dialogs.append(dialog.message), dialog.dismiss()))
        yield context
        assert [a for a in addresses if not a.startswith(("http://127.0.0.1:", "blob:"))] == []
        assert dialogs == []


@pytest.fixture
def visit(context):
    def visit(link):
        page = context.new_page()
        page.goto(link)
        return page

    return visit


@pytest.fixture
def serve(tmp_path, browser):
    with ExitStack() as servers:
        yield lambda *arguments, **options: servers.enter_context(
            HARNESS["Server"](*arguments, folder=tmp_path, **options)
        )


@pytest.fixture
def download():
    def download(page, label):
        with page.expect_download() as started:
            page.get_by_role("button", name=label).click()
        return started.value.path().read_bytes()

    return download
