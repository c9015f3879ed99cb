import pytest

from preedit import Editor, PostError
from preedit.markup.document import MAX_POST_LENGTH

UNTOUCHABLE = [
    "`thx & cuz it`",
    "``a ` thx``",
    "<code>thx</code>",
    "<kbd>thx</kbd>",
    "[code]thx[/code]",
    "[icode]thx[/icode]",
    '<img alt="thx" src="thx.png">',
    "<!-- thx -->",
    "<name>thx</name>",
    '<span translate="no">thx</span>',
    '<a class="mention" href="/u/thx">thx</a>',
    "![thx](thx.png)",
    "[url]thx[/url]",
    "https://example.org/a_thx_/thx?q=thx&pls=1#thx",
    "<https://example.org/thx>",
    "www.thx.com",
    "thx.example.org",
    "thx@example.org",
    "/usr/thx/pls",
    "~/thx",
    "C:\\Program Files\\my thx dir\\pls.txt",
    "thx.txt",
    ".thx",
    "v1.2-thx",
    "thx_count",
    "__thx__",
    "thx()",
    "send(thx, pls)",
    "Foo::thx",
    "--thx",
    "x = thx",
    "{thx}",
    "{{ thx }}",
    "%thx%",
    "$thx",
    "<thx>",
    "@thx",
    "#thx",
    "r/thx",
    ":thx:",
    "git commit -m 'thx all'",
    "t<b>hx</b>",
    "no-thx",
]
BLOCKS = [
    "```\nthx\n\nthx\n```",
    "~~~\nthx\n~~~",
    "> ```\n> thx\n> ```",
    "- item\n\n      thx",
    "    thx",
    "<pre>\nthx\n\nthx\n</pre>",
    "[code]\nthx\n\n    thx[/code]",
    '<aside class="onebox"><aside>x</aside><p>thx</p></aside>',
    "[thx]: https://example.org 'thx'",
    "if (a) {\n  // thx cuz it works\n  return thx\n}",
    "/* thx\n\n   for this */",
    "int thx = flags & other;",
    "for thx in items:\n  print thx",
    "$ echo thx & sleep",
    "sudo apt install thx",
    "2024-01-02 10:00:01 server is not available, thx",
    "[ERROR] You have to restart, thx",
    'Traceback (most recent call last):\n  File "a.py", line 1\n    raise thx\nValueError: bad thx',
    "main.c:12:3: error: it is not available thx",
    "\tat com.example.Main.run(thx)",
    "SELECT thx FROM posts WHERE id > 1",
]


@pytest.mark.parametrize("markup", ["auto", "markdown"])
@pytest.mark.parametrize("span", UNTOUCHABLE)
def test_a_span_is_untouched_and_the_prose_around_it_is_edited(paper, span, markup):
    assert paper.edit(f"Thx, I saw {span} here tho.", markup=markup).text == (
        f"Thanks, I saw {span} here though."
    )


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("block", BLOCKS)
def test_a_block_is_untouched(paper, block, line_end):
    post = f"Thx.\n\n{block}\n\nThx.".replace("\n", line_end)
    assert paper.edit(post).text == f"Thanks{post[3:-4]}Thanks."


@pytest.mark.parametrize(
    ("markup", "post", "expected"),
    [
        ("auto", "> thx\n> tho", "> thanks\n> though"),
        ("bbcode", '[quote="thx"]thx[/quote]', '[quote="thx"]thanks[/quote]'),
        ("html", "<blockquote><p>thx</p></blockquote>", "<blockquote><p>thanks</p></blockquote>"),
        ("html", '<a title="a > thx">thx</a>', '<a title="a > thx">thanks</a>'),
        ("html", "salt &amp; pepper &lt;3", "salt and pepper &lt;3"),
        ("html", "It&#39;s gonna fail.", "It will fail."),
        ("html", "    <p>thx</p>", "    <p>thanks</p>"),
        ("markdown", "[thx](thx) and [thx][pls]", "[thanks](thx) and [thanks][pls]"),
        ("markdown", "[thx all]\n\n[thx all]: /a", "[thx all]\n\n[thx all]: /a"),
        ("markdown", "| thx | b |\n|---|---|\n| Click it | tho |", None),
        ("markdown", "1. Click on Add\n2. Press OK", "1. Please click on Add\n2. Please press OK"),
        ("markdown", "Install the driver\n===", "Install the driver\n==="),
        ("plain", "    thx *tho* now", "    thanks *tho* now"),
        ("auto", "\ufeffThx", "\ufeffThanks"),
        ("auto", "\ufdd1thx\ufdd7 tho", "\ufdd1thx\ufdd7 though"),
    ],
)
def test_prose_inside_markup_is_edited(paper, markup, post, expected):
    expected = expected or post.replace("thx", "thanks").replace("tho", "though")
    assert paper.edit(post, markup=markup).text == expected


