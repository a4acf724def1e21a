"""The command line, checked and made into a plan."""

import argparse
import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .. import Board, Game, MarblesError
from ._arbiter import sides_of
from ._openings import distinct_openings, read_openings
from ._players import MOST_MILLISECONDS, Limits, Player
from ._statistics import SequentialTest

_USUAL_GAMES, _GAMES_FOR_SPRT, _USUAL_MOVETIME = 100, 20_000, 100
_PLIES_FOR_A_COLOUR, _RANDOM_ROUNDS = 300, 2

_DESCRIPTION = """\
Plays a match, and gives each player's score and Elo with an error.

A PLAYER is the library's bot, as in bot:5 or bot:strength=12,seed=1; or random;
or a command that speaks UGI, as in "./my-engine --fast". Each opening is played
from every seat, and the last PLAYER fills the sides that are left."""


@dataclass(frozen=True)
class Plan:
    board: Board
    players: tuple[Player, ...]
    limits: Limits
    openings: Iterable[Game]
    opening_count: int
    seed: int
    test: SequentialTest | None
    archive: Path | None
    workers: int | None
    scheduler: str | None
    is_verbose: bool


def _number(kind: type[float], least: float, most: float) -> Callable[[str], float]:
    def convert(text: str) -> float:
        try:
            if least <= kind(text) <= most:
                return kind(text)
        except ValueError:
            pass
        what = "a whole number" if kind is int else "a number"
        raise argparse.ArgumentTypeError(f"expected {what} from {least} to {most}, not {text!r}")

    return convert


def _clock(text: str) -> tuple[int, int]:
    whole, plus, increment = text.partition("+")
    most = MOST_MILLISECONDS // 1000
    seconds = _number(float, 0.001, most)(whole), _number(float, 0, most)(increment) if plus else 0
    return round(1000 * seconds[0]), round(1000 * seconds[1])


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m libmarbles.match",
        usage="%(prog)s PLAYER [PLAYER ...] [OPTION ...]",
        description=_DESCRIPTION,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("players", nargs="+", metavar="PLAYER", help=argparse.SUPPRESS)
    count, span = _number(int, 1, MOST_MILLISECONDS), _number(int, 0, MOST_MILLISECONDS)

    def add(flag: str, value: str | tuple[str, str], help: str, **more: Any) -> None:
        values = 2 if isinstance(value, tuple) else None
        group.add_argument(flag, metavar=value, nargs=values, help=help, **more)

    group = parser.add_argument_group("the match")
    add(
        "--rules",
        "RULES",
        "(default: abalone, and a draw at 300 plies a colour)",
        default="abalone",
    )
    usual_games = "(default: 100; 20000 for --sprt; or all that --openings has)"
    add("--games", "N", f"rounded up to whole openings {usual_games}", type=count)
    add("--archive", "FILE", "a new file for the games (default: match-N.pgn)", type=Path)
    add("--sprt", ("ELO0", "ELO1"), "stop once one is accepted", type=_number(float, -2000, 2000))
    add(
        "--risk",
        "P",
        "of the wrong one (default: 0.05)",
        type=_number(float, 1e-9, 0.4),
        default=0.05,
    )

    group = parser.add_argument_group("players, counted from 1")
    add("--name", ("N", "NAME"), "(default: PLAYER as it was typed)", action="append", default=[])
    add("--option", ("N", "KEY=VALUE"), "set an engine's option", action="append", default=[])

    group = parser.add_argument_group(
        "limits", "Without any, bots take their own budgets, or with an engine all get 100 ms."
    )
    add("--clock", "SECONDS[+INCREMENT]", "for the game, and gained by each move", type=_clock)
    add("--movetime", "MS", "for each move", type=count)
    add("--margin", "MS", "allowed beyond --movetime (default: 100)", type=span, default=100)
    add("--nodes", "N", "for each move", type=count)
    add("--depth", "PLIES", "for each move", type=_number(int, 1, 48))
    patience = _number(float, 0.001, 10**9)
    add("--timeout", "SECONDS", "for any other answer (default: 60)", type=patience, default=60)

    group = parser.add_argument_group("openings")
    add("--openings", "FILE", "an archive, or a position or moves on each line", type=Path)
    add("--encoding", "NAME", "that of the file, if it is not UTF-8")
    plies = _number(int, 0, 1000)
    add("--random-plies", "N", "(default: two rounds, or none after a file's)", type=plies)
    add("--seed", "N", "for the random moves and the bots (default: 0)", type=int, default=0)

    group = parser.add_argument_group("workers")
    add("--workers", "N", "games at once (default: one for each core)", type=_number(int, 1, 1024))
    add("--scheduler", "ADDRESS", "play on a Dask cluster instead")
    group.add_argument("--verbose", action="store_true", help="show all that engines say and hear")
    return parser


