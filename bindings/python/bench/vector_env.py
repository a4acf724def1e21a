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


def open_spiel_round(games: int, plies: int) -> Round:
    game, chance = pyspiel.load_game("chinese_checkers"), random.Random(0)
    scripts = []
    for _ in range(games):
        state = game.new_initial_state()
        while len(state.history()) < plies and not state.is_terminal():
            state.apply_action(chance.choice(state.legal_actions()))
        scripts.append(state.history())
    # Filling arrays in place is faster than its observation_tensor() and legal_actions_mask().
    observation = make_observation(game)
    mask = np.zeros(game.num_distinct_actions(), np.bool_)

    def play() -> float:
        started = time.process_time()
        for script in scripts:
            state = game.new_initial_state()
            for action in script:
                state.apply_action(action)
                state.rewards()
                if not state.is_terminal():
                    observation.set_from(state, state.current_player())
                    mask.fill(False)
                    mask[state.legal_actions()] = True
        return sum(map(len, scripts)) / (time.process_time() - started)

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
    rounds["OpenSpiel"] = open_spiel_round(64, options.plies)
    rates: dict[str, list[float]] = {name: [] for name in rounds}
    # Taking turns spreads the machine's other load evenly.
    for _ in range(options.rounds):
        for name, play in rounds.items():
            rates[name].append(play())

    print(f"{'steps a second':16} {'median':>11} {'lowest':>11} {'highest':>11} {'ratio':>6}")
    for name, each in rates.items():
        median = statistics.median(each)
        ratio = median / statistics.median(rates["OpenSpiel"])
        print(f"{name:16} {median:11,.0f} {min(each):11,.0f} {max(each):11,.0f} {ratio:6.1f}")


if __name__ == "__main__":
    main()
