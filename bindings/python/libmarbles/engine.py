"""A client for any engine that speaks the Universal Game Interface (UGI).

The logger `libmarbles.engine` has all that is said, at the level DEBUG: what an engine is sent
after ">", its output after "<", and its standard error after "!".
"""

import operator
import os
import re
import shlex
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from threading import Event
from types import MappingProxyType
from typing import Literal, NamedTuple, Self

from ._board import Board, as_board
from ._errors import MarblesError, Status, error_for
from ._game import Game
from ._process import Process
from ._state import Move, State
from ._values import expect

__all__ = ["Answer", "Engine", "EngineError"]

_Failure = Literal["crash", "silence", "time", "illegal move", "refusal"]

_OPTION = re.compile(r"option\s+name\s+(.+?)\s+(type\s.*)")
_RANGE = re.compile(r"type\s+spin\s.*\bmin\s+(-?[0-9]{1,20})\s+max\s+(-?[0-9]{1,20})")
_NUMBER = re.compile(r"\b(depth|nodes|cp|mate|multipv)\s+([-+]?[0-9]{1,20})\b")
_REFUSAL = "info string error:"
_SCORE_OF_A_CP = 10
_SECONDS_TO_QUIT = 1


class EngineError(RuntimeError):
    """An engine has failed, and `kind` says how. Unless it has answered, it is closed."""

    def __init__(self, kind: _Failure, message: str) -> None:
        super().__init__(kind, message)
        self.kind, self.message = kind, message

    def __str__(self) -> str:
        return f"the engine {self.message}"


class Answer(NamedTuple):
    """A legal move, the time that it took, and what the engine said of it, or None.

    `score` is for the mover, in the bot's unit. A proven end has `mate` instead: 1 if this move
    wins, 2 for a win within one more round, and -1 for a loss within one.
    """

    move: Move
    seconds: float
    score: int | None = None
    mate: int | None = None
    depth: int | None = None
    nodes: int | None = None
    line: tuple[Move, ...] = ()


class Engine:
    """A running engine. Use it in a `with` statement, or call `close`.

    `command` is a list of words, or text that is split as a shell would. `options` go to
    `configure`. `timeout` is the seconds that any answer may take, beyond a search's own time.
    If another thread sets `cancel`, the call that waits kills the engine and raises CancelledError.
    """

    def __init__(
        self,
        command: str | os.PathLike[str] | Sequence[str | os.PathLike[str]],
        options: Mapping[str, object] | None = None,
        *,
        timeout: float = 60,
        cancel: Event | None = None,
    ) -> None:
        if isinstance(command, str):
            command = shlex.split(command)
        if not command:
            raise ValueError("the command is empty")
        self.name, self.timeout = "", timeout
        self._options: dict[str, str] = {}
        self._board: Board | None = None
        words = [command] if isinstance(command, os.PathLike) else command
        self._process = Process(words, cancel or Event())
        try:
            self._greet()
            self.configure(options or {})
        except BaseException:
            self.close()
            raise

    def _greet(self) -> None:
        def hear(line: str) -> None:
            if line.startswith("id name "):
                self.name = line.removeprefix("id name ").strip()
            elif found := _OPTION.fullmatch(line):
                self._options[found[1]] = found[2]

        self._ask(["ugi"], "ugiok", hear)
        self._takes_rules = "rules" in map(str.lower, self._options)

    @property
    def options(self) -> Mapping[str, str]:
        """Each option that the engine has declared, as in `"Hash": "type spin default 16 ..."`."""
        return MappingProxyType(self._options)

    def configure(self, options: Mapping[str, object]) -> None:
        """Set options, whose names may be in any letter case. The value None presses a button."""
        commands = [self._option_command(name, value) for name, value in options.items()]
        self._ask([*commands, "isready"], "readyok")
        if "rules" in map(str.lower, options):
            self._takes_rules = False

    def _option_command(self, name: str, value: object) -> str:
        declared = next((known for known in self._options if known.lower() == name.lower()), None)
        if declared is None:
            raise ValueError(f"the engine has no option {name!r}; it has {[*self._options]}")
        if value is None:
            return f"setoption name {declared}"
        text = str(value).lower() if isinstance(value, bool) else str(value)
        if not text.isprintable():
            raise ValueError(f"the value of {name} must be one line of text")
        span = _RANGE.match(self._options[declared])
        if span and not (
            re.fullmatch("-?[0-9]+", text) and int(span[1]) <= int(text) <= int(span[2])
        ):
            raise ValueError(f"{name} must be a whole number from {span[1]} to {span[2]}")
        return f"setoption name {declared} value {text}"

    def new_game(self, rules: Board | str) -> None:
        """Let the engine forget earlier games. `suggest` does this whenever the rules change.

        The rules go to its option `Rules`, if it has one that you have not set yourself.
        """
        board, self._board = as_board(rules), None
        commands = [self._option_command("Rules", board)] if self._takes_rules else []
        self._ask([*commands, "uginewgame", "isready"], "readyok")
        self._board = board

    def suggest(
        self,
        position: State | Game,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        milliseconds: int | None = None,
        clock: int | Sequence[int] | None = None,
        increment: int | None = None,
        timeout: float | None = None,
    ) -> Answer:
        """Ask for a move within at least one limit. The times are in milliseconds.

        `clock` is what each player has left, or one number for all. `timeout` is the seconds to
        wait for the move in all, after which the engine has failed on "time".
        """
        game = position if isinstance(position, Game) else Game(expect(position, State))
        if game.is_over:
            raise error_for(Status.GAME_OVER)
        clocks = _clocks_of_players(game.board, clock)
        go = _go_command(clocks, increment, depth=depth, nodes=nodes, movetime=milliseconds)
        kind: _Failure = "silence" if timeout is None else "time"
        if timeout is None:
            timeout = self.timeout + (milliseconds or (clocks[game.turn] if clocks else 0)) / 1000
        if game.board != self._board:
            self.new_game(game.board)
        else:
            self._ask(["isready"], "readyok")  # This also skips whatever it has said since.

        news = _News()
        seconds = self._ask([_position_command(game), go], "bestmove", news.hear, timeout, kind)
        return news.answer(game.state, seconds)

    def _ask(
        self,
        commands: list[str],
        keyword: str,
        hear: Callable[[str], None] | None = None,
        timeout: float | None = None,
        kind_of_delay: _Failure = "silence",
    ) -> float:
        """Wait for the line that starts with `keyword`, and return the seconds that it took."""
        if self._process.is_closed:
            raise ValueError("the engine is closed")
        timeout = self.timeout if timeout is None else timeout
        refusals: list[str] = []

        def is_last(line: str) -> bool:
            if line.startswith(_REFUSAL) and not refusals:
                refusals.append(f"reported {line.removeprefix(_REFUSAL).strip()[:500]!r}")
            if hear:
                hear(line)
            return line.split(maxsplit=1)[:1] == [keyword]

        try:
            seconds = self._process.exchange(commands, is_last, timeout)
        except TimeoutError:
            delay = f"sent no {keyword} within {timeout:.3g} s"
            if keyword == "ugiok":
                delay += "; does it speak UGI, and flush its output?"
            kind = "refusal" if refusals else kind_of_delay
            raise EngineError(kind, " and ".join([*refusals, delay])) from None
        except EOFError:
            end = f"ended before its {keyword}, with {self._process.describe_end()}"
            raise EngineError("crash", " and ".join([*refusals, end])) from None
        if refusals:
            raise EngineError("refusal", refusals[0])
        return seconds

    def close(self) -> None:
        """Tell the engine to quit. After a second, it is killed."""
        if not self._process.is_closed:
            with suppress(TimeoutError, EOFError, CancelledError):
                self._process.exchange(["quit"], lambda _: False, _SECONDS_TO_QUIT)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _clocks_of_players(board: Board, clock: int | Sequence[int] | None) -> Sequence[int]:
    if not isinstance(clock, Sequence):
        return () if clock is None else [clock] * board.player_count
    if len(clock) != board.player_count:
        raise ValueError(f"clock needs a time for each of the {board.player_count} players")
    return clock


