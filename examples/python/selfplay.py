"""Writes training data from self-play, on local processes or on a Dask cluster.

Each file holds whole games, one row for each ply: `observations`, `masks`, `actions`, `players`,
`games`, and `returns`, the rewards still to come for the player who moved.
"""

from __future__ import annotations

import argparse
import io
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

import libmarbles


def choose(masks: NDArray[np.bool_], random: np.random.Generator) -> NDArray[np.intp]:
    """Picks a legal action at random in each game."""
    counts = masks.sum(axis=1)
    picks: NDArray[np.intp] = counts.cumsum() - counts + random.integers(counts)
    return masks.nonzero()[1][picks]


def play_shard(
    rules: str,
    reward: Literal["outcome", "progress"],
    games: int,
    seed: int,
    shard: int,
    *,
    level: int = 0,
    random_plies: int = 0,
) -> bytes:
    """Returns one file's bytes. They depend on the arguments alone, and not on who runs this."""
    random = np.random.default_rng([seed, shard])
    bot = libmarbles.Bot(level, seed=int(random.integers(2**63))) if level else None
    env = libmarbles.VectorEnv(rules, games, reward=reward, history=bot is not None)
    step = env.reset()
    live = np.arange(games)
    plies: list[dict[str, NDArray[Any]]] = []
    rewards = []
    while live.size:
        # A policy of your own goes here. A bot always plays the same move in the same game.
        is_live = np.isin(np.arange(games), live)
        mover = bot if len(plies) >= random_plies else None
        actions = env.suggest(mover, where=is_live) if mover else choose(step.mask, random)
        plies.append(
            {
                "observations": step.observation[live],
                "masks": step.mask[live],
                "actions": actions[live].astype(np.int32),
                "players": step.player[live],
                "games": shard * games + live,
            }
        )
        step = env.step(actions)
        rewards.append((live, step.reward[live]))
        # A game that has ended starts again, but only its first run is kept.
        live = live[~(step.terminated | step.truncated)[live]]

    to_come = np.zeros_like(step.reward)
    for ply, (rows, gained) in zip(reversed(plies), reversed(rewards), strict=True):
        to_come[rows] += gained
        ply["returns"] = to_come[rows, ply["players"]]
    columns: dict[str, Any] = {
        name: np.concatenate([ply[name] for ply in plies]) for name in plies[0]
    }
    file = io.BytesIO()
    np.savez_compressed(file, **columns)
    return file.getvalue()


def write_whole(path: Path, data: bytes) -> None:
    """The file appears complete or not at all."""
    draft = path.with_name(f".{path.name}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def leave_signals_to_parent() -> None:
    """Ctrl-C reaches the workers too, and a forked one inherits the handler for SIGTERM."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


@contextmanager
def open_executor(
    scheduler: str | None, workers: int | None
) -> Iterator[tuple[Executor, Callable[[], int]]]:
    """Also gives a count of the workers. Work that has not started is dropped on the way out."""
    if scheduler:
        from distributed import Client  # Only a cluster needs Dask.

        with Client(scheduler) as client:  # type: ignore[no-untyped-call]
            yield client.get_executor(), lambda: sum(client.nthreads().values())
        return
    pool = ProcessPoolExecutor(workers, initializer=leave_signals_to_parent)
    try:
        yield pool, lambda: workers or os.cpu_count() or 1
    finally:
        pool.shutdown(cancel_futures=True)


def play_shards(
    play: Callable[[int], bytes], shards: int, executor: Executor, count_workers: Callable[[], int]
) -> Iterator[bytes]:
    """Keeps two shards under way for each worker. `executor.map` would hold on to them all."""
    under_way: deque[Future[bytes]] = deque()
    for shard in range(shards):
        under_way.append(executor.submit(play, shard))
        while len(under_way) > 2 * max(count_workers(), 1):
            yield under_way.popleft().result()
    while under_way:
        yield under_way.popleft().result()


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("folder", type=Path, help="where to write; it must hold no shards yet")
    add("--rules", default="abalone:max-plies=500", help="a rules string with max-plies")
    add("--reward", default="progress", help="outcome or progress")
    add("--level", type=int, choices=range(6), default=1, help="the bot's, or 0 for random moves")
    add("--opening", type=int, default=6, help="random plies first, to set the games apart")
    add("--shards", type=positive, default=16, help="the number of files")
    add("--games", type=positive, default=64, help="the number of games in each")
    add("--seed", type=int, default=0, help="fixes the data")
    place = parser.add_mutually_exclusive_group()
    place.add_argument("--workers", type=positive, help="local processes, or one for each core")
    place.add_argument("--scheduler", help="the address of a Dask scheduler")
    arguments = parser.parse_args()
    try:
        np.random.SeedSequence(arguments.seed)
        board = libmarbles.Board(arguments.rules)
        libmarbles.VectorEnv(board, 1, reward=arguments.reward)
    except ValueError as error:
        parser.error(str(error))
    if arguments.opening < 0:
        parser.error("--opening must not be negative")
    if "max-plies=" not in str(board):
        parser.error("a game can outlast memory, so --rules needs max-plies")
    if any(arguments.folder.glob("shard-*.npz")):
        parser.error(f"{arguments.folder} holds shards already")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    play = partial(play_shard, arguments.rules, arguments.reward, arguments.games, arguments.seed)
    play = partial(play, level=arguments.level, random_plies=arguments.opening)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with open_executor(arguments.scheduler, arguments.workers) as (executor, count_workers):
        shards = play_shards(play, arguments.shards, executor, count_workers)
        for shard, data in enumerate(tqdm(shards, total=arguments.shards, unit="shard")):
            write_whole(arguments.folder / f"shard-{shard:05}.npz", data)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"selfplay.py: {error}")
