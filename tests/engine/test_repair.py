import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Um, it works.", "It works."),
        ("um, it works.", "it works."),
        ("Um... it works.", "It works."),
        ("It um works.", "It works."),
        ("It works, um.", "It works."),
        ("Yes, um, it works.", "Yes, it works."),
        ("It works (um) now.", "It works now."),
        ("It works (um, mostly).", "It works (mostly)."),
        ("Um iPhones work.", "iPhones work."),
        ('It says "um" here.', 'It says "um" here.'),
        ('It says "go um" here.', 'It says "go" here.'),
        ('It says "um go" here.', 'It says "go" here.'),
        ("an um pear", "a pear"),
        ("Yes. Um. It works.", "Yes. It works."),
        ("Um. It works.", "It works."),
        ("Um.", "Um."),
        ("Yes.\nUm.\nIt works.", "Yes.\nUm.\nIt works."),
        ("it works\num\nand so on", "it works\num\nand so on"),
        ("  Um it works  ", "  It works  "),
    ],
)
def test_deleting(editor_with, text, expected):
    assert editor_with('match x:"um" delete x').edit(text).text == expected


@pytest.mark.parametrize(
    ("table", "text", "expected"),
    [
        (
            {"afaik": "as far as I know"},
            "AFAIK yes, AFAIK.",
            "As far as I know yes, as far as I know.",
        ),
        ({"thx": "thanks"}, "THX FOR THE HELP", "THANKS FOR THE HELP"),
        ({"i": "I"}, "i'm here, i think", "I'm here, I think"),
        ({"dns": "DNS"}, "Dns is dns", "DNS is DNS"),
        ({"bug": "error"}, "A bug is a bug.", "An error is an error."),
        ({"error": "user fault"}, "It is an error.", "It is a user fault."),
        ({"min": "hour"}, "in a min", "in an hour"),
        ({"bug": "SQL fault"}, "It is a bug.", "It is a bug."),
        ({"bug": "error"}, "The plan A bug is back.", "The plan A error is back."),
        ({"is": "will"}, "It isn't here.", "It will not here."),
        ({"am": "will"}, "I'm here.", "I will here."),
        ({"not": "never"}, "I can't and won't.", "I can never and will never."),
        ({"u": "you"}, "u're here", "you're here"),
        ({"not": ""}, "I won't go.", "I will go."),
        ({"it": ""}, "So it's here.", "So it's here."),
    ],
)
def test_replacing(editor_with, table, text, expected):
    assert editor_with(table).edit(text).text == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The disk is full.", "Sadly the disk is full."),
        ("I left.", "Sadly I left."),
        ("DNS is down.", "Sadly DNS is down."),
        ("Priya left.", "Sadly Priya left."),
        ("it broke", "sadly it broke"),
        ("**It** broke", "**Sadly it** broke"),
    ],
)
def test_inserting_at_the_start(editor_with, text, expected):
    editor = editor_with('match ^ x:!"sadly" insert "sadly" before x')
    assert editor.edit(text).text == expected
