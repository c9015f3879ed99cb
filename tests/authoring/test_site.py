import json

import pytest

from preedit.authoring.project import Project

POSTS = [
    *["We host it on AWS with Zorbase, and the windshiled is cracked."] * 3,
    *["i recieve a mail from aws when the kubelt stops, thx"] * 3,
    "<p>The frobnik broke. See <code>frobnik.start()</code> for it.</p>",
    "It needs a new windshield, IMO.",
]


@pytest.fixture
def posts(write):
    def posts(texts=POSTS):
        return write("posts.jsonl", "".join(json.dumps({"text": it}) + "\n" for it in texts))

    return posts


def test_init_learns_names_code_and_frequent_words_but_no_typos(preedit, posts):
    run = preedit("init", posts())
    assert Project().listed("learned_words") == ["AWS", "frobnik", "kubelt", "Zorbase"]
    assert run.out.startswith("Wrote preedit.yaml from 8 posts.")
    assert "3  recieve -> receive" in run.out
    edited = preedit("apply", stdin="thx, zorbase on aws can recieve it.").out
    assert edited.strip() == "Thanks, Zorbase on AWS can receive it."


def test_running_it_again_keeps_the_users_choices(preedit, posts):
    preedit("init", posts())
    project = Project()
    project.add("words", "thx")
    project.add("not_words", "kubelt")
    project.add("disable", "full-stop")
    project.write_as("aws", "Amazon")
    project.path.write_text(f"# Ours.\n{project.path.read_text()}")
    assert preedit("init", posts(POSTS[:-2])).out.startswith("Updated")
    assert project.listed("learned_words") == ["Zorbase"]
    assert (project.listed("words"), project.listed("disable")) == (["thx"], ["full-stop"])
    assert project.spellings() == {"aws": "Amazon"}
    assert project.path.read_text().startswith("# Ours.\n")


def test_it_names_a_pack_that_fits(preedit, posts):
    assert "No community pack" in preedit("init", posts()).out
    chat = ["gg, that strat did so much dmg", "my ulti got them rekt at lvl 3"] * 3
    assert "pack-gaming seems to fit" in preedit("init", posts(chat)).out
    assert Project().listed("learned_words") == []


def test_no_posts_write_no_project(preedit, write, tmp_path):
    run = preedit("init", write("empty.jsonl", ""))
    assert (run.status, (tmp_path / "preedit.yaml").exists()) == (1, False)
