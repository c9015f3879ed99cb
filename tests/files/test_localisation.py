"""XLIFF, TMX and TBX."""

from pathlib import Path

import pytest

from preedit import PostError, Reading
from preedit.io.records.model import MissingField
from preedit.io.records.read import Input
from preedit.translate.glossary import PairMissing, read_glossary

FILLED = '<target state="needs-review-translation" state-qualifier="mt-suggestion">{}</target>'


def first(body, target=""):
    return (
        '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">\n'
        f'<file original="a" datatype="html" source-language="en-US"{target}><body>{body}</body>'
        "</file></xliff>"
    )


def second(body, target=""):
    return (
        f'<xliff version="2.0" xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="en"{target}>'
        f'\n<file id="f">{body}</file></xliff>'
    )


def unit(content, attributes=""):
    return f'<trans-unit id="1"{attributes}>{content}</trans-unit>'


@pytest.mark.parametrize(
    "source",
    [
        "The cat &amp; I &lt;3 you.",
        'The <g id="1">Big <x id="2"/> Cat</g> sat.',
        'The <bpt id="1">&lt;b></bpt>Cat<ept id="1">&lt;/b></ept> is <ph id="2">an odd %s</ph>.',
        'The <bx id="1" rid="a"/>Cat <mrk mtype="protected">odd</mrk><ex id="2" rid="a"/> sat.',
        'The <it id="1" pos="open">&lt;i></it>cat sat.',
        "The &lt;b&gt;Cat&lt;/b&gt; sat.",
        "\n      The cat sat.\n  ",
    ],
)
def test_a_target_gets_the_codes_of_its_source(translate, write, source):
    body = f"\n  <source>{source}</source>{{}}\n  <note>odd</note>"
    run = translate(write("a.xlf", first(unit(body.format("")))))
    filled = body.format("\n  " + FILLED.format(source.replace("The", "De The")))
    assert (run.status, run.out) == (0, first(unit(filled), ' target-language="de"'))


def test_segments_of_version_2_are_filled(translate, write):
    one = 'The <pc id="1">Cat</pc> <ph id="2"/> <sc id="3"/>Tom<ec startRef="3"/> <cp hex="0001"/>.'
    two = 'A <mrk id="4" translate="no">odd</mrk> dog <sm id="5" translate="no"/>odd'
    three = 'odd<em startRef="5"/>'
    gap = "<ignorable><source> </source></ignorable>"
    empty = gap.join(f"<segment><source>{it}</source></segment>" for it in (one, two, three))
    filled = gap.join(
        f'<segment state="translated"><source>{it}</source><target>{mark}{it}</target></segment>'
        for it, mark in ((one, "De "), (two, "De "), (three, ""))
    )
    run = translate(write("a.xlf", second(f'<unit id="u">{empty}</unit>')))
    assert (run.status, run.out) == (0, second(f'<unit id="u">{filled}</unit>', ' trgLang="de"'))


@pytest.mark.parametrize(
    "target", ["<target/>", "<target>A cat.</target>", '<target state="new">Alt</target>']
)
def test_a_target_that_is_no_translation_is_replaced_once(translate, write, target):
    path = write("a.xlf", first(unit(f"<source>A cat.</source>{target}")))
    filled = unit("<source>A cat.</source>" + FILLED.format("De A cat."))
    for _ in range(2):
        assert translate(path, "--in-place").status == 0
        assert path.read_text() == first(filled, ' target-language="de"')


SOURCE = "<source>thx</source>"


@pytest.mark.parametrize(
    "content",
    [
        *(
            first(body, ' target-language="de-DE"')
            for body in (
                unit(SOURCE, ' translate="no"'),
                unit(SOURCE, ' approved="yes"'),
                f'<group translate="no">{unit(SOURCE)}</group>',
                unit(f"{SOURCE}<target>danke</target>"),
                unit(f'{SOURCE}<target state="translated">thx</target>'),
                unit(f'{SOURCE}<target state="final"/>'),
            )
        ),
        *(
            second(
                f'<unit id="u"{lock}><segment>{SOURCE}{target}</segment></unit>', ' trgLang="de"'
            )
            for lock, target in ((' translate="no"', ""), ("", "<target>danke</target>"))
        ),
    ],
)
def test_locked_and_translated_units_stay(translate, shortforms, write, content):
    path = write("a.xlf", content)
    for run in (translate(path), shortforms("apply", path)):
        assert (run.status, run.out) == (0, content)
        assert "locked or translated: 1" in run.err


