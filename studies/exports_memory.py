"""Peak memory and CPU time on large generated exports: `python studies/exports_memory.py [MB]`.

Each is read, and written back through `edit_files` with one word list on.
"""

import gzip
import json
import os
import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import quoteattr

WORDS = "the query does not run when I open a new dashboard and it shows an error thx"
READ = "for _ in Reading(field).posts(path): pass"
EDIT = "edit_files(Pipeline(only='chat-shortforms'), path, path + '.out', Reading(field))"
START = "import sys; from preedit import Pipeline, Reading, edit_files; path, field = sys.argv[1:]"


def posts(megabytes: int) -> Iterator[str]:
    """Mostly code, so that the time goes into the files and not into editing."""
    generator = random.Random(0)
    for _ in range(megabytes * 500):
        prose = " ".join(generator.choices(WORDS.split(), k=12))
        yield f"<p>{prose}</p>\n<pre><code>{generator.randbytes(940).hex()}</code></pre>"


def as_json(megabytes: int) -> Iterator[str]:
    yield '{"posts":[{}'
    for number, post in enumerate(posts(megabytes)):
        yield "," + json.dumps({"id": number, "username": "ann", "cooked": post, "likes": [1]})
    yield "]}"


def as_xml(megabytes: int) -> Iterator[str]:
    yield "<posts>\n"
    for number, post in enumerate(posts(megabytes)):
        yield f'  <row Id="{number}" PostTypeId="1" Body={quoteattr(post)} />\n'
    yield "</posts>"


def measure(program: str, path: Path, field: str) -> str:
    child = subprocess.Popen([sys.executable, "-c", f"{START}\n{program}", path, field])
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{path.name} failed")
    return f"{usage.ru_maxrss / 1024:.0f} MB, {usage.ru_utime + usage.ru_stime:.1f} s"


def main(megabytes: int) -> None:
    with TemporaryDirectory() as folder:
        for name, content, field in (
            ("posts.json", as_json, "$.posts[*].cooked"),
            ("posts.xml.gz", as_xml, "//row[@PostTypeId=1]/@Body"),
        ):
            path = Path(folder, name)
            for size in (megabytes // 10, megabytes):
                with gzip.open(path, "wt", 1) if path.suffix == ".gz" else path.open("w") as file:
                    file.writelines(content(size))
                read, edit = (measure(program, path, field) for program in (READ, EDIT))
                print(f"{name}, {size} MB unpacked: read {read}; edited {edit}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 300)
