"""Steps a second on one core, against the first release: python learning.py [--rounds N].

Each build runs in a process of its own, and they take turns, so that a busy host slows them alike.
The agent plays at random, and choosing its actions is not timed.
"""

import statistics
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np
from builds import RELEASE, argument_parser, open_builds
from numpy.typing import NDArray

if TYPE_CHECKING:
    from libmarbles import VectorEnv

PLIES = 100
IDS = {"abalone": "libmarbles/Abalone-v1", "chinese-checkers": "libmarbles/ChineseCheckers-v1"}
# The release's loop costs the same for each game however many there are, and is slow.
GAMES_IN_LOOP = 32

Actions = NDArray[np.intp]


def random_actions(masks: NDArray[Any], random: np.random.Generator) -> Actions:
    rows, ids = np.divmod(np.flatnonzero(masks.view(np.bool_)), masks.shape[1])
    counts = np.bincount(rows)
    actions: Actions = ids[counts.cumsum() - counts + random.integers(counts)]
    return actions


@cache
def make_env(rules: str, games: int, **options: Any) -> "VectorEnv":
    from libmarbles import VectorEnv  # Only a build's own process can import it.

    return VectorEnv(rules, games, **options)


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


def agent_s_rate(masks: NDArray[Any], step: Callable[[Actions], NDArray[Any]]) -> float:
    random, seconds = np.random.default_rng(0), 0.0
    for _ in range(PLIES):
        actions = random_actions(masks, random)
        started = time.process_time()
        masks = step(actions)
        seconds += time.process_time() - started
    return len(masks) * PLIES / seconds


def loop_against_bot(rules: str, _: int) -> float:
    """The quickest way that the release had, in which the bot sees no history."""
    from libmarbles import Bot

    env, bot = make_env(rules, GAMES_IN_LOOP), Bot(1, seed=0)

    def step(actions: Actions) -> NDArray[Any]:
        replies = np.full(env.num_envs, -1)
        for row in np.flatnonzero(env.step(actions).player):
            state = env.state(int(row))
            replies[row] = env.encoder.action(state, bot.suggest(state).move)
        return env.step(replies).mask

    return agent_s_rate(env.reset().mask, step)


def gymnasium_against_bot(rules: str, games: int) -> float:
    import gymnasium

    import libmarbles.gymnasium

    envs = gymnasium.make_vec(IDS[rules], games, opponent=libmarbles.Bot(1), seat="random")
    masks = envs.reset(seed=0)[1]["action_mask"]
    return agent_s_rate(masks, lambda actions: envs.step(actions)[4]["action_mask"])


def compare(old: ProcessPoolExecutor, new: ProcessPoolExecutor, *size: Any, rounds: int) -> None:
    old_step, new_step, old_loop = f"step of {RELEASE}", "step", f"level 1, loop of {RELEASE}"
    # Each row's build, its work, and the row that it is compared with.
    rows: dict[str, tuple[ProcessPoolExecutor, Callable[..., float], dict[str, str], str]] = {
        old_step: (old, steps, {}, old_step),
        new_step: (new, steps, {}, old_step),
        "step, mask=bits": (new, steps, {"mask": "bits"}, old_step),
        "step, mask=ids": (new, steps, {"mask": "ids"}, old_step),
        "clearing a step's arrays": (new, clearing, {}, old_step),
        "step_packed": (new, expansions, {}, new_step),
        old_loop: (old, loop_against_bot, {}, old_loop),
        "level 1, Gymnasium": (new, gymnasium_against_bot, {}, old_loop),
    }
    rates: dict[str, list[float]] = {name: [] for name in rows}
    for _ in range(rounds):
        for name, (build, work, options, _base) in rows.items():
            rates[name].append(build.submit(work, *size, **options).result())
    for name, (*_, base) in rows.items():
        ratio = statistics.median(np.divide(rates[name], rates[base]))
        comparison = f"{ratio:7.2f} x {base}" if base != name else ""
        print(f"{name:26}{statistics.median(rates[name]):12,.0f}{comparison}", flush=True)


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--games", type=int, default=1024, help="in a batch (default: 1024)")
    arguments = parser.parse_args()
    with open_builds(arguments.builds, {"default": []}) as (old, new):
        for rules in IDS:
            print(f"\n{rules}, steps a second")
            compare(old, new, rules, arguments.games, rounds=arguments.rounds)


if __name__ == "__main__":
    main()
