"""A served study in a real browser."""

import csv
import io
import json

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from preedit.study.analysis import analyse
from preedit.study.model import Pair
from preedit.study.ratings import study_ratings

FIRST, EQUAL, SECOND = "First is better", "Equally good or bad", "Second is better"


def button(page, name):
    return page.get_by_role("button", name=name)


def wait_for_pair(page, position):
    expect(page.locator(f"main[data-position='{position}']")).to_be_visible()
    expect(page.locator("#skip")).to_have_attribute("aria-disabled", "false")


def answers(study, name="rater1"):
    return [task.vote and task.vote.answer for task in study.tasks(study.rater_named(name))]


def test_three_raters_from_link_to_report(make_study, serve, visit, download):
    study = make_study(6, completion_code="DONE42", fixed_size=True)
    links = serve("study", "serve", study.path).links
    owner = visit(links["owner"])
    expect(owner.get_by_text("No ratings yet.")).to_be_visible()
    for name, favourite in (("rater1", "new"), ("rater2", "new"), ("rater3", "old")):
        page = visit(links[name])
        for position in range(6):
            wait_for_pair(page, position)
            expect(page.get_by_text(f"{position} of 6 answered")).to_be_visible()
            is_first = page.locator("#first").inner_text().startswith(favourite)
            if name == "rater1":
                page.keyboard.press("1" if is_first else "2")
            else:
                button(page, FIRST if is_first else SECOND).click()
        expect(page.get_by_text("That was the last pair")).to_be_visible()
        expect(page.get_by_text("DONE42")).to_be_visible()
        assert sorted(answers(study, name)) == ["first"] * 3 + ["second"] * 3
    expect(owner.get_by_text("Judges prefer Pre-edited.")).to_be_visible()  # with no reload
    figures = json.loads(download(owner, "JSON"))
    assert figures["ratings"] == {"original": 6, "similar": 0, "preedited": 12, "identical": 0}
    assert figures["preference"]["p_value"] == pytest.approx(2 / 2**6)
    assert all(rater["median_seconds"] > 0.4 for rater in figures["raters"])

    owner.get_by_role("tab", name="Raters").click()
    owner.get_by_label("New rater's name").fill("Yui")
    button(owner, "Add rater").click()
    late = visit(owner.locator("tr", has_text="Yui").get_by_text("key=").inner_text())
    expect(late.get_by_text("0 of 6 answered")).to_be_visible()


def test_races_lose_no_vote_and_invent_none(make_study, serve, visit):
    study = make_study(8, raters=["rater1"])
    link = serve("study", "serve", study.path).links["rater1"]
    page = visit(link)

    wait_for_pair(page, 0)
    button(page, FIRST).dblclick()
    wait_for_pair(page, 1)
    button(page, EQUAL).dblclick(delay=150)  # slow enough for the next pair to be there
    wait_for_pair(page, 2)
    assert answers(study)[:3] == ["first", "equal", None]

    page.keyboard.down("2")
    page.wait_for_timeout(900)  # a slow keyboard starts to repeat after the dwell has ended
    for _ in range(25):
        page.keyboard.down("2")
        page.wait_for_timeout(30)
    page.keyboard.up("2")
    wait_for_pair(page, 3)
    assert answers(study)[2:4] == ["second", None]

    source = page.locator("#source").inner_text()
    page.reload()
    wait_for_pair(page, 3)
    assert page.locator("#source").inner_text() == source

    other_tab = visit(link)
    wait_for_pair(other_tab, 3)
    button(page, FIRST).click()
    wait_for_pair(page, 4)
    button(other_tab, SECOND).click()
    expect(other_tab.get_by_text("that answer stands")).to_be_visible()
    wait_for_pair(other_tab, 4)
    assert answers(study)[3:5] == ["first", None]

    page.get_by_label("Comment").press_sequentially("1 or 2, x? b")
    button(page, "Cannot judge").click()
    wait_for_pair(page, 5)
    button(page, "Back").click()
    wait_for_pair(page, 4)
    expect(page.get_by_label("Comment")).to_have_value("1 or 2, x? b")
    expect(button(page, "Cannot judge")).to_have_attribute("aria-pressed", "true")
    button(page, SECOND).click()
    wait_for_pair(page, 5)
    assert answers(study) == ["first", "equal", "second", "first", "second", None, None, None]


def test_a_vote_made_while_the_server_is_dead_arrives_when_it_is_back(make_study, serve, visit):
    study = make_study(4, raters=["rater1"])
    server = serve("study", "serve", study.path)
    page = visit(server.links["rater1"])
    wait_for_pair(page, 0)
    button(page, FIRST).click()
    wait_for_pair(page, 1)
    server.kill()
    page.keyboard.press("2")
    expect(page.get_by_text("not saved yet")).to_be_visible()
    assert answers(study) == ["first", None, None, None]
    assert serve("study", "serve", study.path, port=server.port).links == server.links
    wait_for_pair(page, 2)
    assert answers(study) == ["first", "second", None, None]


