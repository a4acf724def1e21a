"""Games: a start, the moves since, a cursor, tags and an outcome."""

import itertools
import operator
import struct
from collections.abc import Iterable, Iterator, MutableMapping
from copy import deepcopy
from enum import IntEnum
from typing import Any, NamedTuple, Self, Unpack

from . import _native
from ._board import Board, as_board, fallback_handle
from ._errors import MarblesError, Status, error_for
from ._node import Node
from ._state import Move, Moves, State
from ._svg import Svg, SvgOptions
from ._values import copy_as_pickled, expect, in_range, ints, optional, players_in, record_bytes

_DERIVED_TAGS = ("Variant", "Result", "Notation", "SetUp", "Position", "Rules")


class Reason(IntEnum):
    """Why a game ended, or a player left it."""

    EJECTIONS = 1
    GOAL = 2
    RESIGNATION = 3
    TIME = 4
    AGREEMENT = 5
    REPETITION = 6
    MOVE_LIMIT = 7
    UNSTATED = 8
    STUCK = 9
    ADJUDICATION = 10


class Outcome(NamedTuple):
    """How a game ended. A draw has no winners, nor has a solitaire that was given up."""

    reason: Reason
    winners: tuple[int, ...]
    places: tuple[int | None, ...]
    result: str


class Event(NamedTuple):
    """Something other than a move, after `ply` moves. `player` is the one who left, if any."""

    ply: int
    reason: Reason
    player: int | None


class Tags(MutableMapping[str, str]):
    """A live view of a game's tags. Names are found in any letter case."""

    def __init__(self, game: "Game") -> None:
        self._game = game

    def __getitem__(self, name: str) -> str:
        try:
            value = _native.game_tag(self._game._handle, name)
        except (MarblesError, TypeError):
            value = None
        if value is None:
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: str) -> None:
        _native.game_set_tag(self._game._handle, name, expect(value, str))

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        _native.game_set_tag(self._game._handle, name, None)

    def _names(self) -> list[str]:
        names = (_native.game_tag_name(self._game._handle, i) for i in itertools.count())
        return list(iter(names.__next__, None))

    def __iter__(self) -> Iterator[str]:
        return iter(self._names())

    def __len__(self) -> int:
        return len(self._names())

    def __repr__(self) -> str:
        return f"<Tags {dict(self)}>"


