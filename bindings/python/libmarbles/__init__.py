"""The rules of Abalone and Chinese Checkers, and batched environments for learning."""

from . import _native
from ._board import Board, Coordinates, Symmetry
from ._bot import Bot
from ._commands import Evaluation
from ._encoder import Encoder, Positions
from ._errors import IllegalMoveError, InvalidTextError, MarblesError, NoSuchPlyError, Status
from ._findings import Line, Suggestion
from ._game import Event, Game, Outcome, Reason, Tags
from ._node import Node
from ._options import Description, Option, describe_rules, rules_choices
from ._records import read_games
from ._state import Kind, Motion, Move, Moves, NextHops, Playout, State
from ._svg import Svg
from ._vector import Step, VectorEnv

__version__ = _native.VERSION
__all__ = [
    "Board",
    "Bot",
    "Coordinates",
    "Description",
    "Encoder",
    "Evaluation",
    "Event",
    "Game",
    "IllegalMoveError",
    "InvalidTextError",
    "Kind",
    "Line",
    "MarblesError",
    "Motion",
    "Move",
    "Moves",
    "NextHops",
    "NoSuchPlyError",
    "Node",
    "Option",
    "Outcome",
    "Playout",
    "Positions",
    "Reason",
    "State",
    "Status",
    "Step",
    "Suggestion",
    "Svg",
    "Symmetry",
    "Tags",
    "VectorEnv",
    "describe_rules",
    "read_games",
    "rules_choices",
]

# Pickles hold these names, so they must not depend on how the package is divided.
for _name in __all__:
    globals()[_name].__module__ = __name__
