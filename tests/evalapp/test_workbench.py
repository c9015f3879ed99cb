"""`preedit app` in a real browser."""

import json
import re
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from preedit import Editor
from preedit.cli import cli
from preedit.study.store import Study

POSTS = [
    "&lt;script&gt;alert(1)&lt;/script&gt; \ud83d. My *prnt* died cuz it is old.",
    "It fell cuz I slipped.",
    "We left cuz it rained.",
    "It is gonna fail.",
    "It works, thx.",
]
RULE = """\
- id: printer
  about: Spells out a word.
  phenomenon: abbreviation
  swap: {prnt: printer}
  examples: {"The prnt died.": "The printer died."}
"""
ENGINE = ("--target", "de", "--engine", "command:tr a-z A-Z", "--no-cache")


@pytest.fixture
def posts(write):
    return write("posts.jsonl", "".join(json.dumps({"text": text}) + "\n" for text in POSTS))


def shows(page, text):
    expect(page.get_by_text(text).first).to_be_visible()


def button(page, name):
    return page.get_by_role("button", name=name)


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def choose(page, label, option):
    page.get_by_role("combobox", name=label).fill(option)
    page.get_by_role("option", name=option, exact=True).click()


def go_to(page, name):
    page.get_by_role("radio", name=name).click()


def edited(text):
    return Editor(profile="preedit.yaml").edit(text).text


def test_settling_changes_with_one_key_each(posts, serve, visit):
    link = serve("app", posts).links["workbench"]
    expect(visit(link[:-1]).get_by_text("needs a personal link")).to_be_visible()
    page = visit(link)

    def press(key, opens):
        expect(page.locator("[data-test-script-state=notRunning]")).to_be_attached()
        page.keyboard.press(key)
        shows(page, opens)

    shows(page, "cuz → because, 3 times")
    shows(page, "<script>alert(1)</script>")
    press("n", "Saved: Never change “cuz”")
    assert edited(POSTS[1]) == POSTS[1]
    press("u", "cuz → because, 3 times")
    assert edited(POSTS[1]) == "It fell because I slipped."
    press("o", "thx → thanks, once")
    press("w", "Always write “thx” as")
    expect(page.get_by_label("Always write “thx” as")).to_be_focused()
    expect(button(page, "Switch this rule off")).to_have_count(0)
    page.keyboard.type("thank you\n")
    shows(page, "gonna → going to, once")
    page.reload()
    shows(page, "gonna → going to, once")
    button(page, "Looks right").dblclick()
    shows(page, "Every change is settled.")
    assert edited("It fell cuz it is old, thx.") == "It fell cuz it is old, thank you."

    page = visit(serve("app", posts).links["workbench"])
    page.get_by_text("Decisions so far").click()
    expect(button(page, "Take back")).to_have_count(3)
    button(page, "Take back").nth(1).click()
    shows(page, "cuz → because, 3 times")


def test_writing_trying_and_saving_rules(posts, serve, visit, tmp_path):
    page = visit(serve("app", posts, *ENGINE).links["workbench"] + "&page=Rules")
    shows(page, "my-rule: 1 of 1 examples pass")
    shows(page, "it's going to fail because the cfg is old.")
    expect(button(page, "Save rule")).to_have_count(0)

    box(page, "Rule").fill(RULE.replace("swap", "swop"))
    shows(page, "draft:4:3: unknown key 'swop'. Did you mean 'swap'?")
    box(page, "Rule").fill(RULE.replace("prnt: printer", "prnt: print"))
    shows(page, "but gives 'The print died.'")
    button(page, "Save rule").click()
    shows(page, "fails its own examples")
    box(page, "Rule").fill(RULE.replace("prnt", "because").replace(" printer", " cuz"))
    shows(page, "Posts failed: 3.")
    box(page, "Rule").fill(RULE)
    shows(page, "Changes 1 of 5 posts in posts.jsonl. Edits gained: 1. Edits lost: 0.")

    box(page, "Post").fill("The prnt died cuz it fell.")
    shows(page, "The printer died because it fell.")
    shows(page, 'printer: matches "prnt" and fires')
    match = page.get_by_role("row").filter(has=page.locator("mark"))
    expect(match).to_contain_text("─ prnt")
    expect(match.locator("var")).to_have_text("w")
    button(page, "Translate both versions").click()
    shows(page, "THE PRINTER DIED BECAUSE IT FELL.")

    page.reload()
    shows(page, "printer: 1 of 1 examples pass")
    for name, outcome in (("../out.yaml", "give a name within"), ("own.yaml", "Saved printer in")):
        page.get_by_label("Save in").fill(name)
        button(page, "Save rule").click()
        shows(page, outcome)
    choose(page, "Start from", "because")
    shows(page, "because: ")
    built_in = box(page, "Rule").input_value()
    box(page, "Rule").fill(RULE.replace("id: printer", "id: because").replace("prnt", "prtr"))
    shows(page, "Edits lost: 3.")
    button(page, "Save rule").click()
    shows(page, "Saved because in own.yaml.")
    shows(page, "The printer died cuz it fell.")
    assert edited("The prnt and the prtr died.") == "The printer and the printer died."

    go_to(page, "Review")
    shows(page, "prnt → printer")
    go_to(page, "Rules")
    shows(page, "because: 1 of 1 examples pass")
    page.reload()
    button(page, "Built-in text").click()
    expect(box(page, "Rule")).to_have_value(built_in)
    button(page, "Restore").click()
    shows(page, "because: 1 of 1 examples pass")

    choose(page, "Start from", "add-please")
    shows(page, "This rule is off.")
    box(page, "Post").fill("Click on Add.")
    shows(page, 'add-please: matches "Click')
    box(page, "Rule").fill(box(page, "Rule").input_value() + "# Mine.\n")
    shows(page, "Changes 0 of 5 posts")
    expect(page.locator(".notice.plain").first).to_have_text("Click on Add.")


