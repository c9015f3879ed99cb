"""Distinct changes, and decisions on them that every command then follows."""

import random
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook, load_workbook

from preedit import Pipeline, PreeditError
from preedit.authoring.changes import MOST_CHANGES, Found, Sorter
from preedit.authoring.corpus import Corpus
from preedit.authoring.review import Review, is_settled
from preedit.authoring.workspace import Workspace
from preedit.edits import Edit
from preedit.io.records.posts import Post, Reading

pytestmark = pytest.mark.usefixtures("write")
POSTS = [
    "the printer is old.",
    "we lost the cable.",
    "it is gonna fail.",
    "Thx, it works.",
    "It works, thx.",
    "It fell cuz I slipped.",
    "I like the libary.",
]


class Site:
    def __init__(self, posts=POSTS, **options):
        Path("posts.txt").write_text("\n".join(posts), encoding="utf-8")
        self.workspace = Workspace(Pipeline(**options), Corpus("posts.txt", Reading(lines=True)))
        self.review = Review(self.workspace)

    def changes(self):
        self.workspace.survey.wait()
        return {change.word or change.rule: change for change in self.review.changes()}


def edited(text):
    return Pipeline(profile="preedit.yaml").edit(text).text


def test_a_word_is_one_change_whatever_its_case_and_capitals_go_by_rule():
    changes = Site().changes()
    assert (changes["thx"].title, changes["thx"].count) == ("Thx → Thanks", 2)
    assert changes["sentence-capital"].count == 3
    assert list(changes)[-1] == "sentence-capital"


def test_guesses_come_first_and_rare_words_are_gathered_under_their_rule():
    edits = [("thx", "thanks", "chat-shortforms")] * 9 + [("saml", "small", "spelling")] * 2
    edits += [("", ".", "full-stop")] * 90
    edits += [(f"typo{n}", "word", "spelling") for n in range(30)]
    post = Post("", "", "auto", "text")
    changes = Sorter(Pipeline().editor.rulebook.rules.values()).changes(
        Found(post, Edit(0, 0, old, new, (rule,))) for old, new, rule in edits
    )
    assert [(change.title, change.count) for change in changes] == [
        ("spelling: 30 words", 30),
        ("saml → small", 2),
        ("thx → thanks", 9),
        ("full-stop", 90),
    ]


def test_twenty_changes_hold_every_edit_and_each_part_can_be_opened():
    words = "thx pls ppl tmrw idk btw gonna wanna cuz dont cant recieve alot google smth imo"
    posts = [f"So {word} it is." for word in words.split() for _ in range(2)]
    posts += ["i have a apple", "THIS IS VERY BAD NEWS.", "Hope it works !!", "It is soooo good."]
    site = Site([*posts, "r u there", "its a cat & a dog", "can you go", "It took 5 mins.", *POSTS])
    changes = site.changes()
    assert len(site.review.changes()) == MOST_CHANGES
    edits = sum(map(len, site.workspace.survey.so_far().values()))
    assert sum(change.count for change in site.review.changes()) == edits
    kind = next(iter(changes[""].kinds))
    part, whole = site.review.find(kind.key)
    assert (part.rule, whole) == (kind.rule, changes[""])


def test_a_context_is_the_prose_around_the_edit():
    site = Site(
        [f'<p>Hi.</p><p>{"so " * 40}<a href="/x">A</a> &amp; B fell <b>cuz</b> I slid.</p>']
    )
    text, edit = next(site.changes()["cuz"].examples())[1].excerpt()
    assert re.fullmatch(r"…(so )+A & B fell cuz I slid\.", text)
    assert text[edit.start : edit.end] == "cuz"


def test_a_folder_of_nested_exports_comes_back_as_an_archive(write, tmp_path):
    write("forum/1.json", '{"id": 1, "posts": [{"cooked": "<p>It fell cuz I slid, thx.</p>"}]}')
    workspace = Workspace(Pipeline(), Corpus("forum", Reading("$.posts[*].cooked")))
    Review(workspace).never_change("thx")
    with ZipFile(workspace.corpus.export(workspace.reviewed, tmp_path)) as archive:
        assert archive.read("1.json").decode() == (
            Path("forum/1.json").read_text().replace("cuz", "because")
        )


