"""CPU time and peak memory of `preedit corpus clean` and `sample` on generated lines."""

import argparse
import os
import random
import subprocess
import sys
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

from wordfreq import top_n_list, word_frequency

COMMANDS = [
    "clean posts.en --ref posts.de -o out",
    "clean posts.en --ref posts.de -o out.jsonl",
    "sample posts.en --size 10000 -o out.en",
    "sample posts.en --size 10000 --like own.en -o out.en",
    "sample posts.en -o out.en",
]


def generate(folder: Path, lines: int) -> None:
    """Words drawn by their frequency, with repeats, retweets, links and misaligned pairs."""
    chance = random.Random(0)
    words = {code: top_n_list(code, 30_000) for code in ("en", "de")}
    weights = {c: [*accumulate(word_frequency(word, c) for word in words[c])] for c in words}

    def sentence(code: str, length: int) -> str:
        return " ".join(chance.choices(words[code], cum_weights=weights[code], k=length))

    with (
        (folder / "posts.en").open("w", encoding="utf-8") as sources,
        (folder / "posts.de").open("w", encoding="utf-8") as targets,
    ):
        source = target = ""
        for number in range(lines):
            kind, length = chance.random(), chance.randint(3, 30)
            if kind < 0.05:
                source = f"RT @user{number}: {source}"
            elif kind > 0.1:
                link = f" https://example.org/{number}" * (chance.random() < 0.3)
                source = sentence("de" if kind > 0.95 else "en", length) + link
                target = sentence("de", 2 if kind < 0.15 else length) + link
            print(source, file=sources)
            print(target, file=targets)
    own = (sentence("en", 15) + "\n" for _ in range(5000))
    (folder / "own.en").write_text("".join(own), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=1_000_000)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        generate(Path(folder), arguments.lines)
        print(f"posts.en: {Path(folder, 'posts.en').stat().st_size / 1e6:.0f} MB", flush=True)
        for command in COMMANDS:
            call = [sys.executable, "-m", "preedit", "corpus", *command.split()]
            with subprocess.Popen(call, cwd=folder) as child:
                _, status, used = os.wait4(child.pid, 0)
            if status:
                sys.exit(f"failed: {command}")
            megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
            seconds = used.ru_utime + used.ru_stime
            print(f"{command}: {seconds:.0f} s of CPU, {megabytes:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
