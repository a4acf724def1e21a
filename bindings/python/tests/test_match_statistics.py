"""Each expected value comes from a closed form, from SciPy or from Stockfish's fishtest."""

import math
import random
from collections import Counter

import pytest
from scipy import optimize, special, stats

from libmarbles.match._arbiter import Played, Share
from libmarbles.match._statistics import (
    SequentialTest,
    confidence_interval,
    elo_of_score,
    log_likelihood,
    score_of_elo,
)
from libmarbles.match._tally import Standing, Tally


def pairs(*counts):
    """From the numbers of openings that gave 0, a half, 1, 1.5 and 2 points."""
    return +Counter({points / 4: count for points, count in enumerate(counts)})


@pytest.mark.parametrize(
    ("score", "even", "elo"),
    [(1 / 2, 1 / 2, 0), (10 / 11, 1 / 2, 400), (1 / 4, 1 / 2, -190.8485), (10 / 12, 1 / 3, 400)],
)
def test_elo(score, even, elo):
    assert elo_of_score(score, even) == pytest.approx(elo)
    assert score_of_elo(elo, even) == pytest.approx(score)


@pytest.mark.parametrize(
    ("elos", "counts", "ratio"),
    [
        ((0, 5), (120, 2400, 5100, 2550, 130), 1.0847384417),
        ((0, 20), (10, 40, 100, 60, 15), 2.2106739598),
        ((-10, 0), (30, 70, 120, 50, 20), -1.6508423873),
        ((0, 50), (3, 5, 9, 2, 1), -2.1499668439),
    ],
)
def test_the_ratio_is_that_of_fishtest_s_llr_logistic(elos, counts, ratio):
    test = SequentialTest(elos, 0.05, 1 / 2)
    assert test.log_likelihood_ratio(pairs(*counts)) == pytest.approx(ratio)
    assert test.bound == pytest.approx(math.log(19))


@pytest.mark.parametrize("score", [0.2, 0.5, 0.6])
@pytest.mark.parametrize("counts", [(3, 5, 9, 2, 1), (0, 4, 9, 1, 0), (0, 0, 6, 0, 0)])
def test_the_likelihood_is_the_best_that_an_optimiser_finds(counts, score):
    frequencies = [count / sum(counts) for count in counts]
    best = optimize.minimize(
        lambda chances: special.rel_entr(frequencies, chances).sum(),
        [0.2] * 5,
        bounds=[(1e-12, 1)] * 5,
        constraints=optimize.LinearConstraint([[1] * 5, [0, 1, 2, 3, 4]], *[[1, 4 * score]] * 2),
        tol=1e-12,
    )
    assert log_likelihood(pairs(*counts), score) == pytest.approx(-sum(counts) * best.fun, abs=1e-4)


def test_the_interval_of_wins_and_losses_is_the_binomial_one():
    def excess(score):
        deviance = 2 * (stats.binom.logpmf(14, 20, 0.7) - stats.binom.logpmf(14, 20, score))
        return deviance - stats.chi2.ppf(0.95, 1)

    expected = optimize.brentq(excess, 0.01, 0.7), optimize.brentq(excess, 0.7, 0.99)
    assert confidence_interval(pairs(6, 0, 0, 0, 14)) == pytest.approx(expected)


def test_openings_that_end_alike_leave_doubt():
    chance = math.exp(-stats.chi2.ppf(0.95, 1) / 2 / 10)  # Of such an opening, at the bound.
    assert confidence_interval(pairs(0, 0, 0, 0, 10)) == pytest.approx((chance, 1))
    assert confidence_interval(pairs(0, 0, 10, 0, 0)) == pytest.approx((chance / 2, 1 - chance / 2))


def test_a_long_match_has_the_usual_standard_error():
    samples = pairs(120, 2400, 5100, 2550, 130)
    scores = [*samples.elements()]
    expected = stats.norm.interval(0.95, stats.tmean(scores), stats.sem(scores))
    assert confidence_interval(samples) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("true_elo", [0, 100])
def test_the_sequential_test_seldom_accepts_the_wrong_elo(true_elo):
    chance, test, wrong = random.Random(1), SequentialTest((0, 100), 0.05, 1 / 2), 0
    score = 1 / (1 + 10 ** (-true_elo / 400))
    for _ in range(150):
        samples = Counter()
        while (accepted := test.accepted(samples)) is None:
            samples[sum(chance.random() < score for _ in range(2)) / 2] += 1
        wrong += accepted != true_elo
    assert wrong <= stats.binom.ppf(0.99, 150, 0.05)


def report_of(games):
    """Each game is an opening's number and the first player's points."""
    tally = Tally([Standing("A", 1 / 2), Standing("B", 1 / 2)], 2, None)
    verdicts = {0: "lost", 0.5: "drawn", 1: "won"}
    for opening, points in games:
        shares = tuple(Share(it, verdicts[it]) for it in (points, 1 - points))
        tally.add(Played(opening, "", 10, shares))
    return [" ".join(line.split()) for line in tally.report(80)]


def test_the_error_is_over_openings_and_not_games():
    def games(pattern):
        return [(1 + number // 2, pattern[number % 4]) for number in range(40)]

    # The closed forms above give these: 20 even openings, and 10 wins with 10 losses.
    assert "A 20 0 20 50.0% (45.4 to 54.6) +0 (-32 to +32) -" in report_of(games([1, 0, 1, 0]))
    assert "A 20 0 20 50.0% (29.1 to 70.9) +0 (-155 to +155) -" in report_of(games([1, 1, 0, 0]))


def test_an_opening_waits_for_those_before_it():
    report = report_of([(3, 1), (3, 1), (1, 0.5), (2, 1), (1, 0)])
    assert report[2].startswith("A 0 1 1 25.0%")
    assert report[-1] == "Only in the archive: 3 games of later openings."


def test_a_long_name_gets_a_line_of_its_own():
    tally = Tally([Standing("A" * 60, 1)], 1, None)
    tally.add(Played(1, "", 10, (Share(1, "won"),)))
    assert "A" * 60 in tally.report(80)
    assert max(map(len, tally.report(80))) == 80
