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
    if body["target_lang"] in ("ES-419", "TH"):
        assert "tag_handling" not in body
        return {"translations": [{"text": text.upper()} for text in body["text"]]}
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
        self.server.paths.append(self.path)
        try:
            normal = (
                200,
                SERVICES[self.path.partition("?")[0]](self.headers, json.loads(raw), len(raw)),
            )
            normal = self.server.objection(json.loads(raw)) or normal
        except (AssertionError, ElementTree.ParseError) as error:
            normal = 400, {"message": repr(error)}
        status, body = self.server.script.pop(0) if self.server.script else normal
        self.reply(status, body)

    def do_GET(self):
        codes = self.server.languages
        self.reply(200, [{"code": code, "targets": codes} for code in codes])

    def reply(self, status, body):
        self.send_response(status)
        if self.server.retry_after:
            self.send_header("Retry-After", self.server.retry_after)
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
        server.paths, server.languages, server.retry_after = [], [], "7"
        server.objection = lambda body: None
        monkeypatch.setattr(remote.time, "sleep", server.waits.append)
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.translator = lambda engine, **options: Translator(
            engine, **{"target": "ja", "url": server.url} | options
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
    service.script = [fault, fault]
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


@pytest.mark.parametrize(
    ("engine", "fault"),
    [
        ("libretranslate", (429, {"error": "Slowdown: 20 per 1 minute"})),
        ("google", (403, {"error": {"message": "User Rate Limit Exceeded"}})),
    ],
)
def test_a_limit_per_minute_is_outlasted_with_a_word(service, caplog, engine, fault):
    service.retry_after = None
    service.objection = lambda body: sum(service.waits) < 100 and fault
    assert service.translator(engine).translate("hi") == "HI"
    assert "is limiting the rate" in caplog.text and "Trying again in 5 s" in caplog.text


@pytest.mark.parametrize("limit", [1, 5, 24])
def test_a_servers_batch_limit_is_found_and_kept_to(service, limit):
    service.objection = lambda body: len(body["q"]) > limit and (400, {"error": "over the limit"})
    posts = [f"post {n} ok" for n in range(200)]
    translator = service.translator("libretranslate")
    assert list(translator.translate_many(posts)) == [post.upper() for post in posts]
    assert sum(len(body["q"]) > limit for body in service.bodies) < 25


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("code", ["content_filter", "something else"])
def test_a_rejected_post_fails_alone(service, engine, code):
    service.objection = lambda body: "rude" in str(body) and (400, {"error": {"code": code}})
    posts = ["one", "a rude post", "two", "three"]
    outcomes = list(service.translator(engine).try_many(posts))
    assert isinstance(outcomes.pop(1), PostError)
    assert [it.text for it in outcomes] == ["ONE", "TWO", "THREE"]


@pytest.mark.parametrize(
    ("engine", "pair", "expected"),
    [
        ("deepl", "en-US zh-TW", "EN ZH-HANT"),
        ("deepl", "en zh-CN", "EN ZH-HANS"),
        ("deepl", "zh-TW ja-JP", "ZH JA"),
        ("deepl", "en es-MX", "EN ES-419"),
        ("deepl", "no pt", "NB PT-PT"),
        ("deepl", "pt-BR no", "PT NB"),
        ("deepl", "de en-AU", "DE EN-GB"),
        ("deepl", "en th", "EN TH"),
        ("google", "en-US zh-Hant", "en zh-TW"),
        ("google", "de-AT nb", "de no"),
        ("libretranslate", "en-US zh-CN", "en zh"),
        ("libretranslate", "no zh-TW", "nb zt"),
    ],
)
def test_each_service_gets_its_own_codes(service, engine, pair, expected):
    source, target = pair.split()
    translator = service.translator(engine, source=source, target=target)
    assert translator.translate("salt & `a` pepper").replace(" ", "") == "SALT&`a`PEPPER"
    sent = service.bodies[0]
    assert " ".join(sent.get(k) or sent[f"{k}_lang"] for k in ("source", "target")) == expected


def test_libretranslate_is_asked_which_varieties_it_has(service):
    service.languages = ["en", "pt", "zh-Hans", "zh-Hant"]
    service.translator("libretranslate", source="pt-BR", target="zh-TW").translate("oi")
    assert (service.bodies[0]["source"], service.bodies[0]["target"]) == ("pt", "zh-Hant")


@pytest.mark.parametrize("path", ["", "/", "/chat/completions"])
def test_a_query_stays_at_the_end_of_the_address(service, path):
    service.translator("openai:m", url=f"{service.url}{path}?api-version=1").translate("hi")
    assert service.paths == ["/chat/completions?api-version=1"]


def test_chat_is_repeatable_where_the_model_allows(service):
    refusal = 400, {"error": {"message": "Unsupported value: 'temperature'"}}
    service.objection = lambda body: "temperature" in body and refusal
    assert list(service.translator("openai:m").translate_many(["a", "b"])) == ["A", "B"]
    sampling = [(body.get("temperature"), body.get("seed")) for body in service.bodies]
    assert sampling == [(0, 0), (None, 0), (None, 0)]


@pytest.mark.parametrize(
    "english",
    [
        "Sorry, I can't help with the driver.",
        "Unfortunately, I can't provide the logs.",
        "Sorry, I can't help with that.",
    ],
)
def test_a_translation_may_sound_like_a_refusal(service, english):
    german = "Leider kann ich dabei nicht helfen."
    service.objection = lambda body: (
        200,
        answer(body["messages"][1]["content"].replace(german, english)),
    )
    assert service.translator("openai:m", source="de", target="en").translate(german) == english


def test_a_refusal_is_still_seen_in_english(service):
    service.objection = lambda body: (200, answer("I'm sorry, but I can't assist with that."))
    with pytest.raises(PostError, match="refused"):
        service.translator("openai:m", source="de", target="en").translate("Du bist so ein Esel.")
