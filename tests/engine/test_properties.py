import re

from hypothesis import given, settings
from hypothesis import strategies as st

from preedit import Edit, Result, replay
from preedit.markup.scanner import SYNTAXES

PIECES = [
    *["lol", "LOL", "Well", "well", "thx", "AFAIK", "cuz", "gonna", "idk", "&", "Guess so", "a"],
    *["I", "it's", "don't", "have to", "any", "not available", "but", "then", "so", "the disk"],
    *["Click on Add", "I ran a full scan last night", "it found nothing", "restart the router"],
    *[",", ".", "!", "?", "...", "(", ")", '"', ":", "-", "😂", ":)", "é", "\n", "\n\n", "\r\n"],
    *["**", "_", "<b>", "</b>", "<p>", "</p>", "<br>", "[i]", "[/i]", "&amp;", "# ", "> ", "1. "],
]
PROTECTED = ["https://x.org/thx", "@thx", "#thx", "thx_1", "thx.txt"]
posts = st.lists(
    st.tuples(
        st.sampled_from(PIECES + [f" {p} " for p in PROTECTED]), st.sampled_from(["", " ", " "])
    ),
    max_size=14,
).map(lambda parts: "".join(piece + gap for piece, gap in parts))


@settings(max_examples=600)
@given(posts, st.sampled_from(list(SYNTAXES)))
def test_editing_is_replayable_idempotent_and_harmless(ja, post, markup):
    result = ja.edit(post, markup=markup)
    assert replay(post, result.edits) == result.text
    assert all(post[edit.start : edit.end] == edit.old and edit.rules for edit in result.edits)
    assert all(a.end < b.start for a, b in zip(result.edits, result.edits[1:], strict=False))
    assert ja.edit(result.text, markup=markup).edits == ()
    kept = "|".join([*map(re.escape, PROTECTED), r"\r?\n|</?\w+>|\[/?i\]|\*\*|😂"])
    assert re.findall(kept, result.text) == re.findall(kept, post)


@given(st.text(max_size=60), st.sampled_from(list(SYNTAXES)))
def test_any_text_can_be_edited(ja, post, markup):
    result = ja.edit(f"thx {post}", markup=markup)
    assert replay(result.original, result.edits) == result.text


@settings(max_examples=25)
@given(st.lists(posts, max_size=6))
def test_a_post_is_edited_the_same_in_any_company(ja, batch):
    assert list(ja.edit_many(batch)) == [ja.edit(post) for post in batch]


@given(st.text("abc", max_size=12), st.data())
def test_chained_edits_replay_on_the_original(original, data):
    result = Result(original, original)
    for name in "xyz":
        text = result.text
        cuts = sorted(data.draw(st.lists(st.integers(0, len(text)), max_size=6)))
        edits = [
            Edit(start, end, text[start:end], data.draw(st.text("abcd", max_size=3)), (name,))
            for start, end in zip(cuts[::2], cuts[1::2], strict=False)
        ]
        result = result.then(edits)
        assert replay(original, result.edits) == result.text == replay(text, edits)
        assert all(list(edit.rules) == sorted(edit.rules) for edit in result.edits)
