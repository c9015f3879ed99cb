import json

import pytest

from preedit import (
    CollectionPlan,
    Design,
    Pipeline,
    PreeditError,
    Reading,
    create_collection,
    create_study,
    open_study,
    report_collection,
    report_study,
)
from preedit.study.model import Vote

pytestmark = pytest.mark.usefixtures("own_cache")

PIPELINE = Pipeline(target="de", engine="command:tr a-z A-Z", only="chat-shortforms")
READING = Reading(fields=["$.posts[*].body"])


@pytest.fixture
def dump(write):
    """A folder of nested JSON, one file of which holds no posts."""
    for name in "ab":
        posts = [{"body": f"See {name}{n} tmrw."} for n in range(3)]
        write(f"dump/{name}.json", json.dumps({"posts": posts}))
    return write("dump/users.json", '{"users": [{"name": "ann"}]}').parent


def test_a_study_is_made_from_a_folder_and_reported(dump, preedit):
    plan = create_study(PIPELINE, "s", Design(raters=["1"]), posts=dump, reading=READING)
    assert plan.table("rules")[["rule", "items"]].to_numpy().tolist() == [["chat-shortforms", 6]]
    study = open_study("s")
    assert study.vote(study.rater_named("rater1"), Vote(0, "equal", comment="<b>hm</b>"))
    report = report_study("s")
    assert json.loads(report.to_json()) == json.loads(preedit("study", "report", "s", "--json").out)
    assert report.table("preferences").set_index("preferred")["majority"]["similar"] == 1
    assert "&lt;b&gt;hm" in report._repr_html_()
    with pytest.raises(PreeditError, match="also an input"):
        report.save("s/study.sqlite", "html")


def test_files_of_a_folder_that_lack_the_column_are_passed_over(write):
    write("in/a.csv", "text,post\nSee you tmrw.,7\n")
    write("in/users.csv", "name\nann\n")
    (pair,) = create_study(PIPELINE, "s", posts="in", dry_run=True).pool.pairs
    assert pair.post == "7"


def test_a_collection_is_made_from_a_folder_and_reported(dump):
    counts = create_collection("refs", dump, CollectionPlan(target="de"), reading=READING)
    assert counts == {"taken": 6}
    assert report_collection("refs").table("people")["name"].tolist() == ["rater1", "rater2"]
