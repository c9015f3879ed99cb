import json

import pytest

from preedit import Editor, RuleFileError
from preedit.translate import Translator
from preedit.translate.engine import Engine

STANDARD = Editor()
NOISY = "OMG this is SO coooool!!! u wanna see my f*cking car"


@pytest.mark.parametrize(
    "post",
    [
        "# My trip to the coast",
        "- I tried a cable\n- I tried a port",
        "I think that the cable which came with the printer is much too\nshort for it.",
        "It works.\n\nBest regards,\nAnn",
        "It works.\n\nSent from my phone",
        "I ran this\n\n```\nls\n```\n\nand it failed.",
        "I ran this:\n$ ls -l\nand it failed.",
        "Mayor opens new bridge",
        "Do you guys want it?",
        "I can’t, we won’t, it isn’t, they didn’t, and that ain’t all.",
        "My mom is traveling, fueling rumors about my favorite neighbor.",
        "Wish me luck!",
        "I used a different code that's similar.",
        "We use gradle, ccache and a slerp, then relogin.",
        "The backface that scripters see is unpatched and weaponised.",
        "I prefer ncurses and a foreach loop.",
        "You solved it:)",
        "I saw his header off the corner kick.",
        "I think it would be worth it just to see.",
        "I said yeah no that's fine.",
        "I avoid spamish words.",
        "We run xinput and a frobnicator, and the lens was unpatchable.",
        "Add 2 tbsp. oil, and take 10 mg. daily with the temp. set low.",
        "The bund. was closed, incl. the dept. store.",
        "It was late and me and John were out.",
        "I win over 9000!!1!",
        "<p>a) I dispose it.</p>",
        "Apples, pears, etc. are fine.",
        "You can use AND, OR and XOR here.",
        "Run it with --input file.dae now.",
        "It is a <a href='x'>.NET</a> tool.",
    ],
)
def test_what_is_right_stays(post):
    assert STANDARD.edit(post).text == post


@pytest.mark.parametrize(
    ("post", "expected"),
    [
        ("Can't find my keys anywhere.", "I can't find my keys anywhere."),
        ("i waited 3hrs for it", "I waited 3 hours for it."),
        ("WHY IS MY USB HUB SO SLOW", "Why is my USB hub so slow?"),
        ("i went w/ my dad n i loved it", "I went with my dad, and I loved it."),
        ("im a 17yo lookin 4 a job", "I'm a 17 year old looking for a job."),
        ("hmu if ur intrested", "Hit me up if you're interested."),
        ("it wont start what should i do", "It won't start, what should I do?"),
        ("thx u r teh bestt", "Thanks, you are the best."),
        ("whats the gap btwn them", "What's the gap between them?"),
        ("i need a job any suggestions", "I need a job, any suggestions?"),
        ("i was talkin to my frend", "I was talking to my friend."),
    ],
)
def test_rules_build_on_each_other(post, expected):
    assert STANDARD.edit(post).text == expected


def test_no_misspelling_in_the_lists_matches_a_right_contraction():
    """A key with a clitic matches by its parts, so "cann't" would match "can’t" too."""
    hosts = "ca wo do does did is are was were has have had could would should ai"
    for host in hosts.split():
        post = f"They {host}n’t."
        assert "’" in STANDARD.edit(post).text


def test_a_users_term_is_not_corrected():
    assert Editor(protect="somthing").edit("We ship somthing today.").edits == ()


def test_the_first_suggestion_damages_what_the_default_keeps():
    post = "We use kubectl and a lerp and the navmesh, al dente, on the timmen."
    assert STANDARD.edit(post).text == post
    assert Editor(profile="jachmann").edit(post).text != post


@pytest.mark.parametrize(
    ("profile", "expected"),
    [
        ("standard", "Oh my God, this is so cool! You want to see my f*cking car."),
        ("rocs-mt", "Oh my God, this is so cool! You want to see my fucking car."),
        ("footweets", "Oh my God this is SO coooool!!! you want to see my fucking car"),
        ("mmtc", "OMG this is SO coooool!!! you want to see my fucking car"),
        ("pfsmb", NOISY),
    ],
)
def test_guidelines_decide_what_is_normalised(profile, expected):
    assert Editor(profile=profile).edit(NOISY).text == expected


def test_the_speller_leaves_stretched_words_to_their_own_rule():
    assert (
        Editor(profile="footweets").edit("lol ur sooo reaaally late").text.count("ooo reaaa") == 1
    )


def test_a_protected_span_cannot_be_normalised(write):
    with pytest.raises(RuleFileError, match="copy or transfer"):
        Editor(profile=write("p.yaml", "guidelines: {url: normalise}"))


class Recorder(Engine):
    signature = "recorder"

    def __init__(self):
        self.seen = []

    def translate(self, texts):
        self.seen += texts
        return iter([{"world cup": "Welt Pokal"}.get(text, text.upper()) for text in texts])


def test_what_is_copied_never_reaches_the_engine():
    engine = Recorder()
    translator = Translator(
        engine, target="de", cache=False, copied=STANDARD.detecting(["elongation"])
    )
    assert translator.translate("that is coooool stuff") == "THAT IS coooool STUFF"
    assert engine.seen == ["that is X1 stuff"]


@pytest.mark.parametrize(
    ("action", "expected"),
    [("copy", "GO #worldcup #WorldCup #xqz7"), ("transfer", "GO #WeltPokal #WeltPokal #xqz7")],
)
def test_a_transferred_hashtag_is_split_translated_and_joined(action, expected):
    translator = Translator(Recorder(), target="de", cache=False, guidelines={"hashtag": action})
    assert translator.translate("go #worldcup #WorldCup #xqz7") == expected


def test_stats_count_phenomena_and_unknown_words(preedit):
    posts = f"{NOISY}\nThe zorblax is at http://x.org #tag, like any zorblax.\n"
    found = json.loads(preedit("stats", "--lines", "--json", stdin=posts).out)
    counts = {name: it["count"] for name, it in found["phenomena"].items()}
    assert (found["posts"], len(counts), found["unknown_words"]) == (2, 12, {"zorblax": 2})
    assert [counts[name] for name in ("elongation", "url", "hashtag", "censored-profanity")] == [
        1
    ] * 4
