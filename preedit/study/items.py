"""From ratings to verdicts per item and per post, the units of every test."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from preedit.stats.resampling import Numbers
from preedit.study.model import GAIN_PREFIX, IDENTICAL, ORIGINAL, PREEDITED, SCALE, SIMILAR

DISAGREE = "disagree"
CATEGORIES = [*SCALE, IDENTICAL]
SIGNS = {PREEDITED: 1, ORIGINAL: -1}


def item_table(frame: pd.DataFrame) -> pd.DataFrame:
    """A row per rated item: its count of each category, verdict, sign, rules, post and gains."""
    rated = frame[frame["choice"].isin(CATEGORIES)]
    gains = [name for name in rated.columns if name.startswith(GAIN_PREFIX)]
    items = rated.drop_duplicates("item").set_index("item")[["rules", "post", *gains]]
    counts = np.zeros((len(items), len(CATEGORIES)))
    cells = (
        items.index.get_indexer(pd.Index(rated["item"])),
        pd.Index(CATEGORIES).get_indexer(pd.Index(rated["choice"])),
    )
    np.add.at(counts, cells, 1)
    items[CATEGORIES] = counts
    has_majority = counts.max(axis=1) * 2 > counts.sum(axis=1)
    items["verdict"] = np.where(has_majority, np.array(CATEGORIES)[counts.argmax(axis=1)], DISAGREE)
    items["sign"] = [SIGNS.get(verdict, 0) for verdict in items["verdict"]]
    own_posts = [post or (item,) for item, post in items["post"].items()]
    items["post"] = pd.Series(own_posts, dtype=object).factorize()[0]
    return items


def differing(items: pd.DataFrame) -> pd.DataFrame:
    """Without identical pairs. On the other items, a minority's "identical" means "similar"."""
    kept = items[items["verdict"] != IDENTICAL]
    return kept.assign(similar=kept[SIMILAR] + kept[IDENTICAL], identical=0.0)


def counts_of(items: pd.DataFrame, categories: Iterable[str] = SCALE) -> Numbers:
    return items[list(categories)].to_numpy(float)


def wins_and_losses(signs: Iterable[float]) -> tuple[int, int]:
    values = np.fromiter(signs, float)
    return int((values > 0).sum()), int((values < 0).sum())


def post_wins_and_losses(items: pd.DataFrame) -> tuple[int, int]:
    """Sentences of one post are not independent, so each post counts once, by its balance."""
    return wins_and_losses(items.groupby("post")["sign"].sum())


def fired(items: pd.DataFrame) -> "pd.Series[str]":
    """Each item once for each of its rules."""
    return items["rules"].astype(object).map(str.split).explode().dropna()
