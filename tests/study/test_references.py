"""Collecting references, through the library and the commands."""

import json
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from preedit.study.model import StudyError
from preedit.study.references import store
from preedit.study.references.results import all_work
from preedit.study.references.spans import lost_spans
from preedit.study.references.store import Collection
from preedit.study.references.view import answer, translator_view

SURE = {"language": "yes", "confidence": "high"}


@pytest.fixture
def collect(preedit, write):
    def make(posts, *options):
        posts = [f"Post {'x' * n}y" for n in range(posts)] if isinstance(posts, int) else posts
        write("posts.jsonl", "".join(json.dumps({"text": post}) + "\n" for post in posts))
        people = () if "--translators" in options else ("--translators", "Ann,Bo")
        arguments = ("refs", "--posts", "posts.jsonl", "--target", "de", *people, *options)
        run = preedit("study", "collect", *arguments)
        assert run.status == 0, run.err
        return Collection("refs")

    return make


def work(collection, name, stage, decide=lambda task: {}):
    """Submits one set, and gives its posts."""
    rater = collection.rater_named(name)
    tasks = collection.take_set(rater, stage)
    usual = (lambda task: {"text": task.source.upper()}) if stage == "translate" else lambda _: {}
    changes = {task.post: SURE | usual(task) | decide(task) for task in tasks}
    assert collection.save(rater, stage, changes, submits=True, accepts_losses=True).is_submitted
    return [task.post for task in tasks]


def held(collection, name, stage="translate"):
    return [task.post for task in collection.take_set(collection.rater_named(name), stage)]


@pytest.mark.parametrize(
    ("source", "translation", "lost"),
    [
        ("RT @ann: voir https://t.co/Ab1. 😂", "RT @ann: see https://t.co/Ab1! 😂", []),
        ("@ann salut", "@anna hello", ["@ann"]),
        ("@ann salut", "@ ann hello", ["@ann"]),
        ("ici https://a.org/x", "here https://a.org/xy", ["https://a.org/x"]),
        ("oui 😂😂🎉 :)", "yes 😂🎉", ["😂", ":)"]),
        ("oui ❤\ufe0f", "yes ❤", []),
        ("bravo 👍🏽", "well done 👍", ["👍🏽"]),
        ("@kenさん、https://a.jp/xを見て", "@ken, see https://a.jp/x", []),
        ("これは@kenの本", "This is Ken's book", ["@ken"]),
        ("see @ken", "@kenさんを見て", []),
        ("#lundi enfin", "#Monday at last", []),
    ],
)
def test_lost_spans(source, translation, lost):
    assert lost_spans(source, translation) == lost


def test_repeats_and_posts_without_words_are_left_out(preedit, write):
    posts = ["Salut toi", "RT @a: salut toi ! https://t.co/x", "@b 😂", "", "x" * 10_001, "Autre"]
    write("posts.fr", "\ufeff" + "\r\n".join(posts))
    run = preedit(
        "study", "collect", "refs", "--posts", "posts.fr", "--lang", "fr", "--target", "en"
    )
    assert run.out.splitlines()[:4] == [
        "Posts to translate: 2",
        "Left out, repeated: 1",
        "Left out, without words: 2",
        "Left out, too long: 1",
    ]
    collection = Collection("refs")
    tasks = collection.take_set(collection.raters()[0], "translate")
    assert sorted(task.source for task in tasks) == ["Autre", "Salut toi"]


def test_only_a_web_address_becomes_a_link(preedit, write):
    write("p.csv", "Text;Link\nOne;https://a.org/1\nTwo;javascript:alert(1)\n")
    preedit(
        "study", "collect", "refs", "--posts", "p.csv", "--target", "de", "--column", "url=Link"
    )
    collection = Collection("refs")
    tasks = collection.take_set(collection.raters()[0], "translate")
    assert {task.source: task.url for task in tasks} == {"One": "https://a.org/1", "Two": ""}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--target", "en"], "both 'en'"),
        (["--target", "de-/../x"], "unknown language"),
        (["--target", "de", "--translators", "Ann", "--reviewers", "Ann"], "their own"),
        (["--target", "de", "--translators", "Ann", "--reviewers", "ann"], "is taken"),
        (["--target", "de", "--field", "body"], "no field 'body'"),
        (["--target", "de", "--labels", "ja"], "no file named 'ja'"),
    ],
)
def test_a_bad_plan_writes_nothing(preedit, write, options, message):
    write("p.csv", "text\nHello\n")
    run = preedit("study", "collect", "refs", "--posts", "p.csv", *options)
    assert run.status == 1 and message in run.err
    assert not Path("refs").exists()


