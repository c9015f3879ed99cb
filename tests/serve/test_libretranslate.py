import pytest

SPANISH = "no puedo instalar el programa porque falta un archivo"
# As Mastodon renders a mention, a custom emoji, a link and a hashtag.
MENTION = (
    '<span class="h-card" translate="no"><a href="https://m.example/@bob" class="u-url mention">'
    "@<span>bob</span></a></span>"
)
EMOJI = '<span translate="no">:blob_thx:</span>'
LINK = (
    '<a href="https://example.org/u/thx" rel="nofollow noopener" translate="no">'
    '<span class="invisible">https://</span><span class="">example.org/u/thx</span></a>'
)
HASHTAG = (
    '<a href="https://m.example/tags/gr8" class="mention hashtag" rel="tag">#<span>gr8</span></a>'
)


def test_the_python_client(api):
    client = pytest.importorskip("libretranslatepy").LibreTranslateAPI(api.url)
    assert client.translate("thx & c u tmrw 😀", "en", "de").startswith("THANKS ")
    assert client.translate("See you tmrw.", "auto", "de") == "SEE YOU TOMORROW."
    assert client.detect(SPANISH)[0]["language"] == "es"
    assert {"code": "en", "name": "English", "targets": ["de", "ja"]} in client.languages()


@pytest.mark.parametrize("source", ["en", "auto"])
def test_mastodons_requests(api, source):
    offered = {it["code"]: it["targets"] for it in api.get("/languages").json()}
    assert offered == {"de": [], "en": ["de", "ja"], "es": ["de", "ja"], "ja": []}
    status = "<p>{} {} {}</p><p>{} {}</p><p>{}</p>"
    content = status.format(MENTION, "thx for the help!", EMOJI, "See it tmrw at", LINK, HASHTAG)
    texts = [content, "Si", "Tom &lt;3 Ann."]
    body = {"q": texts, "source": source, "target": "de", "format": "html", "api_key": None}
    found = api.post("/translate", json=body).json()
    assert found["translatedText"] == [
        status.format(MENTION, "THANKS FOR THE HELP!", EMOJI, "SEE IT TOMORROW AT", LINK, HASHTAG),
        "SI",
        "TOM &lt;3 ANN.",
    ]
    detected = [it["language"] for it in found.get("detectedLanguage", ())]
    assert detected == ["en"] * 3 * (source == "auto")


def test_each_post_goes_its_own_way(api):
    german = "ich kann das Programm nicht installieren, weil eine Datei fehlt"
    body = {
        "q": ["See you tmrw at the station.", SPANISH, german, ""],
        "source": "auto",
        "target": "de",
    }
    found = api.post("/translate", json=body).json()
    assert found["translatedText"] == [
        "SEE YOU TOMORROW AT THE STATION.",
        SPANISH.upper(),
        german,
        "",
    ]
    assert [it["language"] for it in found["detectedLanguage"][:3]] == ["en", "es", "de"]
    assert all(90 <= it["confidence"] <= 100 for it in found["detectedLanguage"][:3])


def test_a_multipart_form_as_the_web_client_sends(api):
    fields = {"q": "Thx.", "source": "auto", "target": "de", "alternatives": "3", "api_key": ""}
    found = api.post("/translate", files={k: (None, v) for k, v in fields.items()}).json()
    assert (found["translatedText"], found["alternatives"]) == ("THANKS.", [])
    assert found["detectedLanguage"]["language"] == "en"
    assert api.post("/translate", files={"q": ("q.txt", b"a")}).status_code == 400


def test_detection_reads_prose_only(api):
    post = f"<pre>{'if the value is not there then return the default ' * 5}</pre><p>{SPANISH}</p>"
    assert api.post("/detect", json={"q": post}).json()[0]["language"] == "es"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"q": None}, "the field 'q': it is missing"),
        ({"q": [1]}, "the field 'q'"),
        ({"target": None}, "the field 'target': it is missing"),
        ({"target": "fr"}, "'fr' is no target here. Offered: de, ja"),
        ({"source": "it"}, "'it' is no source for 'de' here. Offered: en, es"),
        ({"source": "auto", "q": "Это сообщение написано на русском языке"}, "'ru' is no source"),
        ({"format": "pdf"}, "the field 'format'"),
    ],
)
def test_refusals(api, change, message):
    response = api.post("/translate", json={"q": "a", "source": "en", "target": "de"} | change)
    assert response.status_code == 400 and message in response.json()["error"]


def test_in_front_of_a_libretranslate_server_all_its_pairs_stay(api, start):
    front = start("--engine", "libretranslate", "--engine-url", api.url)
    assert front.get("/languages").json() == api.get("/languages").json()
    found = front.post("/translate", json={"q": SPANISH, "source": "es", "target": "ja"})
    assert found.json() == {"translatedText": SPANISH.upper()}


def test_without_an_engine_it_says_so(start):
    api = start("--target", "de")
    assert api.get("/languages").json() == []
    response = api.post("/translate", json={"q": "a", "source": "en", "target": "de"})
    assert response.status_code == 400 and "--engine" in response.text