def test_judges_learn_nothing_and_strangers_see_nothing(make_study, serve, context):
    pairs = [
        Pair(
            f"Source {n}",
            "POST-ID",
            ("RULE-ID",),
            "EDITED-SOURCE",
            f"eins{n}",
            f"zwei{n}",
            "REFERENCE",
        )
        for n in range(2)
    ]
    study = make_study(pairs, title="SECRET-TITLE", completion_code="SECRET-CODE", target="de")
    links = serve("study", "serve", study.path).links
    page, received = context.new_page(), bytearray()
    page.on("websocket", lambda socket: socket.on("framereceived", received.extend))
    address = links["owner"].partition("?")[0]
    for link in (address, f"{address}?key=", links["rater1"][:-1], f"{address}?key=é"):
        page.goto(link)
        expect(page.get_by_text("needs a personal link")).to_be_visible()
    assert b"eins" not in received
    page.goto(links["rater1"] + "&page=Review")
    wait_for_pair(page, 0)
    button(page, FIRST).click()
    wait_for_pair(page, 1)
    assert b"eins0" in received
    hidden = ["POST-ID", "RULE-ID", "EDITED-", "REFERENCE", "SECRET-", "preedited", "swapped"]
    hidden += ["original", "rater2", study.owner_key, study.rater_named("rater2").key]
    assert [word for word in hidden if word.encode() in received] == []


def test_posts_stay_text_on_pages_and_in_exports(make_study, serve, visit, download):
    source = "=SUM(A1:A9) <script>alert(1)</script> f*ck this sh*t __init__ [a](b) :smile: $x$"
    first, second = '<img src=x onerror="alert(2)"> **fett**', "@cmd  `a`\n# zwei &amp;"
    comment = "=HYPERLINK(1) <b>x</b> *y*"
    study = make_study([Pair(source, "1", (), "", first, second)], title="<i>*T*</i>")
    links = serve("study", "serve", study.path).links
    page = visit(links["rater1"])
    wait_for_pair(page, 0)
    shown = [page.locator(name).inner_text() for name in ("#source", "#first", "#second")]
    assert (shown[0], set(shown[1:])) == (source, {first, second})
    page.get_by_label("Comment").fill(comment)
    button(page, EQUAL).click()
    expect(page.get_by_text("That was the last pair")).to_be_visible()

    owner = visit(links["owner"])
    for text in (source, comment, "<i>*T*</i>"):
        expect(owner.get_by_text(text, exact=True)).to_be_visible()
    (row,) = csv.DictReader(io.StringIO(download(owner, "Ratings as CSV").decode()))
    assert (row["source"], row["comment"], row["original"]) == (f"'{source}", f"'{comment}", first)
    page.set_content(download(owner, "HTML report").decode())
    expect(page.get_by_text(source, exact=True)).to_be_visible()
    assert page.locator("script, img, link").count() == 0

    owner.get_by_role("tab", name="Raters").click()
    owner.get_by_role("combobox", name="Rater", exact=True).fill("rater2")
    owner.get_by_role("option", name="rater2").click()
    button(owner, "Make a blinded spreadsheet").click()
    book = load_workbook(io.BytesIO(download(owner, "Download it")))
    assert (book.active["B4"].value, book.active["B4"].data_type) == (source, "s")
    book.active["E4"] = 1
    book.save(study.path.with_name("filled.xlsx"))
    owner.locator("input[type=file]").set_input_files(study.path.with_name("filled.xlsx"))
    button(owner, "Import its answers").click()
    expect(owner.get_by_text("Stored 1 new answer")).to_be_visible()
    assert answers(study, "rater2") == ["first"]


def test_scales_right_to_left_text_and_japanese_labels_on_a_phone(make_study, serve, visit):
    pair = Pair("Thx, it works. " + "x" * 200, "1", (), "", "@sam شكرا جزيلا", "@sam شكرا لك")
    study = make_study([pair], raters=["rater1"], scales=["fluency"], labels="ja", target="ar")
    page = visit(serve("study", "serve", study.path).links["rater1"])
    page.set_viewport_size({"width": 360, "height": 700})
    wait_for_pair(page, 0)
    expect(page.locator("#first")).to_have_css("direction", "rtl")
    expect(page.locator("#first")).to_have_attribute("lang", "ar")
    assert sorted(page.locator("mark").all_inner_texts()) == ["جزيلا", "لك"]
    for box in (
        element.bounding_box()
        for element in page.locator("main section:visible, main button:visible").all()
    ):
        assert 0 <= box["x"] <= box["x"] + box["width"] <= 360
    button(page, "同程度").click()
    expect(page.get_by_text("先に5段階評価")).to_be_visible()
    for side in ("first", "second"):
        score = 5 if "لك" in page.locator(f"#{side}").inner_text() else 2
        page.locator(f"#{side}-scales").get_by_label(str(score), exact=True).check()
    button(page, "同程度").click()
    expect(page.get_by_text("これで終了です")).to_be_visible()
    (scale,) = analyse(study_ratings(study))["scales"]
    assert (scale["original"], scale["preedited"]) == (2, 5)


def test_the_demo_opens_under_a_public_url_with_a_path(serve, visit):
    first = serve("study", "demo")
    first.kill()
    url = f"http://127.0.0.1:{first.port}/forum/study"
    links = serve("study", "demo", "--simulate", "--public-url", url, port=first.port).links
    assert links["you"].startswith(f"{url}/?key=")
    wait_for_pair(visit(links["you"]), 0)
    owner = visit(links["owner"])
    expect(owner.get_by_role("heading", name="simulated ratings")).to_be_visible()
    expect(owner.get_by_text("Translations came from")).to_contain_text("t5-base")