def test_people_at_once_do_each_post_once_and_review_only_others(collect):
    collection = collect(83, "--translators", "6")

    def do_everything(rater):
        chance = random.Random(rater.id)
        stages = chance.sample(["translate", "review"], 2)
        while any(work(collection, rater.name, stage) for stage in stages):
            chance.shuffle(stages)

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(do_everything, collection.raters()))
    for rater in collection.raters():
        do_everything(rater)
    done = all_work(collection)
    assert Counter((w.post, w.stage, w.state) for w in done) == Counter(
        (post, stage, "done") for post in range(1, 84) for stage in ("translate", "review")
    )
    assert len({(w.post, w.person) for w in done}) == 2 * 83


def test_a_set_is_submitted_whole_and_once(collect):
    collection = collect(["Hi @ann", "Bye"])
    ann = collection.rater_named("Ann")
    hi, bye = sorted(collection.take_set(ann, "translate"), key=lambda task: task.source)[::-1]
    changes = {hi.post: SURE | {"text": "Hallo"}, bye.post: {"text": "Tschüss"}}
    assert collection.save(ann, "translate", changes, submits=True).incomplete == [bye.post]
    changes[bye.post] = SURE
    receipt = collection.save(ann, "translate", changes, submits=True)
    assert (receipt.is_submitted, receipt.lost[hi.post]) == (False, ["@ann"])
    assert {task.entry.text for task in collection.take_set(ann, "translate")} == {
        "Hallo",
        "Tschüss",
    }
    for _ in range(2):
        receipt = collection.save(ann, "translate", changes, submits=True, accepts_losses=True)
        assert receipt.is_submitted and not receipt.is_outdated
    assert collection.save(ann, "translate", {hi.post: {"text": "Later"}}).is_outdated
    assert {w.entry.text for w in all_work(collection)} == {"Hallo", "Tschüss"}


def test_only_untouched_posts_lapse_and_late_work_is_kept(collect, monkeypatch):
    collection = collect(5)
    ann = collection.rater_named("Ann")
    started, *untouched = held(collection, "Ann")
    collection.save(ann, "translate", {started: {"text": "Halb"}})
    collection.save(ann, "translate", {post: {"text": ""} for post in untouched}, submits=True)
    assert held(collection, "Bo") == []
    later = store.time() + store.LAPSE_SECONDS + 1
    monkeypatch.setattr(store, "time", lambda: later)
    assert held(collection, "Bo") == untouched
    late = {post: SURE | {"text": "Spät"} for post in (started, untouched[0])}
    assert collection.save(ann, "translate", late, submits=True).taken == untouched[:1]
    assert work(collection, "Bo", "translate") == untouched
    assert [w.state for w in all_work(collection) if w.person == "Ann"] == ["done", "lapsed"]


def test_roles_and_replacements(collect, preedit):
    collection = collect(7, "--reviewers", "Chie")
    ann, chie = collection.rater_named("Ann"), collection.rater_named("Chie")
    assert translator_view(collection, chie)["stages"] == [("review", 0, 0)]
    with pytest.raises(StudyError, match="no such role"):
        answer(collection, ann, {"stage": "translate", "changes": {}, "enter": "review"})
    work(collection, "Bo", "translate")
    assert "Bo" not in json.dumps(translator_view(collection, chie)["posts"])
    collection.save(ann, "translate", {held(collection, "Ann")[0]: {"text": "Halb"}})
    preedit("study", "add-raters", "refs", "Dan", "--replacing", "Ann")
    preedit("study", "add-raters", "refs", "Eve", "--role", "review")
    assert collection.rater_with_key(ann.key) is None
    posts = translator_view(collection, collection.rater_named("Dan"))["posts"]
    assert [post["entry"]["text"] for post in posts] == ["Halb", ""]
    assert collection.stages(collection.rater_named("Eve")) == ("review", ["review"])
    links = preedit("study", "links", "refs").out
    assert [line.split()[0] for line in links.splitlines()] == ["Bo", "Chie", "Dan", "Eve", "owner"]


