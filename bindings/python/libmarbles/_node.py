"""A game as a tree of moves, with comments, marks, clocks and variations."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack

from . import _native
from ._commands import (
    Evaluation,
    evaluation_text,
    figures_text,
    read_evaluation,
    read_figures,
    with_command,
)
from ._errors import Status, error_for
from ._numbering import numbering_of, renumber
from ._state import Move, State
from ._svg import Cell, Svg, SvgOptions, arrows_in, options_text, rings_in
from ._values import ints, optional

if TYPE_CHECKING:
    from ._game import Game

_AFTER, _BEFORE = 0, 1
_CLOCK_LIMIT = 1_000_000 * 3600


class _Info(NamedTuple):
    parent: int
    move: int
    player: int
    ply: int
    depth: int


class Node:
    """A game's start, or one of its moves. It is a live view, which the game hands out.

    Once its move has left the game, it raises `NoSuchPlyError`.
    """

    __slots__ = ("_game", "_number")

    def __init__(self, game: "Game", number: int) -> None:
        self._game, self._number = game, number

    @property
    def game(self) -> "Game":
        return self._game

    @property
    def parent(self) -> "Node | None":
        """None for the root."""
        parent = self._info().parent
        return Node(self._game, parent) if parent else None

    @property
    def move(self) -> Move | None:
        """None for the root."""
        info = self._info()
        if not info.parent:
            return None
        hops = ints(_native.node_hops(self._game._handle, self._number))
        return Move._wrap(Node(self._game, info.parent).state, info.move)._via(hops)

    @property
    def player(self) -> int | None:
        """Who made the move."""
        return optional(self._info().player)

    @property
    def ply(self) -> int:
        """The number of moves that lead here."""
        return self._info().ply

    @property
    def depth(self) -> int:
        """The number of variations that it lies in: 0 on the main line."""
        return self._info().depth

    @property
    def state(self) -> State:
        """The position after the move."""
        return State._wrap(self._game._board, _native.node_state(self._game._handle, self._number))

    @property
    def variations(self) -> tuple["Node", ...]:
        """The moves that follow: first that of this line, and then the alternatives to it."""
        self._info()
        children = memoryview(_native.node_children(self._game._handle, self._number)).cast("Q")
        return tuple(Node(self._game, child) for child in children)

    @property
    def comment(self) -> str:
        """The comment after the move; for the root, before the first move."""
        return self._comment(_AFTER)

    @comment.setter
    def comment(self, text: str) -> None:
        _native.node_set_comment(self._game._handle, self._number, _AFTER, text)

    @property
    def starting_comment(self) -> str:
        """The comment before the move, as at the start of a variation."""
        return self._comment(_BEFORE)

    @starting_comment.setter
    def starting_comment(self, text: str) -> None:
        _native.node_set_comment(self._game._handle, self._number, _BEFORE, text)

    @property
    def marks(self) -> tuple[str, ...]:
        """Such as `("!?", "$14")`. They can be set from one string, symbols, or PGN's numbers."""
        self._info()
        return tuple(_native.node_marks(self._game._handle, self._number).split())

    @marks.setter
    def marks(self, marks: str | Iterable[str | int]) -> None:
        if not isinstance(marks, str):
            marks = " ".join(mark if isinstance(mark, str) else f"${mark:d}" for mark in marks)
        _native.node_set_marks(self._game._handle, self._number, marks)

    @property
    def clock(self) -> float | None:
        """The seconds that the mover had left, to a thousandth."""
        self._info()
        milliseconds = _native.node_clock(self._game._handle, self._number)
        return None if milliseconds < 0 else milliseconds / 1000

    @clock.setter
    def clock(self, seconds: float | None) -> None:
        if seconds is not None and not 0 <= seconds < _CLOCK_LIMIT:
            raise error_for(Status.INVALID_ARGUMENT, "a clock must be from 0 to a million hours")
        milliseconds = -1 if seconds is None else round(seconds * 1000)
        _native.node_set_clock(self._game._handle, self._number, milliseconds)

    @property
    def eval(self) -> Evaluation | None:
        """The comment's `[%eval]`. It can also be set to a bare score."""
        return read_evaluation(self.comment)

    @eval.setter
    def eval(self, evaluation: Evaluation | int | None) -> None:
        self.comment = with_command(self.comment, "eval", evaluation_text(evaluation))

    @property
    def arrows(self) -> Mapping[tuple[int, ...], str]:
        """The comment's `[%cal]`: each arrow's cells and colour. Set it to what `svg` takes."""
        return MappingProxyType(dict(read_figures(self._game._board, self.comment, "cal")))

    @arrows.setter
    def arrows(self, arrows: Iterable[Sequence[Cell]]) -> None:
        board = self._game._board
        text = figures_text(board, arrows_in(board, arrows), "cal")
        self.comment = with_command(self.comment, "cal", text)

    @property
    def marked(self) -> Mapping[int, str]:
        """The comment's `[%csl]`: each ringed cell and its colour. Set it to what `svg` takes."""
        rings = read_figures(self._game._board, self.comment, "csl")
        return MappingProxyType({cell: colour for (cell,), colour in rings})

    @marked.setter
    def marked(self, marked: Iterable[Cell]) -> None:
        board = self._game._board
        text = figures_text(board, rings_in(board, marked), "csl")
        self.comment = with_command(self.comment, "csl", text)

    def next(self) -> "Node | None":
        """Return the next move of this line."""
        first = next(iter(self.variations), None)
        # A game that ends before its first move may have only variations.
        return first if first and first.depth == self.depth else None

    def mainline(self) -> Iterator["Node"]:
        """Yield the moves that continue this line."""
        node = self
        while following := node.next():
            yield (node := following)

    def end(self) -> "Node":
        """Return the last node of this line."""
        return [self, *self.mainline()][-1]

    def variation(self, move: Move | str) -> "Node | None":
        """Find the first of `variations` with a move."""
        number = self.state._legal_number(move)
        return next((node for node in self.variations if node._info().move == number), None)

    def add_variation(
        self,
        move: Move | str,
        *,
        comment: str = "",
        starting_comment: str = "",
        marks: str | Iterable[str | int] = (),
    ) -> "Node":
        """Add a move after this one, and return its node. The first continues this line.

        It adds one even if `variation` finds that move.
        """
        move, game = self.state.check(move), self._game._handle
        node = Node(self._game, _native.node_add_variation(game, self._number, move._number))
        try:
            _native.node_set_hops(game, node._number, move._hops or ())
            node.comment, node.starting_comment, node.marks = comment, starting_comment, marks
        except BaseException:
            node.delete()
            raise
        return node

    def add_line(self, moves: str | Iterable[Move | str]) -> "Node":
        """Add moves one after another, or none if one is illegal. Return the last node."""
        nodes = [self]
        try:
            for move in moves.split() if isinstance(moves, str) else moves:
                nodes.append(nodes[-1].add_variation(move))
        except BaseException:
            if len(nodes) > 1:
                nodes[1].delete()
            raise
        return nodes[-1]

    def merge(self, source: "Game | Node | str | Iterable[Move | str]") -> "Node":
        """Add a game, all that follows a node, or a line, without the moves that are here already.

        A shared move keeps the annotations of both. Return where the source's line ends.
        """
        from ._game import Game  # which imports this module

        if isinstance(source, Game):
            source = source.root()
        elif not isinstance(source, Node):
            moves, source = source, Game(self.state).root()
            source.add_line(moves)
        last = _native.node_merge(
            self._game._handle, self._number, source._game._handle, source._number
        )
        return Node(self._game, last)

    def promote(self) -> None:
        """Move this node one place up among its parent's `variations`."""
        self._shift(-1)

    def demote(self) -> None:
        """Move this node one place down among its parent's `variations`."""
        self._shift(1)

    def promote_to_main(self) -> None:
        """Make the line through this node the game's main line."""
        node = self
        while (info := node._info()).depth:
            _native.node_reorder(self._game._handle, node._number, 0)
            node = Node(self._game, info.parent)

    def delete(self) -> None:
        """Delete the move and all that follows it."""
        if self.parent is None:
            raise error_for(Status.INVALID_ARGUMENT, "the root cannot be deleted")
        _native.node_delete(self._game._handle, self._number)

    def svg(self, caption: str | None = None, **options: Unpack[SvgOptions]) -> Svg:
        """Draw the position, with the move, `arrows` and `marked`."""
        text = options_text(self._game._board, options)
        return Svg(_native.node_svg(self._game._handle, self._number, text, caption))

    def _repr_svg_(self) -> str:
        return self.svg()

    def _info(self) -> _Info:
        return _Info(*_native.node_describe(self._game._handle, self._number))

    def _comment(self, place: int) -> str:
        self._info()
        return _native.node_comment(self._game._handle, self._number, place) or ""

    def _shift(self, places: int) -> None:
        siblings = parent.variations if (parent := self.parent) else (self,)
        index = siblings.index(self) + places
        if len(siblings) > 1 and 0 <= index < len(siblings):
            _native.node_reorder(self._game._handle, self._number, index)

    def _follow(self, path: Iterable[int]) -> "Node":
        """Go from the root along what `_path` gave."""
        node = self
        for index in path:
            node = node.variations[index]
        return node

    def _path(self) -> list[int]:
        """Each index among `variations` that leads here from the root."""
        path, node = [], self
        while parent := node.parent:
            path.append(parent.variations.index(node))
            node = parent
        return path[::-1]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Node):
            return NotImplemented
        return self._game is other._game and self._number == other._number

    def __hash__(self) -> int:
        return hash(self._number)

    def __repr__(self) -> str:
        try:
            return f"<Node {self.move or 'root'} at ply {self.ply}>"
        except IndexError:
            return "<Node that has left its game>"

    def __copy__(self) -> "Node":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Node._numbered, (self._game, numbering_of(self._game, Node._renumber), self._number)

    # Pickles hold the names of these three.

    @classmethod
    def _renumber(cls, game: "Game", record: str | None, numbers: list[int]) -> dict[int, int]:
        return renumber(game, record, numbers)

    @classmethod
    def _numbered(cls, game: "Game", new_numbers: dict[int, int], number: int) -> "Node":
        return cls(game, new_numbers.get(number, 0))

    @classmethod
    def _at(cls, game: "Game", path: list[int]) -> "Node":
        """Load a node of 1.1. One among its game's attributes is found once the game is loaded."""
        if hasattr(game, "_handle"):
            return game._node(0)._follow(path)
        node = cls(game, 0)
        vars(game).setdefault("_nodes_to_find", []).append((node, path))
        return node
