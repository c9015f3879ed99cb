import json
import socket

import pytest

from preedit import Editor
from preedit.study.model import Vote
from preedit.study.store import Study

ENGINE = ("--target", "de", "--engine", "command:tr a-z A-Z", "--no-cache")
WORDS = {"o": "original", "p": "preedited", "s": "similar", "i": "identical"}


def ratings_file(patterns, header="item,rater,choice"):
    """Maps an item's ratings, and after a comma its other cells, to a number of such items."""
    items = [key.partition(",") for key, count in patterns.items() for _ in range(count)]
    rows = [
        f"{item},r{rater},{WORDS[letter]}{comma}{rest}"
        for item, (letters, comma, rest) in enumerate(items)
        for rater, letter in enumerate(letters)
    ]
    return "\n".join([header, *rows, ""])


def report(preedit, *arguments):
    run = preedit("study", "report", *arguments, "--json")
    assert run.status == 0, run.err
    return json.loads(run.out)


# Made up to fit the counts of Table 4 in Jachmann et al. (2014).
TABLE_4 = {
    "ooo": 6,
    "ppp": 15,
    "sss": 6,
    "oop": 8,
    "oso": 11,
    "opp": 24,
    "pps": 7,
    "sso": 1,
    "pss": 1,
    "ops": 11,
    "iii": 10,
}


def test_the_papers_table_4(preedit, write):
    path = write("ratings.csv", ratings_file(TABLE_4))
    figures = report(preedit, path, "--html", "r.html", "--latex", "r.tex")
    assert figures["ratings"] == {"original": 92, "preedited": 127, "similar": 51, "identical": 30}
    assert [*figures["majority"].values()] == [25, 8, 46, 10, 11]
    assert figures["fleiss_kappa"] == pytest.approx(0.1907, abs=5e-5)
    assert figures["fleiss_kappa_with_identical"] == pytest.approx(0.3361, abs=5e-5)
    low, high = figures["fleiss_kappa_interval"]
    assert 0 < low < 0.19 < high < 0.35
    assert figures["preference"]["p_value"] == pytest.approx(0.017, abs=5e-4)
    assert figures["preference"]["net_gain"] == pytest.approx(0.21)
    assert r"Pre-edited & 127 (42\%) & 46 (46\%) \\" in path.with_name("r.tex").read_text()
    assert "127 (42%)" in path.with_name("r.html").read_text(encoding="utf-8")


def test_a_file_as_people_save_it_and_with_names_of_their_own(preedit, write):
    clean = ratings_file({"ppo": 5, "sop": 3, "oo": 2, "p": 1})
    messy = clean.replace("item,rater,choice", "Pilot,,\n\nSegment,Judge, Choice ")
    messy = messy.replace("preedited", "Pre-Edited ").replace("original", "MT").replace(",", ";")
    messy = messy.replace("\n1;", "\n１;", 1)
    write("a/r.csv", clean)
    write("b/r.csv", "\ufeff" + messy.replace("\n", "\r\n") + ";;\r\n")
    names = ("--column", "item=segment", "--column", "rater=judge", "--choice", "original=mt")
    assert report(preedit, "b/r.csv", *names) == report(preedit, "a/r.csv")


