"""Starts the systemd unit's command with each guide's settings, and calls it as that site does.

The requests follow `provider/libre_translate.rb` in discourse-translator, and
`translation_service/libre_translate.rb` and `translate_status_service.rb` in Mastodon.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the guides are written for Linux")

ROOT = Path(__file__).parents[1]
UNIT = (ROOT / "deploy/preedit.service").read_text(encoding="utf-8")
GUIDES = (ROOT / "docs/deploying.md").read_text(encoding="utf-8")
INSTALLED, PREEDIT = "/opt/preedit/bin/preedit", str(Path(sys.executable).parent / "preedit")
SHOUTER = "command:tr a-z A-Z"


def settings_for(site):
    """Those of preedit and of the site, from the guide's blocks and its table."""
    (guide,) = re.findall(rf"^## {site}\n(.*?)^## ", GUIDES, re.M | re.S)
    in_table = re.findall(r"^\| `(\w+)` \| `(.*)` \|$", guide, re.M)
    return dict(re.findall(r"^([A-Z_]+)=(.*)", guide, re.M) + in_table)


@contextmanager
def serving(command, key="", folder=None):
    pytest.importorskip("fastapi", reason="needs the extra `serve`")
    with subprocess.Popen(
        [*command, "--port", "0"],
        cwd=folder,
        env=os.environ | {"PREEDIT_API_KEY": key},
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            _, url = process.stdout.readline().split()
            yield url
        finally:
            process.terminate()


@contextmanager
def deployed(settings, endpoint, folder, stand_ins):
    (folder / "preedit.yaml").write_text("extends: standard\nprotect: [tmrw]\n")
    (start,) = re.findall(r"^ExecStart=(.*)", UNIT, re.M)
    command = shlex.split(start.replace("$OPTIONS", settings["OPTIONS"]))
    host = command[command.index("--host") + 1] if "--host" in command else "127.0.0.1"
    assert settings[endpoint] == f"http://{host}:8000"
    stand_ins = {INSTALLED: PREEDIT, host: "127.0.0.1", **stand_ins}
    command = [stand_ins.get(word, word) for word in command]
    with (
        serving(command, settings["PREEDIT_API_KEY"], folder) as url,
        httpx.Client(
            base_url=url, headers={"Host": f"{host}:8000"}, trust_env=False, timeout=60
        ) as client,
    ):
        yield client


@pytest.fixture(scope="module")
def discourse(tmp_path_factory):
    """What the plug-in does when a reader presses its button."""
    settings, folder = settings_for("Discourse"), tmp_path_factory.mktemp("discourse")
    key = {"api_key": settings["translator_libretranslate_api_key"]}

    def translate(raw, cooked, target):
        detected = client.post("/detect", data={"q": raw[:1000]} | key).raise_for_status()
        source = detected.json()[0]["language"]
        assert {source, target} <= {it["code"] for it in client.get("/languages").json()}
        form = {"q": cooked[:5000], "source": source, "target": target, "format": "html"}
        return (
            client.post("/translate", data=form | key).raise_for_status().json()["translatedText"]
        )

    endpoint = "translator_libretranslate_endpoint"
    with deployed(settings, endpoint, folder, {"deepl": SHOUTER}) as client:
        yield translate


def test_discourse_gets_a_post_back_with_its_markup_and_the_sites_terms(discourse):
    cooked = '<p>{} <a class="mention" href="/u/sam">@sam</a>, {} <code>make all</code> tmrw.</p>'
    found = discourse("Thx @sam, run `make all` tmrw.", cooked.format("Thx", "run"), "de")
    assert found == cooked.format("THANKS", "RUN")


def test_discourse_gets_a_title_back_unescaped(discourse):
    title = "Why is R&D so slow?"
    assert discourse(f"{title} It takes a week.", title, "fr") == "WHY IS R&D SO SLOW?"


def test_discourse_gets_a_german_post_edited_by_the_german_rules(discourse):
    raw = "Das geht vllt nich."
    assert discourse(raw, f"<p>{raw}</p>", "en") == "<p>DAS GEHT VIELLEICHT NICHT.</p>"


def test_discourse_may_cut_a_long_post_inside_a_tag(discourse):
    line, cut = "<p>It works now.</p>\n", '<p><a href="https://example.org/a/long/pa'
    lines = line * ((5000 - len(cut)) // len(line))
    cooked = f'{lines}{cut}{"t" * 30}h">here</a></p>'
    found = discourse("It works now.", cooked, "de")
    assert found == cooked[:5000].replace("It works now", "IT WORKS NOW")


@pytest.fixture(scope="module")
def mastodon(tmp_path_factory):
    settings, folder = settings_for("Mastodon"), tmp_path_factory.mktemp("mastodon")
    # In LibreTranslate's place. Its one rule fires on none of these posts.
    shouter = [PREEDIT, "serve", "--only", "gotta", "--engine", SHOUTER, "--target", "de,fr"]
    with ExitStack() as stack:
        stand_ins = {"http://127.0.0.1:5000": stack.enter_context(serving(shouter, "", folder))}
        client = stack.enter_context(
            deployed(settings, "LIBRE_TRANSLATE_ENDPOINT", folder, stand_ins)
        )
        client.headers["Content-Type"] = "application/json"

        def translate(texts, source, key=settings["LIBRE_TRANSLATE_API_KEY"]):
            targets = {it["code"]: it["targets"] for it in client.get("/languages").json()}
            assert targets["en"] == ["de", "fr"]
            body = {"q": texts, "source": source, "target": "de", "format": "html"}
            return client.post("/translate", json=body | {"api_key": key})

        yield translate


@pytest.mark.parametrize("source", ["en", "auto"])
def test_mastodon_gets_each_part_of_a_status_back(mastodon, source):
    content = (
        '<p>{} <span class="h-card" translate="no"><a href="https://example.org/@sam" '
        'class="u-url mention">@<span>sam</span></a></span>, {} '
        '<span translate="no">:blobcat:</span></p>'
    )
    # After the content come the warning, a poll's option, and a picture with no description.
    texts = [content.format("Thx", "it works!"), "Don&#39;t look!", "Yes", ""]
    found = mastodon(texts, source).raise_for_status().json()
    expected = [content.format("THANKS", "IT WORKS!"), "DON&#39;T LOOK!", "YES", ""]
    assert found["translatedText"] == expected
    if source == "auto":
        assert [it["language"] for it in found["detectedLanguage"]] == ["en"] * len(texts)


@pytest.mark.parametrize(("key", "status"), [("wrong", 403), (None, 400)])
def test_mastodon_needs_the_key(mastodon, key, status):
    assert mastodon(["<p>Hello</p>"], "en", key).status_code == status


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    if not shutil.which("systemd-analyze"):
        pytest.skip("needs systemd-analyze")
    unit = tmp_path / "preedit.service"
    unit.write_text(UNIT.replace(INSTALLED, PREEDIT))
    run = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    # An unknown key is only a warning.
    assert run.returncode == 0 and unit.name not in run.stderr, run.stderr
