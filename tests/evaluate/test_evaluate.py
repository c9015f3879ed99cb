import json
import random
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from preedit import Editor

pytestmark = pytest.mark.usefixtures("own_cache")

# The engine shouts, so the right translation of a sentence is its clean form in capitals.
ENGINE = "import sys; t = sys.stdin.read(); open('sent', 'a').write(t); print(t.upper(), end='')"
SHOUT = f"command:{shlex.join([sys.executable, '-c', ENGINE])}"
RULES = """
- {id: good, about: x, phenomenon: x, swap: {gd: wonderful}, examples: {a: b}}
- {id: bad, about: x, phenomenon: x, swap: {house: edifice}, examples: {a: b}}
- {id: rare, about: x, phenomenon: x, swap: {zq: zebra}, examples: {a: b}}
- {id: idle, about: x, phenomenon: x, swap: {never: ever}, examples: {a: b}}
"""
SOURCES = [
    *(f"my gd dog is {n} years old" for n in range(40)),
    *(f"the house has {n} doors" for n in range(40)),
    "a zq ran <img src=x onerror=alert(1)> off",
    *(f"nothing changes on line {n}" for n in range(9)),
]
CLEAN = [text.replace("gd", "wonderful").replace("zq", "zebra") for text in SOURCES]


def lines(texts):
    return "".join(f"{text}\n" for text in texts)


@pytest.fixture
def evaluate(preedit, write):
    write("rules.yaml", RULES)
    write("p.yaml", "rules: [rules.yaml]")
    write("src", lines(SOURCES))
    write("human", lines(CLEAN))
    write("ref", lines(CLEAN).upper())

    def run(*options):
        result = preedit(
            "evaluate", "src", "--target", "de", "--profile", "p.yaml", "--json", "-", *options
        )
        return json.loads(result.out) if result.out else result

    return run


def test_each_rule_gets_its_verdict_and_only_changed_sentences_are_translated(evaluate):
    report = evaluate("--ref", "ref", "--human", "human", "--engine", SHOUT, "--html", "r.html")
    rules = {rule["rule"]: rule for rule in report["rules"]}
    assert {name: rule["verdict"] for name, rule in rules.items()} == {
        "good": "helps",
        "bad": "harms",
        "rare": "inconclusive",
        "idle": "never fires",
    }
    assert (rules["good"]["edits"], rules["good"]["alone"]["segments"]) == (40, 40)
    assert rules["bad"]["left_out"]["gain"]["high"] < 0
    assert "EDIFICE" in rules["bad"]["left_out"]["worst"][0]["translation_after"]
    raw, edited, human = (report["systems"][name]["chrF"] for name in ("raw", "preedited", "human"))
    assert (edited["better"], edited["worse"]) == (41, 40)
    assert edited["share"]["value"] == pytest.approx(
        edited["difference"]["value"] / (human["score"]["value"] - raw["score"]["value"])
    )
    assert len(Path("sent").read_text().splitlines()) == len(SOURCES) + 81
    page = Path("r.html").read_text()
    assert report["signatures"]["rules"] in page
    assert "<ins>wonderful</ins>" in page
    assert "<img" not in page


def test_a_profile_is_chosen_on_one_half_and_tested_on_the_other(evaluate):
    Path("out").mkdir()
    chosen = evaluate("--ref", "ref", "--engine", SHOUT, "--write-profile", "out/best.yaml")[
        "selection"
    ]
    assert (chosen["dropped"], chosen["chosen_on"], chosen["tested_on"]) == (["bad"], 45, 45)
    assert (
        chosen["held_out"]["pruned"]["score"]["value"]
        > chosen["held_out"]["preedited"]["score"]["value"]
    )
    assert Editor(profile="out/best.yaml").enabled == ["good", "rare", "idle"]