def test_json_lines_may_number_their_items_and_raters(preedit, write):
    rows = (
        {"item": n // 2, "rater": n % 2, "choice": "original", "rules": ["a"]} for n in range(8)
    )
    figures = report(preedit, write("r.jsonl", "\n".join(map(json.dumps, rows))))
    assert (figures["fleiss_kappa"], figures["raw_agreement"]) == (None, 1)
    assert figures["fleiss_kappa_undefined_because"] == "all ratings are the same"
    assert [(rule["rule"], rule["losses"]) for rule in figures["rules"]] == [("a", 4)]


def test_missing_and_repeated_ratings_are_counted_and_named(preedit, write):
    path = write("r.csv", ratings_file({"pp": 2}) + "0,r2,\n1,r2,cannot judge\n1,r0,original\n")
    figures = report(preedit, path)
    assert (figures["cannot_judge"], figures["repeated_ratings"], figures["items"]) == (2, 1, 2)
    assert "same rater" in preedit("study", "report", path).out


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("item,rater,choice\n1,a,better\n", "r.csv:2: the choice 'better' is none of"),
        ("item,judge,choice\n1,a,similar\n", "Choose with --column rater=NAME"),
        ("item,rater,vote\n1,a,similar\n", "Choose with --column choice=NAME"),
        ("item,rater,choice\n,a,similar\n", "r.csv:2: the item is empty"),
        ("item,rater,choice,item\n1,a,similar,2\n", "r.csv:1: two columns are named 'item'"),
        ("item,rater,choice\n", "no ratings below the header"),
        ("item,rater,choice,post\n1,a,similar,x\n1,b,similar,y\n", "r.csv:3: item 1 has the post"),
    ],
)
def test_a_bad_ratings_file_is_refused_with_its_place(preedit, write, content, message):
    run = preedit("study", "report", write("r.csv", content))
    assert (run.status, run.out) == (1, "")
    assert message in run.err


def test_rules_are_judged_alone_with_holms_correction(preedit, write):
    patterns = {"ppp,because": 12, "ooo,gotta": 12, "ppp,because;ampersand": 30}
    patterns |= {"ppp,might-may": 6, "ooo,ampersand": 1, "ppp,ampersand": 1}
    path = write("r.csv", ratings_file(patterns, "item,rater,choice,rules"))
    figures = report(preedit, path, "--save-profile", "kept.yaml", "--profile", "jachmann")
    assert {rule["rule"]: rule["verdict"] for rule in figures["rules"]} == {
        "because": "helps",
        "gotta": "harms",
        "ampersand": "inconclusive",  # it only rides along with `because`
        "might-may": "inconclusive",  # p = 0.03 before the correction
    }
    assert figures["filtered"]["without_rules"] == ["gotta"]
    assert figures["filtered"]["majority"]["original"] == 1
    assert {*Editor(profile="jachmann").enabled} - {*Editor(profile="kept.yaml").enabled} == {
        "gotta"
    }
    filtered = report(preedit, path, "--without-rule", "because")["filtered"]
    assert sum(filtered["majority"].values()) == 20
    assert preedit("study", "report", path, "--html", path).status == 1


def test_a_study_of_german_posts_saves_a_profile_of_german_rules(preedit, write):
    write("posts.txt", "".join(f"Ich komme vllt um {n} Uhr. Gut.\n" for n in range(9)))
    options = "--posts", "posts.txt", "--lines", "--lang", "de", "--raters", "2"
    run = preedit("study", "create", "pilot", *options, *ENGINE, "--target", "fr")
    assert run.status == 0, run.err
    study = Study("pilot")
    for rater in study.raters():
        for task in study.tasks(rater):
            study.vote(rater, Vote(task.position, "first" if "VIEL" in task.first else "second"))
    report(preedit, "pilot", "--save-profile", "best.yaml", "--only-helpful")
    assert Editor(profile="best.yaml", language="de").edit("Ja, vllt.").text == "Ja, vielleicht."


