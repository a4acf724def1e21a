"""Hands a match's games to the workers."""

import itertools
import logging
import random
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from functools import partial
from typing import TypeVar

from ._arbiter import Pairing, Played, play_game, sides_of, try_player
from ._arguments import Plan
from ._workers import Workers

_SECONDS_BETWEEN_CHECKS = 0.1
_SECONDS_TO_STOP = 5

T = TypeVar("T")


def _run_job(job: Callable[[], T], is_verbose: bool) -> T:
    if is_verbose:
        logging.basicConfig(format="%(asctime)s %(message)s")
        logging.getLogger("libmarbles.engine").setLevel(logging.DEBUG)
    return job()


def seating_of(plan: Plan) -> list[int]:
    """A player for each side, before any turning of the table."""
    return [min(side, len(plan.players) - 1) for side, _ in enumerate(sides_of(plan.board))]


def _pairings(plan: Plan) -> Iterator[Pairing]:
    chance = random.Random(f"pairings {plan.seed}")
    for number, opening in enumerate(itertools.islice(plan.openings, plan.opening_count), 1):
        # Turning the table keeps each player's neighbours, so those are drawn anew.
        first, *others = seating_of(plan)
        table = [first, *chance.sample(others, len(others))]
        seed = chance.getrandbits(32)
        for turn in range(len(table)):
            seating = (*table[-turn:], *table[:-turn])
            yield Pairing(opening, number, turn + 1, seating, plan.players, plan.limits, seed)


def check_players(plan: Plan, workers: Workers, should_stop: Callable[[], bool]) -> None:
    """Raise a ValueError for one that cannot start, on the kind of worker that it will meet."""
    for player in plan.players:
        job = partial(try_player, player, plan.board, plan.limits, workers.stop)
        trial = workers.executor.submit(_run_job, job, plan.is_verbose)
        while wait([trial], _SECONDS_BETWEEN_CHECKS).not_done:
            if should_stop():
                return
        if fault := trial.result():
            raise ValueError(f"{player.text}: {fault}")


def play_games(plan: Plan, workers: Workers, should_stop: Callable[[], bool]) -> Iterator[Played]:
    """Yield games as they finish. A worker's exception comes after all that could still finish."""
    pairings = _pairings(plan)
    under_way: set[Future[Played | None]] = set()
    failure: BaseException | None = None
    deadline = None
    while deadline is None or time.monotonic() < deadline:
        if deadline is None and (failure or should_stop()):
            workers.stop.set()
            deadline = time.monotonic() + _SECONDS_TO_STOP
        room = 0 if deadline else max(2 * workers.games_at_once() - len(under_way), not under_way)
        for pairing in itertools.islice(pairings, room):
            job = partial(play_game, pairing, workers.stop)
            under_way.add(workers.executor.submit(_run_job, job, plan.is_verbose))
        if not under_way:
            break
        done, under_way = wait(under_way, _SECONDS_BETWEEN_CHECKS, FIRST_COMPLETED)
        for future in done:
            if error := future.exception():
                failure = failure or error
            elif game := future.result():
                yield game
            elif not (failure or should_stop()):
                failure = BrokenExecutor("a worker was told to end")
    if failure:
        raise failure
