"""Moves as action ids, and states as masks and planes."""

from __future__ import annotations

import struct
from typing import TYPE_CHECKING, Self

from . import _native
from ._arrays import np
from ._board import Board, as_board
from ._state import Move, State
from ._values import expect, in_range, ints

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Encoder:
    """The action ids and observations of a board, under encodings whose names freeze them.

    Only the methods that return arrays need NumPy.
    """

    def __init__(
        self, rules: Board | str, *, actions: str = "geometric-v1", observation: str = "grid-v1"
    ) -> None:
        self.__setstate__((rules, f"actions={actions},observation={observation}"))

    @property
    def board(self) -> Board:
        return self._board

    @property
    def action_count(self) -> int:
        """The number of action ids. The last is the pass."""
        return _native.encoder_action_count(self._handle)

    @property
    def observation_shape(self) -> tuple[int, ...]:
        """Planes, rows and columns, or planes and cells."""
        return self._shape

    def action(self, state: State, move: Move | str) -> int:
        """Return the action id of a legal move."""
        return _native.encoder_action(self._handle, self._own(state), state._legal_number(move))

    def move(self, state: State, action: int) -> Move:
        """Return the move of an action id, or raise the reason against it."""
        return Move._wrap(state, _native.encoder_move(self._handle, self._own(state), action))

    def action_cells(self, action: int) -> tuple[int, ...]:
        """Return the first and last marble that an action moves, and where the first ends."""
        return ints(_native.encoder_action_cells(self._handle, self._known(action)))

    def transform_action(self, symmetry: int, action: int) -> int:
        """Return the action id that a symmetry takes another to."""
        symmetry = in_range(symmetry, len(self._board.symmetries), "a symmetry")
        return _native.encoder_transform_action(self._handle, symmetry, self._known(action))

    def mask(self, state: State) -> NDArray[np.bool_]:
        """Return whether each action id is legal."""
        return np.frombuffer(_native.encoder_mask(self._handle, self._own(state)), np.bool_)

    def observe(self, state: State, player: int | None = None) -> NDArray[np.uint8]:
        """Return the planes as a player sees them, by default the one to move."""
        handle, count = self._own(state), self._board.player_count
        viewer = state.turn if player is None else in_range(player, count, "a player")
        values = _native.encoder_observe(self._handle, handle, viewer)
        return np.frombuffer(values, np.uint8).reshape(self._shape)

    def _own(self, state: State) -> _native.Handle:
        self._board._require_same(expect(state, State)._board)
        return state._handle

    def _known(self, action: int) -> int:
        return in_range(action, self.action_count, "an action")

    def __repr__(self) -> str:
        return f"<Encoder {self._board} {self._options}>"

    def __copy__(self) -> Self:
        return self

    def __getstate__(self) -> tuple[str, str]:
        return self._board.rules, self._options

    def __setstate__(self, saved: tuple[Board | str, str]) -> None:
        rules, self._options = saved
        self._board = as_board(rules)
        self._handle = _native.encoder_new(self._board._handle, self._options)
        sizes = _native.encoder_observation_shape(self._handle)
        self._shape = tuple(n for (n,) in struct.iter_unpack("N", sizes))
