"""Workers, executors, clusters and resuming all give what one process gives."""

import os
import pickle
import socket
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest

from preedit import Editor, PostError, PreeditError
from preedit.journal import Journal
from preedit.run import batches

RULE = "- {id: own, about: x, phenomenon: x, swap: {%s: %s}, examples: {a: b}}"
POSTS = [f"post {number}: the grfx card, thx" for number in range(40)]


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(batches, "_BATCH_POSTS", 4)


@pytest.fixture
def editor(write):
    return Editor(rules=write("own.yaml", RULE % ("grfx", "graphics")), only="own")


@pytest.mark.parametrize(
    "make_pool",
    [lambda: ThreadPoolExecutor(3), lambda: ProcessPoolExecutor(1, get_context("spawn"))],
)
def test_any_executor_gives_the_same_results_without_the_rule_file(
    editor, make_pool, small_batches
):
    Path("own.yaml").unlink()
    with make_pool() as pool:
        results = list(editor.edit_many(POSTS, executor=pool))
    assert [result.text for result in results] == [p.replace("grfx", "graphics") for p in POSTS]


def test_an_executor_is_fed_only_a_few_batches_ahead(editor, small_batches):
    posts = iter(POSTS)
    with ThreadPoolExecutor(1) as pool:
        next(editor.edit_many(posts, executor=pool, workers=1))
    assert len(list(posts)) == len(POSTS) - 3 * 4


def test_a_worker_with_other_built_in_rules_refuses(editor, monkeypatch):
    packed = pickle.dumps(editor)
    monkeypatch.setattr("importlib.metadata.version", lambda name: "99")
    with pytest.raises(PreeditError, match="same release"):
        pickle.loads(packed)


def interrupted(editor, posts, after):
    with pytest.raises(KeyboardInterrupt), Journal("run") as journal:
        for number, _ in enumerate(editor.try_many(posts, journal=journal), start=1):
            if number == after:
                raise KeyboardInterrupt


def resumed(editor, posts):
    with Journal("run") as journal:
        results = list(editor.try_many(posts, journal=journal))
    assert repr(results) == repr(list(editor.try_many(posts)))
    return journal.resumed


def test_a_run_resumes_once_and_with_its_errors(editor, small_batches, own_cache):
    posts = [">" * 50, "\ud800 grfx", *POSTS]
    assert isinstance(next(editor.try_many(posts)), PostError)
    interrupted(editor, posts, after=20)
    assert resumed(editor, posts) == 20
    assert resumed(editor, posts) == 0


def test_changed_posts_and_rules_are_edited_again(editor, small_batches, own_cache, write):
    interrupted(editor, POSTS, after=20)
    assert resumed(editor, ["another grfx card", *POSTS[1:]]) == 16
    interrupted(editor, POSTS, after=20)
    other = Editor(rules=write("own.yaml", RULE % ("grfx", "video")), only="own")
    assert resumed(other, POSTS) == 0


def test_a_broken_journal_stops_no_run(editor, own_cache):
    (own_cache / "resume-1.sqlite").write_text("not a database, though long enough to be one" * 9)
    with pytest.warns(UserWarning, match="cannot be resumed"):
        assert resumed(editor, POSTS) == 0


def test_the_command_resumes_after_an_error(shortforms, write, small_batches, own_cache):
    good = "".join(f"{post}\n" for post in POSTS).encode()
    command = "apply", "posts.txt", "--lines", "-o", "out.txt"
    write("posts.txt", good + b"caf\xe9\n")
    assert shortforms(*command).status == 1
    write("posts.txt", good + b"cafe\n")
    assert "Resumed: 40 posts" in shortforms(*command).err
    assert Path("out.txt").read_bytes() == good.replace(b"thx", b"thanks") + b"cafe\n"


def test_a_cluster_that_loses_a_worker_gives_the_same_output(preedit, write, own_cache, tmp_path):
    distributed = pytest.importorskip("distributed", reason="needs the extra `dask`")
    write("own.yaml", RULE % ("grfx", "graphics"))
    write("posts.txt", "".join(f"{n} {post}\n" for n in range(400) for post in POSTS))
    options = ["posts.txt", "--lines", "--rules", "own.yaml", "--only", "own,chat-shortforms"]
    os.chdir(write("elsewhere/empty", "").parent)  # the workers cannot see the rule file
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        os.chdir(tmp_path)
        address, victim = next(iter(client.run(os.getpid).items()))
        command = [sys.executable, "-m", "preedit", "apply", *options, "-o", "out.txt"]
        with subprocess.Popen([*command, "--scheduler", cluster.scheduler_address]) as run:
            while cluster.scheduler.n_tasks < 7 or not client.processing()[address]:
                assert run.poll() is None
                time.sleep(0.005)
            os.kill(victim, 9)
        assert victim not in client.run(os.getpid).values()
    assert run.returncode == 0
    assert Path("out.txt").read_text() == preedit("apply", *options).out
    assert "graphics card, thanks" in Path("out.txt").read_text()


def test_a_missing_scheduler_gets_one_clear_line(shortforms, monkeypatch):
    pytest.importorskip("distributed", reason="needs the extra `dask`")
    monkeypatch.setattr("preedit.integrations.dask._SECONDS_TO_WAIT", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        run = shortforms("apply", "--scheduler", f"127.0.0.1:{closed.getsockname()[1]}", stdin="a")
    assert (run.status, run.out) == (1, "")
    assert "cannot reach a Dask scheduler" in run.err
