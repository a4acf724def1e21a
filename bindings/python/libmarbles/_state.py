"""Positions and their moves."""

import operator
import struct
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from enum import IntFlag
from typing import Any, NamedTuple, Self, Unpack, overload

from . import _native
from ._board import Board, as_board
from ._errors import IllegalMoveError, MarblesError
from ._svg import Svg, SvgOptions, options_text
from ._values import (
    copy_as_pickled,
    expect,
    in_range,
    ints,
    optional,
    optional_ints,
    players_in,
    seed_from,
)

# A playout comes back to Python this often, so that Ctrl-C is seen.
_PLIES_A_CALL = 1 << 16
_BYTES_A_MOVE = 4


class Kind(IntFlag):
    """The kinds of move. Join several with `|`."""

    PASS = 1
    STEP = 2
    SIDE_STEP = 4
    PUSH = 8
    EJECTION = 16
    HOP = 32
    SWAP = 64


class Motion(NamedTuple):
    """What a move does to one marble. `target` is None if it is ejected."""

    colour: int
    source: int
    target: int | None
    displaced: bool


class NextHops(NamedTuple):
    """Where a marble may go next, and the move that stops where it is, if that is legal."""

    cells: tuple[int, ...]
    move: "Move | None"


class Playout(NamedTuple):
    """Where random moves led, how many were played, and the seed to go on with."""

    state: "State"
    plies: int
    seed: int


