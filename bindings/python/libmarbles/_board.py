"""Boards: a game's rules, its players and its geometry."""

import itertools
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple, Self, Unpack
from weakref import WeakValueDictionary

from . import _native
from ._errors import Status, error_for
from ._options import Option, read_choices_by_colour, read_option, rules_choices, translate
from ._svg import Svg, SvgOptions, options_text
from ._values import expect, in_range, ints, optional_ints

if TYPE_CHECKING:
    from gettext import NullTranslations


class Coordinates(NamedTuple):
    """Where a cell lies from the centre: axial `q` and `r`, and `x` and `y` for drawing."""

    q: int
    r: int
    x: float
    y: float


class Symmetry(NamedTuple):
    """A turn or reflection: the image of each cell and colour, and the number that undoes it."""

    cells: tuple[int, ...]
    colours: tuple[int, ...]
    inverse: int


class Board:
    """One game with its options, such as `"chinese-checkers:players=3"`. It never changes.

    Cells, players, colours and symmetries are numbers from 0, which index the tuples here.
    """

    def __init__(self, rules: str) -> None:
        self._handle = _native.board_new(rules)
        self._rules = _native.board_format(self._handle)

    @property
    def rules(self) -> str:
        """The canonical rules string."""
        return self._rules

    @property
    def game(self) -> str:
        """The game's name, such as `"abalone"`."""
        return self._rules.partition(":")[0]

    @cached_property
    def options(self) -> Mapping[str, Option]:
        """Every key of the game, whether or not the rules string gives it."""
        keys = rules_choices(self.game)
        return MappingProxyType({key: read_option(self._handle, key) for key in keys})

    @property
    def player_count(self) -> int:
        return _native.board_player_count(self._handle)

    @property
    def colour_count(self) -> int:
        return _native.board_colour_count(self._handle)

    @property
    def cell_count(self) -> int:
        return _native.board_cell_count(self._handle)

    @property
    def winning_score(self) -> int | None:
        """The score that wins for a team, in a game that keeps one."""
        return _native.board_winning_score(self._handle) or None

    @property
    def max_moves(self) -> int:
        """A bound on the number of legal moves in any state."""
        return _native.board_max_moves(self._handle)

    @property
    def cpu_path(self) -> str:
        """The code for this CPU, such as `"avx512"`, `"x86-64-v3"`, `"neon"` or `"portable"`."""
        return _native.board_cpu_path(self._handle)

    @cached_property
    def teams(self) -> tuple[int, ...]:
        """Each player's team, which is the lowest number among the partners."""
        return tuple(_native.board_player_team(self._handle, p) for p in range(self.player_count))

    @property
    def player_names(self) -> tuple[str, ...]:
        return self.colour_names[: self.player_count]

    @cached_property
    def colour_names(self) -> tuple[str, ...]:
        return tuple(_native.board_colour_name(self._handle, c) for c in range(self.colour_count))

    @cached_property
    def colour_letters(self) -> tuple[str, ...]:
        """What stands for each colour in rules, positions and diagrams. Blue is `u`."""
        return tuple(read_option(self._handle, "colours").value)

    @cached_property
    def colour_owners(self) -> tuple[int, ...]:
        """The player who moves each colour."""
        return tuple(_native.board_colour_owner(self._handle, c) for c in range(self.colour_count))

    @cached_property
    def homes(self) -> tuple[tuple[int, ...], ...]:
        """The cells that each colour starts on."""
        colours = range(self.colour_count)
        return tuple(ints(_native.board_colour_home(self._handle, c)) for c in colours)

    @cached_property
    def goals(self) -> tuple[tuple[int, ...], ...]:
        """The cells that each colour must reach. Abalone has none."""
        colours = range(self.colour_count)
        return tuple(ints(_native.board_colour_goal(self._handle, c)) for c in colours)

    @cached_property
    def cell_names(self) -> tuple[str, ...]:
        return tuple(_native.board_cell_name(self._handle, c) for c in range(self.cell_count))

    @cached_property
    def coordinates(self) -> tuple[Coordinates, ...]:
        cells = range(self.cell_count)
        return tuple(Coordinates(*_native.board_cell_coordinates(self._handle, c)) for c in cells)

    @cached_property
    def neighbours(self) -> tuple[tuple[int | None, ...], ...]:
        """Each cell's neighbours, clockwise from the east, with None where the board ends."""
        cells = range(self.cell_count)
        return tuple(optional_ints(_native.board_cell_neighbours(self._handle, c)) for c in cells)

    @cached_property
    def symmetries(self) -> tuple[Symmetry, ...]:
        """The turns and reflections that leave the game the same. The first is the identity."""
        handle, cells, colours = self._handle, range(self.cell_count), range(self.colour_count)
        return tuple(
            Symmetry(
                tuple(_native.board_transform_cell(handle, number, c) for c in cells),
                tuple(_native.board_transform_colour(handle, number, c) for c in colours),
                _native.board_inverse_symmetry(handle, number),
            )
            for number in range(_native.board_symmetry_count(handle))
        )

    def cell(self, name: str | int) -> int:
        """Return the number of a cell, given its name in either letter case or its number."""
        if not isinstance(name, str):
            return in_range(name, self.cell_count, "a cell")
        cell = _native.board_find_cell(self._handle, name)
        if cell < 0:
            raise error_for(Status.INVALID_ARGUMENT, f"there is no cell {name!r}")
        return cell

    def choices_by_colour(self, key: str) -> tuple[dict[str, str], ...]:
        """For `colours` or `homes`, map what each colour may choose to the key's value then.

        That value changes the other colours' choices as little as it can. Other keys give `()`.
        """
        if key not in self.options:
            raise error_for(Status.INVALID_ARGUMENT, f"{self.game} has no key {key!r}")
        return read_choices_by_colour(self._handle, key)

    def explain(self, translations: "NullTranslations | None" = None) -> str:
        """Return a paragraph that tells a player these rules, in English or as gettext's
        `translations` have it."""
        if translations is None:
            return _native.board_explain(self._handle)
        sentences = []
        for index in itertools.count():
            message, number = _native.board_explain_part(self._handle, index)
            if message is None:
                break
            sentences.append(translate(translations, message, number))
        return " ".join(sentences)

    def svg(
        self, cells: Iterable[int | None], caption: str | None = None, **options: Unpack[SvgOptions]
    ) -> Svg:
        """Draw each cell's colour, or None where it is vacant. They need not make a position."""
        colours = [-1 if colour is None else colour for colour in cells]
        return Svg(_native.board_svg(self._handle, colours, options_text(self, options), caption))

    def replace(self, **changes: str | int | None) -> Self:
        """Return the board with some keys changed, as in `max_plies=200`. None means the default.

        Keys that are at their defaults follow the change.
        """
        given: dict[str, str | int | None] = {
            key: option.value
            for key, option in self.options.items()
            if option.value != option.default
        }
        given |= {key.replace("_", "-"): value for key, value in changes.items()}
        text = ",".join(f"{key}={value}" for key, value in given.items() if value is not None)
        return type(self)(f"{self.game}:{text}" if text else self.game)

    def _require_same(self, other: "Board") -> None:
        if other._rules != self._rules:
            raise error_for(Status.BOARD_MISMATCH, f"this belongs to {other}, not to {self}")

    def __eq__(self, other: object) -> bool:
        return self._rules == other._rules if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._rules)

    def __str__(self) -> str:
        return self._rules

    def __repr__(self) -> str:
        return f"Board({self._rules!r})"

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (self._rules,)


_boards_in_use: WeakValueDictionary[str, Board] = WeakValueDictionary()


# A board's tables take far longer to make than a state or a game does, so the latest are kept.
@lru_cache(maxsize=64)
def _shared_board(rules: str) -> Board:
    return _boards_in_use.get(rules) or _boards_in_use.setdefault(rules, Board(rules))


def as_board(rules: Board | str) -> Board:
    return rules if isinstance(rules, Board) else _shared_board(expect(rules, str))


def fallback_handle(rules: Board | str | None) -> _native.Handle | None:
    return None if rules is None else as_board(rules)._handle