def _go_command(clocks: Sequence[int], increment: int | None, **limits: int | None) -> str:
    if increment is not None and not clocks:
        raise ValueError("an increment needs a clock")
    given = {f"p{number}time": clock for number, clock in enumerate(clocks, 1)}
    given |= {f"p{number}inc": increment or 0 for number, _ in enumerate(clocks, 1)}
    given |= {name: limit for name, limit in limits.items() if limit is not None}
    if not given:
        raise ValueError("an engine needs a limit: depth, nodes, milliseconds or clock")
    if min(map(operator.index, given.values())) < 0:
        raise ValueError("a limit must not be negative")
    return " ".join(["go", *(f"{name} {limit:d}" for name, limit in given.items())])


def _position_command(game: Game) -> str:
    """It always gives the start, which an engine without the option `Rules` could not know."""
    words = [str(move) for move in game.moves]
    for event in reversed(game.events):
        if event.player is not None:
            words.insert(event.ply, f"p{event.player + 1}out")
    return " ".join(["position fen", str(game.start), *(["moves", *words] if words else [])])


class _News:
    """What an engine says during a search: the latest of each figure for its best line."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self._line = self._move = ""

    def hear(self, line: str) -> None:
        keyword, *words = line.split(maxsplit=2) or [""]
        if keyword == "bestmove":
            self._move = words[0] if words else ""
        if keyword != "info":
            return
        line = line.partition(" string")[0]
        numbers = {name: int(number) for name, number in _NUMBER.findall(line)}
        if numbers.get("multipv", 1) != 1 or re.search("(lower|upper)bound", line):
            return
        if numbers.keys() & {"cp", "mate"}:
            self._numbers = {k: v for k, v in self._numbers.items() if k not in ("cp", "mate")}
        elif self._numbers.keys() & {"cp", "mate"}:
            numbers.pop("depth", None)  # The score is from an earlier one.
        self._numbers |= numbers
        self._line = line.partition(" pv ")[2] or self._line

    def answer(self, state: State, seconds: float) -> Answer:
        try:
            move = Move(state, self._move)
        except MarblesError as error:
            message = f"played {self._move[:40]!r}, which is illegal: {error.message}"
            raise EngineError("illegal move", message) from error
        line: list[Move] = []
        with suppress(MarblesError):
            for word in self._line.split():
                line.append(Move(state, word))
                state = state.play(line[-1])
        cp, mate, depth, nodes = map(self._numbers.get, ["cp", "mate", "depth", "nodes"])
        score = None if cp is None else cp * _SCORE_OF_A_CP
        return Answer(
            move, seconds, score, mate, depth, nodes, (*line,) if line[:1] == [move] else ()
        )
