import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from preedit import Edit, Editor, replay


def test_one_post_comes_back_with_edits_that_replay(api):
    post = "😀 Thx for `thx`, see u tmrw"
    found = api.post("/v1/edit", json={"text": post}).json()
    assert found["preedited"] == "😀 Thanks for `thx`, see you tomorrow."
    assert replay(post, [Edit(**edit) for edit in found["edits"]]) == found["preedited"]


def test_a_batch_equals_the_library(api, ja):
    posts = ["Click on Add.", "", "its gonna rain", "<b>thx</b> alot"] * 2 + ["b4 tmrw. " * 4000]
    results = api.post("/v1/edit", json={"texts": posts, "target": "ja"}).json()["results"]
    assert [it["preedited"] for it in results] == [it.text for it in ja.edit_many(posts)]
    assert api.post("/v1/edit", json={"texts": []}).json() == {"results": []}


def test_concurrent_requests_keep_their_own_posts_and_options(api):
    def ask(number):
        options = [{}, {"disable": ["full-stop"]}, {"markup": "html"}][number % 3]
        body = {"texts": [f"We will bring {number} boxes tmrw"] * (1 + number % 4), **options}
        return [it["preedited"] for it in api.post("/v1/edit", json=body).json()["results"]]

    with ThreadPoolExecutor(16) as threads:
        for number, texts in enumerate(threads.map(ask, range(96))):
            expected = f"We will bring {number} boxes tomorrow" + "." * (number % 3 != 1)
            assert texts == [expected] * (1 + number % 4)


def test_auto_leaves_a_language_without_rules_alone(api):
    posts = ["i dont no wat u mean", "no puedo instalar el programa porque falta un archivo"]
    results = api.post("/v1/edit", json={"texts": posts, "language": "auto"}).json()["results"]
    assert [(it["language"], bool(it["edits"])) for it in results] == [("en", True), ("es", False)]


def test_each_language_gets_its_own_rules_and_the_owners_switches(start, engine):
    posts = ["je sais pas pk il pleut bcp ce soir", "ich komme vllt morgen zu dir", "see u tmrw"]
    api = start("--lang", "auto", "--engine", engine, "--source", "fr,de,en", "--target", "ja")
    editor = Editor(language="auto", only="chat-shortforms")
    expected = [result.text for result in editor.edit_many(posts)]
    assert all(map(str.__ne__, expected, posts))
    for path in ("/v1/edit", "/v1/translate"):
        results = api.post(path, json={"texts": posts}).json()["results"]
        assert [it["preedited"] for it in results] == expected
        assert [it["language"] for it in results] == ["fr", "de", "en"]


def test_another_language_gets_its_standard_rules(api):
    body = {"text": "Ich komme vllt morgen.", "language": "de-AT", "target": "ja"}
    assert api.post("/v1/edit", json=body).json()["preedited"] == "Ich komme vielleicht morgen."
    assert api.post("/v2/check", data=body).json()["matches"][0]["offset"] == 10


def test_translation_shows_the_edits_too(api):
    found = api.post("/v1/translate", json={"text": "Thx for `make all`."}).json()
    assert (found["preedited"], found["translated"]) == (
        "Thanks for `make all`.",
        "THANKS FOR `make all`.",
    )
    assert found["edits"][0]["old"] == "Thx"


@pytest.mark.parametrize("path", ["/v1/edit", "/v1/translate"])
def test_half_an_emoji_survives(api, path):
    found = api.post(path, content=json.dumps({"text": "Thx \ud83d"})).json()
    assert found["preedited"].startswith("Thanks \ud83d")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('{"text": ["private"]}', "the field 'text': it must be a valid string"),
        ('{"text": "private", "texts": []}', "give either"),
        ("{}", "give either"),
        ('{"txt": "private"}', "the field 'txt': there is no such field"),
        ('{"text": "private", "markup": "htm"}', "'html'"),
        ('{"text": "private", "language": "es"}', "no rules for 'es'"),
        ('{"text": "private", "target": "German"}', "expected a language code"),
        ('{"text": "private", "target": "qq"}', "unknown target 'qq'"),
        ('{"text": "private", "enable": ["ful-stop"]}', "Did you mean 'full-stop'?"),
        ('{"text": "private', "not valid JSON"),
        ('["private"]', "a JSON object"),
        (b'{"text": "private \xe9"}', "UTF-8"),
        ("[" * 5000, "depth"),
        ("text=private%E9", "UTF-8"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_faulty_request_is_explained_without_its_text(api, body, message):
    response = api.post("/v1/edit", content=body)
    assert response.status_code == 400
    assert message in response.json()["error"] and "private" not in response.text


def test_a_post_on_which_a_rule_fails_does_not_fail_its_batch(start, write, engine):
    rules = [
        {"id": a, "about": "x", "phenomenon": "x", "swap": {a: b}, "examples": {a: b}}
        for a, b in (("ping", "pong"), ("pong", "ping"))
    ]
    path = write("loop.yaml", json.dumps({"rules": rules}))
    api = start("--rules", path, "--only", "ping,pong", "--pair", f"en:de={engine}")
    bad, good = api.post("/v1/edit", json={"texts": ["a ping", "thx"]}).json()["results"]
    assert "ping" in bad["error"] and bad["preedited"] == "a ping" and good["preedited"] == "thanks"
    assert api.post("/v1/edit", json={"text": "a ping"}).status_code == 422
    assert api.post("/v1/translate", json={"text": "a ping"}).json()["translated"] == "A PING"


def test_words_are_counted_by_pair(start, engine):
    api = start("--engine", engine, "--target", "de,fr")
    post = '<p><a href="/x" rel="tag">one two</a> three</p>'
    api.post("/translate", json={"q": [post, "four"], "source": "en", "target": "de"})
    api.post("/translate", json={"q": "five", "source": "en-GB", "target": "fr"})
    api.post("/translate", json={"q": "a crash", "source": "en", "target": "fr"})
    api.post("/v1/edit", json={"text": "six seven"})
    stats = api.get("/v1/stats").json()
    rows = [
        (r["source"], r["target"], r["posts"], r["words"], r["failures"])
        for r in stats["translated"]
    ]
    assert rows == [("en", "de", 2, 4, 0), ("en", "fr", 1, 1, 1)]
    assert [row["words"] for row in stats["edited"]] == [2]


def test_the_api_is_described_by_this_server_alone(api):
    assert api.get("/health").json()["status"] == "ok"
    page = api.get("/", follow_redirects=True).text
    assert "swagger-ui-bundle.js" in page and "https://" not in page
    for path, methods in api.get("/openapi.json").json()["paths"].items():
        if "post" in methods:
            assert "$ref" not in json.dumps(methods["post"]["requestBody"]), path
    assert "/docs" in api.get("/nowhere").json()["error"]
    assert api.get("/v1/edit").headers["allow"] == "POST"
