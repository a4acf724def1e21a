"""Steps a second on one core, with masks and observations: VectorEnv beside OpenSpiel.

Each replays random games that were chosen beforehand, so that no policy is timed. OpenSpiel has no
Abalone, so both ratios are to its Chinese Checkers, where a step is one hop and not a whole turn.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

import libmarbles

# Plays its steps, and returns how many it made a second.
Round = Callable[[], float]


def vector_env_round(rules: str, games: int, plies: int, observation: str) -> Round:
    env = libmarbles.VectorEnv(rules, games, observation=observation)
    step, chance, script = env.reset(), np.random.default_rng(0), []
    for _ in range(plies):
        script.append(np.array([chance.choice(np.flatnonzero(mask)) for mask in step.mask]))
        step = env.step(script[-1])

    def play() -> float:
        env.reset()
        started = time.process_time()
        for actions in script:
            step = env.step(actions)
        seconds = time.process_time() - started
        assert not step.status.any()
        return games * plies / seconds

    return play


def open_spiel_round(games: int, plies: int, *, tuned: bool) -> Round:
    """Fill the same arrays, by the usual calls or by the fastest way found."""
    game, chance = pyspiel.load_game("chinese_checkers"), random.Random(0)
    states = [game.new_initial_state() for _ in range(games)]
    script = []
    for _ in range(plies):
        actions = [chance.choice(state.legal_actions()) for state in states]
        for state, action in zip(states, actions, strict=True):
            state.apply_action(action)
        # A finished game has no mover to observe it, so the script stops short of any end.
        if any(state.is_terminal() for state in states):
            break
        script.append(actions)
    view = make_observation(game)
    observation = np.zeros((games, view.tensor.size), np.float32)
    mask = np.zeros((games, game.num_distinct_actions()), np.bool_)
    reward = np.zeros((games, game.num_players()), np.float32)
    player, terminated = np.zeros(games, np.int32), np.zeros(games, np.bool_)

    def play() -> float:
        states = [game.new_initial_state() for _ in range(games)]
        started = time.process_time()
        for actions in script:
            mask.fill(False)
            for row, (state, action) in enumerate(zip(states, actions, strict=True)):
                state.apply_action(action)
                reward[row] = state.rewards()
                terminated[row] = state.is_terminal()
                player[row] = turn = state.current_player()
                if tuned:
                    view.set_from(state, turn)
                    observation[row] = view.tensor
                    mask[row][state.legal_actions()] = True
                else:
                    observation[row] = state.observation_tensor(turn)
                    mask[row] = state.legal_actions_mask(turn)
        return games * len(script) / (time.process_time() - started)

    return play


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("--games", type=int, default=1024, help="games in the batch")
    parser.add_argument("--plies", type=int, default=200, help="steps in each game")
    parser.add_argument("--rounds", type=int, default=11, help="timings of each")
    parser.add_argument("--observation", default="grid-v1", help="or cells-v1")
    options = parser.parse_args()

    rounds = {
        rules: vector_env_round(rules, options.games, options.plies, options.observation)
        for rules in ("abalone", "chinese-checkers")
    }
    # A smaller batch stays in the cache, which can only help OpenSpiel.
    peers = {
        "OpenSpiel": open_spiel_round(64, options.plies, tuned=False),
        "OpenSpiel, tuned": open_spiel_round(64, options.plies, tuned=True),
    }
    rounds |= peers
    rates: dict[str, list[float]] = {name: [] for name in rounds}
    # Taking turns spreads the machine's other load evenly.
    for _ in range(options.rounds):
        for name, play in rounds.items():
            rates[name].append(play())

    columns = ["median", "lowest", "highest", "x OpenSpiel", "x tuned"]
    print(f"{'steps a second':16}", *(f"{column:>11}" for column in columns))
    for name, each in rates.items():
        ratios = [statistics.median(np.divide(each, rates[peer])) for peer in peers]
        print(
            f"{name:16}",
            *(f"{rate:11,.0f}" for rate in (statistics.median(each), min(each), max(each))),
            *(f"{ratio:11.1f}" for ratio in ratios),
        )


if __name__ == "__main__":
    main()
