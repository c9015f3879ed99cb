"""`preedit app` in a real browser."""

import json

from playwright.sync_api import expect

from preedit import Editor
from preedit.study.store import Study

POSTS = [
    "<script>alert(1)</script>\n\nMy *prnt* died cuz it is old.",
    "It fell cuz I slipped.",
    "Fine.",
]
RULE = """\
- id: printer
  about: Spells out a word.
  phenomenon: abbreviation
  swap: {prnt: printer}
  examples: {"The prnt died.": "The printer died."}
"""
OPTIONS = ("--only", "because", "--target", "de", "--engine", "command:tr a-z A-Z", "--no-cache")


def jsonl(texts):
    return "".join(json.dumps({"text": text}) + "\n" for text in texts)


def test_writing_trying_and_saving_a_rule(write, serve, visit, tmp_path):
    link = serve("app", write("posts.jsonl", jsonl(POSTS)), *OPTIONS).links["workbench"]
    expect(visit(link[:-1]).get_by_text("needs a personal link")).to_be_visible()
    page = visit(link)
    expect(page.get_by_text("my-rule: 1 of 1 examples pass")).to_be_visible()
    rule = page.get_by_role("textbox", name="Rule", exact=True)

    rule.fill(RULE.replace("swap", "swop"))
    expect(page.get_by_text("draft:4:3: unknown key 'swop'. Did you mean 'swap'?")).to_be_visible()
    rule.fill(RULE.replace("prnt: printer", "prnt: print"))
    expect(page.get_by_text("but gives 'The print died.'")).to_be_visible()
    page.get_by_role("button", name="Save rule").click()
    expect(page.get_by_text("fails its own examples")).to_be_visible()
    rule.fill(RULE)
    expect(page.get_by_text("Changes 1 of 3 posts in posts.jsonl.")).to_be_visible()
    expect(page.get_by_text("<script>alert(1)</script>")).to_be_visible()

    page.get_by_role("textbox", name="Post", exact=True).fill("The prnt died cuz it fell.")
    expect(page.get_by_text("The printer died because it fell.", exact=True)).to_be_visible()
    expect(page.get_by_text('printer: matches "prnt" and fires')).to_be_visible()
    expect(page.get_by_role("row").filter(has_text="died").filter(has_text="ROOT")).to_be_visible()
    page.get_by_role("button", name="Translate both versions").click()
    expect(page.get_by_text("THE PRINTER DIED BECAUSE IT FELL.", exact=True)).to_be_visible()

    page.reload()
    expect(page.get_by_text("printer: 1 of 1 examples pass")).to_be_visible()
    for name, outcome in (("../out.yaml", "give a name within"), ("own.yaml", "Saved printer.")):
        page.get_by_label("Save as").fill(name)
        page.get_by_role("button", name="Save rule").click()
        expect(page.get_by_text(outcome)).to_be_visible()
    assert Editor(rules=tmp_path / "own.yaml", only="printer").edit("A prnt").text == "A printer"


def test_reviewing_an_upload_and_making_a_study_of_it(write, serve, visit, download, tmp_path):
    posts = write("posts.jsonl", jsonl(POSTS))
    link = serve("app", *OPTIONS).links["workbench"]

    def open_review():
        page = visit(link + "&page=Review")
        page.get_by_role("button", name="Load posts").click()
        page.locator("input[type=file]").set_input_files(posts)
        expect(page.get_by_role("button", name="Reject", exact=True)).to_have_count(2)
        page.keyboard.press("Escape")
        return page

    page = open_review()
    page.get_by_role("button", name="Reject", exact=True).first.dblclick()
    page.get_by_role("button", name="Accept this rule's 1 undecided").click()
    expect(page.get_by_role("row", name="because 1 1 0")).to_be_visible()

    page = open_review()
    page.get_by_role("button", name="Export the result").click()
    exported = [json.loads(line) for line in download(page, "Download it").splitlines()]
    assert [r["preedited"] for r in exported] == [POSTS[0], "It fell because I slipped.", "Fine."]

    page.get_by_text("New study").click()
    page.get_by_label("Raters: a number").fill("Ann, Bo")
    page.get_by_role("button", name="Create study").click()
    expect(page.get_by_text("preedit study serve my-study")).to_be_visible()
    study = Study(tmp_path / "my-study")
    assert {task.source for task in study.tasks(study.rater_named("Bo"))} == {
        "My *prnt* died cuz it is old.",
        "It fell cuz I slipped.",
    }
    page.get_by_role("button", name="Create study").click()
    expect(page.get_by_text("already holds a study")).to_be_visible()
