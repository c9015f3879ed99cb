"""Each construct of the rule language, through the editor."""

import pytest

from preedit import Editor, PostError
from preedit.lang import parser


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        ('x:"do not"', "I don't, I do not.", "I Z, I Z."),
        ('x:"don\'t"', "I don’t, I do not.", "I Z, I do not."),
        ('x:"IT"', "it is IT", "it is Z"),
        ("x:~see", "I saw a saw and see it", "I Z a saw and Z it"),
        ("x:VBZ", "It works well", "It Z well"),
        ("x:ADJ & !JJR", "a big and faster car", "a Z and faster car"),
        ("x:@pets", "a cat and a guinea pig", "a Z and a Z"),
        ("x:/colou?r/", "colour colors color", "Z colors Z"),
        ("x:/red/i", "so RED", "so Z"),
        ('"a" x:_ "c"', "a b c", "a Z c"),
        ('x:("b" "c"?) "d"', "b d b c d", "Z d Z d"),
        ('"a" x:"b"+', "a b b b c", "a Z c"),
        ('"a" x:"b"{2,3} "c"', "a b c a b b c", "a b c a Z c"),
        ('"a" x:("b" "c")* "d"', "a b c b c d", "a Z d"),
        ('x:("a" ... "c")', "a b c d c", "Z d c"),
        ('^ x:"a"', "(a b a)", "(Z b a)"),
        ('x:"a" $', "a b a!", "a b Z!"),
        ("w:[kind=word] x:=w", "the the end", "the Z end"),
        ("x:[kind=number]", "take 12 now", "take Z now"),
        ("x:[dep=dobj, tag=NNS]", "I like dogs", "I like Z"),
        ('x:"b" & [in=quotes|brackets]', 'b "b" (b)', 'b "Z" (Z)'),
        ('x:"b" & [in!=link]', "b [b](c)", "Z [b](c)"),
        ("x:[form=VBD]", "it went up", "it Z up"),
        ('x:"," & [space!=after] _', "a, b,c", "a, b Z c"),
    ],
)
def test_patterns(editor_with, pattern, text, expected):
    editor = editor_with(
        f'match {pattern} replace x with upper("z")', lists={"pets": ["cat", "guinea pig"]}
    )
    assert editor.edit(text).text == expected


@pytest.mark.parametrize(
    ("guard", "fires"),
    [
        ('where v -nsubj-> "dog"', True),
        ('where v -nsubj|dobj-> n:_ and n -det-> "a"', True),
        ("where v -dative-> _", False),
        ("unless v -neg-> _", True),
        ("unless v -dobj-> _", False),
        ("where v -dobj-> o:_ and o <-dobj- v and v < o", True),
        ("where v -dobj-> o:_ and o < v", False),
        ('where v -+-> "red" and not v --> "red"', True),
        ('where v -dobj-> o:_ and subtree(o) contains "a" "red"', True),
        ('where v follows "the" _ and v precedes "a"', True),
        ('where before(v) contains "ball"', False),
        ('where after(v) contains b:"ball" and words(between(v, b)) == 2', True),
        ("where words(sentence) >= 7", False),
        ("where v is not VBZ and (v is NOUN or v is VERB)", True),
        ("where has_subject(v) and not negated(v)", True),
    ],
)
def test_conditions(editor_with, guard, fires):
    editor = editor_with(f'match v:"chased" {guard} replace v with "ate"')
    assert bool(editor.edit("The dog chased a red ball.").edits) == fires


def test_definitions_can_stand_inside_a_rule(editor_with):
    editor = editor_with("""
        define colour = "red" | "blue"
        define coloured(n) = n follows colour   # a comment
        match  n:"ball"
        where  coloured(n)
        replace n with "globe"
    """)
    assert editor.edit("a ball, a blue ball").text == "a ball, a blue globe"


@pytest.mark.parametrize(
    ("logic", "text", "expected"),
    [
        ('match v:~utilize replace v with "use" like v', "She utilized it.", "She used it."),
        ('match v:~utilize replace v with "set up" like v', "She utilizes it.", "She sets up it."),
        ('match "did" v:VBD|"did" v:"went" replace v with v as VB', "I did went.", "I did go."),
        ('match v:"seemed" replace v with "be" like v', "It seemed so.", "It seemed so."),
        ('match a:"red" b:"big" replace a with b replace b with a', "Red big car", "Big red car"),
        ("match w:@pets replace w with @pets[w]", "A Cat ran.", "A Feline ran."),
        ('match w:"dns" replace w with upper(w)', "the dns", "the DNS"),
        ('match _ w:"so" split before w', "it broke, so I left", "it broke. So I left"),
        ('match w:"yes" [kind=word] insert "," after w', "yes I do", "yes, I do"),
    ],
)
def test_actions(editor_with, logic, text, expected):
    assert editor_with(logic, lists={"pets": {"cat": "feline"}}).edit(text).text == expected


def test_the_edits_of_one_match_are_atomic(editor_with):
    editor = editor_with('match a:"see" b:_ "now" replace a with "open" delete b')
    assert editor.edit("see `code` now").text == "see `code` now"
    assert editor.edit("see this now").text == "open now"


def test_the_longest_match_wins_and_then_the_first_rule(editor_with):
    editor = editor_with({"new": "fresh", "car": "auto"}, {"new york": "NYC", "car": "wagon"})
    assert editor.edit("new york has new car parks").text == "NYC has fresh auto parks"


def test_yaml_words_are_not_booleans_or_numbers(write):
    rule = "- {id: a, about: a, phenomenon: a, swap: {no: nay, on: upon, 2: two}, examples: {a: b}}"
    assert Editor(rules=write("a.yaml", rule), only="a").edit("no 2 on").text == "nay two upon"


def test_a_sentence_is_parsed_only_if_a_rule_could_fire(ja, monkeypatch):
    parsed = []
    real = parser._Pipeline.parse

    def spy(self, sentences):
        parsed.extend(sentence.text.strip() for sentence in sentences)
        real(self, sentences)

    monkeypatch.setattr(parser._Pipeline, "parse", spy)
    ja.edit("Thx for that. It is slow but stable. You don't have to pay. She has to go.")
    assert parsed == ["She has to go."]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (({"cat": "dog"}, {"dog": "cat"}), "undo each other.*r0, r1"),
        (({"cat": "cat and cat"},), "longer.*r0"),
        (('match c:"cat" insert "big" before c',), "passes.*r0"),
        (('match c:"cat" (_*)* "," "zzz"|c:"cat" (_*)* "." "." delete c',), "r0.*too many steps"),
        (("match c:/(a|aa|aaa)+(?<!a)/ delete c",), "r0.*too many steps"),
    ],
)
def test_a_runaway_rule_is_stopped_and_named(editor_with, rules, message):
    with pytest.raises(PostError, match=message):
        editor_with(*rules).edit("cat " + "word " * 30 + "a" * 55 + ".")
