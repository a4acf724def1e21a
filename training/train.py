"""Trains a game's network further, and writes it into the library's source.

Each generation plays games against itself with the network so far, and then fits the network to
the newer games. A run that is interrupted, or given more generations, goes on from the last one
that it finished.
"""

import argparse
import dataclasses
import os
import signal
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import export
import samples
from generations import JobRunner, Run
from recipes import RECIPES

ROOT = Path(__file__).resolve().parent.parent


def build_self_play(folder: Path) -> bytes:
    if not (folder / "build.ninja").exists():
        options = ["-Dtests=disabled", "-Dexamples=disabled"]
        subprocess.run(["meson", "setup", *options, folder, ROOT], stdout=sys.stderr, check=True)
    subprocess.run(["ninja", "-C", folder, "training/self-play"], stdout=sys.stderr, check=True)
    return (folder / "training/self-play").read_bytes()


def run_on_cluster(
    client: Any, call: Callable[..., bytes], jobs: list[list[str]]
) -> Iterator[bytes]:
    """A worker keeps an output for as long as its future lives, so each is dropped once read."""
    futures = deque(client.map(call, jobs))
    while futures:
        yield futures.popleft().result()


@contextmanager
def open_workers(scheduler: str | None, workers: int | None) -> Iterator[JobRunner]:
    """Each job starts a process of its own, so local workers need only be threads."""
    if scheduler:
        from distributed import Client  # Only a cluster needs Dask.

        with Client(scheduler) as client:  # type: ignore[no-untyped-call]
            client.upload_file(samples.__file__)
            yield partial(run_on_cluster, client)
        return
    pool = ThreadPoolExecutor(workers or os.cpu_count())
    try:
        yield pool.map
    finally:
        pool.shutdown(cancel_futures=True)


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("game", choices=RECIPES)
    add("--generations", type=positive, help="how many to train")
    add("--games", type=positive, help="the number of games in each")
    add("--nodes", type=positive, help="for each move")
    add("--seed", type=positive, help="fixes the games; another starts a new run")
    add("--from-nothing", action="store_true", help="start without the library's weights")
    add("--work", type=Path, default=ROOT / "build-training", help="for the build and the games")
    add("--output", type=Path, help="the C file to write, in place of the library's")
    place = parser.add_mutually_exclusive_group()
    place.add_argument("--workers", type=positive, help="local processes, or one for each core")
    place.add_argument("--scheduler", help="the address of a Dask scheduler")
    arguments = parser.parse_args()
    if arguments.output and not arguments.output.parent.is_dir():
        parser.error(f"there is no folder {arguments.output.parent} for the output")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    given = {key: vars(arguments)[key] for key in ("generations", "games", "nodes", "seed")}
    recipe = dataclasses.replace(RECIPES[arguments.game], **{k: v for k, v in given.items() if v})
    run = f"{arguments.game}-{recipe.games}-{recipe.nodes}-{recipe.seed}"
    folder = arguments.work / (run + "-from-nothing" * arguments.from_nothing)
    folder.mkdir(parents=True, exist_ok=True)
    name = arguments.game.replace("-", "_")
    source = ROOT / f"lib/bot/{name}_weights.c"
    start = None if arguments.from_nothing else export.from_c(source.read_text())
    program = build_self_play(arguments.work / "build")
    with open_workers(arguments.scheduler, arguments.workers) as run_jobs:
        network = Run(recipe, start, folder, program, run_jobs).train()
    (arguments.output or source).write_text(export.as_c(network, name))


if __name__ == "__main__":
    try:
        main()
    except (OSError, RuntimeError, subprocess.CalledProcessError) as error:
        sys.exit(f"train.py: {error}")
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
