"""The memory of restored games under mixed rules: python memory.py [GAMES...]. It needs Linux."""

import io
import multiprocessing
import os
import pickle
import random
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from libmarbles import Game, read_games

RULES = [
    "abalone",
    "abalone:layout=belgian-daisy,repetition=3",
    "abalone:players=3",
    "chinese-checkers",
    "chinese-checkers:players=6",
]
PLIES = 100


def sample(rules: str) -> Game:
    game, choose = Game(rules), random.Random(1).choice
    game.tags.update(Event="Benchmark", Black="Black", White="White")
    while game.ply < PLIES and not game.is_over:
        game.push(choose(game.legal_moves))
    return game


def resident_bytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def kilobytes_each(way: str, count: int) -> float:
    samples = [sample(rules) for rules in RULES]
    rounds = count // len(RULES)
    records, pickles = [*map(str, samples)] * rounds, [*map(pickle.dumps, samples)] * rounds
    archive = io.BytesIO("".join(records).encode())
    del samples
    ways: dict[str, Callable[[], Iterable[Game]]] = {
        "from_record": lambda: map(Game.from_record, records),
        "archive": lambda: read_games(archive),
        "files": lambda: (game for text in records for game in read_games(io.StringIO(text))),
        "pickle": lambda: map(pickle.loads, pickles),
    }
    before = resident_bytes()
    games = list(ways[way]())
    return (resident_bytes() - before) / len(games) / 1000


def main() -> None:
    print(f"{'way':12} {'games':>7} {'KB each':>8}")
    for count in [*map(int, sys.argv[1:])] or [10_000, 100_000]:
        for way in "from_record", "archive", "files", "pickle":
            # A process of its own has no freed memory to reuse.
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                print(f"{way:12} {count:7} {pool.apply(kilobytes_each, (way, count)):8.2f}")


if __name__ == "__main__":
    main()
