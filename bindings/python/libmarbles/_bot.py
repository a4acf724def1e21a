"""An opponent and an analyst."""

import operator
import threading
from array import array
from collections.abc import Callable, Iterable
from typing import Any, Literal, TypeVar

from . import _native
from ._errors import Status, error_for
from ._findings import Line, Suggestion, moves_in_turn, read_lines
from ._game import Game
from ._state import Move, State
from ._values import expect, seed_from
from ._waiting import Relay, in_background

T = TypeVar("T")

# A search within either budget takes about a tenth of a second at most, so Ctrl-C can wait for it.
# So does one with the budget of any level but the highest.
_QUICK_BUDGETS = {"nodes": 50_000, "milliseconds": 100}
_QUICK_LEVELS = ("1", "2", "3", "4")
# Beside quick searches in more games than this, a thread costs little.
_FEW_GAMES = 32


def _is_quick(options: str) -> bool:
    """Whether a bot's searches are too short to be worth a thread. Its options must be valid."""
    given = dict(option.partition("=")[::2] for option in options.split(","))
    if given.keys() <= {"level", "memory", "table"}:
        return given.get("level") in _QUICK_LEVELS
    budgets = ((given.get(key, ""), most) for key, most in _QUICK_BUDGETS.items())
    return any(budget.isdecimal() and int(budget) <= most for budget, most in budgets)


def _options_text(**options: object) -> str:
    return ",".join(f"{key}={value}" for key, value in options.items() if value is not None)


def _legal_numbers(state: State, moves: str | Iterable[Move | str]) -> list[int]:
    given = moves.split() if isinstance(moves, str) else moves
    numbers = [state._legal_number(move) for move in given]
    if not numbers:
        raise error_for(Status.INVALID_ARGUMENT, "moves must not be empty; leave it out for all")
    return numbers


def _line_capacity(state: State, lines: int) -> int:
    if operator.index(lines) < 1:
        raise error_for(Status.INVALID_ARGUMENT, "lines must be at least 1")
    return min(lines, state.count_moves() or 1)


class Bot:
    """A player for any board, from level 1 to 5. `memory` is in MiB.

    With `table="keep"`, a search builds on earlier ones. Without that or `milliseconds`, its move
    depends only on its options, its seed and the position or game.
    """

    def __init__(
        self,
        level: int = 3,
        *,
        seed: int | None = None,
        nodes: int | None = None,
        milliseconds: int | None = None,
        memory: int | None = None,
        table: Literal["fresh", "keep"] | None = None,
    ) -> None:
        options = _options_text(
            level=level, nodes=nodes, milliseconds=milliseconds, memory=memory, table=table
        )
        self.__setstate__((options, seed_from(seed)))
        self._has_own_seed = seed is not None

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
        if self._analysing_threads:
            self._refuse_reentry()
        if isinstance(position, Game):
            position = position.copy()
            state, is_game = position.state, True
        else:
            state, is_game = expect(position, State), False
        if self._is_quick:
            found = _native.bot_suggest(self._handle, position._handle, is_game)
        else:
            found = self._search_in_background(_native.bot_suggest, position._handle, is_game)
        numbers, score, depth, nodes = found
        line = moves_in_turn(state, memoryview(numbers).cast("I"))
        return Suggestion(line[0], score, depth, nodes, line)

    def analyse(
        self,
        position: State | Game,
        *,
        lines: int | None = None,
        moves: str | Iterable[Move | str] | None = None,
        depth: int | None = None,
        nodes: int | None = None,
        milliseconds: int | None = None,
        progress: Callable[[list[Line]], object] | None = None,
    ) -> list[Line]:
        """Score the best moves, or the best of `moves`, as level 5 would. The best comes first.

        `lines` is how many to give: by default 1, or all of `moves`. The search ends at the first
        of its limits, and with none takes the bot's own budget. `progress` gets the lines after
        each depth, on this thread, and may return `"stop"` to make them the result.
        """
        self._refuse_reentry()
        if progress is not None and not callable(progress):
            raise TypeError(f"progress must be callable, not {type(progress).__name__}")
        game = position.copy() if isinstance(position, Game) else Game(expect(position, State))
        state = game.state if isinstance(position, Game) else position
        numbers = array("I", () if moves is None else _legal_numbers(state, moves))
        capacity = _line_capacity(state, (len(numbers) or 1) if lines is None else lines)
        limits = _options_text(depth=depth, nodes=nodes, milliseconds=milliseconds)
        request = game._handle, limits, numbers.tobytes(), capacity
        if progress is None:
            found = self._search_in_background(_native.bot_analyse, *request, None)
        else:
            found = self._analyse_with_progress(request, state, progress)
        return read_lines(state, found)

    def _analyse_with_progress(
        self, request: tuple[object, ...], state: State, progress: Callable[[list[Line]], object]
    ) -> bytes:
        def hear(news: bytes) -> bool:
            answer = progress(read_lines(state, news))
            # Once cancelled, the search might finish another depth before it noticed.
            return (isinstance(answer, str) and answer == "stop") or self._cancelled

        relay, thread = Relay(hear), threading.get_ident()
        try:
            self._analysing_threads.add(thread)
            return self._search_in_background(
                _native.bot_analyse, *request, relay.report, relay=relay
            )
        finally:
            relay.close()  # Ctrl-C may have come while the search's thread was starting.
            self._analysing_threads.discard(thread)

    def _refuse_reentry(self) -> None:
        # The new search would wait for the analysis, which is waiting for this thread.
        if threading.get_ident() in self._analysing_threads:
            message = "a bot cannot search from inside its own analysis; use another bot"
            raise error_for(Status.INVALID_ARGUMENT, message)

    def _search_batch(self, games: int, call: Callable[..., T], *arguments: object) -> T:
        self._refuse_reentry()
        if self._is_quick and games <= _FEW_GAMES:
            return call(self._handle, *arguments)
        return self._search_in_background(call, *arguments)

    def _search_in_background(
        self, call: Callable[..., T], *arguments: object, relay: Relay | None = None
    ) -> T:
        with self._searching:
            search = in_background(call, self._handle, *arguments)
            try:
                if relay:
                    relay.listen(search)
                return search.result()
            finally:
                if not search.done():  # Ctrl-C, or an exception in `progress`
                    _native.bot_cancel(self._handle, True)
                    if relay:
                        relay.close()
                    search.exception()
                    _native.bot_cancel(self._handle, self._cancelled)

    def __repr__(self) -> str:
        return f"<Bot {self._options} with seed {self._seed}>"

    def __getstate__(self) -> tuple[Any, ...]:
        saved = self._options, self._seed
        return saved if self._has_own_seed else (*saved, "drawn")

    def __setstate__(self, saved: tuple[Any, ...]) -> None:
        self._options, self._seed, *was_drawn = saved
        self._has_own_seed = not was_drawn
        self._handle = _native.bot_new(self._options, self._seed)
        self._is_quick = _is_quick(self._options)
        self._cancelled = False
        self._searching = threading.RLock()
        self._analysing_threads: set[int] = set()