@pytest.mark.parametrize(
    "changes",
    [
        None,
        {"x": {}},
        {"6": {}},
        {"1": 3},
        {"1": {"state": "done"}},
        {"1": {"text": 1}},
        {"1": {"confidence": "total"}},
        {"1": {"comment": "x" * 2001}},
    ],
)
def test_a_bad_request_changes_nothing(collect, changes):
    collection = collect(6)
    held(collection, "Ann"), held(collection, "Bo")
    with pytest.raises(StudyError):
        answer(
            collection, collection.rater_named("Ann"), {"stage": "translate", "changes": changes}
        )
    assert all_work(collection) == []


@pytest.fixture
def finished(collect):
    """Posts 1 to 5 are up for review; 6 is reasonable, 7 and 8 high, and 9 to 11 unusable."""
    collection = collect([f"Thx,\nline\u2028{'x' * n}" for n in range(1, 13)])
    first = {
        6: {"confidence": "reasonable"},
        9: {"confidence": "low"},
        10: {"is_skipped": True, "comment": "=rude"},
        11: {"language": "no"},
    }
    second = {
        1: {"is_skipped": True, "text": "Unused"},
        2: {"confidence": "low"},
        3: {"confidence": "reasonable"},
        5: {"text": "Danke"},
    }
    for _ in range(3):
        work(collection, "Ann", "translate", lambda task: first.get(task.post, {}))
    work(collection, "Bo", "review", lambda task: second.get(task.post, {}))
    assert held(collection, "Bo", "review") == [6, 7, 8, 12]
    return collection


def test_the_counts_of_table_2(finished, preedit):
    figures = json.loads(preedit("study", "report", "refs", "--json", "--html", "r.html").out)
    assert figures["counts"] == {
        **{"start": 12, "skipped": 1, "other_language": 1, "high": 6, "reasonable": 2, "low": 2},
        **{"final": 8, "reviewed": 4, "edited": 1, "edited_share": 0.25},
    }
    assert [(p["translations"], p["reviews"], p["in_hand"]) for p in figures["people"]] == [
        (12, 0, 0),
        (0, 5, 4),
    ]
    assert "12 of 12 posts done, 8 references, 4 reviewed" in Path("r.html").read_text()
    assert ",True,'=rude" in preedit("study", "export", "refs").out


def test_the_export_puts_the_best_in_test_and_feeds_evaluate(finished, preedit, own_cache):
    run = preedit("study", "export", "refs", "-o", "corpus", "--test", "4", "--valid", "3")
    assert run.out == "Written to corpus: train 1, valid 3, test 4\n"
    posts = {w.name: w.post for w in all_work(finished)}
    for part, wanted in {"test": [4, 5, 3, 1], "valid": [7, 8, 12], "train": [6]}.items():
        rows = [*map(json.loads, Path(f"corpus/{part}.jsonl").read_bytes().splitlines())]
        assert [posts[row["id"]] for row in rows] == wanted
        for language, field in (("en", "text"), ("de", "reference")):
            lines = Path(f"corpus/{part}.{language}").read_text(encoding="utf-8").splitlines()
            assert lines == [" ".join(row[field].split()) for row in rows]
    assert Path("corpus/test.de").read_text().splitlines()[1] == "Danke"
    options = ["--target", "de", "--engine", "command:tr a-z A-Z", "--only", "chat-shortforms"]
    options += ["--metric", "chrf", "--no-rules", "--json", "-"]
    for source, reference in (("valid.en", "corpus/valid.de"), ("valid.jsonl", "reference")):
        run = preedit("evaluate", f"corpus/{source}", "--ref", reference, *options)
        assert run.status == 0, run.err
        figures = json.loads(run.out)  # the references are in capitals, as is the engine's output
        assert (figures["segments"], figures["systems"]["raw"]["chrF"]["score"]["value"]) == (
            3,
            100,
        )


def test_each_kind_of_study_refuses_the_other_kinds_options(collect, preedit, make_study):
    collect(3)
    make_study(name="pairs")
    for arguments, message in (
        (["export", "refs", "-o", "corpus"], "no confident translation"),
        (["export", "refs", "--test", "3"], "Name a folder"),
        (["export", "pairs", "--test", "3"], "--test is not for"),
        (["report", "refs", "--latex", "r.tex"], "--latex is not for"),
        (["add-raters", "pairs", "Dan", "--role", "review"], "--role is not for"),
        (["sheet", "refs", "Ann"], "collects references"),
        (["collect", "pairs", "--posts", "posts.jsonl", "--target", "de"], "already holds"),
    ):
        run = preedit("study", *arguments)
        assert run.status and message in run.err, arguments
