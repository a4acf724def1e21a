"""Plays one game on a worker, and holds the players to the rules and the clock."""

import datetime
import math
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from threading import Event, Thread

from .. import Board, Evaluation, Game, MarblesError
from .._findings import DECISIVE_SCORE
from ..engine import Answer, EngineError
from ._players import Limits, Player, Seat, take_seat
from ._workers import Flag, was_paused

_MOST_IN_A_RECORD = 999_999_999
_SECONDS_BETWEEN_CHECKS = 0.2
# PGN's words, where it has them.
_TERMINATIONS = {"time": "time forfeit", "illegal move": "rules infraction"}


def sides_of(board: Board) -> list[int]:
    """A side is a team, or a player without one. It goes by its lowest player."""
    return sorted(set(board.teams))


@dataclass(frozen=True)
class Pairing:
    """A game to be played. `seating` has an index into `players` for each side."""

    opening: Game
    opening_number: int
    game_number: int
    seating: tuple[int, ...]
    players: tuple[Player, ...]
    limits: Limits
    seed: int


@dataclass
class Share:
    """One player's part in a game, from all the seats that it had."""

    points: float = 0
    verdict: str = "lost"
    moves: int = 0
    seconds: float = 0
    forfeits: list[tuple[str, str]] = field(default_factory=list)  # The kind, and a sentence.


@dataclass(frozen=True)
class Played:
    opening_number: int
    record: str
    plies: int
    shares: tuple[Share, ...]


@contextmanager
def _watch(stop: Flag) -> Iterator[Event]:
    """Give an event that follows the match's flag, and that is set at the end in any case."""
    cancel = Event()

    def follow() -> None:
        while not cancel.wait(_SECONDS_BETWEEN_CHECKS):
            if stop.is_set():
                cancel.set()

    if stop.is_set():
        raise CancelledError
    Thread(target=follow, daemon=True).start()
    try:
        yield cancel
    finally:
        cancel.set()


def try_player(player: Player, board: Board, limits: Limits, stop: Flag) -> str | None:
    """Return why a player cannot start at all, which should not be taken for lost games."""
    try:
        with _watch(stop) as cancel, take_seat(player, board, limits, 0, cancel):
            return None
    except MarblesError as error:
        return error.message
    except (EngineError, ValueError) as error:
        return str(error)
    except CancelledError:
        return None


def play_game(pairing: Pairing, stop: Flag) -> Played | None:
    """Return None if the match is stopped first.

    A game starts again after a pause, which would otherwise be charged to the mover.
    """
    with suppress(CancelledError):
        while True:
            was_paused.clear()
            with _watch(stop) as cancel, ExitStack() as seats:
                played = _Arbiter(pairing, cancel, seats).play()
            if not was_paused.is_set():
                return played
    return None


def _evaluation(answer: Answer, is_reversed: bool) -> Evaluation | None:
    sign = -1 if is_reversed else 1
    depth = answer.depth if 0 <= (answer.depth or 0) <= _MOST_IN_A_RECORD else None
    if answer.mate is not None:
        rounds = min(abs(answer.mate) - (answer.mate > 0), _MOST_IN_A_RECORD)
        return Evaluation((sign if answer.mate > 0 else -sign) * DECISIVE_SCORE, rounds, depth)
    if answer.score is None:
        return None
    unproven = max(1 - DECISIVE_SCORE, min(answer.score, DECISIVE_SCORE - 1))
    return Evaluation(sign * unproven, None, depth)


class _Arbiter:
    def __init__(self, pairing: Pairing, cancel: Event, exits: ExitStack) -> None:
        self._pairing, self._cancel, self._exits = pairing, cancel, exits
        self._game = pairing.opening.copy()
        self._board = board = self._game.board
        self._occupants = dict(zip(sides_of(board), pairing.seating, strict=True))
        self._seats: dict[int, Seat] = {}
        self._shares = tuple(Share() for _ in pairing.players)
        clock = pairing.limits.clock
        self._clocks = [clock / 1000 if clock else math.inf] * board.player_count

    def play(self) -> Played:
        game = self._game
        self._write_heading()
        while not game.is_over:
            side = self._board.teams[game.turn]
            try:
                self._play_move(side)
            except EngineError as error:
                self._forfeit(side, error)
        self._award_points()
        return Played(self._pairing.opening_number, str(game), game.ply, self._shares)

    def _write_heading(self) -> None:
        pairing, tags = self._pairing, self._game.tags
        tags["Date"] = f"{datetime.date.today():%Y.%m.%d}"
        tags["Round"] = f"{pairing.opening_number}.{pairing.game_number}"
        for colour, side in zip(self._board.player_names, self._board.teams, strict=True):
            tags[colour.title()] = pairing.players[self._occupants[side]].name
        if clock := pairing.limits.clock:
            tags["TimeControl"] = f"{clock / 1000:g}+{(pairing.limits.increment or 0) / 1000:g}"
        if self._game.ply:
            self._game.node().comment = "End of the opening."

    def _seat_of(self, side: int) -> Seat:
        """A player starts at its first turn, so that whatever fails is that turn's fault."""
        if side not in self._seats:
            pairing = self._pairing
            player, seed = pairing.players[self._occupants[side]], pairing.seed + side
            seat = take_seat(player, self._board, pairing.limits, seed, self._cancel)
            self._seats[side] = self._exits.enter_context(seat)
        return self._seats[side]

    def _play_move(self, side: int) -> None:
        game, limits, mover = self._game, self._pairing.limits, self._game.turn
        allowed = limits.seconds_allowed(self._clocks[mover])
        answer = self._seat_of(side).answer(game, self._clocks)
        if self._cancel.is_set():
            raise CancelledError
        if answer.seconds > allowed:
            raise EngineError("time", f"took {answer.seconds:.3f} s, and had {allowed:.3f}")
        share = self._shares[self._occupants[side]]
        share.moves += 1
        share.seconds += answer.seconds
        self._clocks[mover] += (limits.increment or 0) / 1000 - answer.seconds

        game.push(answer.move)
        node = game.node()
        # As in chess, two players' scores are all from the first one's side.
        node.eval = _evaluation(answer, is_reversed=self._board.player_count == 2 and mover == 1)
        if limits.clock:
            node.clock = self._clocks[mover]

    def _forfeit(self, side: int, error: EngineError) -> None:
        """The whole side leaves. Any others play on."""
        game, node = self._game, self._game.node()
        sentence = f"{self._board.player_names[game.turn].title()} {error.message}."
        self._shares[self._occupants[side]].forfeits.append((error.kind, sentence))
        node.comment = f"{node.comment} Forfeit: {sentence}".strip()
        (game.time_out if error.kind == "time" else game.resign)()
        for partner in self._still_playing():
            if self._board.teams[partner] == side and not game.is_over:
                game.resign(partner)
        if game.is_over:
            game.tags["Termination"] = _TERMINATIONS.get(error.kind, "abandoned")

    def _still_playing(self) -> Sequence[int]:
        gone = {*self._game.state.leavers, *(event.player for event in self._game.events)}
        return [player for player in range(self._board.player_count) if player not in gone]

    def _award_points(self) -> None:
        """A game has one point, for its winner or else shared by the sides that stayed."""
        game, teams = self._game, self._board.teams
        if not game.winners and len(self._occupants) == 1:
            return
        sides = {teams[player] for player in game.winners or self._still_playing()}
        for side in sides:
            share = self._shares[self._occupants[side]]
            share.points += 1 / len(sides)
            share.verdict = "won" if game.winners else "drawn"