class State(_native.StateFields):
    """A position without history: the board's start, or position text. It never changes."""

    __slots__ = ()

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        copy_as_pickled(cls, State.__copy__, State.__deepcopy__)

    def __init__(self, rules: Board | str, position: str | None = None) -> None:
        self._board = as_board(rules)
        start = _native.state_new(self._board._handle)
        self._handle = start if position is None else _native.state_parse(start, position)

    @classmethod
    def from_cells(
        cls,
        rules: Board | str,
        cells: Iterable[int | None],
        turn: int = 0,
        scores: Iterable[int] = (),
    ) -> Self:
        """Make a state from each cell's colour, or None where it is vacant, as a turn begins."""
        start = State(rules)
        colours = [-1 if colour is None else colour for colour in cells]
        return cls._wrap(start._board, _native.state_set(start._handle, colours, turn, [*scores]))

    @classmethod
    def from_bytes(cls, rules: Board | str, data: bytes) -> Self:
        """Read what `bytes(state)` gave."""
        start = State(rules)
        return cls._wrap(start._board, _native.state_unpack(start._handle, bytes(memoryview(data))))

    @property
    def board(self) -> Board:
        return self._board

    @property
    def turn(self) -> int:
        """The player to move."""
        return _native.state_turn(self._handle)

    @property
    def moves_left(self) -> int:
        """The moves that are left in this turn, counting the next."""
        return _native.state_moves_left(self._handle)

    @property
    def cells(self) -> tuple[int | None, ...]:
        """Each cell's colour, or None where it is vacant."""
        return optional_ints(_native.state_cells(self._handle))

    @property
    def bitboards(self) -> tuple[int, ...]:
        """Each colour's marbles, with bit `c` for cell `c`."""
        colours = range(self._board.colour_count)
        arrays = (memoryview(_native.state_colour_bits(self._handle, c)) for c in colours)
        return tuple(sum(word << 64 * i for i, word in enumerate(a.cast("Q"))) for a in arrays)

    @property
    def scores(self) -> tuple[int, ...]:
        return ints(_native.state_scores(self._handle))

    @property
    def progress(self) -> tuple[float, ...]:
        """Each player's progress: 0 at the start, and 1 where the game is won outright."""
        return tuple(memoryview(_native.state_progress(self._handle)).cast("f"))

    @property
    def is_over(self) -> bool:
        return _native.state_is_over(self._handle)

    @property
    def winners(self) -> tuple[int, ...]:
        return players_in(_native.state_winners(self._handle))

    @property
    def places(self) -> tuple[int | None, ...]:
        """Each player's place from 1, or None."""
        players = range(self._board.player_count)
        return tuple(_native.state_place(self._handle, player) or None for player in players)

    @property
    def leavers(self) -> tuple[int, ...]:
        """The players who have resigned or lost on time while the rest play on."""
        return players_in(_native.state_leavers(self._handle))

    @property
    def key(self) -> int:
        """A 64-bit hash of the position. It may change between releases."""
        return _native.state_hash(self._handle)

    @property
    def canonical_key(self) -> int:
        """A `key` that all symmetric positions share."""
        return _native.state_canonical_hash(self._handle)

    @property
    def canonical_symmetry(self) -> int:
        """The symmetry that takes this state to its canonical form."""
        return _native.state_canonical_symmetry(self._handle)

    @property
    def legal_moves(self) -> "Moves":
        """Empty once the position is over; a lone pass for a player with no other move."""
        return Moves(self, _native.state_moves(self._handle))

    def marble_at(self, cell: str | int) -> int | None:
        """Return the colour of the marble on a cell, or None if it is vacant."""
        return self.cells[self._board.cell(cell)]

    def count_moves(self) -> int:
        return _native.state_count_moves(self._handle)

    def moves_of_kinds(self, kinds: Kind) -> "Moves":
        return Moves(self, _native.state_moves_of_kinds(self._handle, kinds & ~Kind(0)))

    def selection_moves(self, cells: Iterable[str | int]) -> "Moves":
        """List the moves of the marbles on exactly these cells."""
        return Moves(self, _native.state_selection_moves(self._handle, self._cell_numbers(cells)))

    def move_from_cells(self, cells: Iterable[str | int]) -> "Move":
        """Find the legal move whose text would name these cells. No cells mean a pass."""
        numbers = self._cell_numbers(cells)
        return Move._wrap(self, _native.move_from_cells(self._handle, numbers))._via(numbers)

    def next_hops(self, cells: Iterable[str | int]) -> NextHops:
        """Follow a move hole by hole, given the marble's hole and each that it has landed in.

        Every hole offered leads to a legal end. A wrong one gives no holes and no move, and
        `move_from_cells` raises the reason.
        """
        path = self._cell_numbers(cells)
        holes, number = _native.state_next_hops(self._handle, path)
        return NextHops(ints(holes), Move._wrap(self, number)._via(path) if number else None)

    def check(self, move: "Move | str") -> "Move":
        """Return a move as one of this position, or raise the reason against it."""
        checked = Move._wrap(self, self._legal_number(move))
        if isinstance(move, str):
            return checked._via_text(move)
        if not move._hops:
            return checked
        try:
            return self.move_from_cells(move._hops)
        except IllegalMoveError:  # In this position only other hops join the same ends.
            return checked

    def is_legal(self, move: "Move | str") -> bool:
        try:
            self._legal_number(move)
        except MarblesError:
            return False
        return True

    def play(self, move: "Move | str") -> Self:
        """Return the position after a move."""
        if type(self) is State and (after := _native.try_play(self._handle, self._board, move)):
            return after  # type: ignore[return-value]  # Self is State here.
        return self._wrap(self._board, _native.state_play(self._handle, self._legal_number(move)))

    def null_move(self) -> Self:
        """Return the position with the whole turn passed on, whether or not a pass is legal."""
        return self._wrap(self._board, _native.state_null_move(self._handle))

    def transform(self, symmetry: int) -> Self:
        """Return the image under one of `board.symmetries`, given by its number."""
        return self._wrap(self._board, _native.state_transform(self._handle, symmetry))

    def playout(self, max_plies: int, *, seed: int | None = None) -> Playout:
        """Play uniformly random moves until the end, or for `max_plies`."""
        left = max_plies = in_range(max_plies, 2**64, "max_plies")
        handle, seed = self._handle, seed_from(seed)
        while left and not _native.state_is_over(handle):
            handle, played, seed = _native.state_playout(handle, seed, min(left, _PLIES_A_CALL))
            left -= played
        return Playout(self._wrap(self._board, handle), max_plies - left, seed)

    def diagram(self) -> str:
        return _native.state_diagram(self._handle)

    def svg(self, caption: str | None = None, **options: Unpack[SvgOptions]) -> Svg:
        """Draw the position. The options are `move`, `arrows`, `marked`, `side`, `size` and
        `coordinates`."""
        text = options_text(self._board, options)
        return Svg(_native.state_svg_with(self._handle, text, caption))

    def _repr_svg_(self) -> str:
        return self.svg()

    def _cell_numbers(self, cells: Iterable[str | int]) -> list[int]:
        # A lone name would be taken apart into letters, and "60" would mean holes 6 and 0.
        return [self._board.cell(cell) for cell in ([cells] if isinstance(cells, str) else cells)]

    def _legal_number(self, move: "Move | str") -> int:
        if isinstance(move, str):
            return _native.move_parse(self._handle, move)
        self._board._require_same(expect(move, Move)._state._board)
        _native.state_check(self._handle, move._number)
        return move._number

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return _native.state_equal(self._handle, other._handle)

    def __hash__(self) -> int:
        return _native.state_hash(self._handle)

    def __str__(self) -> str:
        return _native.state_format(self._handle)

    def __bytes__(self) -> bytes:
        return bytes(_native.state_pack(self._handle))

    def __repr__(self) -> str:
        return f"State({self._board.rules!r}, {str(self)!r})"

    def __copy__(self) -> "State":
        return State._wrap(self._board, self._handle)

    def __deepcopy__(self, memo: dict[int, object]) -> "State":
        return State._wrap(self._board, self._handle)

    def __reduce__(self) -> tuple[type[Self], tuple[str, str]]:
        return type(self), (self._board.rules, _native.state_format(self._handle))


