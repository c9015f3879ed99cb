import pytest

from preedit import Editor
from preedit.lang.language import load_language

NOISE = load_language("en").noise
BOLD = """
    - id: bold
      about: A test.
      phenomenon: abbreviation
      swap: {zork: thing}
      guards: where noise >= noisy
      examples: {plz help ur zork: plz help ur thing}"""


def test_noise_rises_with_the_signs_of_haste():
    posts = [
        "I hear that the AWS region opened in May, and Dr Shud runs it.",
        "the new region opened in may and i like it",
        "plz tell me wht u think abt it",
    ]
    careful, hasty, noisy = (NOISE.of_blocks([post])[0] for post in posts)
    assert careful == 0 < hasty < 22 < noisy


def test_a_shouted_paragraph_is_noisy_in_a_careful_post():
    blocks = ["It is a fine car. " * 40, "WHY IS IT SO HARD TO GET A REFUND FROM YOU"]
    careful, shouted = NOISE.of_blocks(blocks)
    assert careful < 22 < shouted


def test_edits_do_not_lower_the_noise_that_later_rules_see(write):
    editor = Editor(rules=write("bold.yaml", BOLD))
    assert editor.edit("plz plz zork thx").text == "Please please thing thanks."
    assert editor.edit("Please zork, thanks.").edits == ()


@pytest.mark.parametrize(("least", "expected"), [(22, "The zork."), (0, "The thing.")])
def test_a_profile_sets_how_bold_rules_are(write, least, expected):
    write("bold.yaml", BOLD)
    profile = write("p.yaml", f"{{rules: [bold.yaml], settings: {{noisy: {least}}}}}")
    assert Editor(profile=profile).edit("The zork.").text == expected