def test_segments_of_one_post_are_not_independent_evidence(evaluate, write):
    write("posts", lines(n // 20 for n in range(len(SOURCES))))
    report = evaluate("--ref", "ref", "--engine", SHOUT, "--posts", "posts")
    assert {rule["verdict"] for rule in report["rules"]} == {"inconclusive", "never fires"}


def test_exported_variants_give_the_same_report_as_the_engine(evaluate, write):
    assert evaluate("--export", "todo.txt").status == 0
    write("done.txt", Path("todo.txt").read_text().upper())
    imported = evaluate("--ref", "ref", "--import", "todo.txt", "done.txt")
    direct = evaluate("--ref", "ref", "--engine", SHOUT, "--whole")
    assert (imported["systems"], imported["rules"]) == (direct["systems"], direct["rules"])
    write("rules.yaml", RULES.replace("edifice", "building"))
    assert "Export again" in evaluate("--ref", "ref", "--import", "todo.txt", "done.txt").err


def test_an_outside_metric_gets_the_same_analysis(evaluate, write):
    evaluate("--engine", SHOUT, "--export-scoring", "all.jsonl")
    records = map(json.loads, Path("all.jsonl").read_text().splitlines())
    write("errors.jsonl", lines(json.dumps(r | {"score": r["mt"].count("GD")}) for r in records))
    report = evaluate("--engine", SHOUT, "--scores", "errors.jsonl", "--lower-is-better")
    assert report["systems"]["raw"]["errors"]["score"]["value"] == pytest.approx(40 / 90)
    assert (report["rules"][0]["rule"], report["rules"][0]["verdict"]) == ("good", "helps")


def test_outside_scores_may_be_a_column_for_each_system(evaluate, write):
    write("comet.csv", "Raw;preedited\n" + "0,5;0,75\n" * len(SOURCES))
    report = evaluate(
        "--translation", "raw=ref", "--translation", "preedited=ref", "--scores", "comet.csv"
    )
    assert report["systems"]["preedited"]["comet"]["difference"]["value"] == 0.25


def test_a_round_trip_is_labelled_as_weak(evaluate):
    report = evaluate("--engine", SHOUT, "--lowercase", "--no-rules")
    assert report["warning"].startswith("Weak evidence")
    assert report["systems"]["preedited"]["chrF"]["score"]["value"] == 100


@pytest.mark.parametrize(
    ("target", "words", "flags"),
    [
        ("de", ["Der", "Hund", "und", "die", "Katze", ",", "schlafen"], []),
        (
            "ja",
            ["犬", "と", "猫", "は", "寝て", "います", "。"],
            ["--ter-normalized", "--ter-asian-support"],
        ),
        ("zh", ["狗", "和", "猫", "在", "睡觉", "。"], ["--ter-normalized", "--ter-asian-support"]),
        ("ko", ["개와", "고양이가", "자고", "있습니다", "."], []),
    ],
)
def test_figures_equal_those_of_the_sacrebleu_command(evaluate, write, target, words, flags):
    if target == "ko":
        pytest.importorskip("mecab_ko", reason="needs the extra 'ko'")
    chance, gap = random.Random(1), " " * (target in ("de", "ko"))
    for name in ("ref", "ref2", "hyp"):
        write(name, lines(gap.join(chance.choices(words, k=8)) for _ in SOURCES))
    report = evaluate("--target", target, "--ref", "ref", "--ref", "ref2", "--translation", "hyp")
    command = [sys.executable, "-m", "sacrebleu", "ref", "ref2", "-i", "hyp", "-l", f"en-{target}"]
    command += ["-m", "chrf", "bleu", "ter", "-w", "6", *flags]
    for score in json.loads(subprocess.run(command, capture_output=True, check=True).stdout):
        name = score["name"].rstrip("2")
        assert report["systems"]["hyp"][name]["score"]["value"] == pytest.approx(
            score["score"], abs=1e-5
        )
        assert report["signatures"][name] == score["signature"]


def test_sources_and_references_may_be_columns_of_one_file(preedit, write):
    path = write("a.csv", "text,de\nmy dog,MY DOG\n")
    assert (
        "100.00"
        in preedit("evaluate", path, "--ref", "de", "--target", "de", "--engine", SHOUT).out
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--ref", "p.yaml"], "p.yaml: .yaml files are not supported"),
        (["--ref", "ref", "--target", "zz"], "unknown language"),
        (["--ref", "ref", "--html", "ref"], "ref is also an input"),
        (["--ref", "ref", "--html", "gone/r.html"], "no such folder"),
    ],
)
def test_bad_input_is_refused_before_any_work(evaluate, options, message):
    assert message in evaluate("--engine", SHOUT, *options).err
    assert not Path("sent").exists()