class Game:
    """A game from a board's start, or from a state. `str(game)` is its record."""

    __slots__ = ("__dict__", "__weakref__", "_board", "_handle")

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        copy_as_pickled(cls, Game.__deepcopy__)

    def __init__(self, start: Board | State | str, position: str | None = None) -> None:
        if not isinstance(start, State):
            start = State(start, position)
        elif position is not None:
            raise TypeError("give a state or a position, not both")
        self._board = start._board
        self._handle = _native.game_from_state(start._handle)

    def _adopt(self, handle: _native.Handle) -> Self:
        self._board = as_board(_native.state_rules(_native.game_state(handle)))
        self._handle = handle
        return self

    @classmethod
    def from_record(
        cls, record: str | bytes, rules: Board | str | None = None, *, encoding: str | None = None
    ) -> Self:
        """Read a record of exactly one game. `rules` serve if its tags give none.

        Bytes are UTF-8, or UTF-16 with its byte-order mark, unless an `encoding` is given.
        """
        if encoding is not None and not isinstance(record, str):
            record = str(record, encoding, "surrogateescape")
        handle = _native.game_parse(fallback_handle(rules), record_bytes(record))
        return object.__new__(cls)._adopt(handle)

    @property
    def board(self) -> Board:
        return self._board

    @property
    def state(self) -> State:
        """The position at the cursor. Later moves leave it as it is."""
        return State._wrap(self._board, _native.game_state(self._handle))

    @property
    def start(self) -> State:
        game = self.copy()
        game.seek(0)
        while game.events:
            game.pop()
        return game.state

    @property
    def turn(self) -> int:
        """The player to move."""
        return self.state.turn

    @property
    def moves_left(self) -> int:
        """The moves that are left in this turn, counting the next."""
        return self.state.moves_left

    @property
    def legal_moves(self) -> Moves:
        """Empty once the game is over, even where its position is not."""
        return Moves(self.state) if self.is_over else self.state.legal_moves

    @property
    def is_over(self) -> bool:
        return _native.game_is_over(self._handle)

    @property
    def winners(self) -> tuple[int, ...]:
        """Under `until=last` there is a winner before there is an outcome."""
        return players_in(_native.game_winners(self._handle))

    @property
    def places(self) -> tuple[int | None, ...]:
        """Each player's place from 1, or None."""
        players = range(self._board.player_count)
        return tuple(_native.game_place(self._handle, player) or None for player in players)

    @property
    def result(self) -> str:
        """The result as a record gives it, such as `*`, `0-1` or `1/2-1/2`."""
        return _native.game_format_result(self._handle)

    @property
    def outcome(self) -> Outcome | None:
        """None until the end."""
        reason = _native.game_reason(self._handle)
        return Outcome(Reason(reason), self.winners, self.places, self.result) if reason else None

    @property
    def ply(self) -> int:
        """The number of moves before the cursor."""
        return _native.game_ply(self._handle)

    @property
    def length(self) -> int:
        """The number of moves, including those that can be redone."""
        return _native.game_length(self._handle)

    @property
    def first_number(self) -> int:
        """The number that a record gives the first move: 1, unless one was read with another."""
        return _native.game_first_number(self._handle)

    @property
    def moves(self) -> list[Move]:
        """The moves before the cursor."""
        return self._moves_between(0, self.ply)

    @property
    def undone_moves(self) -> list[Move]:
        """The moves after the cursor. `push` drops them, unless they have annotations."""
        return self._moves_between(self.ply, self.length)

    @property
    def events(self) -> list[Event]:
        """The resignations, losses on time and agreed results before the cursor."""
        rows = struct.iter_unpack("Iii", _native.game_events(self._handle))
        return [Event(ply, Reason(reason), optional(player)) for ply, reason, player in rows]

    @property
    def tags(self) -> Tags:
        return Tags(self)

    def marble_at(self, cell: str | int) -> int | None:
        """Return the colour of the marble on a cell, or None if it is vacant."""
        return self.state.marble_at(cell)

    def is_repetition(self, count: int = 2) -> bool:
        """Return whether the position has stood `count` times: by default, ever before."""
        return _native.game_occurrences(self._handle) >= operator.index(count)

    def peek(self) -> Move | Event:
        """Return the last move or event, which is what `pop` would take back."""
        ply, events = self.ply, self.events
        if events and events[-1].ply == ply:
            return events[-1]
        if not ply:
            raise error_for(Status.NO_SUCH_PLY, "no move has been played")
        return self._moves_between(ply - 1, ply)[0]

    def push(self, move: Move | str) -> Move:
        """Play a move, given as text or as a `Move`, or raise the reason against it."""
        # A subclass may have overridden the properties below, which the shortcut does not ask.
        if type(self) is Game and (played := _native.try_push(self._handle, self._board, move)):
            return played
        if self.is_over:
            raise error_for(Status.GAME_OVER)
        move = self.state.check(move)
        if move._hops:
            _native.game_play_text(self._handle, move._text_with_hops())
        else:
            _native.game_play(self._handle, move._number)
        return move

    def pop(self) -> Move | Event:
        """Take back the last move or event, and return it."""
        if type(self) is Game and (move := _native.try_pop(self._handle, self._board)):
            return move
        ply, events = self.ply, self.events
        _native.game_undo(self._handle)
        return events[-1] if events and events[-1].ply == ply else self._next_move()

    def redo(self) -> Move | Event:
        """Repeat the move or event that was last taken back, and return it."""
        ply, move = self.ply, self._next_move()
        _native.game_redo(self._handle)
        events = self.events
        return events[-1] if events and self.ply == ply else move

    def seek(self, ply: int) -> None:
        """Put the cursor after `ply` moves and any events that directly follow them."""
        _native.game_seek(self._handle, ply)

    def resign(self, player: int | None = None) -> None:
        """Make a player resign, by default the one to move. Two or more other sides play on."""
        _native.game_resign(self._handle, self.turn if player is None else player)

    def time_out(self, player: int | None = None) -> None:
        """Like `resign`, for a player who has run out of time."""
        _native.game_time_out(self._handle, self.turn if player is None else player)

    def agree_draw(self) -> None:
        _native.game_agree_draw(self._handle)

    def adjudicate(self, winners: Iterable[int] = ()) -> None:
        """End the game by an arbiter's decision: for these players, or without any as a draw."""
        bits = {1 << in_range(player, self._board.player_count, "a winner") for player in winners}
        _native.game_adjudicate(self._handle, sum(bits))

    def take_back(self, player: int) -> None:
        """Go back to the start of a player's last turn, and drop all that followed it.

        Whoever has left since then stays out.
        """
        _native.game_take_back(self._handle, player)

    def truncate(self) -> None:
        """Drop all that follows the cursor, resignations too."""
        _native.game_truncate(self._handle)

    def root(self) -> Node:
        """Return the start, as the root of the game's tree of moves."""
        return self._node(0)

    def node(self, ply: int | None = None) -> Node:
        """Return the node at the cursor, or that of the current line after `ply` moves."""
        return self._node(self.ply if ply is None else ply)

    def mainline(self) -> Iterator[Node]:
        """Yield the nodes of the main line's moves, wherever the cursor is."""
        return self._node(0).mainline()

    def enter(self, node: Node) -> None:
        """Put the cursor after a node. The line through it becomes the current one."""
        if expect(node, Node)._game is not self:
            raise error_for(Status.INVALID_ARGUMENT, "that node belongs to another game")
        _native.game_enter(self._handle, node._number)

    def leave_variation(self) -> None:
        """Go back to where the cursor's variation branches, on the line that it branches from."""
        if not self._node(self.length).depth:
            raise error_for(Status.NO_SUCH_PLY, "the game is on its main line")
        _native.game_leave_variation(self._handle)

    def record(self, *, whole: bool = False, annotations: bool = True) -> str:
        """Like `str(game)`. `whole` writes the main line to its end, wherever the cursor is."""
        options = f"whole={'on' if whole else 'off'},annotations={'on' if annotations else 'off'}"
        return _native.game_format_with(self._handle, options)

    def derived_tags(self) -> dict[str, str]:
        """Return the tags that the record has because they follow from the game."""
        values = {name: _native.game_format_tag(self._handle, name) for name in _DERIVED_TAGS}
        return {name: value for name, value in values.items() if value and name not in self.tags}

    def copy(self) -> Self:
        """Return an independent game with the same history, cursor, tags and annotations."""
        game = object.__new__(type(self))
        game._board, game._handle = self._board, _native.game_clone(self._handle)
        vars(game).update(vars(self))
        return game

    __copy__ = copy

    def __deepcopy__(self, memo: dict[int, object]) -> "Game":
        game = memo[id(self)] = object.__new__(Game)
        game._board, game._handle = self._board, _native.game_clone(self._handle)
        if attributes := vars(self):
            vars(game).update(deepcopy(attributes, memo))
        return game

    def svg(self, caption: str | None = None, **options: Unpack[SvgOptions]) -> Svg:
        """Draw the node at the cursor. It takes the options of `State.svg`."""
        return self._node(self.ply).svg(caption, **options)

    def _repr_svg_(self) -> str:
        return self.svg()

    def _node(self, ply: int) -> Node:
        number = _native.game_node(self._handle, ply)
        if not number:
            raise error_for(Status.NO_SUCH_PLY)
        return Node(self, number)

    def _next_move(self) -> Move:
        ply = self.ply
        hops = ints(_native.node_hops(self._handle, _native.game_node(self._handle, ply + 1)))
        return Move._wrap(self.state, _native.game_move(self._handle, ply))._via(hops)

    def _moves_between(self, first: int, end: int) -> list[Move]:
        game, moves = self.copy(), []
        for ply in range(first, end):
            game.seek(ply)
            moves.append(game._next_move())
        return moves

    def __str__(self) -> str:
        return _native.game_format(self._handle)

    def __repr__(self) -> str:
        return f"<Game {self._board} at ply {self.ply}: {self.result}>"

    def __getstate__(self) -> tuple[Any, ...]:
        saved = _native.game_format(self._handle), vars(self)
        last = self._node(self.length)
        # A record's cursor is always on the main line.
        return (*saved, last._path(), self.ply, len(self.events)) if last.depth else saved

    def __setstate__(self, saved: tuple[Any, ...]) -> None:
        record, attributes, *cursor = saved
        self._adopt(_native.game_parse(None, record.encode()))
        if cursor:
            self._restore_cursor(*cursor)
        for node, path in vars(self).pop("_nodes_to_find", ()):
            node._number = self._node(0)._follow(path)._number
        vars(self).update(attributes)

    def _restore_cursor(self, line: list[int], ply: int, events: int) -> None:
        _native.game_enter(self._handle, self._node(0)._follow(line)._number)
        _native.game_seek(self._handle, ply)
        for _ in self.events[events:]:
            _native.game_undo(self._handle)
