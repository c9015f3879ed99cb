"""Makes a collection from a file of posts, and adds people to it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from random import Random

from preedit.io.records.model import TEXT_FIELD
from preedit.io.records.posts import Paths, Reading
from preedit.io.records.read import Input
from preedit.study.labels import load_labels
from preedit.study.model import MAX_TEXT_LENGTH, StudyError
from preedit.study.posts import origin, post_rows
from preedit.study.references.model import MAX_POSTS, REVIEW, TRANSLATE, CollectionPlan
from preedit.study.references.spans import spans_to_keep
from preedit.study.references.store import FORMAT, Collection, insert_person
from preedit.study.roster import new_names
from preedit.study.store import check_is_free, insert_settings

Post = tuple[str, str, str]  # its name, text and address


def create_collection(
    folder: str | Path,
    posts: Paths,
    plan: CollectionPlan,
    *,
    reading: Reading | None = None,
    columns: Mapping[str, str] = {},
) -> Counter[str]:
    """What `preedit study collect` does. Counts the posts taken, and those left out by reason."""
    folder, sources = Path(folder), (reading or Reading()).inputs(posts)
    check_is_free(folder)
    plan = replace(plan, title=plan.title or folder.resolve().name)
    labels = load_labels(plan.labels, base=CollectionPlan.labels)
    drawn, counts = _distinct(_read(sources, columns))
    Random(plan.seed).shuffle(drawn)
    drawn = drawn[: plan.items]
    if not drawn:
        raise StudyError(f"{origin(sources)}: there is no post to translate")
    if len(drawn) > MAX_POSTS:
        raise StudyError(f"a collection may have {MAX_POSTS:,} posts at most. Pass --items.")
    folder.mkdir(parents=True, exist_ok=True)
    with FORMAT.create(folder / Collection.FILE_NAME) as database:
        insert_settings(database, {"file": origin(sources)}, plan=asdict(plan), labels=labels)
        database.executemany("INSERT INTO posts VALUES (NULL, ?, ?, ?)", drawn)
        roles = {TRANSLATE: plan.translators, REVIEW: plan.reviewers or plan.translators}
        for name in dict.fromkeys([*plan.translators, *plan.reviewers]):
            insert_person(database, name, [stage for stage in roles if name in roles[stage]])
    return Counter(taken=len(drawn), **counts)


def _read(sources: Sequence[Input], columns: Mapping[str, str]) -> Iterator[Post]:
    by_line = [replace(source, by_line=source.format == "text") for source in sources]
    for number, row in enumerate(post_rows(by_line, ["id", "url"], columns), start=1):
        url = row.cells["url"].strip()
        is_link = re.match(r"https?://", url, re.I)  # any other kind could run in the page
        yield row.name("id") or str(number), row.cells[TEXT_FIELD], url if is_link else ""


def _distinct(posts: Iterator[Post]) -> tuple[list[Post], Counter[str]]:
    """A repost under another handle is a repeat, or it could land in both train and test."""
    kept: dict[str, Post] = {}
    counts: Counter[str] = Counter()
    for name, text, url in posts:
        text = text.strip().replace("\r\n", "\n")
        if len(text) > MAX_TEXT_LENGTH:
            counts["too long"] += 1
        elif not (words := _words(text)):
            counts["without words"] += 1
        elif words in kept:
            counts["repeated"] += 1
        else:
            kept[words] = name, text, url
    return list(kept.values()), counts


def _words(text: str) -> str:
    text = re.sub(r"^RT(?= @)", "", text)
    for span in sorted(spans_to_keep(text), key=len, reverse=True):
        text = text.replace(span, " ")
    return " ".join(re.findall(r"[^\s\x21-\x2f\x3a-\x40]+", text.casefold())) * any(
        map(str.isalpha, text)
    )


def add_people(
    collection: Collection, given: Sequence[str], stages: Sequence[str] = ()
) -> list[str]:
    """Without `stages` they translate, and also review if every translator does."""
    stages = stages or ([TRANSLATE] if collection.plan.reviewers else [TRANSLATE, REVIEW])
    with collection.transaction(writes=True) as database:
        names = new_names(database, given)
        for name in names:
            insert_person(database, name, stages)
    return names


def replace_person(collection: Collection, leaving: str, name: str) -> str:
    """The new person gets the same roles and the unsubmitted posts, drafts included."""
    old = collection.rater_named(leaving)
    stages = collection.stages(old)[1]
    with collection.transaction(writes=True) as database:
        name = new_names(database, [name])[0]
        database.execute("UPDATE raters SET is_replaced = 1 WHERE id = ?", [old.id])
        database.execute(
            "UPDATE entries SET rater = ? WHERE rater = ? AND state = 'open'",
            [insert_person(database, name, stages), old.id],
        )
    return name
