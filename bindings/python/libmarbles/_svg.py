"""Pictures, and their options."""

import operator
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, TypedDict, TypeVar

from ._errors import Status, error_for
from ._values import expect, in_range

if TYPE_CHECKING:
    from ._board import Board
    from ._state import Move

T = TypeVar("T")
Cell = str | int
Figure = tuple[tuple[int, ...], str]  # an arrow or a ring: its cells and its colour


class Svg(str):
    """The text of an SVG image, which a notebook shows as the picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


class SvgOptions(TypedDict, total=False):
    """What `svg` methods take. `arrows` and `marked` may also map each item to its colour."""

    move: "Move | str | None"
    arrows: Iterable[Sequence[Cell]]
    marked: Iterable[Cell]
    side: int | str | None
    size: int | None
    coordinates: bool


def _one_value(key: str, value: str, pattern: str) -> str:
    # Otherwise a value could pass for further options.
    if not re.fullmatch(pattern, expect(value, str)):
        raise error_for(Status.INVALID_OPTIONS, f"{value!r} is no {key}")
    return value


def _with_colours(items: Iterable[T]) -> Iterable[tuple[T | str, str]]:
    if isinstance(items, str):  # It would be taken apart into letters.
        return ((item, "green") for item in items.split())
    if isinstance(items, Mapping):
        return ((item, _one_value("colour", items[item], r"#?\w+")) for item in items)
    return ((item, "green") for item in items)


def arrows_in(board: "Board", arrows: Iterable[Sequence[Cell]]) -> Iterator[Figure]:
    for cells, colour in _with_colours(arrows):
        yield tuple(map(board.cell, cells.split("-") if isinstance(cells, str) else cells)), colour


def rings_in(board: "Board", marked: Iterable[Cell]) -> Iterator[Figure]:
    return (((board.cell(cell),), colour) for cell, colour in _with_colours(marked))


def options_text(board: "Board", options: SvgOptions) -> str:
    if unknown := options.keys() - SvgOptions.__annotations__.keys():
        raise TypeError(f"svg() got an unexpected keyword argument {min(unknown)!r}")

    def spell(figures: Iterable[Figure]) -> str:
        return " ".join(
            "-".join(board.cell_names[cell] for cell in cells) + f":{colour}"
            for cells, colour in figures
        )

    arrows, rings = (
        arrows_in(board, options.get("arrows", ())),
        rings_in(board, options.get("marked", ())),
    )
    text = f"arrows={spell(arrows)},marked={spell(rings)}"
    if (move := options.get("move")) is not None:
        spelled = move._text_with_hops() if hasattr(move, "_text_with_hops") else str(move)
        text += f",move={_one_value('move', spelled, '[^,]*')}"
    if (side := options.get("side")) is not None:
        if not isinstance(side, str):
            side = board.player_names[in_range(side, board.player_count, "a side")]
        text += f",side={_one_value('side', side, '[^,]*')}"
    if (size := options.get("size")) is not None:
        text += f",size={operator.index(size)}"
    return text if options.get("coordinates", True) else text + ",coordinates=off"
