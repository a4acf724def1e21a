"""Scores, their errors, Elo and the sequential test.

A sample is one opening's mean score, from 0 to 1, since the games of an opening are not
independent. Both the error and the test come from the samples' empirical likelihood, which unlike a
standard error does not claim certainty after a few openings that happen to end alike.
"""

import math
from collections import Counter
from collections.abc import Callable
from statistics import NormalDist

_CHI_SQUARED_95 = NormalDist().inv_cdf(0.975) ** 2


def _last_where(holds: Callable[[float], bool], start: float, end: float) -> float:
    """Bisect for the point up to which something holds, on the way from `start` to `end`."""
    for _ in range(48):
        middle = (start + end) / 2
        start, end = (middle, end) if holds(middle) else (start, middle)
    return start


def mean(samples: Counter[float]) -> float:
    return math.fsum(sample * count for sample, count in samples.items()) / samples.total()


def log_likelihood(samples: Counter[float], score: float) -> float:
    """How likely the samples are if the true score is this, against the likeliest score: 0 or less.

    The likeliest distribution on 0 to 1 with this mean gives a sample x its frequency divided by
    1 + t (x - score), for the Lagrange multiplier t that makes the sum below greatest.
    """
    if not 0 < score < 1:
        return 0 if set(samples) <= {score} else -math.inf
    gaps = [(sample - score, count) for sample, count in samples.items()]

    def still_rises(t: float) -> bool:
        return sum(count * gap / (1 + t * gap) for gap, count in gaps) > 0

    # Beyond these, a sample of 1 or of 0 would get a negative probability.
    inside = 1 - 1e-12
    t = _last_where(still_rises, -inside / (1 - score), inside / score)
    return -sum(count * math.log1p(t * gap) for gap, count in gaps)


def confidence_interval(samples: Counter[float]) -> tuple[float, float]:
    """The true scores that the samples do not rule out, at 95%."""

    def is_plausible(score: float) -> bool:
        return -2 * log_likelihood(samples, score) <= _CHI_SQUARED_95

    return _last_where(is_plausible, mean(samples), 0), _last_where(is_plausible, mean(samples), 1)


def elo_of_score(score: float, even_score: float) -> float:
    """Each side takes a share in proportion to 10 ** (Elo / 400), as in Elo's own model for two."""
    if not 0 < score < 1:
        return math.inf if score > 0 else -math.inf
    return 400 * math.log10(score / (1 - score) * (1 - even_score) / even_score)


def score_of_elo(elo: float, even_score: float) -> float:
    return 1 / (1 + 10 ** (-elo / 400) * (1 - even_score) / even_score)


class SequentialTest:
    """A generalised sequential probability ratio test (SPRT) of two Elo differences.

    `risk` is the chance of accepting one of them when the other is true.
    """

    def __init__(self, elos: tuple[float, float], risk: float, even_score: float) -> None:
        self.elos = elos
        self.bound = math.log((1 - risk) / risk)
        self._scores = [score_of_elo(elo, even_score) for elo in elos]

    def log_likelihood_ratio(self, samples: Counter[float]) -> float:
        lower, higher = (log_likelihood(samples, score) for score in self._scores)
        return higher - lower

    def accepted(self, samples: Counter[float]) -> float | None:
        ratio = self.log_likelihood_ratio(samples)
        return self.elos[ratio > 0] if abs(ratio) >= self.bound else None