def test_a_segmented_source_gives_a_segmented_target(translate, shortforms, write):
    marked = '<mrk mtype="seg" mid="1">{0}A cat.</mrk> <mrk mtype="seg" mid="2">{0}So thx.</mrk>'
    content = first(
        unit(f"<source>A cat. So thx.</source><seg-source>{marked.format('')}</seg-source>")
    )
    path = write("a.xlf", content)
    assert f"</seg-source>{FILLED.format(marked.format('De '))}" in translate(path).out
    assert shortforms("apply", path).out == content.replace("thx", "thanks")


def test_a_unit_that_is_not_translated_in_full_gets_no_target(translate, write):
    content = first(unit("<source>A dog. An odd one.</source>"), ' target-language="de"')
    run = translate(write("a.xlf", content))
    assert (run.status, run.out) == (1, content)
    assert "a.xlf:2: left untranslated" in run.err


def test_a_file_for_another_language_is_refused(translate, write):
    run = translate(write("a.xlf", first(unit(SOURCE), ' target-language="fr"')), "-o", "b.xlf")
    assert "target-language is 'fr', but --target is 'de'" in run.err
    assert not Path("b.xlf").exists()


@pytest.mark.parametrize("order", [(0,), (0, 1, 1), (1, 0)])
def test_codes_that_are_lost_or_turned_round_fail(write, order):
    path = write("a.xlf", first(unit('<source><bx id="1"/>|<ex id="1"/></source>')))
    record = next(Input(path).records())
    codes = record.texts["text"].split("|")
    with pytest.raises(PostError, match="inline code"):
        record.respell("".join(codes[number] for number in order))


TMX = """<?xml version="1.0" encoding="UTF-16"?><!DOCTYPE tmx SYSTEM "tmx14.dtd">
<tmx version="1.4"><header srclang="EN-us"/><body>
<tu><tuv xml:lang="de-DE"><seg>Die <hi>Katze</hi></seg></tuv><tuv xml:lang="en-US"><note>No</note>
  <seg>The <bpt i="1">&lt;b></bpt>cat<ept i="1">&lt;/b></ept></seg></tuv></tu>
<tu><tuv lang="en"><seg>A &amp; B</seg></tuv>{}</tu></body></tmx>"""


@pytest.mark.parametrize("fields", [("en", "de"), ("text", "reference")])
def test_the_fields_of_a_memory_are_its_languages(write, fields):
    path = write("a.tmx", TMX.format("").encode("utf-16"))
    pairs = [tuple(record.texts.values()) for record in Input(path, fields).records()]
    assert pairs == [("The cat", "Die Katze"), ("A & B", "")]


@pytest.mark.parametrize("field", ["ja", "reference"])
def test_a_language_that_is_absent_or_unclear_is_refused(write, field):
    path = write("a.tmx", TMX.format('<tuv xml:lang="fr"><seg>Et</seg></tuv>'))
    with pytest.raises(MissingField, match="Languages present: de-DE, en-US, en, fr"):
        list(Reading(field).posts(path))


def termbase(names, *entries):
    entry, language, group, status = names

    def terms(code, texts):
        parts = (text.partition(":") for text in texts.split(","))
        groups = (f"<{group}><term>{a}</term>{status.format(b)}</{group}>" for a, _, b in parts)
        return f'<{language} xml:lang="{code}">{"".join(groups)}</{language}>'

    body = "".join(f"<{entry}>{terms('en', a)}{terms('de-DE', b)}</{entry}>" for a, b in entries)
    return f"<tbx><text><body>{body}</body></text></tbx>"


@pytest.mark.parametrize(
    "names",
    [
        ("termEntry", "langSet", "tig", '<termNote type="administrativeStatus">{}</termNote>'),
        (
            "conceptEntry",
            "langSec",
            "termSec",
            "<m:administrativeStatus>{}</m:administrativeStatus>",
        ),
    ],
)
def test_a_termbase_gives_the_preferred_translations(write, names):
    entries = (
        ("Dashboard,dash:deprecatedTerm-admn-sts", "Brett,Übersicht:preferredTerm-admn-sts"),
        ("query", "Query:deprecatedTerm-admn-sts,Abfrage"),
        ("alert", "Alert:supersededTerm-admn-sts"),
        ("table", "Tisch"),
        ("table", "Tabelle"),
    )
    path = write("a.tbx", termbase(names, *entries))
    with pytest.warns(UserWarning, match="translations differ: table"):
        glossary = read_glossary(path, "en", "de")
    assert glossary == {"dashboard": "Übersicht", "dash": "Übersicht", "query": "Abfrage"}
    with pytest.raises(PairMissing, match="Languages present: en, de-DE"):
        read_glossary(path, "en", "ja")
