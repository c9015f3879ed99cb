"""Files as people save them."""

import pytest

from preedit import PreeditError
from preedit.evaluate.corpus import Corpus
from preedit.evaluate.scoring import OutsideScorer, Sample

HEADER = "segment,mt,score\n"


def test_blank_lines_at_the_end_of_any_file_are_no_segments(write):
    references = [write(name, f"1\n\n2\n{end}") for name, end in (("b", "\n"), ("c", ""))]
    corpus = Corpus.read(write("a", "one\n\ntwo\n\n \n"), references)
    assert (corpus.sources, corpus.references) == (["one", "", "two"], [["1", "", "2"]] * 2)


def test_a_last_segment_is_kept_if_any_file_fills_it(write):
    assert Corpus.read(write("a", "one\n\n"), write("b", "1\n2\n")).references == [["1", "2"]]
    with pytest.raises(PreeditError, match=r"has 1 segments, but .* has 2"):
        Corpus.read("a", ["b", write("c", "1\n")])


def test_bare_carriage_returns_are_not_read_as_one_segment(write):
    with pytest.raises(PreeditError, match="bare CR"):
        Corpus.read(write("a", "one\rtwo\r"))


def test_post_ids_may_be_numbers_or_missing(write):
    ids = ["7", '" 7"', "null", "null"]
    path = write("a.jsonl", "".join(f'{{"text": "a", "id": {n}}}\n' for n in ids))
    assert Corpus.read(path, posts="id").post_ids == ["7", "7", 2, 3]


def score(path):
    return OutsideScorer(path, Corpus(["a"])).statistics([Sample(0, "a", "Grüße", "raw")])[0][0]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("s.csv", f"{HEADER}1,Gru\u0308ße,−0.25\n"),
        ("s.csv", "Segment;MT;Score\r\n1;Grüße;-０,２５\r\n"),
        ("s.jsonl", '{"raw": -0.25}'),
    ],
)
def test_scores_as_they_are_typed(write, name, content):
    assert score(write(name, content)) == -0.25


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("s.csv", f"{HEADER}1,Grüße,0,25\n", "s.csv:2: the row has 4 cells"),
        ("s.csv", "raw\n0,25\n", "s.csv:2: the row has 2 cells"),
        ("s.csv", f"{HEADER}0,Grüße,1\n", "from 1 to 1"),
        ("s.csv", f"{HEADER}1,Grüße,1\n1,Grüße,2\n", "s.csv:3: .* another score"),
        ("s.csv", "segment,score\n1,1\n", "or the fields 'segment', 'mt' and 'score'"),
        ("s.jsonl", '{"segment": 1, "mt": "Grüße", "score": 1,}', "not valid JSON"),
    ],
)
def test_faulty_scores_are_explained(write, name, content, message):
    with pytest.raises(PreeditError, match=message):
        score(write(name, content))
