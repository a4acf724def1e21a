"""The commands `[%eval]`, `[%cal]` and `[%csl]` in a comment's text, as data."""

import math
import operator
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from . import _native
from ._errors import Status, error_for
from ._findings import DECISIVE_SCORE
from ._svg import Figure

if TYPE_CHECKING:
    from ._board import Board

_COLOURS = {"G": "green", "R": "red", "B": "blue", "Y": "yellow"}
_CELL = re.compile(r"[A-Za-z]?[0-9]+")
_FIGURE = re.compile(r"[GRBY][A-Za-z]?[0-9]+(?:(?:-[A-Za-z]?|[A-Za-z])[0-9]+)*")
_EVALUATION = re.compile(
    r"(?:#(?P<sign>[-+]?)(?P<rounds>[0-9]{1,9})|(?P<number>[-+]?(?=\.?[0-9])[0-9]{0,9}(\.[0-9]*)?))"
    r"(?:\s*,\s*(?P<depth>[0-9]{1,9}))?"
)
_SCORE_OF_ONE = 1000
_MOST_UNPROVEN = DECISIVE_SCORE - 1
_MOST_CELLS = 121


class Evaluation(NamedTuple):
    """A node's `[%eval]`. `score` is in the bot's unit, and with two players is the first one's.

    A proven win has its `rounds`, and a score of 1,000,000 or its negative.
    """

    score: int
    rounds: int | None = None
    depth: int | None = None


def _command(name: str) -> str:
    return rf"\[%{name}[ \t\r\n]([^\[\]]*)\]"


def with_command(comment: str, name: str, argument: str) -> str:
    """Replace all the commands of a name by one, or with an empty argument by none."""
    command = f"[%{name} {argument}]" if argument else ""
    first = re.search(_command(name), comment)
    if not first:
        return f"{command} {comment}" if command and comment else command or comment
    # A command that goes takes a space or a line break with it.
    rest = re.sub(f"[ \n]?{_command(name)}", "", comment[first.end() :])
    before = comment[: first.start()]
    if command:
        return before + command + rest
    return re.sub(r"[ \n]\Z", "", before) + rest if before else re.sub(r"^[ \n]", "", rest)


def read_evaluation(comment: str) -> Evaluation | None:
    for argument in re.findall(_command("eval"), comment):
        if found := _EVALUATION.fullmatch(argument.strip()):
            depth = int(found["depth"]) if found["depth"] else None
            if found["number"]:
                score = math.floor(float(found["number"]) * _SCORE_OF_ONE + 0.5)
                return Evaluation(max(-_MOST_UNPROVEN, min(score, _MOST_UNPROVEN)), None, depth)
            score = -DECISIVE_SCORE if found["sign"] == "-" else DECISIVE_SCORE
            return Evaluation(score, int(found["rounds"]), depth)
    return None


def evaluation_text(evaluation: Evaluation | int | None) -> str:
    if evaluation is None:
        return ""
    given = evaluation if isinstance(evaluation, Evaluation) else Evaluation(evaluation)
    score, rounds, depth = given
    if (abs(operator.index(score)) >= DECISIVE_SCORE) != (rounds is not None):
        message = "a proven win needs both its rounds and a score of at least 1,000,000 either way"
        raise error_for(Status.INVALID_ARGUMENT, message)
    if not all(0 <= operator.index(count or 0) < 10**9 for count in (rounds, depth)):
        raise error_for(Status.INVALID_ARGUMENT, "rounds and depth must be from 0 to 999,999,999")
    if rounds is None:
        text = f"{score / _SCORE_OF_ONE:.3f}".removesuffix("0")
    else:
        text = f"#{'-' if score < 0 else ''}{rounds:d}"
    return text if depth is None else f"{text},{depth:d}"


def _is_figure(cells: tuple[int, ...], name: str) -> bool:
    if name == "csl":
        return len(cells) == 1
    return 1 < len(cells) <= _MOST_CELLS and all(a != b for a, b in pairwise(cells))


def read_figures(board: "Board", comment: str, name: str) -> Iterator[Figure]:
    """Yield the arrows of `cal` or the cells of `csl` that a picture shows, with their colours."""
    for argument in re.findall(_command(name), comment):
        for item in filter(_FIGURE.fullmatch, re.split(r"[, \t\r\n]", argument)):
            names = _CELL.findall(item, 1)
            cells = tuple(_native.board_find_cell(board._handle, cell) for cell in names)
            if -1 not in cells and _is_figure(cells, name):
                yield cells, _COLOURS[item[0]]


def figures_text(board: "Board", figures: Iterable[Figure], name: str) -> str:
    items = []
    for cells, colour in figures:
        if colour not in _COLOURS.values():
            message = f"a comment's colours are green, red, blue and yellow, not {colour!r}"
            raise error_for(Status.INVALID_ARGUMENT, message)
        if not _is_figure(cells, name):
            message = f"an arrow needs 2 to {_MOST_CELLS} cells, none twice running"
            raise error_for(Status.INVALID_ARGUMENT, message)
        names = [board.cell_names[cell] for cell in cells]
        items.append(colour[0].upper() + ("-" if names[0].isdigit() else "").join(names))
    return ",".join(items)
