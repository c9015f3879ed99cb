"""JSON and XML: the right values are found, and all else stays as it is spelt."""

import gzip
import io
import json
from functools import reduce
from operator import getitem
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

import jsonpath
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from preedit import Reading
from preedit.io.records import packed
from preedit.io.records.documents import json_scan, xml_scan
from preedit.io.records.documents.json_posts import json_records
from preedit.io.records.documents.source import MAX_DEPTH, Source
from preedit.io.records.documents.xml_posts import xml_records
from preedit.io.records.model import MissingField, RecordError

TEXTS = st.text("ab <>&\"'\\/]é😀\n\t", max_size=6)
NAMES = st.sampled_from("abc")
JSON = st.recursive(
    TEXTS | st.none() | st.integers(0, 2),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner),
)
JSON_PATHS = """$.a $.*.b $..a $..* $.a[*].b $..[0] $..[1:] $..[::2] $..[-1] $..[::-1] $['a','c']
    $..[?@.a==1].b $.*[?@.c] $..[?@.a==$.b].c $..a..b""".split()  # noqa: SIM905
XML_PATHS = """//a/@b //a /a/b //a//b/@c /*/*/@a //@a //a[@b]/c //a[2]/@b //b[last()] //a/text()
    //a[c]//b //b/../@a //a[@a=../@a]/@a //a/@a|//b/@b (//b)[1] //a[/a/@b]/@c //a[@b][1]/@b
    //a//text() //b[contains(.,'a')] //a/b[1] //a[count(b)]/@c""".split()  # noqa: SIM905


def element(name, attributes, content):
    spelt = "".join(f" {key}={quoteattr(value)}" for key, value in attributes.items())
    return f"<{name}{spelt}>{''.join(content)}</{name}>" if content else f"<{name}{spelt} />"


WORDS = st.text("ab<>&\"']é😀", min_size=1, max_size=4)
CONTENT = st.recursive(
    WORDS.map(escape),
    lambda inner: st.builds(
        element, NAMES, st.dictionaries(NAMES, TEXTS), st.lists(inner, max_size=3)
    ),
)
XML = st.builds(element, st.just("a"), st.dictionaries(NAMES, TEXTS), st.lists(CONTENT, max_size=4))


def records_of(read, text, field, chunk):
    stream = io.StringIO(text, newline="")
    found = []
    try:
        for record in read(Source("doc", lambda _: stream.read(chunk)), [field], True):
            found.append(record)
    except MissingField:
        pass
    return found


def texts_of(records):
    return [text for record in records for text in record.texts.values()]


def rewritten(records, added):
    return "".join(
        it.before + (it.respell(it.values["text"] + added) if it.respell else it.spelling)
        for it in records
    )


def posts(path, *fields, **options):
    return [post.text for post in Reading(fields, **options).posts(path)]


@given(st.dictionaries(NAMES, JSON), st.booleans(), st.integers(1, 40), TEXTS)
def test_a_streamed_jsonpath_finds_what_the_library_does(value, is_ascii, chunk, added):
    text = json.dumps(value, ensure_ascii=is_ascii, indent=chunk % 2 or None)
    for path in JSON_PATHS:
        records = records_of(json_records, text, path, chunk)
        matches = {it.parts: it.obj for it in jsonpath.finditer(path, value, strict=True)}
        expected, count = json.loads(text), 0
        for parts, old in matches.items():
            holder = reduce(getitem, parts[:-1], expected)
            # The library also slices strings, which the standard does not.
            if isinstance(old, str) and not isinstance(holder, str):
                holder[parts[-1]], count = old + added, count + 1
        assert len(texts_of(records)) == count
        assert "".join(it.before + it.spelling for it in records) == text
        assert json.loads(rewritten(records, added)) == expected


@given(XML, st.integers(1, 40), TEXTS)
def test_a_streamed_xpath_finds_what_the_library_does(text, chunk, added):
    def found_in(document, path):
        nodes = etree.fromstring(document).getroottree().xpath(path)
        texts = (it if isinstance(it, str) else None if len(it) else it.text for it in nodes)
        return sorted(str(it) for it in texts if it is not None)

    for path in XML_PATHS:
        records = records_of(xml_records, text, path, chunk)
        assert sorted(filter(None, texts_of(records))) == [*filter(None, found_in(text, path))], (
            path
        )
        assert "".join(it.before + it.spelling for it in records) == text
        if "=" not in path and "contains" not in path:
            new = sorted(it + added for it in texts_of(records))
            assert [*filter(None, found_in(rewritten(records, added), path))] == [
                *filter(None, new)
            ]


