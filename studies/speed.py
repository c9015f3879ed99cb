"""The speed of the library, the command and the service, beside spaCy and Harper.

Needs the extras `peers` and `serve`. Unless a row says otherwise, a contestant is a whole process
on one thread, start-up included, and its figure is the median of its CPU times.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from forum import read_posts
from service import time_requests
from speed_inputs import (
    distinct_prose,
    domain_prose,
    endless_posts,
    forum_prose,
    idle_rules,
    write_posts,
)

from preedit import Editor
from preedit.lang.fetch import locate_pipeline

Command = Sequence[str | Path]

_READ = "import json, sys\nposts = (json.loads(line)['text'] for line in open(sys.argv[1]))\n"
# Where torch is installed spaCy imports it, which would flatter preedit by over a second.
_NO_TORCH = "import sys\nsys.modules['torch'] = None\n"
_LOAD_SPACY = _NO_TORCH + "import spacy\nspacy.load(sys.argv[1])"
_SPACY = "import spacy\nfor _ in spacy.load(sys.argv[2], exclude=['ner']).pipe(posts): pass"
_HARPER = "import harper\nlinter = harper.Linter()\nfor post in posts: linter.lint(post)"
_LIBRARY = (
    "from preedit import Editor\n"
    "for _ in Editor(target='ja', markup=sys.argv[2]).edit_many(posts): pass"
)
_PREEDIT = (sys.executable, "-m", "preedit")
_SHORT_POST = "Remove teh cable first, cuz it is gonna fail."


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def cost_of(command: Command) -> Cost:
    start, environment = time.perf_counter(), os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=quiet, stderr=quiet, env=environment) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, usage.ru_maxrss / 1e3)


def script(code: str, *arguments: str | Path) -> Command:
    return [sys.executable, "-c", _NO_TORCH + _READ + code, *arguments]


def count_words(posts: Sequence[str]) -> int:
    return sum(len(post.split()) for post in posts)


def seconds_for(work: Callable[[str], object], post: str) -> float:
    start = time.perf_counter()
    work(post)
    return time.perf_counter() - start


def side_by_side(library: float, service: float) -> str:
    return f"library {library * 1e3:5.1f} ms, service {service * 1e3:5.1f} ms"


@dataclass
class Benchmark:
    data: Path
    scratch: Path
    runs: int

    @cached_property
    def posts(self) -> list[str]:
        return distinct_prose(self.data)

    @cached_property
    def large(self) -> Path:
        return write_posts(self.scratch / "large.jsonl", self.posts)

    @cached_property
    def editor(self) -> Editor:
        editor = Editor(target="ja")
        editor.edit(_SHORT_POST)
        return editor

    def apply(self, path: Path, *options: str | Path, output: str = "out.jsonl") -> Command:
        return [*_PREEDIT, "apply", path, "--target", "ja", "-o", self.scratch / output, *options]

    def race(self, title: str, commands: dict[str, Command], words: int = 0) -> None:
        """The contestants take turns. Each is compared with the first."""
        print(title, flush=True)
        rounds = [[*map(cost_of, commands.values())] for _ in range(self.runs)]
        costs = [
            Cost(*map(statistics.median, zip(*own, strict=True)))
            for own in zip(*rounds, strict=True)
        ]
        for name, cost in zip(commands, costs, strict=True):
            rate = f"{words / cost.cpu:9,.0f} words/s" if words else ""
            print(
                f"  {name:34}{cost.cpu:6.2f} s CPU ({cost.cpu / costs[0].cpu:4.2f})"
                f"{cost.wall:7.2f} s wall ({cost.wall / costs[0].wall:4.2f})"
                f"{cost.megabytes:6.0f} MB{rate}",
                flush=True,
            )

    def beside_spacy(
        self, title: str, posts: list[str], others: Mapping[str, Command] = {}
    ) -> None:
        path, words = write_posts(self.scratch / "prose.jsonl", posts), count_words(posts)
        commands: dict[str, Command] = {
            "spaCy without NER": script(_SPACY, path, locate_pipeline("en_core_web_sm")),
            "command, --target ja": self.apply(path),
            "library, target ja": script(_LIBRARY, path, "auto"),
            **others,
        }
        self.race(f"{title}: {len(posts):,} posts, {words:,} words", commands, words)

    def forums(self) -> None:
        self.beside_spacy("The forums", forum_prose(self.data / "forum"))

    def domains(self) -> None:
        self.beside_spacy("Other domains", domain_prose(self.data / "domains"))

    def peers(self) -> None:
        others: dict[str, Command] = {
            "Harper": script(_HARPER, self.large),
            "command, default profile": [*_PREEDIT, "apply", self.large],
        }
        self.beside_spacy("Forums and social media", self.posts, others)

    def idle(self) -> None:
        (rules := self.scratch / "idle.yaml").write_text(idle_rules(20_000, 500))
        more = self.apply(self.large, "--rules", rules)
        commands = {"the pack": self.apply(self.large), "20,000 entries, 500 rules more": more}
        self.race("Rules that do not match", commands)

    def start(self) -> None:
        one = write_posts(self.scratch / "one.jsonl", [_SHORT_POST])
        commands: dict[str, Command] = {
            "load spaCy": [sys.executable, "-c", _LOAD_SPACY, locate_pipeline("en_core_web_sm")],
            "command, a post to parse and spell": self.apply(one),
            "library, the same post": script(_LIBRARY, one, "auto"),
            "command, default profile": [*_PREEDIT, "apply", one],
            "--help": [*_PREEDIT, "--help"],
        }
        self.race("A cold process", commands)

    def warm(self) -> None:
        print("One post, warm: median wall time")
        cases: dict[str, Sequence[str]] = {
            "50 words": [post for post in self.posts if 45 <= len(post.split()) <= 55],
            "1,000 words": [" ".join(self.posts[n : n + 40])[:5500] for n in range(0, 1200, 40)],
        }
        served = time_requests(cases, "--target", "ja")
        for name, posts in cases.items():
            seconds = statistics.median(seconds_for(self.editor.edit, post) for post in posts)
            print(f"  {name:14}{side_by_side(seconds, served[name])}")

    def markup(self) -> None:
        for field, markups in (("markdown", "auto markdown bbcode plain"), ("html", "auto html")):
            posts = [post[field] for post in read_posts(self.data / "forum", field)]
            path = write_posts(self.scratch / "marked.jsonl", posts)
            commands = {name: self.apply(path, "--markup", name) for name in markups.split()}
            self.race(f"The command on the forums' {field}", commands, count_words(posts))
            for name in markups.split():
                served = time_requests({name: posts[:300]}, "--target", "ja", markup=name)[name]
                edit = partial(self.editor.edit, markup=name)
                seconds = statistics.median(seconds_for(edit, post) for post in posts[:300])
                print(f"  one post, {name:10}{side_by_side(seconds, served)}")

    def workers(self) -> None:
        # Batches share no results, so a repeated post is edited again.
        for copies in (1, 5):
            path = write_posts(self.scratch / "copies.jsonl", self.posts * copies)
            commands = {
                f"--workers {n}": self.apply(path, "--workers", n, output=f"{n}.jsonl")
                for n in "21"
            }
            self.race(f"{copies * count_words(self.posts):,} words", commands)
            outputs = {(self.scratch / f"{n}.jsonl").read_bytes() for n in "21"}
            print(f"  the outputs {'are identical' if len(outputs) == 1 else 'DIFFER'}")

    def length(self) -> None:
        print("One long post, warm")
        prose = "\n\n".join(self.posts)
        bare = " ".join(word.lower() for word in prose.split() if word.isalpha())
        for name, text in (("prose", prose), ("no punctuation", bare)):
            for size in (10_000, 100_000, 800_000):
                words = len(text[:size].split())
                seconds = seconds_for(partial(self.editor.edit, markup="plain"), text[:size])
                print(f"  {name:16}{words:8,} words{seconds / words * 1e6:5.0f} µs a word")

    def memory(self) -> None:
        print("Peak memory")
        for count in (100_000, 1_000_000):
            posts = islice(endless_posts([post for post in self.posts if post.strip()]), count)
            cost = cost_of(self.apply(write_posts(self.scratch / "many.jsonl", posts)))
            print(f"  {count:9,} posts{cost.megabytes:6.0f} MB{cost.cpu:6.0f} s CPU", flush=True)


def main() -> None:
    # A child's peak memory is at least this process's, so those that load an editor come last.
    parts = [
        "forums",
        "domains",
        "peers",
        "idle",
        "start",
        "workers",
        "memory",
        "warm",
        "markup",
        "length",
    ]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "data", type=Path, help="holds forum, domains, rocs, wmt24, footweets and ewt"
    )
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(arguments.data, Path(scratch), arguments.runs)
        for part in arguments.only:
            getattr(benchmark, part)()


if __name__ == "__main__":
    main()
