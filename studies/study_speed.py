"""Times judging and reporting on large made-up studies, with simulated judges in Chromium."""

import json
import statistics
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from browser import Server, chromium
from playwright.sync_api import Browser

from preedit.study.create import store_study
from preedit.study.model import Design, Pair, Vote
from preedit.study.pool import Pool
from preedit.study.store import Study

ANSWERS = ["first", "equal", "second"]
# Runs in the page: clicks each answer as soon as the card allows, and times the next pair's frame.
JUDGE = """async (main, answers) => {
  const until = async (test) => { while (!test()) await new Promise((r) => setTimeout(r, 4)); };
  const waits = [];
  for (const answer of answers) {
    const button = main.querySelector(`[data-answer=${answer}]`), position = main.dataset.position;
    await until(() => button.getAttribute("aria-disabled") === "false");
    const start = performance.now();
    button.click();
    await until(() => main.dataset.position !== position);
    await new Promise(requestAnimationFrame);
    waits.push(performance.now() - start);
  }
  return waits;
}"""


def make_study(folder: Path, items: int, design: Design) -> Study:
    words = "the quick brown fox jumps over the lazy dog " * 2
    pairs = [
        Pair(f"{words}{n}", str(n // 2), (f"rule{n % 16}",), "", f"{words}a{n}", f"b{n} {words}")
        for n in range(items)
    ]
    store_study(folder, Pool(pairs, {"file": "made-up", "engine": ""}), design)
    return Study(folder)


def judge(browser: Browser, study: Study, server: Server, judges: int, votes: int) -> None:
    random, raters = Random(judges), study.raters()[:judges]
    starts = [study.progress(rater).next_position for rater in raters]
    plans = [random.choices(ANSWERS, k=votes) for _ in raters]
    with browser.new_context() as context:
        pages = [context.new_page() for _ in raters]
        for page, rater in zip(pages, raters, strict=True):
            page.goto(server.links[rater.name])
            page.locator("main[data-position]").wait_for()
        for page, plan in zip(pages, plans, strict=True):
            script = f"(main, plan) => {{ window.waits = ({JUDGE})(main, plan) }}"
            page.locator("main[data-position]").evaluate(script, plan)
        waits = [wait for page in pages for wait in page.evaluate("window.waits")]
    stored = sum(
        bool(task.vote and task.vote.answer == answer)
        for rater, start, plan in zip(raters, starts, plans, strict=True)
        for task, answer in zip(study.tasks(rater, start, votes), plan, strict=True)
    )
    extra = sum(study.progress(rater).done for rater in raters) - sum(starts) - stored
    print(
        f"{judges} at once: {stored} of {len(waits)} votes stored as cast, {extra} others; next "
        f"pair after {statistics.median(waits):.0f} ms (median), "
        f"{statistics.quantiles(waits, n=20)[-1]:.0f} ms (95%), {max(waits):.0f} ms (most)"
    )


def vote_at_random(study: Study, name: str, count: int) -> None:
    random, rater = Random(name), study.rater_named(name)
    with study.transaction(writes=True) as database:
        for position in range(count):
            study.record(database, rater, Vote(position, random.choice(ANSWERS), seconds=5))


def time_report(source: Path) -> None:
    start = perf_counter()
    command = [sys.executable, "-m", "preedit", "study", "report", str(source), "--json"]
    ratings = sum(json.loads(subprocess.check_output(command))["ratings"].values())
    print(f"report on {ratings:,} ratings in {source.name}: {perf_counter() - start:.1f} s")


def main() -> None:
    with TemporaryDirectory() as scratch:
        design = Design(raters=[f"r{n}" for n in range(20)], ratings_per_item=20)
        study = make_study(Path(scratch, "judging"), 10_000, design)
        vote_at_random(study, "r0", 9_000)
        with Server("study", "serve", study.path) as server, chromium() as browser:
            judge(browser, study, server, judges=1, votes=100)
            judge(browser, study, server, judges=20, votes=25)

        study = make_study(Path(scratch, "report"), 33_334, Design())
        for name in study.design.raters:
            vote_at_random(study, name, 33_334)
        exported = Path(scratch, "ratings.csv")
        subprocess.check_call(
            [sys.executable, "-m", "preedit", "study", "export", study.path, "-o", exported]
        )
        time_report(study.path)
        time_report(exported)


if __name__ == "__main__":
    main()
