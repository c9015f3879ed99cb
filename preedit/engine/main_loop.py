"""Takes posts through the whole flow: read, protect, run the rules, splice, verify."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from preedit.edits import Edit, Result, replay
from preedit.engine.context import Prose, prose_of
from preedit.engine.passes import Tracer, settle
from preedit.engine.ruleset import RuleSet
from preedit.errors import PostError
from preedit.markup.document import MAX_POST_LENGTH, Document
from preedit.markup.spans import Protector

_MAX_ROUNDS = 20
_MAX_REREADS = 40


@dataclass
class _Post:
    number: int
    document: Document
    result: Result
    prose: Sequence[Prose] = ()


def check_length(post: str) -> None:
    """A file's byte order mark and its last line end do not count, nor does what editing adds."""
    if len(post.removeprefix("\ufeff").removesuffix("\n").removesuffix("\r")) > MAX_POST_LENGTH:
        raise PostError(f"the post is longer than the limit of {MAX_POST_LENGTH:,} characters")


def edit_posts(
    texts: Sequence[str],
    rules: RuleSet,
    protector: Protector,
    markup: str,
    trace: Tracer | None = None,
) -> list[Result | PostError]:
    """An edited post is read again until nothing changes, so a second run has nothing to do."""
    outcomes: list[Result | PostError] = [Result(text, text) for text in texts]
    posts = []
    for number, text in enumerate(texts):
        try:
            check_length(text)
            posts.append(_Post(number, Document(text, markup), Result(text, text)))
        except PostError as error:
            outcomes[number] = error
    hide = cache(protector.hide)
    settled: dict[Prose, Result | PostError] = {}
    for _ in range(_MAX_ROUNDS):
        for post in posts:
            post.prose = prose_of(post.document, hide, rules.language, post.prose)
        work = [p for p in posts if not rules.is_foreign(" ".join(b.text for b in p.prose))]
        fresh = settle(
            (b for post in work for b in post.prose if b not in settled),
            rules,
            trace,
            protector.own_words,
        )
        settled |= fresh
        for block, outcome in fresh.items():
            if isinstance(outcome, Result):  # what has settled needs no second look
                settled.setdefault(
                    block._replace(text=outcome.text), Result(outcome.text, outcome.text)
                )
        posts = []
        for post in work:
            try:
                if _splice(post, [settled[block] for block in post.prose], markup):
                    outcomes[post.number] = post.result
                    posts.append(post)
            except PostError as error:
                outcomes[post.number] = error
        if not posts:
            break
    for post in posts:
        names = sorted({rule for edit in post.result.edits for rule in edit.rules})
        outcomes[post.number] = PostError(f"these rules never settle: {', '.join(names)}")
    return outcomes


def _splice(post: _Post, outcomes: list[Result | PostError], markup: str) -> bool:
    """Apply each block's edits, unless they change how the post's markup reads."""
    document = post.document
    groups = []
    for block, outcome in zip(document.blocks, outcomes, strict=True):
        if isinstance(outcome, PostError):
            raise outcome
        if outcome.edits:
            groups.append([document.place(block, edit) for edit in outcome.edits])
    if not groups:
        return False
    skeleton = document.skeleton()
    accepted: list[Edit] = []
    # Nearly always the first try succeeds; if not, halving finds the blocks at fault.
    pending = [groups]
    for _ in range(_MAX_REREADS):
        if not pending:
            break
        tried = pending.pop()
        edits = accepted + [edit for group in tried for edit in group]
        edited = Document(replay(document.source, edits), markup)
        if edited.skeleton() == skeleton:
            accepted, post.document = edits, edited
        elif len(tried) > 1:
            pending += [tried[len(tried) // 2 :], tried[: len(tried) // 2]]
    post.result = post.result.then(accepted)
    return bool(accepted)
