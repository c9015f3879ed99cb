"""Each post has its prose between « and »: all else must reach neither a rule nor an engine."""

import codecs
import re

import pytest

from preedit import Editor
from preedit.translate import Translator
from preedit.translate.engine import Engine

KEY = "QUJDREVGR0hJSktMTU5PUFFSU1RVVldYWVowMTIzNDU2Nzg5QUJDREVGR0hJSktM"
DIALECTS = {
    "reddit": [
        ">!«thx, he dies at the end»!<",
        "«so» >!«he dies thx»!< «at the end»",
        "&gt;!«thx, he dies»!&lt;",
        "> >!«thx for» http://x.org/thx!<",
        "«thx» ^(«it is small») «see» r/thx «or» u/thx",
        "«thx»\n\n&#x200B;\n\n![gif](giphy|thx)",
    ],
    "github": [
        "> [!warning]\n> «thx for that»",
        "> [!NOTE]  \r\n> «thx»",
        "- [x] «thx» @org/thx-team «for» org/thx#12 «and» a1b2c3d",
        "<details><summary>«thx»</summary>\n\n«thx all»[^thx]\n</details>",
    ],
    "discourse": [
        "«he is» [spoiler]«really dead thx»[/spoiler] «at the end»",
        '«thx, at» [date=2024-01-02 time=10:00:00 timezone="Europe/Berlin"] «then»',
        "«thx» [date-range from=2024-03-22 to=2024-03-23]",
        '[quote="thx, post:2, topic:3"]\n«thx»\n[/quote]\n[details="thx"]\n«thx»\n[/details]',
        "«thx all»^[«a note»] «in» #support:thx «and» #thx::tag",
        '<p>«thx» <span class="discourse-local-date" data-date="x">thx</span></p>',
    ],
    "phpbb with ids": [
        "[code:1a2b3c4d]dont touch u thx[/code:1a2b3c4d] «thx»",
        "[quote=&quot;thx&quot;:1a2b3c4d]«thx» [b:1a2b3c4d]«a lot»[/b:1a2b3c4d][/quote:1a2b3c4d]",
        "[list:1a2b3c4d][*:1a2b3c4d]«thx»[/*:m:1a2b3c4d][/list:u:1a2b3c4d]",
        "[url=http&#58;//x&#46;org:1a2b3c4d]«thx»[/url:1a2b3c4d] [img:1a2b3c4d]thx[/img:1a2b3c4d]",
        '«thx» <!-- s:) --><img src="{SMILIES_PATH}/a.gif" alt=":)" /><!-- s:) -->',
        '«thx» <!-- m --><a class="postlink" href="http://x.org">http://x.o ... thx</a><!-- m -->',
    ],
    "phpbb as xml": [
        "<t>«thx, it works»<br/>\n«now»</t>",
        "<r><B><s>[b]</s>«thx»<e>[/b]</e></B> «a lot» <E>:lol:</E></r>",
        '<r><QUOTE author="thx"><s>[quote=thx]</s>«thx»<e>[/quote]</e></QUOTE>\n«thx»</r>',
        "<r><CODE><s>[code]</s><i>\n</i>thx<br/>\nthx<e>[/code]</e></CODE>«thx»</r>",
        '<r><URL url="x"><s>[url=x]</s>«thx»<e>[/url]</e></URL> <URL url="x">thx</URL></r>',
        '<r>«thx» <URL><s>[url]</s><LINK_TEXT text="x">thx</LINK_TEXT><e>[/url]</e></URL></r>',
        "<r><LIST><s>[list]</s><LI><s>[*]</s>«thx»</LI><e>[/list]</e></LIST></r>",
        "<r>«thx» <ATTACHMENT><s>[attachment=0]</s>thx<e>[/attachment]</e></ATTACHMENT></r>",
    ],
    "discord": [
        "«thx» <@1234567890> <@!12> <@&34> «in» <#56> <:thx:1234><a:thx:5678>",
        "«thx, use» </thx add:123> «at» <t:1618953630:R> «or see» <id:customize>",
        "«he» ||«dies thx»|| «at the end»",
        "-# «thx for that»",
        ">>> «thx» @everyone",
    ],
    "slack": [
        "«thx» <@U024BE7LH|thx> <#C024BE7LR|thx> <!here> <!subteam^SAZ94|@thx>",
        "«see» <https://x.org/thx|«the docs thx»> «or» <mailto:a@x.org|a@x.org>",
        "«thx, on» <!date^1392734382^{date_short} thx|thx all>",
        "*«thx»* ~«not that»~ :100: :blobThx: :+1::skin-tone-2:",
    ],
    "mastodon": [
        '<p><span class="h-card"><a href="x">@<span>thx</span></a></span> «thx» :blob_thx:</p>',
        '<p>«thx» <a href="x"><span class="invisible">https://</span><span>thx</span></a></p>',
        '<p class="quote-inline">RE: <a href="x">thx</a></p><p>«thx» @thx@x.social</p>',
    ],
    "jira": ["«see» !error.png! «thx» !a.png|thumbnail! [~thx]", "{code:java}thx{code} «thx»"],
    "front matter": [
        "---\ntitle: dont panic\ntags: [u, thx]\n---\n«thx for reading»",
        "\ufeff---\r\nTitle: thx\r\ntags:\r\n  - thx\r\n\r\n...\r\n«thx»",
        '+++\ntitle = "thx"\n[extra]\n+++\n«thx»',
        "---\n«thx for reading»\n---\n«thx»",
    ],
    "mail": [
        "From: sam@example.org\nSubject: thx for ur help\n\n«thx again»",
        "«thx»\n\n-----Original Message-----\nFrom: Sam Thx\nSent: Monday\nTo: u\nSubject: thx",
        "> Date: Mon, 1 Jan\n> From: Sam <sam@x.org>\n> Subject: Re: thx\n>\n> «thx»",
        "Content-Type: text/plain\nUser-Agent: thx",
        "Subject: thx\nDate: Monday",
        "«Subject: thx for the help»",
    ],
    "maths": [
        r"«thx, so» $a_i + b = u \cdot r$ «holds for» $u$ «and» $u + r$",
        r"«thx, so» \(u = r^2\) «and» \[u \le r\] «and» $$u r$$ «or» $ u \le r $",
        "«thx»\n\n\\begin{align}\nu r\n\\end{align}",
        "$ABC «thx, drugs and toys make it 100$ or more»",
        "«thx, it was $5 and now it is 10$ or $20»",
    ],
    "keys": [
        f"«thx»\n-----BEGIN CERTIFICATE-----\n{KEY}\nthx\n-----END CERTIFICATE-----\n«thx»",
        f"«thx» -----BEGIN RSA PRIVATE KEY-----\n{KEY}",
        "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\n«thx»",
        "«thx for» ssh-rsa AAAAthx/u+r= «and» sk-u4thx7r9idk2",
        "«thx, press» ctrl+u «or» Ctrl + Shift + r «or» cmd-u",
    ],
    "sql": [
        "«thx, I ran» SELECT NAME FROM USERS WHERE ID IS NULL «and it broke.»",
        "«thx, I ran» SELECT NAME FROM USERS «and it broke.»",
        "«thx, run» VACUUM FULL «to return disk space.»",
        "«thx, but» select u, count(*) from posts where r = 'thx' «gives nothing»",
        "«thx, try» UPDATE posts SET u = 1 WHERE r > 2; «it works»",
        "«thx, use» GROUP BY «instead of a» LEFT JOIN «here»",
        "«thx»\n\nSELECT u.name, r\nFROM users u\nORDER BY r DESC",
        "«thx, so» DELETE FROM posts «and then» DROP TABLE posts",
        "«thx, run» ROLLBACK TO SAVEPOINT «or» SET SEARCH_PATH TO PUBLIC «or» SELECT FOR UPDATE",
        "«thx, select a file from the list where it says open»",
    ],
    "commands": [
        "helm repo list",
        "«thx, run» git\xa0pull «first»",
        "\x1b[1;32m«thx, it is green»\x1b[0m",
        "service nginx restart",
        "brew services restart redis",
        "«thx, it» (git pull) «broke»",
        "docker-compose run --rm server manage db upgrade",
        "«thx, I ran» docker-compose run --rm server manage db upgrade «and it broke»",
        "«thx, but» terraform plan «failed yesterday»",
        "«thx, run» go mod tidy «and» python manage.py migrate «first»",
        "bundle exec rake db:migrate\nkubectl get pods -n thx\nsometool deploy web --force",
        "git push «doesnt work for me thx»",
        "«docker is great thx»",
        "«thx, see my git repo»",
        "«go get some sleep thx»",
        "«just use» --force «thx»",
    ],
    "settings": [
        "«thx, my settings are»\n\nwidth: 600\nheight: 400",
        "«thx, I have»\nservices:\n  web:\n    image: thx\n    command: thx u\n    tty: true",
        "host: localhost\nuser: thx",
        "APP_LOG_LEVEL: thx",
        "«thx i set» width=5 «but it still fails»",
        "«edit: thx»\n«update: fixed»",
        "«problem: it wont start thx»",
    ],
}
POSTS = [
    pytest.param(post, id=f"{name} {n}")
    for name, posts in DIALECTS.items()
    for n, post in enumerate(posts)
]