@pytest.mark.parametrize(
    ("name", "field", "content"),
    [
        (
            "a.json",
            "$.p[*].t",
            '\ufeff{ "n":1.10,"u":"thx","p" :[{"t":"thx"},\r\n{"t":null}],"n":1e999}\n',
        ),
        (
            "a.json",
            "$.t",
            r'{"t":"\u003cp\u003ethx for it, Andr\u00e9 \ud83d\ude00 \ud83d\u003c\/p\u003e"}',
        ),
        ("a.json", "$.t", '{"\\u0074":"thx"}\n{"big":' + "9" * 5000 + ',"x":[NaN]}'),
        ("a.jsonl", "$.d.t", '{"d": {"t": "thx"}}\r\n\n{"d": 1}'),
        (
            "a.xml",
            "//row/@B",
            "\ufeff<?xml version='1.0'?>\r\n<p><row B = 'thx &lt;3&#xA;>' /></p>",
        ),
        ("a.xml", "//row/@B", '<p><!-- <row B="x"/> --><row B="thx &#x1B; \x0b &#34;a&#34;"/></p>'),
        (
            "a.rss",
            "//item/c:e",
            '<r xmlns:c="u"><item><c:e> <![CDATA[thx &nbsp;]]>\n</c:e></item></r>',
        ),
        (
            "a.atom",
            "//entry/t",
            '<f xmlns="u"><entry><t>\r\n      thx &amp; bye\r\nok\r\n</t></entry></f>',
        ),
        ("a.rss", "//d", "<r><d><![CDATA[\n      thx for it\n  ]]></d></r>"),
        ("a.atom", "//c", '<f><c type="xhtml">\n      <p>thx</p>\n  </c></f>'),
        ("a.atom", "//c", '<f><c type="xhtml"><div><b>thx</b> &amp; <br/></div></c></f>'),
        (
            "a.xml",
            "//t[@xml:lang='en']",
            '<!DOCTYPE p SYSTEM "p.dtd"><p><t xml:lang="en">thx</t><t/></p>',
        ),
    ],
)
def test_only_the_edited_word_differs(shortforms, write, name, field, content):

    run = shortforms("apply", write(name, content), "--field", field)
    head, _, tail = content.rpartition("thx")
    assert (run.status, run.out) == (0, f"{head}thanks{tail}")


@pytest.mark.parametrize(
    ("name", "field", "content", "message"),
    [
        ("a.json", "$[*]", '[7, "thx"]', "a.json:$[0]: the value is not text"),
        ("a.json", "$[*]", '["\\q", "thx"]', "a.json:$[0]: not valid JSON"),
        ("a.jsonl", "$.t", '{"t": "a\n{"t": "thx"}', "a.jsonl:1: not valid JSON"),
        ("a.xml", "//t", "<p><t>a<b>c</b></t><t>thx</t></p>", "a.xml:1: <t> holds elements"),
        ("a.xml", "//t", "<p><t>a<!-- b --></t><t>thx</t></p>", "holds a comment"),
        ("a.xml", "//t/@a", '<!DOCTYPE p SYSTEM "x"><p><t a="&e;"/><t a="thx"/></p>', "entity &e;"),
    ],
)
def test_an_odd_post_fails_alone(shortforms, write, name, field, content, message):
    run = shortforms("apply", write(name, content), "--field", field)
    assert (run.status, run.out) == (1, content.replace("thx", "thanks"))
    assert message in run.err