def test_each_language_opens_its_own_rule(serve, visit):
    page = visit(serve("app", "--lang", "auto").links["workbench"])
    choose(page, "Language", "de")
    shows(page, "my-rule: ")
    expect(box(page, "Rule")).to_have_value(re.compile("^language: de"))
    choose(page, "Start from", "sentence-capital")
    shows(page, "sentence-capital: ")
    german = Editor(language="de").rulebook["sentence-capital"]
    assert next(iter(german.examples)) in box(page, "Rule").input_value()


def test_reviewing_an_upload_and_making_a_study_of_it(posts, write, serve, visit, download):
    other = write("other.txt", "He left cuz it snowed.")
    page = visit(serve("app", other, "--only", "because", *ENGINE).links["workbench"])
    button(page, "Load posts").click()
    page.locator("input[type=file]").set_input_files(write("bodies.csv", "body\nthx\n"))
    shows(page, "Fields present: body. Choose with “Field”.")
    expect(page.locator(".notice.bad")).to_have_text(re.compile(r"^bodies\.csv"))
    page.locator("input[type=file]").set_input_files(posts)
    shows(page, "5 posts in posts.jsonl")

    page.reload()
    shows(page, "cuz → because, 3 times")
    button(page, "Reject").nth(1).dblclick()
    shows(page, "Saved: Rejected one edit")
    button(page, "Export the result").click()
    exported = [json.loads(line)["preedited"] for line in download(page, "Download").splitlines()]
    assert exported[1:3] == [POSTS[1], "We left because it rained."]
    assert edited(POSTS[1]) == POSTS[1]

    go_to(page, "New study")
    page.get_by_label("Raters: a number").fill("Ann, Bo")
    go_to(page, "Review")
    shows(page, "cuz → because, 3 times")
    page.reload()
    go_to(page, "New study")
    expect(page.get_by_label("Raters: a number")).to_have_value("Ann, Bo")
    button(page, "Create study").dblclick()
    shows(page, "preedit study serve my-study")
    study = Study(Path("my-study"))
    sources = {task.source for task in study.tasks(study.rater_named("Bo"))}
    assert sources == {"My *prnt* died cuz it is old.", POSTS[2]}
    page.wait_for_timeout(2500)
    shows(page, "preedit study serve my-study")
    button(page, "Create study").click()
    shows(page, "already holds a study")


def test_an_engine_that_hangs_leaves_the_pages_working(posts, write, serve, visit):
    # It ends when the server does.
    script = "import os, time\nparent = os.getppid()\nwhile os.getppid() == parent: time.sleep(.2)"
    engine = f"command:{sys.executable} {write('hang.py', script)}"
    page = visit(serve("app", posts, "--target", "de", "--engine", engine).links["workbench"])
    go_to(page, "New study")
    button(page, "Create study").click()
    shows(page, "Creating the study…")
    go_to(page, "Rules")
    button(page, "Translate both versions").click()
    shows(page, "Translating…")
    button(page, "Stop waiting").click()
    expect(page.get_by_text("Translating…")).to_have_count(0)
    box(page, "Post").fill("It slid cuz I fell.")
    shows(page, "It slid because I fell.")


def test_the_workbench_and_a_study_can_be_served_side_by_side():
    commands = cli.commands["app"], cli.commands["study"].commands["serve"]
    ports = [option.default for it in commands for option in it.params if option.name == "port"]
    assert len(set(ports)) == 2
