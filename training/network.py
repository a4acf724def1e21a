"""The network of lib/bot/network.h in floating point, and how it is fitted."""

import math
from collections.abc import Iterator
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
import optax
from samples import FEATURES, Samples

ACCUMULATOR_WIDTH, HIDDEN_WIDTH = 128, 16

# The limits of the integer network, where 1 is 128 in an accumulator.
ACCUMULATOR_ONE = 128
LARGEST_FEATURE_WEIGHT = ACCUMULATOR_CEILING = 127 / ACCUMULATOR_ONE
LARGEST_HIDDEN_WEIGHT = HIDDEN_CEILING = 8

# An output of 1 is this score.
SCORE_UNIT = 1000

BATCH_SIZE, BATCHES_PER_CALL = 1024, 64

Weights = dict[str, jax.Array]


def initial_weights(seed: int) -> Weights:
    first, second, third = jax.random.split(jax.random.key(seed), 3)
    return {
        "feature_weights": 0.08 * jax.random.normal(first, (FEATURES, 2, ACCUMULATOR_WIDTH)),
        "accumulator_bias": jnp.full(ACCUMULATOR_WIDTH, 0.3),
        "hidden_weights": 0.15 * jax.random.normal(second, (HIDDEN_WIDTH, ACCUMULATOR_WIDTH)),
        "hidden_bias": jnp.full(HIDDEN_WIDTH, 0.2),
        "output_weights": 0.1 * jax.random.normal(third, (HIDDEN_WIDTH,)),
        "feature_value": jnp.zeros(FEATURES),
        "output_bias": jnp.zeros(()),
    }


def rounded(weights: jax.Array) -> jax.Array:
    """To eight bits, with the gradient passed straight through."""
    whole = jnp.round(weights * ACCUMULATOR_ONE) / ACCUMULATOR_ONE
    return weights + jax.lax.stop_gradient(whole - weights)


def evaluate(weights: Weights, packed: jax.Array, symmetry: jax.Array) -> jax.Array:
    """The scores of a batch of samples' features. Turning the weights turns all its boards."""
    features = jnp.unpackbits(packed, axis=-1, bitorder="little").astype(jnp.float32)
    own, others = rounded(weights["feature_weights"])[symmetry].transpose(1, 0, 2)
    both_views = jnp.block([[own, others], [others, own]])
    sums = (features.reshape(-1, 2 * FEATURES) @ both_views).reshape(-1, 2, ACCUMULATOR_WIDTH)
    clipped = jnp.clip(sums + rounded(weights["accumulator_bias"]), 0, ACCUMULATOR_CEILING)
    first, second = jnp.split(clipped, 2, axis=-1)
    products = (first * second).reshape(-1, ACCUMULATOR_WIDTH)
    hidden = products @ weights["hidden_weights"].T + weights["hidden_bias"]
    output = jnp.clip(hidden, 0, HIDDEN_CEILING) @ weights["output_weights"]
    plain = (features[:, 0] - features[:, 1]) @ weights["feature_value"][symmetry]
    return SCORE_UNIT * (output + plain + weights["output_bias"])


def mean_loss(
    weights: Weights, packed: jax.Array, targets: jax.Array, symmetry: jax.Array, scale: float
) -> jax.Array:
    """Close games matter most, but unlike a sigmoid, arsinh still tells large leads apart."""
    scores = evaluate(weights, packed, symmetry)
    return jnp.mean((jnp.arcsinh(scores / scale) - jnp.arcsinh(targets / scale)) ** 2)


def within_limits(weights: Weights) -> Weights:
    limits = {"feature_weights": LARGEST_FEATURE_WEIGHT, "hidden_weights": LARGEST_HIDDEN_WEIGHT}
    return weights | {name: jnp.clip(weights[name], -most, most) for name, most in limits.items()}


ADAM = optax.scale_by_adam()
WEIGHT_DECAY = 0.01

Progress = tuple[Weights, optax.OptState]


@partial(jax.jit, static_argnames="scale")
def fit_batches(
    progress: Progress, batches: tuple[jax.Array, ...], rate: float, scale: float
) -> tuple[Progress, jax.Array]:
    def step(progress: Progress, batch: tuple[jax.Array, ...]) -> tuple[Progress, jax.Array]:
        weights, moments = progress
        loss, gradient = jax.value_and_grad(mean_loss)(weights, *batch, scale)
        change, moments = ADAM.update(gradient, moments)
        moved = jax.tree.map(
            lambda old, by: old - rate * (by + WEIGHT_DECAY * old), weights, change
        )
        return (within_limits(moved), moments), loss

    return jax.lax.scan(step, progress, batches)


def fit(
    weights: Weights,
    samples: Samples,
    count: int,
    rate: float,
    scale: float,
    chance: np.random.Generator,
) -> Iterator[tuple[Weights, float]]:
    """Learns from `count` samples, drawn at random, while the rate falls from `rate` to 0. Now and
    then it yields the weights and their loss."""
    calls = math.ceil(count / (BATCH_SIZE * BATCHES_PER_CALL))
    progress = weights, ADAM.init(weights)
    for call in range(calls):
        picks = chance.integers(len(samples.rows), size=(BATCHES_PER_CALL, BATCH_SIZE))
        rows = samples.rows.take(picks)
        batches = rows["features"], rows["target"], chance.choice(samples.symmetries, len(rows))
        progress, losses = fit_batches(progress, batches, rate * (1 - call / calls), scale)
        yield progress[0], float(losses.mean())


def doubling_score(weights: Weights, samples: Samples) -> int:
    """The gain in score that doubles the odds of winning, by maximum likelihood. A game that was
    cut short says nothing of who would have won it."""
    rows = samples.rows[:: len(samples.rows) // 30_000 + 1]
    scores = np.asarray(evaluate(weights, jnp.asarray(rows["features"]), jnp.arange(FEATURES)))
    is_finished = rows["result"] != 0
    scores, points = scores[is_finished], rows["result"][is_finished] > 0

    def surprise(doubling: int) -> float:
        log_odds = scores * (np.log(2) / doubling)
        return float(np.sum(np.logaddexp(0, log_odds) - points * log_odds))

    return min(range(50, 2000, 10), key=surprise)
