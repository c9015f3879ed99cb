"""Compares whole systems, and rules on the segments that they change."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from preedit.evaluate.findings import HUMAN, Effect, Example, Score
from preedit.evaluate.scoring import Sample, Scorer
from preedit.stats.resampling import Bootstrap, bootstrap_p, by_post, estimate, sign_flip_p
from preedit.stats.significance import holm, verdict

BOOTSTRAP = Bootstrap(resamples=1000, seed=12345)
_EXAMPLES = 3
Pairs = tuple[Sequence[Sample], Sequence[Sample]]  # without a rule, and with it


def compare_systems(
    scorer: Scorer, systems: Mapping[str, Sequence[Sample]], posts: Sequence[object]
) -> dict[str, Score]:
    """The first system is the baseline."""
    rows = [
        by_post(scorer.statistics(samples), [posts[sample.segment] for sample in samples])
        for samples in systems.values()
    ]
    # Side by side, so that every system gets the same resamples.
    resampled = np.hsplit(BOOTSTRAP.sums(np.hstack(rows)), len(rows))
    values, draws = {}, {}
    for name, own, sums in zip(systems, rows, resampled, strict=True):
        values[name] = scorer.corpus_score(own.sum(axis=0))
        draws[name] = np.array([*map(scorer.corpus_score, sums)])
    base, *others = systems
    scores = {name: Score(estimate(values[name], draws[name])) for name in systems}
    for name in others:
        difference, drawn = values[name] - values[base], draws[name] - draws[base]
        gains = scorer.gains(systems[base], systems[name])
        share = None
        # A share of a gain that the human editor did not make would mean nothing.
        if (
            HUMAN in others
            and name != HUMAN
            and scorer.direction * (values[HUMAN] - values[base]) > 0
        ):
            human = draws[HUMAN] - draws[base]
            shares = drawn[human != 0] / human[human != 0]
            share = estimate(difference / (values[HUMAN] - values[base]), shares)
        scores[name] = Score(
            scores[name].score,
            estimate(difference, drawn),
            bootstrap_p(difference, drawn),
            int(np.sum(gains > scorer.noticeable)),
            int(np.sum(gains < -scorer.noticeable)),
            share,
        )
    return scores


def compare_rules(
    scorer: Scorer, pairs: Mapping[str, Pairs], posts: Sequence[object]
) -> dict[str, Effect]:
    """Verdicts are corrected for the number of rules that change anything."""
    effects = {rule: _effect(scorer, *sides, posts) for rule, sides in pairs.items() if sides[0]}
    adjusted = holm([effect.p for effect in effects.values()])
    return {
        rule: replace(effect, adjusted_p=p, verdict=verdict(effect.gain.value, p))
        for (rule, effect), p in zip(effects.items(), adjusted, strict=True)
    }


def _effect(
    scorer: Scorer, before: Sequence[Sample], after: Sequence[Sample], posts: Sequence[object]
) -> Effect:
    gains = scorer.gains(before, after)
    rows = by_post(
        np.column_stack([gains, np.ones_like(gains)]), [posts[s.segment] for s in before]
    )
    sums = BOOTSTRAP.sums(rows)
    examples = sorted(
        (
            Example(
                old.segment + 1,
                float(gain),
                old.source,
                new.source,
                old.translation,
                new.translation,
            )
            for gain, old, new in zip(gains, before, after, strict=True)
        ),
        key=lambda example: example.gain,
    )
    return Effect(
        segments=len(gains),
        gain=estimate(gains.mean(), sums[:, 0] / sums[:, 1]),
        better=int(np.sum(gains > scorer.noticeable)),
        worse=int(np.sum(gains < -scorer.noticeable)),
        p=sign_flip_p(rows[:, 0], BOOTSTRAP.seed),
        adjusted_p=1.0,
        verdict="",
        best=[example for example in examples[::-1][:_EXAMPLES] if example.gain > 0],
        worst=[example for example in examples[:_EXAMPLES] if example.gain < 0],
    )
