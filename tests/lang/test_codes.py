import pytest
from hypothesis import given
from hypothesis import strategies as st

from preedit import Editor, PreeditError
from preedit.lang.codes import (
    SPELLINGS,
    base_of,
    check_language,
    closest,
    code_for,
    is_language,
    is_same_language,
)
from preedit.translate import Translator

TAGS = st.builds(
    lambda *parts: "-".join(filter(None, parts)),
    st.sampled_from(["zh", "cmn", "pt", "no", "nb", "sr", "es", "en", "ja", "iw", "fil", "deu"]),
    st.sampled_from(["", "", "Hans", "Hant", "Latn", "Cyrl"]),
    st.sampled_from(["", "TW", "CN", "BR", "MX", "GB", "419"]),
)


@pytest.mark.parametrize(
    ("wrong", "meant"),
    [("jp", "ja"), ("japanese", "ja"), ("Germn", "de"), ("cn", "zh"), ("dk", "da"), ("de-", "de")],
)
def test_an_unknown_target_is_an_error_with_a_suggestion(preedit, wrong, meant):
    run = preedit("apply", "--target", wrong, "--profile", "standard", stdin="thx")
    assert (run.status, run.out) == (1, "")
    assert f"Did you mean '{meant}'" in run.err


@pytest.mark.parametrize("code", ["ja-JP", "JA", "ja_JP", "jpn"])
def test_any_spelling_of_a_target_gets_its_profile(code):
    assert Editor(target=code, only="chat-shortforms").profile.name == "ja"


@pytest.mark.parametrize("service", ["DeepL", "Google", "LibreTranslate"])
@given(code=TAGS)
def test_no_service_is_asked_for_another_language_or_script(service, code):
    try:
        assert is_same_language(code_for(service, code), code)
    except PreeditError as error:
        assert "has no code for" in str(error)


def test_each_spelling_stands_for_itself():
    for codes in SPELLINGS.values():
        assert [closest(code, codes) for code in codes] == list(codes)


@given(st.text("abdehnostxzHT-_1 é", max_size=12))
def test_any_text_is_a_language_or_gets_a_message(code):
    base_of(code)
    closest(code, ["de", "zh-Hant", code])
    if not is_language(code):
        with pytest.raises(PreeditError, match="unknown language"):
            check_language(code)


def test_chinese_is_translated_into_its_other_script(own_cache):
    simplified, traditional = "这个程序无法安装，因为缺少文件", "這個程式無法安裝，因為缺少檔案"
    translator = Translator("command:sed s/这个/這個/;s/程式/軟體/", target="zh-TW", source="auto")
    assert list(translator.translate_many([simplified, traditional])) == [
        simplified.replace("这个", "這個"),
        traditional,
    ]