class Rot13(Engine):
    signature = "rot13"

    def translate(self, texts):
        return map(rot13, texts)


def rot13(text):
    """Of all letters but a placeholder's."""
    return re.sub(r"[A-Za-z](?<!X(?=\d))", lambda it: codecs.encode(it[0], "rot13"), text)


def with_prose(post, change=str):
    return re.sub("«(.*?)»", lambda prose: change(prose[1]), post)


@pytest.fixture(scope="module")
def translator():
    return Translator(Rot13(), target="de", cache=False)


@pytest.mark.parametrize("post", POSTS)
def test_all_prose_and_only_prose_is_translated(translator, post):
    assert translator.translate(with_prose(post)) == with_prose(post, rot13)


@pytest.fixture(scope="module")
def editor():
    return Editor(only="chat-shortforms")


@pytest.mark.parametrize("post", POSTS)
def test_all_prose_and_only_prose_is_edited(editor, post):
    expected = with_prose(post, lambda prose: prose.replace("thx", "thanks"))
    assert editor.edit(with_prose(post)).text == expected


@pytest.mark.parametrize(
    "post",
    [
        "SELECT YOUR SEAT FROM THE MAP",
        "PLEASE SELECT PRINT FROM FILE MENU",
        "DELETE FROM MY ACCOUNT",
        "MY VACUUM FULL OF DUST",
        "YOU MUST ORDER BY FRIDAY",
        "WARNING THIS CAR IS BAD",
        "UPDATE YOUR TV SET",
    ],
)
def test_shouted_english_is_prose(translator, post):
    assert translator.translate(post) == rot13(post)


