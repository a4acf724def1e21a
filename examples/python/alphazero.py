"""Trains an AlphaZero agent by self-play, and plots its score against the library's bot.

The search is mctx's Gumbel MuZero, with the real rules in place of a learned model: a node is a
packed state, and `Encoder.step_packed` expands one leaf in every tree at once.
"""

import argparse
import itertools
from collections import deque
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import mctx
import numpy as np
import optax
from jax import Array
from matplotlib.figure import Figure
from numpy.typing import NDArray
from tqdm import tqdm

import libmarbles

HIDDEN_LAYERS = 256, 256
SIMULATIONS = 16
PLIES_A_ROUND = 64
ROUNDS_REMEMBERED = 4
UPDATES_A_ROUND, SAMPLES_AN_UPDATE = 128, 256
DISCOUNT = 0.99  # makes a quick win better than a slow one
OUTCOME_WEIGHT = 0.8  # the lambda of TD(lambda): how much a value target owes to later play
OPENING_PLIES = 4  # random, so that games differ
ENCODING: dict[str, Any] = {"view": "mover", "observation": "cells-v1"}
OPTIMISER = optax.adamw(1e-3)

Network = list[tuple[Array, Array]]


class Samples(NamedTuple):
    state: NDArray[np.uint8]
    policy: NDArray[np.float32]
    value: NDArray[np.float32]


def new_network(encoder: libmarbles.Encoder, key: Array) -> Network:
    sizes = int(np.prod(encoder.observation_shape)), *HIDDEN_LAYERS, encoder.action_count + 1
    layers = zip(jax.random.split(key, len(sizes) - 1), itertools.pairwise(sizes), strict=True)
    return [(jax.nn.initializers.lecun_normal()(k, size), jnp.zeros(size[1])) for k, size in layers]


def predict(network: Network, observation: Any, mask: Any) -> tuple[Array, Array]:
    """Returns each action's logit, and the value for the player to move."""
    x = observation.reshape(len(observation), -1).astype(jnp.float32)
    for weights, bias in network[:-1]:
        x = jax.nn.relu(x @ weights + bias)
    x = x @ network[-1][0] + network[-1][1]
    return jnp.where(mask, x[:, 1:], -1e9), jnp.tanh(x[:, 0])


