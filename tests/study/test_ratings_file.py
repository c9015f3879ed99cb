"""Ratings as spreadsheets and statistics programs save them."""

import pytest

from preedit.io.records.read import Input
from preedit.study.model import StudyError
from preedit.study.ratings import file_ratings

HEADER = "item,rater,choice,seconds\n"


def test_other_spellings_of_ids_and_numbers(write):
    rows = "7,a,original,３．５\n7.0,b,original,NA\n7.10,a,similar,NaN\n7.1,a,similar,n/a\n"
    frame = file_ratings(Input(write("r.csv", HEADER + rows))).frame
    assert list(frame["item"]) == ["7", "7", "7.10", "7.1"]
    assert list(frame["seconds"].dropna()) == [3.5]


def test_a_rater_in_two_spellings_is_not_counted_as_two(write):
    with pytest.raises(StudyError, match=r"r\.csv:3: the raters 'ANN' and 'Ann'"):
        file_ratings(Input(write("r.csv", HEADER + "1,Ann,original,\n2,ANN,original,\n")))
