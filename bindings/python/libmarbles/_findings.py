"""What a bot finds."""

import struct
from collections.abc import Iterable
from typing import NamedTuple

from ._state import Move, State

DECISIVE_SCORE = 1_000_000
_WIN_NOW = DECISIVE_SCORE + 100
_LINE = struct.Struct("iiIII32I")  # marbles_line
_CERTAIN_WIN = 1000


def _plies_to_win(score: int) -> int | None:
    if abs(score) < DECISIVE_SCORE:
        return None
    return _WIN_NOW - score if score > 0 else -(_WIN_NOW + score)


class Suggestion(NamedTuple):
    """A move, its score for the mover, the search's size, and the moves that it expects."""

    move: Move
    score: int
    depth: int
    nodes: int
    line: tuple[Move, ...]

    @property
    def is_decisive(self) -> bool:
        """Whether the search has seen the game's end."""
        return abs(self.score) >= DECISIVE_SCORE

    @property
    def plies_to_win(self) -> int | None:
        """The most plies to a proven win, counting `move`. It is negative for a proven loss."""
        return _plies_to_win(self.score)


class Line(NamedTuple):
    """What an analysis has found for one move. `depth` and `nodes` are the whole analysis's.

    `chance` is the mover's chance to win, from 0 to 1, or None unless there are two players.
    """

    move: Move
    score: int
    chance: float | None
    depth: int
    nodes: int
    line: tuple[Move, ...]

    @property
    def is_decisive(self) -> bool:
        """Whether the search has seen the game's end."""
        return abs(self.score) >= DECISIVE_SCORE

    @property
    def plies_to_win(self) -> int | None:
        """The most plies to a proven win, counting `move`. It is negative for a proven loss."""
        return _plies_to_win(self.score)


def moves_in_turn(state: State, numbers: Iterable[int]) -> tuple[Move, ...]:
    moves: list[Move] = []
    for number in numbers:
        if moves:
            state = state.play(moves[-1])
        moves.append(Move._wrap(state, number))
    return tuple(moves)


def read_lines(state: State, array: bytes) -> list[Line]:
    lines = []
    for score, thousandths, depth, nodes, length, *numbers in _LINE.iter_unpack(array):
        moves = moves_in_turn(state, numbers[:length])
        chance = None if thousandths < 0 else thousandths / _CERTAIN_WIN
        lines.append(Line(moves[0], score, chance, depth, nodes, moves))
    return lines
