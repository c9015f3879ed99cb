import json

from hypothesis import given, settings
from hypothesis import strategies as st

from preedit.study.analysis import analyse
from preedit.study.model import CHOICES, SCALE
from preedit.study.ratings import Ratings, ratings_frame
from preedit.study.report import StudyReport

RATING = st.tuples(st.integers(0, 7), st.sampled_from("abc"), st.sampled_from([*CHOICES, *SCALE]))


def ratings_of(triples, title="t"):
    rows = [
        {"item": str(item), "rater": rater, "choice": choice, "is_planned": False}
        | {"rules": ["", "x", "x y"][item % 3], "post": str(item // 2), "gain_chrf": item - 3}
        | {"fluency_original": 3, "fluency_preedited": 4, "shown_first": "original"}
        for item, rater, choice in triples
    ]
    return Ratings(title, ratings_frame(rows))


@settings(max_examples=60)
@given(st.lists(RATING, min_size=1, max_size=25), st.booleans())
def test_any_ratings_however_sparse_give_a_whole_report(triples, excludes):
    excluded = [triples[0][1]] * excludes
    figures = analyse(ratings_of(triples).without_raters(excluded))
    json.dumps(figures, allow_nan=False)
    counted = [t for t in triples if t[2] in figures["ratings"] and t[1] not in excluded]
    assert sum(figures["ratings"].values()) == len(counted)
    assert sum(figures["majority"].values()) == len({item for item, _, _ in counted})
    assert "nan" not in StudyReport(figures).to_html() + StudyReport(figures).to_latex()


def test_latex_keeps_text_as_text():
    figures = analyse(ratings_of([(0, "a", "original")], title=r"50% \input{x} a_b & $c$"))
    assert r"50\% \textbackslash{}input\{x\} a\_b \& \$c\$" in StudyReport(figures).to_latex()


def test_pairs_of_raters_and_metrics_on_a_worked_example():
    choices = {"a": "ppoosp", "b": "pooosp"}
    words = {word[0]: word for word in SCALE}
    triples = [(n, rater, words[c]) for rater, row in choices.items() for n, c in enumerate(row)]
    figures = analyse(ratings_of(triples))
    (pair,) = figures["rater_pairs"]
    # They agree on 5 of 6, and would by chance on (3*2 + 2*3 + 1*1) / 36.
    assert round(pair["cohen_kappa"], 9) == round((30 - 13) / (36 - 13), 9)
    # Items 0, 2, 3 and 5 have winners; the metric's gains there are -3, -1, 0 and 2.
    (metric,) = figures["metrics"]
    assert (metric["agrees"], metric["disagrees"], metric["accuracy"]) == (2, 1, 2.5 / 4)
