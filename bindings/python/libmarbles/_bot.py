"""An opponent."""

import threading
from typing import NamedTuple

from . import _native
from ._game import Game
from ._state import Move, State
from ._values import expect, seed_from
from ._waiting import in_background

_DECISIVE_SCORE = 1_000_000

# A search within either budget takes about a tenth of a second at most, so Ctrl-C can wait for it.
# So does one with the budget of any level but the highest.
_QUICK_BUDGETS = {"nodes": 50_000, "milliseconds": 100}
_QUICK_LEVELS = ("1", "2", "3", "4")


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
        return abs(self.score) >= _DECISIVE_SCORE


def _is_quick(options: str) -> bool:
    """Whether a bot's searches are too short to be worth a thread. Its options must be valid."""
    given = dict(option.partition("=")[::2] for option in options.split(","))
    if given.keys() <= {"level", "memory"}:
        return given.get("level") in _QUICK_LEVELS
    budgets = ((given.get(key, ""), most) for key, most in _QUICK_BUDGETS.items())
    return any(budget.isdecimal() and int(budget) <= most for budget, most in budgets)


class Bot:
    """A player for any board, from level 1 to 5. `memory` is in MiB.

    Without `milliseconds`, its move depends only on its options, its seed and the position or game.
    """

    def __init__(
        self,
        level: int = 3,
        *,
        seed: int | None = None,
        nodes: int | None = None,
        milliseconds: int | None = None,
        memory: int | None = None,
    ) -> None:
        given = {"level": level, "nodes": nodes, "milliseconds": milliseconds, "memory": memory}
        options = ",".join(f"{key}={value}" for key, value in given.items() if value is not None)
        self.__setstate__((options, seed_from(seed)))

    @property
    def cancelled(self) -> bool:
        """While this is set, by any thread, a search ends at once with its best move so far."""
        return self._cancelled

    @cancelled.setter
    def cancelled(self, value: bool) -> None:
        self._cancelled = bool(value)
        _native.bot_cancel(self._handle, self._cancelled)

    def suggest(self, position: State | Game) -> Suggestion:
        """Search for a move. Given a game, it also avoids the recent positions."""
        if isinstance(position, Game):
            position = position.copy()
            state, is_game = position.state, True
        else:
            state, is_game = expect(position, State), False
        if self._is_quick:
            numbers, score, depth, nodes = _native.bot_suggest(
                self._handle, position._handle, is_game
            )
        else:
            numbers, score, depth, nodes = self._search_in_background(position._handle, is_game)
        line: list[Move] = []
        for number in memoryview(numbers).cast("I"):
            if line:
                state = state.play(line[-1])
            line.append(Move._wrap(state, number))
        return Suggestion(line[0], score, depth, nodes, tuple(line))

    def _search_in_background(
        self, position: _native.Handle, is_game: bool
    ) -> tuple[bytes, int, int, int]:
        with self._searching:
            search = in_background(_native.bot_suggest, self._handle, position, is_game)
            try:
                return search.result()
            finally:
                if not search.done():  # Ctrl-C
                    _native.bot_cancel(self._handle, True)
                    search.exception()
                    _native.bot_cancel(self._handle, self._cancelled)

    def __repr__(self) -> str:
        return f"<Bot {self._options} with seed {self._seed}>"

    def __getstate__(self) -> tuple[str, int]:
        return self._options, self._seed

    def __setstate__(self, saved: tuple[str, int]) -> None:
        self._options, self._seed = saved
        self._handle = _native.bot_new(*saved)
        self._is_quick = _is_quick(self._options)
        self._cancelled = False
        self._searching = threading.RLock()