@pytest.mark.parametrize(
    ("name", "field", "content", "message"),
    [
        ("a.json", "$.t", '{"t": "a",\n "u": [1 2]}', r"a.json:2: not valid JSON .*column 10"),
        ("a.json", "$.t", '{"t": "a", "u": {"v', "ends too early|expected"),
        ("a.json", "$.t", "", "ends too early"),
        ("a.json", "$.t[", "{}", "is no JSONPath"),
        (
            "a.json",
            "$.t",
            '{"u":' + "[" * MAX_DEPTH + "]" * MAX_DEPTH + "}",
            "deeper than the limit",
        ),
        ("a.json", "$[-1]", "[" * 100_000, "deeper than the limit"),
        ("a.json", "$.t", b'{\n"t": "caf\xe9"}', "a.json:2: not utf-8"),
        ("a.xml", "//t", "<p>\n<t>a</p>", "a.xml:2: not valid XML"),
        ("a.xml", "//t[", "<p/>", "is no XPath"),
        ("a.xml", "//t", "<p>" * 100_000, "deeper than the limit"),
        ("a.xml", "//t", '<?xml version="1.0" encoding="hex"?><t/>', "unknown encoding 'hex'"),
        ("a.xml", "text", '<xliff version="1.2"/>', "Pass --format xliff"),
        ("a.json.gz", "$.t", gzip.compress(b'{"t": "a"}')[:-6], "not a whole gzip file"),
        ("a.tar.gz", "text", b"", "Unpack it first"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_file_is_refused_with_its_place(write, name, field, content, message):
    with pytest.raises(RecordError, match=message):
        posts(write(name, content), field)


@pytest.mark.parametrize("entity", ['e SYSTEM "secret.txt"', '% e SYSTEM "secret.txt"', 'e "ha"'])
def test_declared_entities_are_refused(write, entity):
    write("secret.txt", "a secret")
    with pytest.raises(RecordError, match="declares the entity 'e'"):
        posts(write("a.xml", f"<!DOCTYPE t [<!ENTITY {entity}>]><t>&e;</t>"), "//t")


def test_an_external_dtd_is_not_read(write):
    dtd = write("t.dtd", '<!ENTITY e "a secret">')
    with pytest.raises(RecordError, match="the entity &e;"):
        posts(write("a.xml", f'<!DOCTYPE t SYSTEM "{dtd.as_uri()}"><t>&e;</t>'), "//t")


@pytest.mark.parametrize("codec", ["utf-16", "iso-8859-1"])
def test_xml_is_read_in_the_encoding_that_it_declares(shortforms, write, codec):
    content = '<?xml version="1.0" encoding="{}"?><t>{} for it, André</t>'
    path = write("a.xml", content.format(codec, "thx").encode(codec))
    assert shortforms("apply", path, "--field", "/t").out == content.format("UTF-8", "thanks")


@pytest.mark.parametrize(
    ("name", "content", "likeliest"),
    [
        (
            "a.json",
            '{"n": "Ann Lee", "by id": {"17": {"raw": "It does not work."}}}',
            '$["by id"][*].raw',
        ),
        ("a.xml", '<p><row Id="1" Body="It does not work."/></p>', "//row/@Body"),
        ("a.rss", "<rss><item><title>It does not work.</title></item></rss>", "//item/title"),
        ("b.xml", "<p>" + '<row Body="It does not work."/>' * 40_000 + "</p>", "//row/@Body"),
    ],
    ids=lambda value: value[:20],
)
def test_with_no_field_the_likely_ones_are_listed(write, name, content, likeliest):
    with pytest.raises(MissingField) as error:
        posts(write(name, content))
    assert likeliest in str(error.value).splitlines()[1]
    assert posts(name, likeliest)[0] == "It does not work."


@pytest.mark.parametrize(
    ("name", "streamed", "whole"),
    [("a.json", "$.p[?@.t].t", "$.p[-1].t"), ("a.xml", "//p[@t]/@t", "//p[last()]/@t")],
)
def test_only_a_path_that_needs_the_whole_document_meets_the_limit(
    write, monkeypatch, name, streamed, whole
):
    monkeypatch.setattr(json_scan, "MAX_RECORD_LENGTH", 20_000)
    monkeypatch.setattr(xml_scan, "MAX_RECORD_LENGTH", 20_000)
    write("a.json", json.dumps({"p": [{"t": "some words"}] * 5000}))
    write("a.xml", "<all>" + '<p t="some words"/>' * 5000 + "</all>")
    assert len(posts(name, streamed)) == 5000
    with pytest.raises(RecordError, match="longer than the limit"):
        posts(name, whole)


def test_a_gzip_bomb_is_refused(write, monkeypatch):
    monkeypatch.setattr(packed, "_ANY_EXPANSION_UP_TO", 1_000_000)
    with pytest.raises(RecordError, match="200 times its size"):
        posts(write("a.txt.gz", gzip.compress((b"a" * 9999 + b"\n") * 3000)), lines=True)


@pytest.mark.parametrize("name", ["a.csv", "a.csv.gz", "a.jsonl.gz"])
def test_a_name_says_whether_a_file_is_gzipped(shortforms, write, name):
    source = write("in.csv.gz", gzip.compress(b"text\nthx\n"))
    assert shortforms("apply", source, "-o", name).status == 0
    assert Path(name).read_bytes().startswith(b"\x1f\x8b") == name.endswith(".gz")
    assert posts(name, "preedited") == ["thanks"]


def test_a_document_can_be_listed_as_records(shortforms, write):
    source = write("a.json", '{"a": "thx", "b": ["pls"]}')
    shortforms("apply", source, "--field", "$.a", "--field", "$.b[*]", "-o", "a.csv")
    assert posts("a.csv", "preedited") == ["thanks", "please"]
    assert posts("a.csv", "place") == [f"{source}:$.a", f"{source}:$.b[0]"]


@pytest.mark.parametrize(
    ("name", "field", "content"),
    [
        ("a.json", "$..t", "[" * (MAX_DEPTH - 1) + '{"t": "thx"}' + "]" * (MAX_DEPTH - 1)),
        ("a.xml", "//t[last()]", "<p>" * (MAX_DEPTH - 1) + "<t>thx</t>" + "</p>" * (MAX_DEPTH - 1)),
        ("a.xml", "//t", "<t>thx</t>".join(["<a>", "<p>" * 199 + "</p>" * 199 + "</a>"])),
        (
            "a.xlf",
            "text",
            f"<xliff><unit><segment><source>thx {'<pc>' * 196}{'</pc>' * 196}"
            "</source></segment></unit></xliff>",
        ),
    ],
    ids=lambda value: value[:12],
)
def test_nesting_up_to_the_limit_is_read(shortforms, write, name, field, content):
    run = shortforms("apply", write(name, content), "--field", field)
    assert (run.status, run.out) == (0, content.replace("thx", "thanks"))
