"""An opponent and an analyst."""

import operator
from array import array
from collections.abc import Callable, Iterable
from typing import Any, Literal, Self

from . import _native
from ._errors import Status, error_for
from ._findings import Line, Suggestion, moves_in_turn, read_lines
from ._game import Game
from ._state import Move, State
from ._values import expect, seed_from

_NO_LIMITS = (None,) * 5


def _options_text(**options: object) -> str:
    return ",".join(f"{key}={value}" for key, value in options.items() if value is not None)


def _own_game(position: State | Game) -> tuple[Game, State]:
    """Return a game that no other thread can change, and the position to make moves for."""
    game = position.copy() if isinstance(position, Game) else Game(expect(position, State))
    return game, game.state if isinstance(position, Game) else position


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
    """A player for any board, with a `level` from 1 to 5 or a `strength` from 1 to 20.

    Without either it has level 3. `memory` is in MiB. With `table="keep"`, a search builds on
    earlier ones. Without that or `milliseconds`, its move depends only on its options, its seed and
    the position or game.
    """

    def __init__(
        self,
        level: int | None = None,
        *,
        strength: int | None = None,
        seed: int | None = None,
        nodes: int | None = None,
        milliseconds: int | None = None,
        memory: int | None = None,
        table: Literal["fresh", "keep"] | None = None,
    ) -> None:
        options = _options_text(
            level=3 if level is None and strength is None else level,
            strength=strength,
            nodes=nodes,
            milliseconds=milliseconds,
            memory=memory,
            table=table,
        )
        self.__setstate__((options, seed_from(seed)))
        self._has_own_seed = seed is not None

    @classmethod
    def _from_text(cls, options: str, seed: int) -> Self:
        bot = object.__new__(cls)
        bot.__setstate__((options, seed_from(seed)))
        return bot

    @property
    def cancelled(self) -> bool:
        """While this is set, by any thread, a search ends at once with its best move so far."""
        return self._cancelled

    @cancelled.setter
    def cancelled(self, value: bool) -> None:
        self._cancelled = bool(value)
        _native.bot_cancel(self._handle, self._cancelled)

    def suggest(
        self,
        position: State | Game,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        milliseconds: int | None = None,
        clock: int | None = None,
        increment: int | None = None,
    ) -> Suggestion:
        """Search for a move. Given a game, it also avoids the recent positions.

        Any limits replace the level's budget for this move. `clock` is the milliseconds that the
        mover has for the rest of the game, and `increment` what each move adds.
        """
        if (depth, nodes, milliseconds, clock, increment) != _NO_LIMITS:
            limits = _options_text(
                depth=depth,
                nodes=nodes,
                milliseconds=milliseconds,
                clock=clock,
                increment=increment,
            )
            return self._suggest_within(position, limits)
        if isinstance(position, Game):
            position = position.copy()
            state, is_game = position.state, True
        else:
            state, is_game = expect(position, State), False
        numbers, score, depth, nodes = _native.bot_suggest(self._handle, position._handle, is_game)
        line = moves_in_turn(state, memoryview(numbers).cast("I"))
        return Suggestion(line[0], score, depth, nodes, line)

    def _suggest_within(self, position: State | Game, limits: str) -> Suggestion:
        game, state = _own_game(position)
        found = _native.bot_analyse(self._handle, game._handle, f"play=on,{limits}", b"", 1, None)
        (best,) = read_lines(state, found)
        return Suggestion(best.move, best.score, best.depth, best.nodes, best.line)

    def analyse(
        self,
        position: State | Game,
        *,
        lines: int | None = None,
        moves: str | Iterable[Move | str] | None = None,
        depth: int | None = None,
        nodes: int | None = None,
        milliseconds: int | None = None,
        exact: bool = False,
        progress: Callable[[list[Line]], object] | None = None,
    ) -> list[Line]:
        """Score the best moves, or the best of `moves`, as level 5 would. The best comes first.

        `lines` is how many to give: by default 1, or all of `moves`. The search ends at the first
        of its limits, and with none takes the bot's own budget. `progress` gets the lines after
        each depth, on this thread, and may return `"stop"` to make them the result.

        With `exact`, it overlooks no win or loss within the depth that it reaches.
        """
        if progress is not None and not callable(progress):
            raise TypeError(f"progress must be callable, not {type(progress).__name__}")
        game, state = _own_game(position)
        numbers = array("I", () if moves is None else _legal_numbers(state, moves))
        capacity = _line_capacity(state, (len(numbers) or 1) if lines is None else lines)
        limits = _options_text(
            depth=depth, nodes=nodes, milliseconds=milliseconds, exact="on" if exact else None
        )

        def should_end(news: bytes) -> bool:
            answer = progress(read_lines(state, news)) if progress is not None else None
            # Once cancelled, the search might finish another depth before it noticed.
            return (isinstance(answer, str) and answer == "stop") or self._cancelled

        request = game._handle, limits, numbers.tobytes(), capacity
        found = _native.bot_analyse(
            self._handle, *request, None if progress is None else should_end
        )
        return read_lines(state, found)

    def __repr__(self) -> str:
        return f"<Bot {self._options} with seed {self._seed}>"

    def __getstate__(self) -> tuple[Any, ...]:
        saved = self._options, self._seed
        return saved if self._has_own_seed else (*saved, "drawn")

    def __setstate__(self, saved: tuple[Any, ...]) -> None:
        self._options, self._seed, *was_drawn = saved
        self._has_own_seed = not was_drawn
        self._handle = _native.bot_new(self._options, self._seed)
        self._cancelled = False