@pytest.mark.parametrize(
    ("markup", "post"),
    [
        ("rendered", "<p>«Type» [code] «to start.»</p><p>«Then go on.»</p>"),
        ("rendered", "<p>«Type» ``` «to start.»</p><p>«And» ``` «ends» `it`.</p>"),
        ("plain", "«Why does» <div> «not center, or» ``` «work»"),
        ("plain", "    «An indented paragraph.»"),
    ],
)
def test_what_a_format_does_not_render_is_text(translator, markup, post):
    assert translator.translate(with_prose(post), markup=markup) == with_prose(post, rot13)


@pytest.mark.parametrize("post", ["<t>foo</t>", "[b:1a2b3c4d]foo[/b:1a2b3c4d]"])
def test_new_text_is_escaped_in_what_phpbb_stores(editor_with, post):
    assert editor_with({"foo": "a & b"}).edit(post).text == post.replace("foo", "a &amp; b")


def test_a_tag_of_the_forums_own_does_not_end_the_sentence(ja):
    post = "He is [spoiler]really dead[/spoiler] at the end."
    assert ja.edit(post).text == post


def test_indented_tags_are_layout_in_html_and_code_in_markdown():
    html = "<div>\n  <p>Hi.</p>\n\n      <p>It works, thx.</p></div>"
    assert "thanks" in Editor().edit(html).text
    rendered = "<p>Hi.</p>\n\n<blockquote>\n\n    It works, thx.\n</blockquote>"
    assert "thanks" in Editor().edit(rendered).text
    markdown = "I wrote this:\n\n    <p>It works, thx.</p>"
    assert Editor().edit(markdown).text == markdown
