"""The HTTP engines against stand-ins on loopback that enforce each service's contract."""

import html
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from xml.etree import ElementTree

import pytest

from preedit import PostError
from preedit.translate import EngineError, Translator
from preedit.translate.engines import remote

KEY = "s3cret-key"
pytestmark = pytest.mark.usefixtures("own_cache")


def deepl(headers, body, size):
    assert headers["Authorization"] == f"DeepL-Auth-Key {KEY}"
    assert len(body["text"]) <= 50 and size <= 128 * 1024
    assert (body["tag_handling"], body["tag_handling_version"]) == ("xml", "v2")
    for text in body["text"]:
        assert {e.tag for e in ElementTree.fromstring(f"<r>{text}</r>")} <= set(body["ignore_tags"])
    return {"translations": [{"text": shout(text)} for text in body["text"]]}


def google(headers, body, size):
    assert headers["X-Goog-Api-Key"] == KEY
    assert len(body["q"]) <= 128 and size <= 100_000
    escape = str if body.get("format") == "text" else html.escape
    return {"data": {"translations": [{"translatedText": escape(q.upper())} for q in body["q"]]}}


def libretranslate(headers, body, size):
    assert (body["api_key"], body["format"]) == (KEY, "html")
    return {"translatedText": [shout(text) for text in body["q"]]}


def chat(headers, body, size):
    assert headers["Authorization"] == f"Bearer {KEY}"
    return answer(body["messages"][1]["content"].upper())


def answer(content, finish_reason="stop", **message):
    return {
        "choices": [{"message": {"content": content, **message}, "finish_reason": finish_reason}]
    }


def shout(markup):
    return re.sub(r"(<.*?>|&\w+;)|\w", lambda found: found[1] or found[0].upper(), markup)


SERVICES = {
    "/v2/translate": deepl,
    "/language/translate/v2": google,
    "/translate": libretranslate,
    "/chat/completions": chat,
}
ENGINES = ["deepl", "google", "libretranslate", "openai:some-model"]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        raw = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.bodies.append(json.loads(raw))
        try:
            normal = 200, SERVICES[self.path](self.headers, json.loads(raw), len(raw))
        except (AssertionError, ElementTree.ParseError) as error:
            normal = 400, {"message": repr(error)}
        status, body = self.server.script.pop(0) if self.server.script else normal
        self.send_response(status)
        self.send_header("Retry-After", "7")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def service(monkeypatch):
    for name in ("DEEPL_AUTH_KEY", "GOOGLE_API_KEY", "LIBRETRANSLATE_API_KEY", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, KEY)
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.bodies, server.script, server.waits = [], [], []
        monkeypatch.setattr(remote.time, "sleep", server.waits.append)
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.translator = lambda engine, **options: Translator(
            engine, target="ja", url=server.url, **options
        )
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("engine", ENGINES)
def test_a_post_comes_back_whole_and_the_key_is_not_kept(service, own_cache, engine):
    translator = service.translator(engine)
    assert (
        translator.translate("It's 1 < 2 & `a` is <b>ok</b>.") == "IT'S 1 < 2 & `a` IS <b>OK</b>."
    )
    assert len(service.bodies) == 1
    assert KEY not in translator.signature
    assert KEY.encode() not in (own_cache / "translations.sqlite").read_bytes()


@pytest.mark.parametrize("engine", ["deepl", "google"])
@pytest.mark.parametrize("filler", ["", "é ée " * 500])
def test_batches_stay_within_the_limits(service, engine, filler):
    posts = [f"post {n} {filler}ok" for n in range(300)]
    assert list(service.translator(engine).translate_many(posts)) == [p.upper() for p in posts]
    assert 2 < len(service.bodies) < 30


@pytest.mark.parametrize(
    ("engine", "fault"),
    [
        ("deepl", (529, {})),
        ("libretranslate", (429, {"error": "Slowdown"})),
        ("google", (403, {"error": {"errors": [{"reason": "userRateLimitExceeded"}]}})),
    ],
)
def test_a_rate_limit_is_waited_out(service, engine, fault):
    service.script = [fault, fault]
    assert service.translator(engine).translate("hi") == "HI"
    assert service.waits == [7, 7]


@pytest.mark.parametrize(
    ("engine", "fault", "message"),
    [
        ("deepl", (456, {}), "quota is used up"),
        ("google", (403, {"error": {"message": "Daily Limit Exceeded"}}), "quota is used up"),
        ("openai:m", (429, {"error": {"code": "insufficient_quota"}}), "quota is used up"),
        ("openai:m", (401, {"error": f"Incorrect key {KEY}"}), "Check OPENAI_API_KEY"),
        ("libretranslate", (400, {"error": "ja is not supported"}), "ja is not supported"),
        ("deepl", (200, {"translations": []}), "did not answer as DeepL does"),
        ("google", (200, []), "did not answer as Google does"),
    ],
)
def test_a_lasting_fault_stops_at_once(service, engine, fault, message):
    service.script = [fault]
    with pytest.raises(EngineError, match=message) as raised:
        service.translator(engine).translate("hi")
    assert KEY not in str(raised.value)
    assert service.waits == []


def test_retries_end(service):
    service.script = [(503, {})] * 10
    with pytest.raises(EngineError, match="503"):
        service.translator("deepl").translate("hi")


@pytest.mark.parametrize(
    "reply",
    [
        answer(None, refusal="No."),
        answer("I'm sorry, but I can't assist with that."),
        answer(" "),
        answer("Half a", "length"),
        answer("x", "content_filter"),
    ],
)
def test_a_refusal_fails_only_its_post_and_is_not_remembered(service, reply):
    service.script = [(200, reply)]
    translator = service.translator("openai:m")
    refused, fine = translator.try_many(["a rude post", "hi"])
    assert isinstance(refused, PostError)
    assert (fine.text, translator.translate("a rude post")) == ("HI", "A RUDE POST")


def test_the_prompt_follows_the_profile_and_formality_is_passed_on(service, preedit, write):
    profile = write("p.yaml", "guidelines: {elongation: transfer}")
    common = ("translate", "--target", "ja", "--engine-url", service.url, "--formality", "more")
    preedit(*common, "--engine", "openai:m", "--profile", profile, stdin="hi")
    preedit(*common, "--engine", "deepl", stdin="hi")
    prompt = service.bodies[0]["messages"][0]["content"]
    assert re.search(
        "into Japanese(?s:.*)same style.*stretched words(?s:.*)formal register", prompt
    )
    assert service.bodies[1]["formality"] == "prefer_more"


def test_a_free_deepl_key_goes_to_the_free_host(monkeypatch):
    monkeypatch.setenv("DEEPL_AUTH_KEY", "abc:fx")
    assert "//api-free.deepl.com" in Translator("deepl", target="ja").signature
