from itertools import product

import numpy as np
import pytest
from statsmodels.stats.inter_rater import aggregate_raters
from statsmodels.stats.inter_rater import fleiss_kappa as statsmodels_kappa
from statsmodels.stats.multitest import multipletests

from preedit.stats import agreement, significance, stopping
from preedit.stats.resampling import Bootstrap, interval, sign_flip_p
from preedit.stats.significance import holm

# Fleiss (1971), Table 1: 30 patients, and how many of 6 psychiatrists gave each of 5 diagnoses.
DIAGNOSES = """00060 03003 01401 00006 03030 20400 00402 20310 20040 00006 10050 11040 03300 10050
02031 00501 30012 51000 02040 10203 00006 01050 02013 20040 10041 05010 40002 02040 10500 00006"""
# Krippendorff (2011), "Computing Krippendorff's Alpha-Reliability": 4 observers, 12 units.
OBSERVERS = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."]


def test_fleiss_diagnoses():
    counts = np.array([[*map(float, row)] for row in DIAGNOSES.split()])
    assert agreement.fleiss_kappa(counts) == pytest.approx(0.4302445, abs=1e-7)


def test_krippendorffs_example_with_gaps():
    counts = np.array([[unit.count(v) for v in "12345"] for unit in zip(*OBSERVERS, strict=True)])
    assert agreement.krippendorff_alpha(counts, ordinal=False) == pytest.approx(0.74342, abs=1e-5)
    assert agreement.krippendorff_alpha(counts, ordinal=True) == pytest.approx(0.8154, abs=1e-4)
    assert agreement.fleiss_kappa(counts) == pytest.approx(0.76117, abs=1e-5)


@pytest.mark.parametrize("raters", [2, 3, 7])
def test_kappa_equals_statsmodels_on_complete_data(raters):
    counts, _ = aggregate_raters(np.random.default_rng(raters).integers(0, 3, (40, raters)))
    assert agreement.fleiss_kappa(counts) == pytest.approx(statsmodels_kappa(counts))


@pytest.mark.parametrize("counts", [[[3, 0], [3, 0]], [[1, 0], [0, 1]], np.zeros((0, 2))])
def test_agreement_is_undefined_without_variety_or_overlap(counts):
    assert agreement.fleiss_kappa(np.array(counts)) is None
    assert agreement.krippendorff_alpha(np.array(counts), ordinal=True) is None


def test_verbal_scale():
    words = [agreement.verbal_scale(kappa) for kappa in (-0.1, 0.2, 0.34, 0.41, 0.8, 0.81)]
    assert words == ["poor", "slight", "fair", "moderate", "substantial", "almost perfect"]


def test_sign_test_and_power():
    assert significance.sign_test(46, 25) == pytest.approx(0.017, abs=5e-4)
    assert significance.sign_test(0, 0) == significance.sign_test(4, 4) == 1
    assert [significance.decisive_needed(share, 0.8) for share in (0.6, 0.65, 0.7)] == [210, 97, 54]


def test_the_interval_and_the_test_agree():
    for wins in range(41):
        low, high = significance.share_interval(wins, 40 - wins)
        assert (low <= 0.5 <= high) == (significance.sign_test(wins, 40 - wins) >= 0.05)


def test_the_e_value_stops_at_twenty_and_stays_stopped():
    assert stopping.follow_evidence([1] * 7).stop is None  # 2^7 / 8 = 16
    evidence = stopping.follow_evidence([1, 0] * 8 + [-1] * 8)
    assert evidence.stop == (8, 0)
    assert evidence.e_value < 1


def test_the_p_value_after_looks_equals_a_count_of_all_sequences():
    outcomes = [stopping.follow_evidence(signs) for signs in product((1, -1), repeat=13)]
    for wins in (7, 10, 11):
        as_far = [e.stop or abs(e.wins - e.losses) >= 2 * wins - 13 for e in outcomes]
        expected = sum(map(bool, as_far)) / len(outcomes)
        assert stopping.sign_test_after_looks(wins, 13 - wins) == pytest.approx(expected)


def test_looking_after_every_item_and_testing_at_the_end_errs_under_five_percent():
    signs = np.random.default_rng(1).choice([-1, 1], (6000, 150)).tolist()
    studies = [stopping.follow_evidence(row) for row in signs]
    final = [stopping.sign_test_after_looks(wins, 150 - wins) for wins in range(151)]
    assert 0.02 < np.mean([bool(e.stop) for e in studies]) < 0.04
    assert np.mean([bool(e.stop) or final[e.wins] < 0.05 for e in studies]) <= 0.05
    # Which the plain test at the end would not.
    plain = [significance.sign_test(wins, 150 - wins) for wins in range(151)]
    assert np.mean([bool(e.stop) or plain[e.wins] < 0.05 for e in studies]) > 0.05


def test_a_study_that_may_stop_early_has_its_power_at_the_planned_size():
    size = stopping.decisive_needed_with_looks(0.7, 0.8)
    signs = np.random.default_rng(3).choice([1, -1], (4000, size), p=[0.7, 0.3]).tolist()
    final = [stopping.sign_test_after_looks(wins, size - wins) for wins in range(size + 1)]
    found = [bool(e.stop) or final[e.wins] < 0.05 for e in map(stopping.follow_evidence, signs)]
    assert 0.79 < np.mean(found) < 0.86


@pytest.mark.parametrize("is_grouped", [False, True])
def test_the_bootstrap_matches_the_normal_interval_of_a_mean(is_grouped):
    values = np.random.default_rng(2).integers(-1, 2, 2000)
    terms = np.column_stack([values, np.ones(2000)])
    margin = 1.96 * values.std() / 2000**0.5
    rows = np.unique(terms, axis=0, return_counts=True) if is_grouped else [terms]
    sums = Bootstrap(2000, 0).sums(*rows)
    found = interval(sums[:, 0] / sums[:, 1])
    assert found == pytest.approx((values.mean() - margin, values.mean() + margin), abs=0.004)


def test_the_statistics_match_known_values():
    assert holm([0.01, 0.04, 0.03]) == pytest.approx([0.03, 0.06, 0.06])
    assert sign_flip_p(np.ones(5)) == pytest.approx(2 / 32, abs=0.005)
    assert holm([]) == []
    p_values = (np.random.default_rng(0).random(40) ** 4).round(3).tolist()
    assert holm(p_values) == multipletests(p_values, method="holm")[1].tolist()


@pytest.mark.parametrize("size", [30, 64, 65, 500])
def test_a_sum_that_no_flip_reaches_gets_the_least_p_value(size):
    assert sign_flip_p(np.ones(size)) == 1 / 20_001
    assert sign_flip_p(np.resize([1.0, -1.0], size)) == 1
