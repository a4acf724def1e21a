"""The cost of single calls, on every position of some games between bots: python calls.py."""

import copy
import gc
import statistics
import timeit
from random import Random

from libmarbles import Bot, Game, Move, State

RULES = {
    "Abalone": ["abalone", "abalone:layout=belgian-daisy"],
    "Chinese Checkers": ["chinese-checkers", "chinese-checkers:players=3"],
}
MOST_PLIES = 200
ROUNDS = 11
SECONDS_A_TIMING = 0.01
CALLS = [
    "list(state.legal_moves)",
    "game.push(move); game.pop()",
    "bot1.suggest(state)",
    "copy.deepcopy(game)",
    "list(game.legal_moves)",
    "state.legal_moves[0]",
    "game.push(text); game.pop()",
    "state.play(move)",
    "bot1.suggest(game)",
    "bot2.suggest(state)",
    "Bot(1).suggest(state)",
    "copy.copy(game)",
    "copy.deepcopy(state)",
]

# A game so far, its position, and its next move as an object and as text.
Sample = tuple[Game, State, Move, str]


def samples_of(all_rules: list[str]) -> list[Sample]:
    samples = []
    for rules in all_rules:
        game, bot = Game(rules), Bot(2, seed=2)
        while game.ply < MOST_PLIES and not game.is_over:
            text = str(bot.suggest(game).move)
            samples.append((game.copy(), game.state, game.state.check(text), text))
            game.push(text)
    Random(1).shuffle(samples)
    return samples


def microseconds_each(call: str, samples: list[Sample]) -> float:
    bots = {"Bot": Bot, "bot1": Bot(1, seed=1), "bot2": Bot(2, seed=1)}
    names = {"copy": copy, "gc": gc, "samples": samples, **bots}
    loop = f"for game, state, move, text in samples: {call}"
    timer = timeit.Timer(loop, setup="gc.enable()", globals=names)
    passes, seconds = 0, 0.0
    while seconds < SECONDS_A_TIMING:
        passes, seconds = passes + 1, seconds + timer.timeit(1)
    return seconds / passes / len(samples) * 1e6


def main() -> None:
    games = [samples_of(all_rules) for all_rules in RULES.values()]
    print(f"{'µs':30}", *(f"{title:>17}" for title in RULES))
    for call in CALLS:
        times = ([microseconds_each(call, samples) for _ in range(ROUNDS)] for samples in games)
        print(f"{call:30}", *(f"{statistics.median(each):17.3f}" for each in times), flush=True)


if __name__ == "__main__":
    main()
