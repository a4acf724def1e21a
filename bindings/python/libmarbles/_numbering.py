"""Nodes in pickles.

A node's number means nothing in a game that has been read again, and its path is as long as its
ply. So a pickle lists a game's numbers once, in the order of its tree, however many nodes it has.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

from . import _native

if TYPE_CHECKING:
    from ._game import Game


def _numbers_in_order(game: _native.Handle) -> list[int]:
    def children(node: int) -> list[int]:
        return memoryview(_native.node_children(game, node)).cast("Q").tolist()

    numbers = [_native.game_node(game, 0)]
    # The root has a number of its own on each line where other players have left before a move.
    other_roots = [_native.node_describe(game, child)[0] for child in children(numbers[0])]
    for node in numbers:
        numbers += children(node)
    return numbers + other_roots


def renumber(game: "Game", record: str | None, numbers: list[int]) -> dict[int, int]:
    """Map the numbers that a game's nodes had to those that they have now."""
    # A game's attributes are loaded before it is. Its record gives the numbers that it will have.
    is_loaded = record is None or hasattr(game, "_handle")
    handle = game._handle if is_loaded else _native.game_parse(None, str(record).encode())
    return dict(zip(numbers, _numbers_in_order(handle), strict=True))


class Numbering:
    """Pickles as a call of `load` with the arguments of `renumber`.

    A pickler keeps it alive, so all the nodes of a game get the same one, and it is stored once.
    """

    def __init__(self, game: "Game", load: Callable[..., dict[int, int]]) -> None:
        self._game, self._load = game, load

    def __reduce__(self) -> tuple[Any, ...]:
        game = self._game
        may_hold_nodes = bool(vars(game)) or type(game).__module__ != "libmarbles"
        record = _native.game_format(game._handle) if may_hold_nodes else None
        return self._load, (game, record, _numbers_in_order(game._handle))


_in_use: WeakValueDictionary[int, Numbering] = WeakValueDictionary()


def numbering_of(game: "Game", load: Callable[..., dict[int, int]]) -> Numbering:
    return _in_use.setdefault(id(game), Numbering(game, load))