def _board(rules: str) -> Board:
    """Two careful players could shuffle for ever, so rules without a limit get one."""
    try:
        board = Board(rules)
    except MarblesError as error:
        raise ValueError(f"--rules: {error.message}") from None
    if re.search("max[-_]plies", rules, re.IGNORECASE):
        return board
    return board.replace(max_plies=_PLIES_FOR_A_COLOUR * board.colour_count)


def _players(arguments: argparse.Namespace, sides: int) -> tuple[Player, ...]:
    texts: list[str] = arguments.players
    if len(texts) > sides:
        raise ValueError(f"there are {len(texts)} players, but these rules seat only {sides}")
    if len(texts) == 1 < sides:
        texts = texts * 2
    numbers = [str(number) for number, _ in enumerate(texts, 1)]
    for number, _ in arguments.name + arguments.option:
        if number not in numbers:
            raise ValueError(f"there is no player {number!r}; they count from 1 to {len(texts)}")
    players: list[Player] = []
    for number, text in zip(numbers, texts, strict=True):
        settings = [setting for whose, setting in arguments.option if whose == number]
        if not all("=" in setting for setting in settings):
            raise ValueError("--option needs KEY=VALUE")
        name = dict(arguments.name).get(number, " ".join([text, *settings]))
        if any(other.name == name for other in players):
            name += f" ({number})"
        if not name.isprintable():
            raise ValueError(f"the name {name!r} is not a line of text; give another with --name")
        players.append(Player(text, name, dict(setting.split("=", 1) for setting in settings)))
        if settings and not players[-1].is_engine:
            raise ValueError(f"{text} is no engine; a bot's options follow it, as in bot:level=5")
    return tuple(players)


def _limits(arguments: argparse.Namespace, players: Iterable[Player]) -> Limits:
    clock, increment = arguments.clock or (None, None)
    movetime, nodes, depth = arguments.movetime, arguments.nodes, arguments.depth
    if not (clock or movetime or nodes or depth) and any(player.is_engine for player in players):
        movetime = _USUAL_MOVETIME
    return Limits(clock, increment, movetime, nodes, depth, arguments.margin, arguments.timeout)


def _openings(
    arguments: argparse.Namespace, board: Board, sides: int
) -> tuple[Iterable[Game], int]:
    """Also return how many to play."""
    starts, random_plies = [Game(board)], arguments.random_plies
    if arguments.openings:
        starts = read_openings(arguments.openings, board, arguments.encoding)
    elif random_plies is None:
        random_plies = _RANDOM_ROUNDS * board.player_count
    games = arguments.games or (_GAMES_FOR_SPRT if arguments.sprt else _USUAL_GAMES)
    openings = distinct_openings(starts, random_plies or 0, arguments.seed)
    if random_plies:
        return openings, math.ceil(games / sides)
    listed = [*openings]
    if (arguments.games or 0) > len(listed) * sides:
        raise ValueError(
            f"--games is {games}, but the distinct openings are enough for {len(listed) * sides};"
            " vary them with --random-plies"
        )
    return listed, math.ceil(games / sides) if arguments.games else len(listed)


def make_plan(arguments: argparse.Namespace) -> Plan:
    """A ValueError or an OSError says what is wrong with the arguments."""
    board = _board(arguments.rules)
    sides = len(sides_of(board))
    players = _players(arguments, sides)
    if arguments.workers and arguments.scheduler:
        raise ValueError("give --workers or --scheduler, not both")
    if arguments.sprt and (sides == 1 or arguments.sprt[0] >= arguments.sprt[1]):
        raise ValueError("--sprt needs an opponent, and ELO0 below ELO1")
    try:
        "".encode(arguments.encoding or "utf-8")
    except LookupError:
        raise ValueError(f"unknown encoding {arguments.encoding!r}") from None
    return Plan(
        board,
        players,
        _limits(arguments, players),
        *_openings(arguments, board, sides),
        arguments.seed,
        arguments.sprt and SequentialTest((*arguments.sprt,), arguments.risk, 1 / sides),
        arguments.archive,
        arguments.workers,
        arguments.scheduler,
        arguments.verbose,
    )
