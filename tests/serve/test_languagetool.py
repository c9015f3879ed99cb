import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

WORDS = (
    "thx|i dont know|tmrw|😀|𝒳|b4|its gonna rain|u|,|!!!|\n|\n\n|`thx`|the the|Click on Add|a apple"
)


def check(api, **fields):
    response = api.post("/v2/check", data={"language": "en-US"} | fields)
    assert response.status_code == 200, response.text
    return response.json()["matches"]


def part(text, offset, length):
    return text.encode("utf-16-le")[2 * offset : 2 * (offset + length)].decode("utf-16-le")


def shown(text, matches):
    return [(part(text, m["offset"], m["length"]), m["replacements"][0]["value"]) for m in matches]


def test_the_python_client_with_emoji_before_the_match(api):
    module = pytest.importorskip("language_tool_python")
    tool = module.LanguageTool("en-GB", remote_server=api.url)
    text = "😀👍🏽 I will come tmrw 🎉 with a apple"
    first = tool.check(text)[0]
    assert (first.rule_id, first.replacements) == ("chat-shortforms", ["tomorrow"])
    assert text[first.offset : first.offset + first.error_length] == "tmrw"
    assert tool.correct(text) == "😀👍🏽 I will come tomorrow 🎉 with an apple."
    tool.disabled_rules = {"a-an", "MORFOLOGIK_RULE_EN_US"}
    tool.disabled_categories = {"PUNCTUATION"}
    assert tool.correct(text) == "😀👍🏽 I will come tomorrow 🎉 with a apple"


def test_an_insertion_is_shown_on_its_word(api):
    text = "We will see them at noon"
    assert shown(text, check(api, text=text)) == [("noon", "noon.")]


def test_the_parts_of_one_rewrite_are_one_suggestion(api):
    text = "It doesn't have any drivers. It doesn't have any ports."
    matches = check(api, text=text, enabledRules="not-any-no", enabledOnly="true")
    assert shown(text, matches) == [("doesn't have any", "has no")] * 2
    assert matches[1]["sentence"] == "It doesn't have any ports."


def test_separate_slips_are_separate_suggestions(api):
    text = "I was confued by the answer from their custmer service."
    assert shown(text, check(api, text=text)) == [("confued", "confused"), ("custmer", "customer")]


def test_an_answer_that_is_cut_short_says_so(api, monkeypatch):
    monkeypatch.setattr("preedit.serve.languagetool._MOST_MATCHES", 2)
    for count in (2, 3):
        found = api.post("/v2/check", data={"language": "en", "text": "Thx. " * count}).json()
        assert (len(found["matches"]), found["warnings"]["incompleteResults"]) == (2, count == 3)


@settings(max_examples=40)
@given(st.lists(st.sampled_from(WORDS.split("|")), min_size=1, max_size=8).map(" ".join))
def test_accepting_every_match_gives_the_pre_edited_post(api, text):
    rebuilt, position = "", 0
    for match in check(api, text=text):
        offset, length, context = match["offset"], match["length"], match["context"]
        assert offset >= position and length > 0
        old = part(text, offset, length)
        assert part(context["text"], context["offset"], length) == old.replace("\n", " ")
        rebuilt += part(text, position, offset - position) + match["replacements"][0]["value"]
        position = offset + length
    expected = api.post("/v1/edit", json={"text": text}).json()["preedited"]
    assert rebuilt + part(text, position, 10**6) == expected


def test_annotated_text_counts_markup_and_never_replaces_it(api):
    pieces = [
        {"markup": '<p title="😀">'},
        {"text": "I will come "},
        {"markup": "<b>"},
        {"text": "tm"},
        {"text": "rw"},
        {"markup": "</b>"},
        {"text": " or b"},
        {"markup": "<i>"},
        {"text": "4 with "},
        {"markup": "&nick;", "interpretAs": "thx"},
        {"text": " and Ann"},
        {"markup": "</i></p>", "interpretAs": "\n\n"},
        {"text": "Thx."},
    ]
    source = "".join(piece.get("text") or piece["markup"] for piece in pieces)
    matches = check(api, data=json.dumps({"annotation": pieces}))
    assert shown(source, matches) == [("tmrw", "tomorrow"), ("Ann", "Ann."), ("Thx", "Thanks")]


def test_the_browser_add_ons_requests(api):
    fields = {"data": '{"text": "I will come tmrw."}', "language": "auto"}
    fields |= {"preferredVariants": "de-CH,en-GB", "mode": "allButTextLevelOnly"}
    origin = "moz-extension://1b2c-3d"
    response = api.post("/v2/check?c=1", data=fields, headers={"Origin": origin})
    assert response.headers["access-control-allow-origin"] == origin
    assert response.json()["language"]["detectedLanguage"]["code"] == "en-GB"
    assert len(response.json()["matches"]) == 1
    assert check(api, **fields | {"mode": "textLevelOnly"}) == []


def test_empty_and_foreign_texts_have_no_matches(api):
    assert check(api, text="") == []
    assert check(api, text="Это сообщение написано на русском языке", language="auto") == []
    assert api.get("/v2/check", params={"language": "en", "text": "Thx."}).json()["matches"]


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"text": "private", "language": "es"},
        {"text": "private", "data": '{"text": "private"}'},
        *({"data": data} for data in ("private", "1", '"text"', '{"text": 1}', '["text"]')),
        {"data": '{"annotation": [{"text": "private", "markup": "<b>"}]}'},
        {"data": '{"annotation": "private"}'},
    ],
)
def test_errors_are_plain_text(api, fields):
    response = api.post("/v2/check", data={"language": "en"} | fields)
    assert response.status_code == 400
    assert response.text.startswith("Error: ") and "private" not in response.text