@pytest.mark.parametrize(
    ("post", "expected"),
    [
        ("You <b>don't</b> have to pay.", "You <b>don't</b> have to pay."),
        ("You don't\nhave to pay.", "You don't\nhave to pay."),
        ("I want you to<br>\nrestart the server.", "I want you to<br>\nrestart the server."),
        ("I am going\nto reinstall it.", "I will\nreinstall it."),
        ("> I am going  \n> to reinstall it.", "> I will  \n> reinstall it."),
        ("She <i>has</i> to restart it.", "She <i>must</i> restart it."),
        ("<em>Turn off the</em> <b>router</b>.", "<em>Please turn off the</em> <b>router</b>."),
        ("**LOL, that** worked.", "**That** worked."),
        ("That **worked lol**", "That **worked**"),
        ("That worked **lol**", "That worked **lol**"),
        ("It is **not** available.", "It is **not** available."),
        (
            "I ran a full scan **last night**, but it found nothing.",
            "I ran a full scan **last night**. But it found nothing.",
        ),
    ],
)
def test_a_sentence_runs_across_tags_and_wraps(paper, post, expected):
    assert paper.edit(post).text == expected


@pytest.mark.parametrize(
    "post",
    [
        "lol, # not a heading",
        "lol, =SUM(A1)",
        "It is at https://example.org/a lol!",
        "I put the file on https://example.org/a but the link is dead already.",
    ],
)
def test_an_edit_never_changes_how_its_neighbours_are_read(paper, post):
    assert paper.edit(post).text == post


def test_one_refused_edit_does_not_cost_the_other_paragraphs(paper):
    assert paper.edit("thx\n\nlol, # no\n\nthx").text == "thanks\n\nlol, # no\n\nthanks"


@pytest.mark.parametrize(
    ("markup", "expected"),
    [("html", "&lt;b&gt; *x* &amp;"), ("markdown", "\\<b> \\*x\\* &"), ("plain", "<b> *x* &")],
)
def test_new_text_is_escaped(editor_with, markup, expected):
    assert editor_with({"foo": "<b> *x* &"}).edit("foo", markup=markup).text == expected


def test_new_text_that_would_be_markup_is_refused_where_the_format_is_unknown(editor_with):
    assert editor_with({"foo": "<script>"}).edit("a foo").text == "a foo"


def test_the_users_terms_are_kept_in_any_case_and_across_wraps():
    editor = Editor(only="chat-shortforms", protect=["Gr8 Deals", "tho"])
    assert editor.edit("gr8\ndeals is gr8 tho").text == "gr8\ndeals is great tho"


@pytest.mark.parametrize(
    ("post", "cause"),
    [("x" * (MAX_POST_LENGTH + 1), "longer"), ("> " * 41 + "x", "nested")],
    ids=["size", "nesting"],
)
def test_a_post_past_a_limit_is_refused(paper, post, cause):
    with pytest.raises(PostError, match=cause):
        paper.edit(post)


def test_code_is_found_at_the_deepest_allowed_nesting(paper):
    post = "- " * 40 + "~~~\n" + "  " * 40 + "thx"
    assert paper.edit(post).text == post


@pytest.mark.parametrize("block", BLOCKS)
def test_the_whole_pack_leaves_a_block_alone(ja, block):
    post = f"It failed.\n\n{block}\n\nIt failed."
    assert ja.edit(post).text == post


@pytest.mark.parametrize("span", [span for span in UNTOUCHABLE if span != "no-thx"])
def test_the_whole_pack_leaves_a_span_alone(ja, span):
    assert span in ja.edit(f"{span} is what i saw, then {span}").text.partition("then")[2]


@pytest.mark.parametrize(
    ("markup", "post"),
    [
        ("markdown", "[thx]: http://x.org  \n[idk]: thx \n"),
        ("markdown", "Well, [a]: http://x.org  \n"),
        ("markdown", "lol </code>"),
        ("markdown", "| A | B |\n|-|-|\n\tu r"),
        ("html", "<thx </p>"),
        ("html", "<a title=thx <b>"),
        ("html", "< Well,?</kbd>"),
    ],
)
def test_no_edit_makes_or_changes_markup_that_only_a_renderer_would_see(ja, markup, post):
    assert ja.edit(post, markup=markup).text == post


@pytest.mark.parametrize("handle", ["@_thx_", "#_thx_", "@__thx__", "@_u_r_"])
def test_underscores_in_a_handle_are_no_emphasis(ja, handle):
    assert handle in ja.edit(f"{handle} it is ok, _thx_").text
