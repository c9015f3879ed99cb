"""The German and French packs."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from preedit import Editor, PreeditError, replay
from preedit.authoring.selftest import check_rule
from preedit.dsl.logic import RESPELLINGS
from preedit.dsl.profiles import built_in_profiles
from preedit.io.resources import RULES as RULES_FOLDER
from preedit.io.resources import load_data
from preedit.lang.frequency_speller import FrequencySpeller

EDITORS = {code: Editor(language=code) for code in ("de", "fr")}
RULES = [(code, rule) for code, editor in EDITORS.items() for rule in editor.rulebook.rules]


@pytest.mark.parametrize(("code", "rule_id"), RULES)
def test_a_rule_passes_its_examples_and_needs_each_branch_and_guard(code, rule_id):
    verdict = check_rule(EDITORS[code].rulebook[rule_id], EDITORS[code].protector)
    assert verdict.failures == []
    assert [part.text for part in verdict.idle] == []


@pytest.mark.parametrize("code", EDITORS)
def test_no_rule_needs_a_parse_and_each_is_in_a_profile(code):
    editor = EDITORS[code].with_rules(EDITORS[code].rulebook.rules)
    assert not any(rule.needs_parse for rule in editor.ruleset.rules)
    listed = editor.rulebook.language.profiles
    assert sorted(rule for rules in listed.values() for rule in rules) == sorted(editor.enabled)
    assert set(listed) <= set(built_in_profiles())


@pytest.mark.parametrize(
    ("code", "post", "expected"),
    [
        (
            "de",
            "hab grad ne frage weil mein handy nich mehr laedt!!!",
            "Habe gerade eine Frage, weil mein Handy nicht mehr lädt!",
        ),
        ("de", "DAS IST MEIN AUTO", "Das ist mein Auto."),
        ("de", "wir sehn uns am 3. mai vllt", "Wir sehen uns am 3. Mai vielleicht."),
        ("de", "Viele Gruesse, die Groesse passt.", "Viele Grüße, die Größe passt."),
        (
            "fr",
            "slt, jsuis dsl mais jai pas recu le msg , pk???",
            "Salut, je suis désolé mais j'ai pas reçu le message, pourquoi ?",
        ),
        ("fr", "RT @sam: cest trooop bien!!", "RT @sam: C'est trop bien !"),
        ("fr", "Vraiment ??? Je prefere l'ete.", "Vraiment ? Je préfère l'été."),
        ("fr", "Quand j'tai vu, j'men suis souvenu.", "Quand je t'ai vu, je m'en suis souvenu."),
    ],
)
def test_the_rules_work_together(code, post, expected):
    assert EDITORS[code].edit(post).text == expected


@pytest.mark.parametrize(
    ("code", "post"),
    [
        ("de", "Am 3. Mai kommt z. B. Frau Mueller bzw. ihr Mann, auch wenn es regnet."),
        ("de", "Der Poet sah das Feuer in Israel, die Kunststofffenster und den Sauerstoff."),
        ("de", "Sie wurde schon gestern gefragt, ob sie das mochte."),
        ("de", "Geh und sag ihm: „Mach das Fenster zu.“"),
        ("de", "Hallo Anna,\n\nich habe eine Frage.\n\nViele Grüße\nTom"),
        ("fr", "Celui qui joue a souvent raison. Le train a 2h de retard."),
        ("fr", "Il m'a tlm manqué, c'ma sœur. Waaa !"),
        ("fr", "Alors, pourrais tu venir demain ou jeudi avec moi et les deux autres filles"),
        ("de", "i dont know what is going on with this"),
        ("de", "Je ne sais pas si c'est un bon film!!!"),
        ("fr", "Il a équipé son équipe, et la dune est sur la côte."),
        ("fr", "M. Dupont dit : « Où est-il ? » Il le jetait au lavoir."),
        ("fr", "Elle cite l'article, puis le publie ; il parait connaitre le maitre."),
        ("fr", "i dont know what is going on with this!!"),
        ("fr", "Ich weiß nicht, ob das schön ist!"),
    ],
)
def test_clean_text_and_other_languages_are_left_alone(code, post):
    assert EDITORS[code].edit(post).text == post


@pytest.mark.parametrize(
    ("code", "post", "kept"),
    [
        ("de", "nimm 2 tl. salz und back es bei 180 grad", "180 grad"),
        ("de", "meine plz ist 50667 und ich nutze wsl mit obs", "plz ist 50667 und ich nutze wsl"),
        ("de", "ich hab 600 mg acc genommen, mein hdl is zu hoch", "acc genommen, mein hdl"),
        ("de", "MEIN BMW ZEIGT ABS UND ESP AN", "Mein BMW zeigt ABS und ESP an"),
        ("de", "Schlaft gut und verlauft euch nicht.", "Schlaft gut und verlauft"),
        ("de", "Der Zins wird vierteljährl. gezahlt.", "vierteljährl. gezahlt"),
        ("fr", "mdr la boite vaut 3 mrd et le ca baisse", "3 mrd et le ca baisse"),
        ("fr", "j'ai fait un avc la semaine derniere", "un avc la"),
        ("fr", "jai un niveau b1 et une carpe koi", "b1 et une carpe koi"),
        ("fr", "MON IRM EST PRÊTE ET LA CAF ATTEND", "Mon IRM est prête et la CAF attend"),
        ("fr", "Mets 2 c. à s. de sucre et 1 l environ.", "2 c. à s. de sucre et 1 l environ"),
        ("fr", "ils ont tous le temps et tu vas y aller", "tous le temps et tu vas y aller"),
    ],
)
def test_units_acronyms_and_other_senses_survive_the_whole_pack(code, post, kept):
    assert kept in EDITORS[code].edit(post).text


@pytest.mark.parametrize(
    ("code", "careful", "hasty", "noisy"),
    [
        ("de", "Das klappt z. B. bei mir nicht.", "das klappt bei mir nicht", "klappt heut nich"),
        ("fr", "Cela marche chez moi : bravo !", "ça marche chez moi", "jsuis tjrs en retard"),
    ],
)
def test_noise_tells_careful_from_hasty_and_noisy(editor_with, code, careful, hasty, noisy):
    for setting, changed in (("hasty", [False, True, True]), ("noisy", [False, False, True])):
        logic = f'match ^ w:[kind=word] & !"x" where noise >= {setting} replace w with "x"'
        editor = editor_with(logic, language=code)
        assert [bool(editor.edit(post).edits) for post in (careful, hasty, noisy)] == changed


@pytest.mark.parametrize("damage", [lambda saved: saved[: len(saved) // 2], lambda saved: b"\0no"])
def test_a_damaged_spelling_index_is_rebuilt_silently(tmp_path, monkeypatch, capsys, damage):
    monkeypatch.setenv("PREEDIT_CACHE", str(tmp_path))
    data = load_data(RULES_FOLDER / "de" / "language.yaml")["spelling"]
    data = data | {"limits": data["limits"] | {"seen": 4}}  # a small index is built quickly
    assert FrequencySpeller("de", data).correction("fuer") == "für"
    (index,) = tmp_path.rglob("spelling-de-*")
    index.write_bytes(damaged := damage(index.read_bytes()))
    assert FrequencySpeller("de", data).correction("fuer") == "für"
    assert index.read_bytes() != damaged
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(("code", "word"), [("de", "vllt"), ("fr", "bcp")])
def test_protected_spans_stay(code, word):
    post = f"`{word}` @{word} #{word} https://example.org/{word}?a=1 <b title='{word}'>{word}</b>"
    (edit,) = EDITORS[code].with_rules("chat-shortforms").edit(post).edits
    assert post[edit.end :] == "</b>"


@pytest.mark.parametrize("code", EDITORS)
@settings(max_examples=60)
@given(data=st.data())
def test_any_mix_of_the_examples_settles_and_replays(code, data):
    editor = EDITORS[code]
    examples = " ".join(text for rule in editor.rulebook.rules.values() for text in rule.examples)
    pieces = [*re.findall(r"\S+", examples), "!!", "?", "..", ",", "😂", "@sam", "\n", "**"]
    post = " ".join(data.draw(st.lists(st.sampled_from(pieces), max_size=14)))
    result = editor.edit(post)
    assert replay(post, result.edits) == result.text
    assert editor.edit(result.text).edits == ()


@pytest.mark.parametrize("code", EDITORS)
@pytest.mark.parametrize("function", RESPELLINGS)
def test_every_respelling_exists_and_abstains_on_junk(code, function):
    respell = getattr(EDITORS[code].rulebook.language.speller, function)
    assert [respell(word) for word in ("", "'", "xqzjk", "ab" * 5000)] == [None] * 4


@pytest.mark.parametrize(
    ("options", "post", "expected"),
    [
        ({"language": "de", "target": "ja"}, "Das is gut, lol.", "Das ist gut."),
        ({"language": "fr", "profile": "simplify"}, "Je sais pas.", "Je ne sais pas."),
        ({"language": "fr", "profile": "mmtc"}, "merciii bcp stp!!", "merciii beaucoup stp!!"),
        ({"language": "fr", "profile": "rocs-mt"}, "Quelle m*rde.", "Quelle merde."),
        ({"language": "fr"}, "Quelle m*rde.", "Quelle m*rde."),
        ({"language": "de-AT"}, "Das is gut.", "Das ist gut."),
    ],
)
def test_built_in_profiles_choose_among_the_packs_own_rules(options, post, expected):
    assert Editor(**options).edit(post).text == expected


def test_a_users_profile_names_the_packs_rules(write):
    path = write("mine.yaml", "extends: standard\ndisable: [noun-capital]")
    assert Editor(language="de", profile=path).edit("Mein auto is da.").text == "Mein auto ist da."
    with pytest.raises(PreeditError, match=r"mine\.yaml:2:.*unknown rule 'noun-capital'"):
        Editor(language="fr", profile=path)


def test_what_a_language_lacks_is_refused_clearly(editor_with):
    with pytest.raises(PreeditError, match="'jachmann' has no rules for the language 'de'"):
        Editor(language="de", profile="jachmann")
    with pytest.raises(PreeditError, match="Choose from: de, en, fr, auto"):
        Editor(language="es")
    with pytest.raises(PreeditError, match="'fr' has no dictionary"):
        editor_with("match v:~aller delete v", language="fr")
    with pytest.raises(PreeditError, match="unknown tag 'VERB'"):
        editor_with("match v:VERB delete v", language="fr")
