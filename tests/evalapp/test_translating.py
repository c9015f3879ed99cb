"""A served collection of references in a real browser."""

import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from preedit.study.references.create import create_collection
from preedit.study.references.model import CollectionPlan
from preedit.study.references.results import all_work
from preedit.study.references.store import Collection

MARKUP = "<img src=x onerror=alert(1)> **gras**"


@pytest.fixture
def collection(write, tmp_path):
    posts = write("posts.txt", "".join(f"@ami {MARKUP} {letter * 3} 😂\n" for letter in "abcdefg"))
    create_collection(
        tmp_path / "refs",
        posts,
        CollectionPlan(language="fr", target="en", translators=["Ann", "Bo"]),
    )
    return Collection(tmp_path / "refs")


def press(page, name):
    page.get_by_role("button", name=name).click()


def fill(post, text):
    post.get_by_label("Translation").fill(text)
    post.get_by_label("Yes").check()
    post.get_by_label("High").check()


def test_from_translation_through_review_to_corpus(collection, serve, visit, download):
    links = serve("study", "serve", collection.path.parent).links
    ann = visit(links["Ann"])
    posts = ann.locator(".post")
    expect(posts).to_have_count(5)
    expect(posts.first.locator(".source")).to_contain_text(MARKUP)
    expect(posts.first.get_by_text("Is the post in French?")).to_be_visible()
    bo = visit(links["Bo"])
    expect(bo.locator(".post")).to_have_count(2)

    fill(posts.nth(0), "@ami one")
    expect(posts.nth(0).locator(".lost")).to_have_text(["😂"])
    press(posts.nth(0), "😂")
    expect(posts.nth(0).locator(".lost")).to_have_count(0)
    fill(posts.nth(1), f"{MARKUP} 😂")
    posts.nth(2).get_by_label("Skip this post").check()
    posts.nth(2).get_by_label("Comment").fill(MARKUP)
    ann.reload()  # before the draft has been sent
    expect(posts.nth(2).get_by_label("Comment")).to_have_value(MARKUP)
    press(ann, "Submit these posts")
    expect(ann.get_by_text("This post needs a translation")).to_have_count(2)
    posts.nth(3).get_by_label("No", exact=True).check()
    fill(posts.nth(4), "@ami five 😂")
    press(ann, "Submit these posts")
    press(ann, "Submit anyway")
    expect(ann.get_by_text("There is nothing to translate now.")).to_be_visible()
    expect(ann.get_by_role("button", name="Review (0)")).to_be_visible()

    press(bo, "Review")
    expect(bo.locator(".post")).to_have_count(3)
    bo.reload()
    expect(bo.get_by_label("Translation").first).to_have_value("@ami one😂")
    for post in bo.locator(".post").all():
        post.get_by_label("High").check()
    bo.get_by_label("Translation").nth(1).fill("@ami two 😂")
    press(bo, "Submit these posts")
    expect(bo.get_by_text("There is nothing to review now.")).to_be_visible()

    owner = visit(links["owner"])
    expect(owner.get_by_text("5 of 7 posts done, 3 references, 3 reviewed.")).to_be_visible()
    expect(owner.get_by_role("cell", name=MARKUP, exact=True)).to_be_visible()
    owner.get_by_role("tab", name="Export").click()
    assert json.loads(download(owner, "Report as JSON"))["counts"]["edited"] == 1
    press(owner, "Make the corpus")
    corpus = zipfile.ZipFile(io.BytesIO(download(owner, "Download it")))
    assert corpus.read("valid.en").decode() == "@ami two 😂\n"
    owner.get_by_role("tab", name="People").click()
    owner.get_by_label("New person's name").fill("Yui")
    press(owner, "Add person")
    expect(owner.locator("tr", has_text="Yui").get_by_text("key=")).to_be_visible()


def test_a_second_tab_and_a_restart_lose_nothing(collection, serve, visit):
    server = serve("study", "serve", collection.path)
    page, forgotten = visit(server.links["Ann"]), visit(server.links["Ann"])
    expect(forgotten.locator(".post")).to_have_count(5)
    page.get_by_label("Translation").first.fill("typed here")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    forgotten.get_by_label("High").first.check()
    expect(forgotten.get_by_text("Saved", exact=True)).to_be_visible()

    server.kill()
    page.get_by_label("Translation").nth(1).fill("typed offline")
    expect(page.get_by_text("not saved yet")).to_be_visible()
    serve("study", "serve", collection.path, port=server.port)
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    assert [(w.entry.text, w.entry.confidence) for w in all_work(collection)] == [
        ("typed here", "high"),
        ("typed offline", ""),
    ]

    for skip in page.get_by_label("Skip this post").all():
        skip.check()
    page.get_by_role("button", name="Submit these posts").dblclick()
    expect(page.get_by_text("5 submitted, 2 left")).to_be_visible()
    forgotten.get_by_label("Translation").first.fill("too late")
    expect(forgotten.get_by_text("already submitted those posts")).to_be_visible()
    expect(forgotten.locator(".post")).to_have_count(2)
    assert all_work(collection)[0].entry.text == "typed here"
