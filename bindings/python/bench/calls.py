"""The cost of single calls, against the first release: python calls.py [--rounds N] [--builds DIR].

It builds that release from git history, and today's package for each CPU path. Each build runs in a
process of its own, and they take turns at every call, so that a busy host slows them alike.
"""

import argparse
import copy
import gc
import multiprocessing
import statistics
import subprocess
import sys
import tempfile
import timeit
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import Any

ROOT = Path(__file__).resolve().parents[3]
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


def install(source: Path, folder: Path, options: list[str]) -> None:
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    settings = [f"--config-settings=setup-args={option}" for option in options]
    subprocess.run([*pip, "--no-deps", f"--target={folder}", *settings, source], check=True)


def install_release(commit: str, folder: Path) -> None:
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", commit])
    with tempfile.TemporaryDirectory() as source:
        subprocess.run(["tar", "-x", "-C", source], input=archive, check=True)
        install(Path(source), folder, [])


def import_build(folder: Path) -> str:
    """Return the CPU path that it runs on."""
    sys.path.insert(0, str(folder))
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


def install_all(parent: Path, release: str, commit: str) -> list[Path]:
    if not (parent / release).exists():
        install_release(commit, parent / release)
    for name, options in MESON_OPTIONS.items():
        if not (parent / name).exists():
            install(ROOT, parent / name, options)
    return [parent / name for name in (release, *MESON_OPTIONS)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=11, help="turns for each call (default: 11)")
    parser.add_argument("--builds", type=Path, help="keep the builds here, and reuse any found")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    release, commit = (ROOT / "tests/compatibility/releases.txt").read_text().split()[:2]
    with ExitStack() as stack:
        parent = arguments.builds or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        builds, labels = [], []
        for folder in install_all(parent.resolve(), release, commit):
            build = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
            builds.append(stack.enter_context(build))
            labels.append(build.submit(import_build, folder).result())
        labels[0] = f"{release} {labels[0]}"
        for title, all_rules in RULES.items():
            games = {rules: builds[0].submit(play_game, rules).result() for rules in all_rules}
            counts = [build.submit(load_games, games).result() for build in builds]
            heading = f"{title}, {counts[0]} positions, µs"
            print(f"\n{heading:36}" + "".join(f"{label:>18}" for label in labels))
            for call in CALLS:
                print(f"{call:36}{compare(builds, call, arguments.rounds)}", flush=True)


if __name__ == "__main__":
    main()