class Move(_native.MoveFields):
    """A legal move, which remembers the position that it was made for. It never changes.

    It also remembers any hops that were named for it, but compares and prints by its ends.
    """

    __slots__ = ()

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        copy_as_pickled(cls, Move.__copy__, Move.__deepcopy__)

    def __init__(self, state: State, text: str) -> None:
        self._number = _native.move_parse(expect(state, State)._handle, text)
        self._state = state
        self._via_text(text)

    def _via(self, cells: Sequence[int] | None) -> Self:
        """Give a new move the cells that named it."""
        if cells and len(cells) > 2 and self.kind & (Kind.HOP | Kind.SWAP):
            self._hops = tuple(cells)
        return self

    def _via_text(self, text: str) -> Self:
        hops = _native.move_parse_hops(self._state._handle, text)
        return self._via(ints(hops)) if hops else self

    def _text_with_hops(self) -> str:
        if self._hops:
            return "-".join(map(str, self._hops))
        return _native.move_format(self._state._handle, self._number)

    @property
    def state(self) -> State:
        """The position before the move."""
        return self._state

    @property
    def kind(self) -> Kind:
        return Kind(_native.move_kind(self._state._handle, self._number))

    @property
    def motions(self) -> tuple[Motion, ...]:
        """The marbles that shift: the selected ones from the rear, and then the displaced ones."""
        rows = struct.iter_unpack("iii?0i", _native.move_motions(self._state._handle, self._number))
        return tuple(Motion(c, source, optional(to), pushed) for c, source, to, pushed in rows)

    @property
    def path(self) -> tuple[int, ...]:
        """The cells that the first marble touches: those that were named, or a shortest way."""
        return self._hops or ints(_native.move_path(self._state._handle, self._number))

    def transform(self, symmetry: int) -> Self:
        """Return the matching move of `state.transform(symmetry)`."""
        number = _native.move_transform(self._state._handle, symmetry, self._number)
        hops = [self._state._board.symmetries[symmetry].cells[cell] for cell in self._hops or ()]
        return self._wrap(self._state.transform(symmetry), number)._via(hops)

    def _repr_svg_(self) -> str:
        return self._state.svg(str(self), move=self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return NotImplemented
        return self._number == other._number and self._state._board == other._state._board

    def __hash__(self) -> int:
        return self._number

    def __str__(self) -> str:
        return _native.move_format(self._state._handle, self._number)

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __copy__(self) -> "Move":
        return Move._wrap(self._state, self._number)._via(self._hops)

    def __deepcopy__(self, memo: dict[int, object]) -> "Move":
        return Move._wrap(deepcopy(self._state, memo), self._number)._via(self._hops)

    def __reduce__(self) -> tuple[type[Self], tuple[State, str]]:
        return type(self), (self._state, self._text_with_hops())


_native.set_classes(State, Move)


class Moves(Sequence[Move]):
    """Some moves of one position. An index makes only that move, so a random choice is cheap."""

    __slots__ = ("_array", "_state")

    def __init__(self, state: State, numbers: bytes | bytearray = b"") -> None:
        self._state = state
        self._array = numbers

    def __len__(self) -> int:
        return len(self._array) // _BYTES_A_MOVE

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return list(self)[index]
        return Move._wrap(self._state, memoryview(self._array).cast("I")[operator.index(index)])

    def __iter__(self) -> Iterator[Move]:
        return _native.iterate_moves(self._state, self._array)

    def __contains__(self, move: object) -> bool:
        if not isinstance(move, Move | str) or not self._state.is_legal(move):
            return False
        return self._state._legal_number(move) in memoryview(self._array).cast("I")

    def __eq__(self, other: object) -> bool:
        return [*self] == [*other] if isinstance(other, Moves | list | tuple) else NotImplemented

    def __repr__(self) -> str:
        return f"<Moves [{', '.join(map(str, self))}]>"

    def __reduce__(self) -> tuple[type[list[Move]], tuple[list[Move]]]:
        return list, ([*self],)
