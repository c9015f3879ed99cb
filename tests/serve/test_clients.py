"""Requests as Discourse, Mastodon, editors and browsers really send them."""

import logging
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from runpy import run_path

import httpx
import pytest

SIMPLIFIED = "这个程序无法安装，因为缺少一个文件"
TRADITIONAL = "這個程式無法安裝，因為缺少一個檔案"


def as_discourse(api, text, source="en", target="de"):
    return api.post(
        "/translate", data={"q": text, "source": source, "target": target, "format": "html"}
    )


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("no", "Jeg kan ikke installere programmet fordi det mangler en fil, har noen et tips?"),
        ("da", "Jeg kan ikke installere programmet, fordi der mangler en fil. Hvad gør jeg?"),
        ("sv", "Jag kan inte installera programmet eftersom en fil saknas"),
        ("ca", "No puc instal·lar el programa perquè falta un fitxer de la carpeta"),
        ("af", "Ek kan nie die program installeer nie, want dit het 'n fout"),
    ],
)
def test_close_kin_are_told_apart(api, code, text):
    assert api.post("/detect", data={"q": text}).json()[0]["language"] == code


def test_discourse_finds_chinese_on_offer(start, engine):
    api = start("--engine", engine, "--source", "en,zh-Hans,zh-Hant", "--target", "en,zh-Hans")
    offered = {it["code"]: it["targets"] for it in api.get("/languages").json()}
    for text, code in ((SIMPLIFIED, "zh-Hans"), (TRADITIONAL, "zh-Hant")):
        assert api.post("/detect", data={"q": text}).json()[0]["language"] == code
        assert "en" in offered[code]
    assert "zh" in offered and "zh" in offered["en"]
    assert as_discourse(api, "Hello", "en", "zh").json() == {"translatedText": "HELLO"}


def test_one_script_is_not_passed_off_as_the_other(start):
    api = start("--pair", "zh-Hans:zh-Hant=command:sed s/这个/這個/", "--pair", "en:zh=command:cat")
    for source, target in (("zh-Hans", "zh-Hant"), ("zh", "zt"), ("auto", "zh-TW")):
        assert as_discourse(api, SIMPLIFIED, source, target).json()["translatedText"][:2] == "這個"
    assert as_discourse(api, TRADITIONAL, "zh-Hant", "zh-Hans").status_code == 400
    assert as_discourse(api, "Hello", "en", "zh-TW").status_code == 400


@pytest.mark.parametrize("literal", ["[code]", "```"])
def test_mastodon_renders_no_bbcode_or_markdown(api, literal):
    body = {"q": [f"<p>Type {literal} first.</p><p>It works.</p>"], "format": "html"}
    found = api.post("/translate", json=body | {"source": "en", "target": "de"}).json()
    assert found["translatedText"][0].endswith(" FIRST.</p><p>IT WORKS.</p>")


@pytest.mark.parametrize(
    "title",
    ["Why does <div> not center?", "Is </p> needed?", "How is <br> used?", "Is R&D slow?"],
)
def test_a_discourse_title_is_one_raw_sentence(api, title):
    found = as_discourse(api, title).json()["translatedText"]
    assert found.lower() == title.lower() and found[:2].isupper()


@pytest.mark.parametrize("html", ["Tom &amp; <b>Ann</b>.", "<p>Cut off at <code>a", "A.<br>B."])
def test_html_is_still_html(html):
    from preedit.serve.formats import declared_html

    assert declared_html(html) == "rendered"


def test_text_is_plain_unless_it_shows_markup(api):
    def translate(text):
        body = {"q": text, "source": "en", "target": "de"}
        return api.post("/translate", json=body).json()["translatedText"]

    assert translate("Hello.\n\n    It works.") == "HELLO.\n\n    IT WORKS."
    assert translate("It works.\n\n```\nmake all\n```") == "IT WORKS.\n\n```\nmake all\n```"


def test_an_indented_paragraph_is_checked(api):
    body = {"language": "en-US", "text": "Hello.\n\n    See you tmrw."}
    (match,) = api.post("/v2/check", data=body).json()["matches"]
    assert match["replacements"] == [{"value": "tomorrow"}]


def test_prose_that_is_left_is_named_and_counted(start):
    api = start("--pair", "en:de=command:sed s/.*odd.*//;s/Fine/Gut/")
    found = as_discourse(api, "Fine. This is odd.").json()
    assert found == {"translatedText": "Gut. This is odd.", "untranslated": ["This is odd."]}
    batch = api.post("/v1/translate", json={"texts": ["Fine.", "How odd."]}).json()["results"]
    assert [it["translated"] for it in batch] == ["Gut.", None]
    assert api.get("/v1/stats").json()["translated"][0]["untranslated"] == 2


def connect(api):
    return socket.create_connection((api.base_url.host, api.base_url.port), timeout=10)


@pytest.mark.parametrize("sent", [b"", b"GET /health HTTP/1.1\r\nHost: loc"])
def test_a_connection_with_no_request_is_closed(api, monkeypatch, sent):
    monkeypatch.setattr("preedit.serve.connections.SECONDS_FOR_HEADERS", 0.2)
    with connect(api) as connection:
        connection.sendall(sent)
        assert connection.recv(1) == b""


def test_idle_connections_make_room_for_requests(start, monkeypatch):
    api = start()
    monkeypatch.setattr("preedit.serve.connections._most_connections", lambda: 2)
    with connect(api) as oldest, connect(api), connect(api), connect(api), connect(api):
        assert api.get("/health").is_success
        assert oldest.recv(1) == b""


def test_running_out_of_files_is_logged_once(api):
    from preedit.serve.connections import OutOfFiles

    quiet = OutOfFiles()
    messages = ["socket.accept() out of system resource"] * 100 + ["something else"]
    assert sum(quiet.filter(logging.makeLogRecord({"msg": text})) for text in messages) == 2


@pytest.fixture
def behind_a_prefix(start, engine):
    """A proxy that, like nginx by default, strips its prefix and replaces the host."""
    api = start("--engine", engine, "--target", "fr,ja")

    class Proxy(BaseHTTPRequestHandler):
        def do_GET(self):
            answer = httpx.Response(404)
            if self.path.startswith("/mt/"):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                headers = {k: v for k, v in self.headers.items() if k.lower() != "host"}
                answer = api.request(self.command, self.path[3:], content=body, headers=headers)
            self.send_response(answer.status_code)
            for name in {"content-type", "location"} & {*answer.headers}:
                self.send_header(name, answer.headers[name])
            self.end_headers()
            self.wfile.write(answer.content)

        def do_POST(self):
            self.do_GET()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{proxy.server_port}/mt/"
        proxy.shutdown()


@pytest.fixture
def browser():
    harness = run_path(str(Path(__file__).parents[2] / "studies" / "browser.py"))
    if not harness["CHROMIUM"]:
        pytest.skip("needs Chromium: apt-get install chromium")
    with harness["chromium"]() as browser:
        yield browser


def test_the_reference_works_behind_a_prefix_with_the_servers_own_languages(
    behind_a_prefix, browser
):
    page = browser.new_page()
    page.goto(behind_a_prefix)
    for path in ("/v1/translate", "/translate"):
        block = page.locator(".opblock", has=page.locator(f'[data-path="{path}"]'))
        block.locator(".opblock-summary-control").click()
        block.get_by_role("button", name="Try it out").click()
        with page.expect_response(f"**/mt{path}") as sent:
            block.get_by_role("button", name="Execute").click()
        assert sent.value.request.post_data_json["target"] == "fr"
        assert "THANKS" in sent.value.text()
