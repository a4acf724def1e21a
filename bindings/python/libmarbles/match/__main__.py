"""`python -m libmarbles.match`"""

import math
import shutil
import signal
import sys
from collections import Counter
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack
from io import FileIO

from ._arbiter import sides_of
from ._archive import append_record, open_archive
from ._arguments import Plan, make_parser, make_plan
from ._players import Limits
from ._runner import check_players, play_games, seating_of
from ._tally import Standing, Tally, count_of
from ._workers import ENDING_SIGNALS, Workers, cluster_workers, local_workers

try:
    from tqdm import tqdm
except ImportError:
    sys.exit("Matches need tqdm: pip install 'libmarbles[match]'")


def catch_signals() -> list[int]:
    """They are only listed as they come, so that none can cut a game's record short."""
    caught: list[int] = []
    for number in signal.SIGINT, *ENDING_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # As it is under nohup.
            signal.signal(number, lambda number, _: caught.append(number))
    return caught


def describe_limits(limits: Limits) -> str:
    parts = [
        limits.clock and f"{limits.clock / 1000:g} s plus {limits.increment} ms a move",
        limits.movetime and f"{limits.movetime:,} ms a move",
        limits.nodes and f"{count_of(limits.nodes, 'node')} a move",
        limits.depth and f"depth {limits.depth}",
    ]
    return " and ".join(part for part in parts if part) or "each bot's own budget"


def play_match(plan: Plan, workers: Workers, archive: FileIO, signals: list[int]) -> None:
    sides, seats = len(sides_of(plan.board)), Counter(seating_of(plan))
    standings = [Standing(it.name, seats[index] / sides) for index, it in enumerate(plan.players)]
    tally, total = Tally(standings, sides, plan.test), plan.opening_count * sides

    def should_stop() -> bool:
        return bool(signals) or tally.accepted_elo is not None

    print(f"{plan.board}, at {describe_limits(plan.limits)}. The games go to {archive.name}.")
    sys.stdout.flush()
    try:
        with tqdm(total=total, unit="game", disable=None, leave=False) as bar:
            for game in play_games(plan, workers, should_stop):
                append_record(archive, game.record)
                tally.add(game)
                bar.set_postfix_str(tally.running_score(), refresh=False)
                bar.update()
    finally:
        width = shutil.get_terminal_size().columns if sys.stdout.isatty() else math.inf
        print(*tally.report(width), sep="\n")
    if tally.games < total and not should_stop():
        print("The openings have run out. For more, raise --random-plies.")


def main() -> int:
    parser = make_parser()
    arguments = parser.parse_intermixed_args()
    with ExitStack() as exits:
        try:
            plan = make_plan(arguments)
            workers = exits.enter_context(
                cluster_workers(plan.scheduler) if plan.scheduler else local_workers(plan.workers)
            )
            signals = catch_signals()
            check_players(plan, workers, lambda: bool(signals))
            archive = None if signals else exits.enter_context(open_archive(plan.archive))
        except (ValueError, OSError) as error:
            parser.error(str(error))
        if archive:
            play_match(plan, workers, archive, signals)
    return 128 + signals[0] if signals else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
    except (OSError, BrokenExecutor) as error:
        sys.exit(f"The match could not go on: {error}")