def test_a_screening_from_yaml_to_a_saved_profile(preedit, write):
    write("in/posts.txt", "".join(f"Unit {n} fell cuz the cfg is old. Fine.\n" for n in range(9)))
    rule = "- {id: own, about: x, phenomenon: x, swap: {cfg: coffee}, examples: {cfg: coffee}}"
    write("in/own.yaml", rule)
    write(
        "in/pilot.yaml",
        "posts: posts.txt\nlines: true\nrules: own.yaml\nonly: [own, because, gotta]\nscreen: yes\n"
        "raters: 5\nseed: 7\nguidelines: |\n  Be fair.\nnames: [Raw, Edited]\n",
    )
    run = preedit("study", "create", "in/pilot.yaml", "--raters", "Ann,Bo", *ENGINE)
    assert "Never fired: gotta" in run.out, run.err
    assert "because  9      0          9      " in run.out
    study = Study("in/pilot")
    assert (study.design.seed, study.design.raters) == (7, ["Ann", "Bo"])
    assert "tr a-z A-Z" in study.provenance["engine"]
    for rater in study.raters():
        for task in study.tasks(rater):
            is_first = "BECAUSE" in task.first or "COFFEE" in task.second
            study.vote(rater, Vote(task.position, "first" if is_first else "second"))
    report(preedit, "in/pilot", "--save-profile", "kept.yaml")
    assert sorted(Editor(profile="kept.yaml").enabled) == ["because", "gotta"]
    report(preedit, "in/pilot", "--save-profile", "best.yaml", "--only-helpful")
    assert Editor(profile="best.yaml").enabled == ["because"]
    write("in/own.yaml", rule.replace("coffee", "settings"))
    assert (
        "'own' has changed"
        in preedit("study", "report", "in/pilot", "--save-profile", "x.yaml").err
    )


def test_a_table_of_any_two_systems(preedit, write):
    write(
        "t.csv", "EN,DeepL,Ours\nHi,Hallo,Hi\nHi,Hallo,Hi\nYes,Ja,Ja\nNo,,Nein\nBye,Tschüss,Ade\n"
    )
    write("s.yaml", "table: t.csv\ncolumn: {source: EN, original: DeepL, preedited: Ours}\n")
    out = preedit("study", "create", "s.yaml", "-o", "made").out
    for fact in ("2 items", "set aside: 1", "1 repeated", "1 with an empty"):
        assert fact in out
    links = preedit("study", "links", "made", "--public-url", "https://example.org/s").out
    assert links.count("https://example.org/s/?key=") == 4
    assert preedit("study", "export", "made").out.startswith("item,rater,choice,")
    assert "is also an input" in preedit("study", "export", "made", "-o", "made/study.sqlite").err


def test_a_file_read_as_one_post_gets_a_warning(preedit, write):
    posts = write("p.txt", "".join(f"Unit {n} fell cuz it slid.\n" for n in range(9)))
    arguments = ("study", "create", "s", "--posts", posts, "--only", "because", "--dry-run")
    assert "from 1 post," in preedit(*arguments).out
    assert "too few" not in preedit(*arguments, "--lines").out


def test_a_sentence_that_the_engine_fails_on_is_left_out(preedit, write):
    posts = write("p.txt", "It fell cuz it slid.\nIt broke cuz it fell.\n")
    options = ("--lines", "--only", "because", *ENGINE, "--engine", "command:sed s/.*slid.*//")
    run = preedit("study", "create", "s", "--posts", posts, *options)
    assert "Left out: 1 that the engine did not translate" in run.out, run.err


def test_a_dry_run_needs_no_engine_and_writes_nothing(preedit, write):
    posts = write("p.txt", "It fell cuz it slid.")
    run = preedit("study", "create", "s", "--posts", posts, "--only", "because", "--dry-run")
    assert "because  1      123" in run.out
    assert not posts.with_name("s").exists()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("item: 5", "s.yaml:1:1: unknown key 'item'. Did you mean 'items'?"),
        ("items: many", "s.yaml:1:8: 'many' is not a valid integer"),
        ("screen: perhaps", "s.yaml:1:9: 'perhaps' is not a valid boolean"),
        ("names: [one]", "s.yaml:1:8: "),
        ("table: none.csv", "none.csv: no such file"),
        ("items: 5", "give either --posts or --table"),
    ],
)
def test_a_mistake_in_the_study_file_is_located(preedit, write, content, message):
    run = preedit("study", "create", write("s.yaml", content))
    assert run.status
    assert message in run.err


def test_serving_explains_a_busy_port_and_an_address_that_no_one_can_open(preedit, make_study):
    path = make_study().path
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = preedit("study", "serve", path, "--port", taken.getsockname()[1])
    assert "Choose another --port" in run.err
    assert "--public-url" in preedit("study", "links", path, "--host", "0.0.0.0").err
