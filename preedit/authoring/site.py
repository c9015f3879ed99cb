"""Learns from a site's posts which words are its own, and which community packs fit."""

import random
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from preedit.authoring.audit import changes_words
from preedit.authoring.project import Project
from preedit.editor import Editor
from preedit.errors import PostError, PreeditError
from preedit.io.records.posts import Post
from preedit.markup.document import Document
from preedit.markup.spans import Protector
from preedit.pipeline import Pipeline

MOST_POSTS_EDITED = 2000
_PACK = "pack-"
_WORD = re.compile(r"(?<![\w'’])[^\W\d_][^\W_]+(?![\w'’])")
# After a word in lower case, so neither the start of a sentence nor shouting explains a capital.
_IN_SENTENCE = re.compile(r"(?<=[a-z],| [a-z]|[a-z]{2}) ([^\W\d_][^\W_]+)(?![\w/@-]|\.\w)")
_LETTERS = re.compile(r"[^\W\d_]{2,}")
# A word of so many posts is the site's own: three, or in a large corpus one in 2,000.
_MANY, _MANY_IN = 3, 2000
_TELLING_LENGTH = 5  # any shorter string is one slip from some word
_LEAST_PACK_WORDS, _LEAST_PACK_SHARE = 4, 0.01


@dataclass
class Usage:
    """In how many posts each word, in lower case, stands."""

    posts: int = 0
    in_prose: Counter[str] = field(default_factory=Counter)
    in_code: Counter[str] = field(default_factory=Counter)  # or in links and identifiers
    as_typed: Counter[str] = field(default_factory=Counter)  # in mid-sentence, with its capitals

    def add(self, text: str, markup: str, protector: Protector) -> None:
        shown = "\n".join(block.text for block in Document(text, markup).blocks)
        prose = protector.hide(shown).lower()
        words = _WORD.findall(prose)
        self.posts += 1
        self.in_prose.update({*words})
        self.as_typed.update({*_IN_SENTENCE.findall(shown)})
        if (source := text.lower()) != prose:
            everywhere = Counter(_LETTERS.findall(source))
            self.in_code.update((everywhere - Counter(_LETTERS.findall(prose))).keys())


@dataclass(frozen=True)
class Site:
    """What `learn_site` found."""

    posts: int
    words: list[str]  # commonest first
    packs: dict[str, list[str]]  # those that seem to fit, each with the words that say so
    changes: list[tuple[str, str, int]]  # the word changes that remain, commonest first
    posts_edited: int  # a sample, in a large corpus
    failures: list[str]


def learn_site(pipeline: Pipeline, posts: Iterable[Post], project: Project) -> Site:
    """Writes the words into the project, where they replace those that were learned before."""
    chosen = (*project.listed("words"), *project.listed("not_words"), *project.spellings())
    editor = replace(pipeline, profile="standard").editor
    usage, failures = Usage(), []
    sample: list[Post] = []
    chance = random.Random(0)
    for post in posts:
        try:
            usage.add(post.text, pipeline.markup or post.markup, editor.protector)
        except PostError as error:
            failures.append(f"{post.place}: {error}")
            continue
        if len(sample) < MOST_POSTS_EDITED:
            sample.append(post)
        elif (slot := chance.randrange(usage.posts)) < MOST_POSTS_EDITED:
            sample[slot] = post
    if not usage.posts:
        raise PreeditError("there are no posts to learn from")
    words = _own_words(usage, editor, {word.lower() for word in chosen})
    project.learn(words)
    tuned = replace(pipeline, profile=project.path).editor
    changes: Counter[tuple[str, str]] = Counter()
    markup = pipeline.markup or sample[0].markup
    for outcome in tuned.try_many((post.text for post in sample), markup=markup):
        for edit in () if isinstance(outcome, PostError) else outcome.edits:
            if changes_words(edit) and edit.old:
                changes[_bare(edit.old), _bare(edit.new)] += 1
    remaining = [(old, new, count) for (old, new), count in changes.most_common()]
    return Site(usage.posts, words, _fitting_packs(usage, tuned), remaining, len(sample), failures)


def _bare(text: str) -> str:
    return " ".join(text.lower().strip(" .,?!").split())


def _own_words(usage: Usage, editor: Editor, chosen: set[str]) -> list[str]:
    language = editor.rulebook.language
    spelt_out, many = _spelt_out(editor), max(_MANY, usage.posts // _MANY_IN)
    spellings: dict[str, Counter[str]] = {}
    for spelling, count in usage.as_typed.items():
        spellings.setdefault(spelling.lower(), Counter())[spelling] = count
    learned = []
    for word, posts in usage.in_prose.most_common():
        typed = spellings.get(word, Counter())
        as_name, in_code = typed.total() - typed[word], usage.in_code[word]
        usual = typed.most_common(1)[0][0] if as_name >= max(typed[word], 2) else word
        if word in language.speller.words:  # only shouting could change it
            is_own = usual.isupper() and as_name >= max(many, 2 * typed[word])
            is_own = is_own and word not in spelt_out
        elif word in spelt_out:  # "thx" is frequent and "IMO" has capitals, so only code counts
            is_own, usual = len(word) > 2 and in_code >= max(2 * posts, many), word
        else:
            is_named = bool(in_code or as_name)
            # A rare name that always has its capital is safe as it is.
            is_own = posts >= many or (is_named and typed[word] * _MANY >= many)
            is_own = is_own and not _is_typo(word, usage, editor, is_named)
        if is_own and word not in chosen:
            learned.append(usual)
    return learned


def _spelt_out(editor: Editor) -> set[str]:
    """The words for which some rule, on or off, has another word."""
    rules = editor.rulebook.rules.values()
    tables = [case.words for rule in rules for case in rule.cases]
    tables += {id(it): it for rule in rules for it in rule.scope.lists.values()}.values()
    return {
        old
        for table in tables
        for phrases in table.by_first.values()
        for phrase in phrases
        if (old := "".join(phrase.tokens).lower()) != (phrase.replacement or old).lower()
    }


def _is_typo(word: str, usage: Usage, editor: Editor, is_named: bool) -> bool:
    """However frequent: the site also writes the right word, or nothing shows that it is a name."""
    speller = editor.rulebook.language.speller
    uses, sure = usage.in_prose, speller.correction(word)
    meant = sure or speller.unstretched(word) or speller.guess(word)
    if is_named:
        return bool(meant and uses[meant] > uses[word])
    nearest = meant or (len(word) >= _TELLING_LENGTH and speller.suggestion(word))
    return bool(sure or (nearest and uses[nearest] > uses[word]))


def _fitting_packs(usage: Usage, editor: Editor) -> dict[str, list[str]]:
    packs = {}
    for rule in editor.rulebook.rules.values():
        if rule.id.startswith(_PACK) and rule.id not in editor.enabled:
            entries = (entry for case in rule.cases for entry in case.words.entries)
            used = +Counter({it: usage.in_prose[it] - usage.in_code[it] for it in entries})
            if len(used) >= _LEAST_PACK_WORDS and used.total() >= _LEAST_PACK_SHARE * usage.posts:
                packs[rule.id] = [word for word, _ in used.most_common()]
    return packs
