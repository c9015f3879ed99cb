"""Posts that are held in memory, to be edited again and again."""

import os
from itertools import islice
from pathlib import Path
from shutil import make_archive

from preedit.files.commands import edit_files
from preedit.io.records.posts import Paths, Reading, as_paths, read_posts
from preedit.io.records.read import Input
from preedit.io.records.write import open_writer
from preedit.pipeline import Pipeline


class Corpus:
    def __init__(self, paths: Paths, reading: Reading, markup: str | None = None) -> None:
        self.paths, self.reading = as_paths(paths), reading
        self.name = ", ".join(path.resolve().name for path in self.paths)
        self.problems: list[str] = []  # malformed records
        inputs = reading.inputs(self.paths)
        self.posts = [
            post._replace(markup=markup) if markup else post
            for post in read_posts(inputs, self.problems.append)
        ]
        for source in inputs:
            if not source.folder and source.format in ("csv", "tsv", "xlsx", "jsonl"):
                _check_room_for_results(source)

    def export(self, pipeline: Pipeline, folder: Path) -> Path:
        """Writes what `preedit apply` would into `folder`. Several files become one archive."""
        first, *others = self.paths
        if not others and not first.is_dir():
            output = folder / f"reviewed-{first.name}"
            edit_files(pipeline, first, output, self.reading)
            return output
        (output := folder / "reviewed").mkdir()
        edit_files(pipeline, self.paths, output, self.reading)
        return Path(make_archive(str(output), "zip", output))


def _check_room_for_results(source: Input) -> None:
    """Refuses a column that the results would overwrite, before anyone spends time on a review."""
    names = [
        f"{stem}_{field}" if source.fields[1:] else stem
        for field in source.fields
        for stem in ("preedited", "edits")
    ]
    with open_writer(Path(os.devnull), "jsonl", names) as writer:
        for record in islice((it for it in source.records() if not it.is_filler), 1):
            writer.write(record, {})
