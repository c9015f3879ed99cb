import csv
import json

from preedit import Editor
from preedit.authoring.audit import Audit
from preedit.io.records.posts import Post

POSTS = ["See you tmrw.", "It is due tmrw, thx.", "All is well.", "we won again today."]


def audit(preedit, write, *options):
    posts = write("posts.jsonl", "".join(json.dumps({"text": text}) + "\n" for text in POSTS))
    return preedit("rules", "audit", posts, *options)


def counts(run):
    return {
        (rule["rule"], rule["side"], change["old"], change["new"]): change["count"]
        for rule in json.loads(run.out)["rules"]
        for change in rule["changes"]
    }


def test_each_rule_shows_its_changes_by_frequency_with_their_places(preedit, write):
    lines = audit(preedit, write).out.splitlines()
    assert lines[0] == "Profile standard: 4 posts, 15 words"
    assert lines[2:4] == ["chat-shortforms: 3 made, 2 distinct", "      2  'tmrw' -> 'tomorrow'"]
    assert lines[4].strip().startswith("See you [-tmrw-]{+tomorrow+}.  (")
    assert lines[4].endswith("posts.jsonl:1)")


def test_changes_of_case_and_punctuation_can_be_left_out(preedit, write):
    assert ("sentence-capital", "made", "we", "We") in counts(audit(preedit, write, "--json"))
    assert {key[0] for key in counts(audit(preedit, write, "--json", "--words"))} == {
        "chat-shortforms"
    }


def test_against_a_profile_only_what_differs_is_shown(preedit, write):
    draft = """
        - {id: chat-shortforms, about: Mine., phenomenon: abbreviation, examples: {thx: thank you},
           swap: {thx: thank you, tmrw: tomorrow}}"""
    run = audit(
        preedit, write, "--rules", write("d.yaml", draft), "--against", "standard", "--json"
    )
    assert counts(run) == {
        ("chat-shortforms", "gained", "thx", "thank you"): 1,
        ("chat-shortforms", "lost", "thx", "thanks"): 1,
    }
    assert "No edit differs." in audit(preedit, write, "--against", "standard").out


def test_the_sample_is_written_for_labelling_and_never_over_the_posts(preedit, write, tmp_path):
    audit(preedit, write, "--sample", "2", "--rule", "chat-shortforms", "-o", "sample.csv")
    with (tmp_path / "sample.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(row["rule"], row["label"]) for row in rows] == [("chat-shortforms", "")] * 2
    assert audit(preedit, write, "-o", "posts.jsonl").status == 1
    assert POSTS[0] in (tmp_path / "posts.jsonl").read_text()


def test_the_sample_is_uniform_and_follows_its_seed():
    editor, posts = (
        Editor(only="chat-shortforms"),
        [Post("thx", str(n), "auto", "text") for n in range(400)],
    )

    def sample(seed):
        found = Audit(sample_size=100, seed=seed)
        found.add(posts, editor)
        return [int(drawn.place) for drawn in found.rules[0].sample.kept]

    assert sample(1) == sample(1) != sample(2)
    assert 35 < sum(place < 200 for place in sample(1)) < 65


def test_a_post_that_fails_is_named_and_the_rest_are_counted(preedit, write):
    posts = write("bad.jsonl", '{"text": "thx"}\nnot json\n')
    run = preedit("rules", "audit", posts)
    assert (run.status, "bad.jsonl:2" in run.err, "'thx'" in run.out) == (1, True, True)
