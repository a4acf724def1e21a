"""The cost of single calls, against the first release: python calls.py [--rounds N] [--builds DIR].

It builds that release from git history, and today's package for each CPU path. Each build runs in a
process of its own, and they take turns at every call, so that a busy host slows them alike.
"""

import copy
import gc
import statistics
import timeit
from concurrent.futures import ProcessPoolExecutor
from random import Random
from typing import Any

from builds import RELEASE, argument_parser, open_builds

MESON_OPTIONS = {
    "default": [],
    "without-v3": ["-Dx86_64_v3=disabled"],
    "portable": ["-Dx86_64_v3=disabled", "-Dsimd128=disabled"],
}
RULES = {
    "Abalone": ["abalone", "abalone:layout=belgian-daisy"],
    "Chinese Checkers": ["chinese-checkers", "chinese-checkers:players=3"],
}
MOST_PLIES = 200
SECONDS_A_TURN = 0.01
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

# What the calls see. Only a build's own process fills it, as only that can import the build.
_names: dict[str, Any] = {}


def import_build() -> str:
    """Return the CPU path that it runs on."""
    from libmarbles import Board, Bot, Game

    _names.update(copy=copy, gc=gc, Bot=Bot, Game=Game, bot1=Bot(1, seed=1), bot2=Bot(2, seed=1))
    return Board("abalone").cpu_path


def play_game(rules: str) -> list[str]:
    """Return the moves of a game between bots."""
    game, bot = _names["Game"](rules), _names["Bot"](2, seed=2)
    while game.ply < MOST_PLIES and not game.is_over:
        game.push(bot.suggest(game).move)
    return [str(move) for move in game.moves]


def load_games(games: dict[str, list[str]]) -> int:
    """Make a sample of every position, with the game so far and its next move. Count them."""
    samples = _names["samples"] = []
    for rules, texts in games.items():
        game = _names["Game"](rules)
        for text in texts:
            samples.append((game.copy(), game.state, game.state.check(text), text))
            game.push(text)
    Random(1).shuffle(samples)
    return len(samples)


def microseconds_each(call: str) -> float:
    loop = f"for game, state, move, text in samples: {call}"
    timer = timeit.Timer(loop, setup="gc.enable()", globals=_names)
    passes, seconds = 0, 0.0
    while seconds < SECONDS_A_TURN:
        passes, seconds = passes + 1, seconds + timer.timeit(1)
    return seconds / passes / len(_names["samples"]) * 1e6


def compare(builds: list[ProcessPoolExecutor], call: str, rounds: int) -> str:
    """Return the first build's median time, and each other's with its median ratio to that."""
    turns = [[b.submit(microseconds_each, call).result() for b in builds] for _ in range(rounds)]
    old, *others = zip(*turns, strict=True)
    row = f"{statistics.median(old):18.2f}"
    for new in others:
        ratio = statistics.median(before / now for before, now in zip(old, new, strict=True))
        row += f"{statistics.median(new):11.2f}{ratio:6.1f}x"
    return row


def main() -> None:
    arguments = argument_parser(__doc__).parse_args()
    with open_builds(arguments.builds, MESON_OPTIONS) as builds:
        labels = [build.submit(import_build).result() for build in builds]
        labels[0] = f"{RELEASE} {labels[0]}"
        for title, all_rules in RULES.items():
            games = {rules: builds[0].submit(play_game, rules).result() for rules in all_rules}
            counts = [build.submit(load_games, games).result() for build in builds]
            heading = f"{title}, {counts[0]} positions, µs"
            print(f"\n{heading:36}" + "".join(f"{label:>18}" for label in labels))
            for call in CALLS:
                print(f"{call:36}{compare(builds, call, arguments.rounds)}", flush=True)


if __name__ == "__main__":
    main()
