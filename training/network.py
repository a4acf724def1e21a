"""The network of lib/bot/network.h in floating point, and how it is fitted."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray
from samples import FEATURES, MOVE_FEATURES, SHAPES, Samples

ACCUMULATOR_WIDTH, HIDDEN_WIDTH, WEIGHTED_MOVE_FEATURES = 256, 16, 192
PRODUCTS = ACCUMULATOR_WIDTH // 2
INPUTS = 2 * (PRODUCTS + SHAPES)

# The integers that stand for 1 in the library, and its limits.
INPUT_ONE, POLICY_ONE, LARGEST_BYTE = 128, 32, 127
BYTE_WEIGHTS = {
    "feature_weights": INPUT_ONE,
    "hidden_weights": INPUT_ONE,
    "policy_weights": POLICY_ONE,
}
HIDDEN_CEILING = 8

# An output of 1 is this score.
SCORE_UNIT = 1000

# How much the policy's loss counts beside the score's.
POLICY_SHARE = 0.01

BATCH_SIZE, BATCHES_PER_CALL = 1024, 64

Weights = dict[str, jax.Array]
Batch = dict[str, NDArray[Any]]  # the fields of some samples, and the `symmetry` to see them under


def initial_weights(seed: int) -> Weights:
    first, second, third = jax.random.split(jax.random.key(seed), 3)
    return {
        "feature_weights": 0.08 * jax.random.normal(first, (FEATURES, 2, ACCUMULATOR_WIDTH)),
        "accumulator_bias": jnp.full(ACCUMULATOR_WIDTH, 0.3),
        "hidden_weights": 0.1 * jax.random.normal(second, (HIDDEN_WIDTH, INPUTS)),
        "policy_weights": jnp.zeros((WEIGHTED_MOVE_FEATURES, PRODUCTS)),
        "policy_bias": jnp.zeros(MOVE_FEATURES),
        "hidden_bias": jnp.full(HIDDEN_WIDTH, 0.2),
        "output_weights": 0.1 * jax.random.normal(third, (HIDDEN_WIDTH,)),
        "feature_value": jnp.zeros(FEATURES),
        "output_bias": jnp.zeros(()),
    }


def batch_of(rows: NDArray[np.void], symmetry: NDArray[np.uint8]) -> Batch:
    fields = {name: rows[name] for name in ("features", "shapes", "moves", "target")}
    return fields | {"symmetry": symmetry}


def rounded(values: jax.Array, one: int, how: Callable[..., jax.Array] = jnp.round) -> jax.Array:
    """As the library has them, with the gradient passed straight through."""
    return values + jax.lax.stop_gradient(how(values * one) / one - values)


def evaluate(weights: Weights, batch: Batch) -> tuple[jax.Array, jax.Array]:
    """Each sample's score, and its moves' logits. Turning the weights turns all the boards."""
    weights = weights | {name: rounded(weights[name], one) for name, one in BYTE_WEIGHTS.items()}
    image, move_image = jnp.split(batch["symmetry"], [FEATURES])
    # Feature 0 only pads the lists.
    features = jax.nn.one_hot(batch["features"], FEATURES).sum(axis=2).at[..., 0].set(0)
    own, others = weights["feature_weights"][image].transpose(1, 0, 2)
    both_views = jnp.block([[own, others], [others, own]])
    sums = (features.reshape(-1, 2 * FEATURES) @ both_views).reshape(-1, 2, ACCUMULATOR_WIDTH)
    biased = sums + rounded(weights["accumulator_bias"], INPUT_ONE)
    first, second = jnp.split(jnp.clip(biased, 0, LARGEST_BYTE / INPUT_ONE), 2, axis=-1)
    products = rounded(first * second, INPUT_ONE, jnp.floor)

    inputs = jnp.hstack([products.reshape(-1, 2 * PRODUCTS), batch["shapes"] / INPUT_ONE])
    hidden = inputs @ weights["hidden_weights"].T + weights["hidden_bias"]
    output = jnp.clip(hidden, 0, HIDDEN_CEILING) @ weights["output_weights"]
    plain = (features[:, 0] - features[:, 1]) @ weights["feature_value"][image]

    weighed = products[:, 0] @ weights["policy_weights"].T
    logits = jnp.pad(weighed, [(0, 0), (0, MOVE_FEATURES - WEIGHTED_MOVE_FEATURES)])
    logits = (logits + weights["policy_bias"]).at[:, 0].set(0)
    by_move = jax.vmap(jnp.take)(logits, move_image[batch["moves"]]).sum(axis=-1)
    return SCORE_UNIT * (output + plain + weights["output_bias"]), by_move


def mean_loss(weights: Weights, batch: Batch, scale: float) -> jax.Array:
    """Close games matter most, but unlike a sigmoid, arsinh still tells large leads apart."""
    scores, logits = evaluate(weights, batch)
    errors = jnp.arcsinh(scores / scale) - jnp.arcsinh(batch["target"] / scale)
    return jnp.mean(errors**2 - POLICY_SHARE * jax.nn.log_softmax(logits)[:, 0])


def within_limits(weights: Weights) -> Weights:
    limits = {name: LARGEST_BYTE / one for name, one in BYTE_WEIGHTS.items()}
    return weights | {name: jnp.clip(weights[name], -most, most) for name, most in limits.items()}


ADAM = optax.scale_by_adam()
WEIGHT_DECAY = 0.01

Progress = tuple[Weights, optax.OptState]


@partial(jax.jit, static_argnames="scale")
def fit_batches(
    progress: Progress, batches: Batch, rate: float, scale: float
) -> tuple[Progress, jax.Array]:
    def step(progress: Progress, batch: Batch) -> tuple[Progress, jax.Array]:
        weights, moments = progress
        loss, gradient = jax.value_and_grad(mean_loss)(weights, batch, scale)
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
        batches = batch_of(samples.rows.take(picks), chance.choice(samples.symmetries, len(picks)))
        progress, losses = fit_batches(progress, batches, rate * (1 - call / calls), scale)
        yield progress[0], float(losses.mean())


def doubling_score(weights: Weights, samples: Samples) -> int:
    """The gain in score that doubles the odds of winning, by maximum likelihood. A game that was
    cut short says nothing of who would have won it."""
    rows = samples.rows[:: len(samples.rows) // 30_000 + 1]
    scores = np.asarray(jax.jit(evaluate)(weights, batch_of(rows, samples.symmetries[0]))[0])
    is_finished = rows["result"] != 0
    scores, points = scores[is_finished], rows["result"][is_finished] > 0

    def surprise(doubling: int) -> float:
        log_odds = scores * (np.log(2) / doubling)
        return float(np.sum(np.logaddexp(0, log_odds) - points * log_odds))

    return min(range(50, 2000, 10), key=surprise)