@partial(jax.jit, static_argnums=0)
def search(
    encoder: libmarbles.Encoder, network: Network, key: Array, roots: Any, noise: float
) -> tuple[Array, Array, Array]:
    """Returns an action for each of the `Positions`, with an improved policy and value."""

    def expand(network: Network, _: Array, action: Array, node: Any) -> tuple[Any, Any]:
        state, mover, was_over = node
        child = jax.pure_callback(encoder.step_packed, roots, state, action)
        logits, value = predict(network, child.observation, child.mask)
        result = child.result[jnp.arange(len(mover)), mover]
        sign = jnp.where(child.player == mover, 1, -1)
        output = mctx.RecurrentFnOutput(
            reward=jnp.where(was_over, 0, result),
            discount=jnp.where(child.is_over, 0, sign * DISCOUNT),
            prior_logits=logits,
            value=jnp.where(child.is_over, 0, value),
        )
        return output, (child.state, child.player, child.is_over)

    logits, value = predict(network, roots.observation, roots.mask)
    node = roots.state, roots.player, roots.is_over
    root = mctx.RootFnOutput(prior_logits=logits, value=value, embedding=node)
    policy = partial(mctx.gumbel_muzero_policy, max_num_considered_actions=SIMULATIONS // 2)
    found = policy(network, key, root, expand, SIMULATIONS, ~roots.mask, gumbel_scale=noise)
    value = found.search_tree.summary().qvalues[jnp.arange(len(value)), found.action]
    return found.action, found.action_weights, value


@jax.jit
def update(network: Network, moments: Any, seen: libmarbles.Positions, target: Samples) -> Any:
    def loss(network: Network) -> Any:
        logits, value = predict(network, seen.observation, seen.mask)
        policy_loss = optax.softmax_cross_entropy(logits, target.policy)
        return jnp.mean(policy_loss + (value - target.value) ** 2)

    steps, moments = OPTIMISER.update(jax.grad(loss)(network), moments, network)
    return optax.apply_updates(network, steps), moments


class Agent:
    def __init__(self, encoder: libmarbles.Encoder, seed: int) -> None:
        self.encoder, self.random = encoder, np.random.default_rng(seed)
        self.network = new_network(encoder, jax.random.key(seed))
        self.moments = OPTIMISER.init(self.network)
        self.permutations = encoder.action_permutations()
        self.memory: deque[Samples] = deque(maxlen=ROUNDS_REMEMBERED)

    def think(self, states: NDArray[np.uint8], noise: float) -> list[NDArray[Any]]:
        key = jax.random.key(self.random.integers(2**31))
        found = search(self.encoder, self.network, key, self.encoder.observe_packed(states), noise)
        return [np.asarray(array) for array in found]

    def play_itself(self, env: libmarbles.VectorEnv) -> None:
        games, step, plies = np.arange(env.num_envs), env.observe(), []
        for _ in range(PLIES_A_ROUND):
            states, mover = env.packed_states(), step.player
            actions, policy, value = self.think(states, noise=1.0)
            step = env.step(actions)
            plies.append((Samples(states, policy, value.copy()), mover, step))
        # From the last ply back, each search's value is mixed with what came of it.
        for (now, mover, step), (then, _, _) in reversed([*itertools.pairwise(plies)]):
            later = DISCOUNT * np.where(step.player == mover, then.value, -then.value)
            mixed = OUTCOME_WEIGHT * later + (1 - OUTCOME_WEIGHT) * now.value
            ended = [step.reward[games, mover], now.value]
            now.value[:] = np.select([step.terminated, step.truncated], ended, mixed)
        self.memory.append(join([samples for samples, _, _ in plies]))

    def learn(self) -> None:
        known = join([*self.memory])
        for _ in range(UPDATES_A_ROUND):
            rows = self.random.integers(len(known.state), size=SAMPLES_AN_UPDATE)
            target = Samples._make(column[rows] for column in known)
            symmetries = self.random.integers(len(self.permutations), size=len(rows))
            seen = self.encoder.observe_packed(target.state, symmetries=symmetries)
            np.put_along_axis(target.policy, self.permutations[symmetries], target.policy.copy(), 1)
            self.network, self.moments = update(self.network, self.moments, seen, target)

    def score(self, env: libmarbles.VectorEnv) -> float:
        """Plays each of the games once. A draw scores a half."""
        step, live, total = env.reset(seed=0), np.ones(env.num_envs, np.bool_), 0.0
        while live.any():
            seats = step.player
            step = env.step(self.think(env.packed_states(), noise=0.0)[0], where=live)
            total += step.reward[np.arange(env.num_envs), seats].sum()
            live &= ~(step.terminated | step.truncated)
        return float(total / env.num_envs + 1) / 2


def join(parts: list[Samples]) -> Samples:
    return Samples(*map(np.concatenate, zip(*parts, strict=True)))


def plot(path: Path, title: str, curves: dict[int, dict[int, float]]) -> None:
    figure = Figure((7, 3.6), layout="constrained")
    axes = figure.add_subplot(title=title, xlabel="Rounds of self-play", ylabel="Score, %")
    for seed, curve in curves.items():
        axes.plot([*curve], [100 * score for score in curve.values()], ".-", label=f"Seed {seed}")
    axes.set_ylim(0, 100)
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(path)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--rules", default="chinese-checkers:board=25,max-plies=100", help="for two players")
    add("--rounds", type=int, default=24, help="rounds of self-play and learning")
    add("--games", type=int, default=256, help="games at once, and in each match against the bot")
    add("--level", type=int, choices=range(1, 6), default=1, help="the bot's level")
    add("--seeds", type=int, nargs="+", default=[0], help="trains an agent from each")
    add("--plot", type=Path, default="alphazero.png", help="where to draw the scores")
    arguments = parser.parse_args()
    try:
        board = libmarbles.Board(arguments.rules)
        if board.player_count != 2 or "max-plies=" not in board.rules:
            raise ValueError("--rules needs two players, and max-plies so that every match ends")
        if arguments.games < 1 or min(arguments.rounds, *arguments.seeds) < 0:
            raise ValueError("--games must be positive, and --rounds and --seeds not negative")
        Figure().savefig(arguments.plot)  # so that a bad path fails now
    except (OSError, ValueError) as error:
        parser.error(str(error))
    return arguments


def main() -> None:
    arguments = parse_arguments()
    make_env = partial(
        libmarbles.VectorEnv, arguments.rules, arguments.games, opening_plies=OPENING_PLIES
    )
    match = make_env(opponent=libmarbles.Bot(arguments.level), seat="random", **ENCODING)
    title = f"Against level {arguments.level} in {arguments.rules}"
    curves: dict[int, dict[int, float]] = {}
    for seed in arguments.seeds:
        agent, env = Agent(match.encoder, seed), make_env(seed=seed, **ENCODING)
        curve = curves[seed] = {}
        for done in (bar := tqdm(range(arguments.rounds + 1), f"Seed {seed}", unit="round")):
            if done:
                agent.play_itself(env)
                agent.learn()
            if done % 2 == 0 or done == arguments.rounds:
                curve[done] = agent.score(match)
                bar.set_postfix(score=f"{curve[done]:.1%}")
                plot(arguments.plot, title, curves)
        print(f"Seed {seed}: from {curve[0]:.1%} to {curve[arguments.rounds]:.1%}")


if __name__ == "__main__":
    main()
