"""Steps a second on one core, by each way of stepping a batch.

The ways take turns, so that a busy host slows them alike. The agent plays at random, and choosing
its actions is not timed.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import libmarbles.gymnasium

PLIES = 100
IDS = {"abalone": "libmarbles/Abalone-v1", "chinese-checkers": "libmarbles/ChineseCheckers-v1"}

Actions = NDArray[np.intp]


def random_actions(masks: NDArray[Any], random: np.random.Generator) -> Actions:
    rows, ids = np.divmod(np.flatnonzero(masks.view(np.bool_)), masks.shape[1])
    counts = np.bincount(rows)
    actions: Actions = ids[counts.cumsum() - counts + random.integers(counts)]
    return actions


make_env = cache(libmarbles.VectorEnv)


@cache
def script_for(rules: str, games: int) -> list[Actions]:
    env, random, script = make_env(rules, games), np.random.default_rng(0), []
    step = env.reset()
    for _ in range(PLIES):
        script.append(random_actions(step.mask, random))
        step = env.step(script[-1])
    return script


def steps(rules: str, games: int, **options: Any) -> float:
    script, env = script_for(rules, games), make_env(rules, games, **options)
    env.reset()
    started = time.process_time()
    for actions in script:
        step = env.step(actions)
    seconds = time.process_time() - started
    assert not step.status.any()
    return games * PLIES / seconds


def expansions(rules: str, games: int) -> float:
    script, env = script_for(rules, games), make_env(rules, games)
    env.reset()
    found = env.encoder.observe_packed(env.packed_states())
    started = time.process_time()
    for actions in script:
        found = env.encoder.step_packed(found.state, actions)
    seconds = time.process_time() - started
    assert not found.status.any()
    return games * PLIES / seconds


def clearing(rules: str, games: int) -> float:
    """Two blocks take turns, since a caller still holds one step while it asks for the next."""
    step = make_env(rules, games).reset()
    blocks = np.ones((2, step.observation.nbytes + step.mask.nbytes), np.uint8)
    started = time.process_time()
    for ply in range(PLIES):
        blocks[ply % 2].fill(0)
    return games * PLIES / (time.process_time() - started)


def against_bot(rules: str, games: int) -> float:
    envs = gymnasium.make_vec(IDS[rules], games, opponent=libmarbles.Bot(1), seat="random")
    masks = envs.reset(seed=0)[1]["action_mask"]
    random, seconds = np.random.default_rng(0), 0.0
    for _ in range(PLIES):
        actions = random_actions(masks, random)
        started = time.process_time()
        masks = envs.step(actions)[4]["action_mask"]
        seconds += time.process_time() - started
    return games * PLIES / seconds


WAYS: dict[str, Callable[[str, int], float]] = {
    "step": steps,
    "step, mask=bits": partial(steps, mask="bits"),
    "step, mask=ids": partial(steps, mask="ids"),
    "clearing a step's arrays": clearing,
    "step_packed": expansions,
    "Gymnasium, against level 1": against_bot,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1024, help="in a batch (default: 1024)")
    parser.add_argument("--rounds", type=int, default=11, help="turns for each (default: 11)")
    arguments = parser.parse_args()
    for rules in IDS:
        print(f"\n{rules}, steps a second")
        rounds = [
            [way(rules, arguments.games) for way in WAYS.values()] for _ in range(arguments.rounds)
        ]
        for name, rates in zip(WAYS, zip(*rounds, strict=True), strict=True):
            print(f"{name:28}{statistics.median(rates):12,.0f}", flush=True)


if __name__ == "__main__":
    main()
