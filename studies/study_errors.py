"""How often a study's report finds a difference in simulated ratings, with and without one."""

import argparse
from collections.abc import Callable
from functools import cache
from itertools import accumulate
from random import Random

from preedit.report.base import Figures
from preedit.stats.significance import ALPHA, sign_test
from preedit.study.analysis import analyse
from preedit.study.items import item_table
from preedit.study.model import ORIGINAL, PREEDITED, SIMILAR, Design
from preedit.study.planning import DECISIVE_SHARE, items_needed
from preedit.study.ratings import Ratings, ratings_frame

FIXED, OPEN, SCREEN = Design(fixed_size=True), Design(), Design(screen=True)
ATTENTION = 0.58  # raters who see the truth this often agree with a kappa of about 0.34
Finding = Callable[[Ratings, Figures], bool]


def simulate(
    random: Random,
    design: Design,
    items: int,
    *,
    per_post: int = 1,
    rules: int = 0,
    win_share: float = 0.5,
    attention: float = ATTENTION,
) -> Ratings:
    """Three raters. Each post has a true answer; a rater gives it, or else draws one afresh."""
    weights = [DECISIVE_SHARE * win_share, DECISIVE_SHARE * (1 - win_share), 1 - DECISIVE_SHARE]

    def answer() -> str:
        return random.choices([PREEDITED, ORIGINAL, SIMILAR], weights)[0]

    truths = [answer() for _ in range(0, items, per_post)]
    rows = [
        {
            "item": str(item),
            "rater": rater,
            "choice": truths[item // per_post] if random.random() < attention else answer(),
            "post": str(item // per_post),
            "rules": f"rule{item % rules}" if rules else "",
            "is_planned": True,
        }
        for item in range(items)
        for rater in design.raters
    ]
    return Ratings("simulated", ratings_frame(rows), design)


def by_report(_ratings: Ratings, figures: Figures) -> bool:
    return bool(figures["preference"]["verdict"] != "inconclusive")


def by_stopping(_ratings: Ratings, figures: Figures) -> bool:
    return bool(figures["stopping"]["reached_at"])


def by_any_rule(_ratings: Ratings, figures: Figures) -> bool:
    return any(rule["verdict"] != "inconclusive" for rule in figures["rules"])


def pooling_ratings(_ratings: Ratings, figures: Figures) -> bool:
    return sign_test(figures["ratings"][PREEDITED], figures["ratings"][ORIGINAL]) < ALPHA


def ignoring_posts(_ratings: Ratings, figures: Figures) -> bool:
    return bool(figures["preference"]["item_p_value"] < ALPHA)


def without_holm(_ratings: Ratings, figures: Figures) -> bool:
    return any(rule["p_value"] < ALPHA for rule in figures["rules"])


_remembered_test = cache(sign_test)


def looking_until_significant(ratings: Ratings, _figures: Figures) -> bool:
    wins = accumulate(sign > 0 for sign in item_table(ratings.frame)["sign"] if sign)
    return any(_remembered_test(won, n - won) < ALPHA for n, won in enumerate(wins, start=1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("--only", default="", help="run the cases whose name holds this")
    arguments = parser.parse_args()
    runs, planned, planned_open = arguments.runs, items_needed(FIXED), items_needed(OPEN)
    cases: dict[str, tuple[Callable[[Random], Ratings], list[Finding]]] = {
        "no effect, 100 items, fixed size": (
            lambda random: simulate(random, FIXED, 100),
            [by_report, pooling_ratings],
        ),
        "no effect, 300 items, a look after each": (
            lambda random: simulate(random, OPEN, 300),
            [by_report, by_stopping, looking_until_significant],
        ),
        "no effect, 40 posts of 5 sentences": (
            lambda random: simulate(random, OPEN, 200, per_post=5),
            [by_report, ignoring_posts],
        ),
        "no effect, 16 rules with 30 items each": (
            lambda random: simulate(random, SCREEN, 480, rules=16),
            [by_any_rule, without_holm],
        ),
        f"win share 65%, {planned} items, fixed size": (
            lambda random: simulate(random, FIXED, planned, win_share=0.65, attention=1),
            [by_report],
        ),
        f"win share 65%, {planned_open} items, may stop early": (
            lambda random: simulate(random, OPEN, planned_open, win_share=0.65, attention=1),
            [by_report, by_stopping],
        ),
    }
    for name, (make, findings) in cases.items():
        if arguments.only not in name:
            continue
        random, found = Random(name), dict.fromkeys(findings, 0)
        for _ in range(runs):
            ratings = make(random)
            figures = analyse(ratings)
            for finding in findings:
                found[finding] += finding(ratings, figures)
        rates = ", ".join(f"{f.__name__} {count / runs:.1%}" for f, count in found.items())
        print(f"{name}: {rates}", flush=True)


if __name__ == "__main__":
    main()
