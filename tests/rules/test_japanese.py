"""The rules of `simplify` and `ja`, run with the rest of the profile. Model-written sentences."""

import pytest


def rules_of(editor, post):
    return {rule for edit in editor.edit(post).edits for rule in edit.rules}


@pytest.mark.parametrize(
    "post",
    [
        "Get about 30 mpg on the highway.",
        "Hold 200 shares and sleeping well.",
        "Take metformin twice a day.",
        "Use this in the shower and love it.",
        "Wake up with a headache most mornings.",
        "Don't use it much.",
        "Come in a nice box.",
        "Set the alarm and it never rang.",
        "Dang it, the shop is shut.",
        "Go Lakers!",
        "Sleep well.",
        "Keep smiling,",
        "Call volume picking up.",
        "Check engine light came on.",
        "Press release is out.",
        "Clean rooms, fair prices.",
        "Next stop 15 dollars.",
        "Figure 2 shows the pump.",
    ],
)
def test_no_please_where_nobody_is_asked(ja, post):
    assert "add-please" not in rules_of(ja, post)


@pytest.mark.parametrize(
    "post",
    [
        "Check your tyre pressure.",
        "Tighten the bolts by hand.",
        "Don't buy this model.",
        "Before you start, make a backup.",
        "Tell me which version that is.",
    ],
)
def test_please_where_the_reader_is_asked(ja, post):
    assert "add-please" in rules_of(ja, post)


@pytest.mark.parametrize(
    "post",
    [
        "I wish the box had a lid on top so the cards would stay dry.",
        "The trick is to change your query so it doesn't return the old rows.",
        "We turned the cot around so it faced the window.",
        "I keep the pills in the fridge, so they last longer.",
        "She wrote the dose on the box so I didn't forget it.",
    ],
)
def test_no_split_at_a_so_of_purpose(ja, post):
    assert "split-so" not in rules_of(ja, post)


@pytest.mark.parametrize(
    "post",
    [
        "I hate that she has to take these pills.",
        "Too bad you have to sell it.",
        "All you have to do is wait.",
        "You have to be joking.",
        "Sometimes I have to turn the key twice.",
        "You can't use any old charger.",
        "The seats are not comfortable.",
        "I'm not sure it helps.",
        "The water is not clear.",
        "She is going to school by bus.",
    ],
)
def test_the_sense_of_a_modal_or_a_negation_is_kept(ja, post):
    assert ja.edit(post).text == post