def test_each_decision_reaches_the_project_and_is_undone():
    site = Site()
    before, text = site.changes(), "It fell cuz it is gonna fail, thx."
    made = [
        site.review.never_change("Thx"),
        site.review.switch_off("because"),
        site.review.write_as("gonna", "about to"),
    ]
    assert edited(text) == "It fell cuz it is about to fail, thx."
    assert before.keys() - site.changes().keys() == {"thx", "cuz"}
    assert is_settled(site.changes()["gonna"], {})
    assert {it.about for it in Site().review.standing()} == {it.about for it in made}
    for decision in made:
        decision.undo()
    assert site.changes() == before
    assert edited(text) == Pipeline().edit(text).text


def test_editing_only_the_touched_posts_again_gives_what_editing_all_does():
    site, chance = (
        Site([*POSTS, "thanks, i dont know cuz im new", "Thanks a *lot*"]),
        random.Random(1),
    )
    decisions = [
        lambda: site.review.never_change(chance.choice(["thx", "thanks", "i", "dont"])),
        lambda: site.review.write_as(
            chance.choice(["cuz", "thx"]), chance.choice(["libary", "as"])
        ),
        lambda: site.review.switch_off(chance.choice(["sentence-capital", "missing-apostrophes"])),
        lambda: [decision.undo() for decision in list(site.review.standing())[:1]],
    ]
    for _ in range(10):
        site.workspace.survey.wait()
        chance.choice(decisions)()
        survey = site.workspace.survey
        survey.wait()
        results = survey.editor.edit_many(post.text for post in survey.posts)
        assert survey.so_far() == dict(enumerate(result.edits for result in results))


def test_changes_made_in_a_text_editor_are_followed_and_comments_are_kept():
    Path("preedit.yaml").write_text("# Ours.\nextends: default\n")
    site = Site(profile="preedit.yaml")
    site.review.never_change("thx")
    saved = Path("preedit.yaml").read_text()
    assert saved.startswith("# Ours.\n")
    Path("preedit.yaml").write_text(saved + "disable: [becuase]\n")
    with pytest.raises(PreeditError, match="Did you mean 'because'"):
        site.changes()
    Path("preedit.yaml").write_text(saved + "disable: [because]\n")
    assert not {"cuz", "thx"} & site.changes().keys()


def test_a_named_profile_starts_a_project_but_never_changes_one_that_it_overrides():
    Site(profile="simplify").review.never_change("thx")
    assert "extends: simplify" in (saved := Path("preedit.yaml").read_text())
    with pytest.raises(PreeditError, match="in place of"):
        Site(profile="ja").review.never_change("cuz")
    with pytest.raises(PreeditError, match="overrides the project"):
        Site(enable="because").review.switch_off("because")
    assert Path("preedit.yaml").read_text() == saved


def test_single_decisions_hold_for_commands_and_follow_their_posts_into_another_file(tmp_path):
    post = "=A1 fell cuz it slid, and it broke cuz it fell."
    site = Site(["\ufeff" + post], only="because")
    change = site.changes()["cuz"]
    (_, first), (_, second) = change.examples()
    site.review.decide(second, True)
    assert not is_settled(change, site.workspace.decisions.read())
    rejection = site.review.decide(first, False)
    assert is_settled(change, site.workspace.decisions.read())
    wanted = "=A1 fell cuz it slid, and it broke because it fell."
    assert [edited(post), edited("\ufeff" + post)] == [wanted, "\ufeff" + wanted]

    book = Workbook()
    for text in ("text", "I left cuz it rained.", post):
        book.active.append([text])
    book.active["A3"].data_type = "s"
    book.save("b.xlsx")
    site.workspace.load(corpus := Corpus("b.xlsx", Reading()))

    def exported(pipeline):
        cells = load_workbook(corpus.export(pipeline, tmp_path)).active["B"][1:]
        assert {cell.data_type for cell in cells} == {"s"}
        return [cell.value for cell in cells]

    assert exported(site.workspace.reviewed) == ["I left because it rained.", wanted]
    assert exported(site.review.with_accepted_only()) == ["I left cuz it rained.", wanted]
    site.review.accept(site.changes()["cuz"])
    assert exported(site.review.with_accepted_only()) == ["I left because it rained.", wanted]
    rejection.undo()
    assert "cuz" not in edited(post)


@pytest.mark.parametrize(
    ("name", "content"), [("a.csv", "text,edits\nthx,\n"), ("a.jsonl", '{"text": "", "edits": 3}')]
)
def test_a_table_with_its_own_edits_column_is_refused_when_it_is_loaded(write, name, content):
    with pytest.raises(PreeditError, match="'edits' would be overwritten"):
        Corpus(write(name, content), Reading())
