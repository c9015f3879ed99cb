"""The index and the hopeful match only save time: random rules do the same without them."""

import gc
import random

import pytest

from preedit import Editor
from preedit.dsl.rulebook import Rulebook
from preedit.dsl.yamlfile import Source, parse_yaml
from preedit.engine.compiled import CompiledRule
from preedit.engine.ruleset import RuleSet
from preedit.lang.language import load_language
from preedit.lang.parser import parse
from preedit.lang.sentence import Sentence

TEXTS = [
    "I can't see a dog, but the dog saw me.",
    '@ann (the "Dog") is not a dog',
    "See the the cat... it's not here!",
    "dog",
]
TOKENS = [
    *['"dog"', '"the"', '"not"', '"a dog"', '"can\'t"', '","', '"Dog"', "_", "~see", "~be", "NOUN"],
    *["VERB", "/d.*/", "[case=lower]", "[kind=punct]", "[in=quotes]", "[space=before]", "[text=I]"],
    *["[form=NN]", "@determiners"],
]


def pattern(rng, depth=2):
    def inner():
        return pattern(rng, depth - 1)

    if not depth or rng.random() < 0.35:
        return rng.choice(TOKENS)
    return rng.choice(
        [
            lambda: f"({inner()} {inner()})",
            lambda: f"({inner()} | {inner()})",
            lambda: f"({inner()} & {inner()})",
            lambda: f"(!({inner()}))",
            lambda: f"(({inner()}){rng.choice(['?', '*', '+', '{2}'])})",
            lambda: f"({inner()} ... {inner()})",
            lambda: f"(z:({inner()}))",
        ]
    )()


def condition(rng, depth=2):
    if depth and rng.random() < 0.5:
        a, b = condition(rng, depth - 1), condition(rng, depth - 1)
        return rng.choice([f"({a} and {b})", f"({a} or {b})", f"not ({a})"])
    subject = rng.choice(["x", "x", "y", "sentence", "before(x)", "after(y)", "subtree(x)"])
    verb = rng.choice(["is", "follows", "precedes", "contains", "contains", "-_->", "<-_-"])
    if rng.random() < 0.1:
        return rng.choice([f"words({subject}) > 1", "x < y", "question(x)", "negated(x)"])
    return f"{subject} {verb} {rng.choice(['', '', 'y:'])}({pattern(rng, 1)})"


def rule_file(seed, count):
    rng = random.Random(seed)
    return "".join(
        f"""
- {{id: r{number}, about: x, phenomenon: x, examples: {{a: b}}, keeps: [c], rewrite: "{logic}"}}"""
        for number in range(count)
        for logic in [
            (
                f"match {rng.choice(['', '', '^', pattern(rng)])} x:({pattern(rng)}) "
                f"(y:({pattern(rng, 1)}))? {rng.choice(['', '', '$', '=x'])} "
                f'where {condition(rng)} replace x with "new" insert "old" after y'
            ).replace('"', '\\"')
        ]
    )


@pytest.mark.parametrize("seed", range(3))
def test_random_rules_match_the_same_with_every_position_tried(seed):
    language = load_language("en")
    book = Rulebook(language, [parse_yaml(Source("random", rule_file(seed, 150)))])
    parsed = [Sentence(text, language) for text in TEXTS]
    parse(parsed)
    fired = 0
    for rule in map(CompiledRule, book.own.values()):
        outcomes = RuleSet([rule], language).step([Sentence(text, language) for text in TEXTS])
        for sentence, outcome in zip(parsed, outcomes, strict=True):
            everywhere = rule.alternatives[0].rewrites(
                sentence, [*range(len(sentence))], only_first=False
            )
            assert bool(outcome) == bool(everywhere), rule.rule.rewrite.text()
            assert set(outcome) <= set(everywhere)
            fired += bool(outcome)
    assert fired > 40


def test_regexes_keep_their_meaning_among_many(editor_with):
    regexes = [r"/(x)(y)\2/", r"/(b)\1z/", "/qq|ww/i", "/(?x) k k/", "/a#|ll/"]
    regexes += [f"/zz{number}/" for number in range(120)]
    editor = editor_with(*(f'match x:{regex} replace x with "hit"' for regex in regexes))
    text = "it is xyy xyx bbz WW kk ll LL zz7 zz119 zz120"
    assert editor.edit(text).text == "it is hit xyx hit hit hit hit LL hit hit zz120"


def test_a_long_run_is_rewritten_whole(editor_with):
    editor = editor_with("match x:/[A-Z]/+ replace x with lower(x)")
    assert editor.edit("it is " + "B " * 400).text == "it is " + "b " * 400


def test_the_garbage_collector_stays_as_the_host_set_it(monkeypatch):
    for name in ("disable", "enable", "freeze", "set_threshold"):
        monkeypatch.delattr(gc, name)
    assert Editor().edit("It wouls be nice.").text == "It would be nice."
