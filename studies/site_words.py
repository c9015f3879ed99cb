"""Whether `preedit init` alone keeps each domain's commonest jargon, and how long it takes."""

import argparse
import re
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from corpora import DOMAINS, read_field

from preedit import Editor, Pipeline
from preedit.authoring.project import Project
from preedit.authoring.site import learn_site
from preedit.io.records.posts import Post
from preedit.markup.document import Document

WORD = re.compile(r"(?<![\w'’])[a-z]{2,}(?![\w'’])")
COMMONEST = 200
LARGE = 100_000


def changed_jargon(editor: Editor, texts: list[str]) -> Counter[str]:
    """Jargon is any word of the prose that is neither in the word list nor a listed chat form."""
    language = editor.rulebook.language
    prose = (
        " ".join(editor.protector.hide(block.text) for block in Document(text, "auto").blocks)
        for text in texts
    )
    spread = Counter(word for text in prose for word in set(WORD.findall(text.lower())))
    odd = (word for word, _ in spread.most_common() if word not in language.speller.words)
    jargon = set(islice((word for word in odd if not language.noise.is_sign(word)), COMMONEST))
    return Counter(
        f"{word} -> {edit.new.strip()[:20]}"
        for result in editor.edit_many(texts)
        for edit in result.edits
        for word in jargon.intersection(WORD.findall(edit.old.lower()))
        if word not in edit.new.lower()
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("domains", type=Path, help="the folder with cars.jsonl and the others")
    folder = parser.parse_args().domains
    corpora = {name: read_field(folder / f"{name}.jsonl") for name in DOMAINS}
    every = [text for texts in corpora.values() for text in texts]
    for name, texts in (corpora | {"all, repeated": [*islice(cycle(every), LARGE)]}).items():
        with TemporaryDirectory() as scratch:
            project, start = Project(Path(scratch, "preedit.yaml")), time.process_time()
            site = learn_site(Pipeline(), (Post(it, "", "auto", "text") for it in texts), project)
            seconds = time.process_time() - start
            print(f"{name}: {site.posts:,} posts, {len(site.words)} words, {seconds:.1f} s of CPU")
            if name in DOMAINS:
                print("  changed:", dict(changed_jargon(Editor(profile=project.path), texts)))


if __name__ == "__main__":
    main()
