"""Who plays: the library's bot, random moves, or an engine's command."""

import math
import random
import re
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Event, Thread
from typing import Protocol

from .. import Board, Bot, Game
from ..engine import Answer, Engine

MOST_MILLISECONDS = 99_999_999


@dataclass(frozen=True)
class Limits:
    """What each player gets. The times are in milliseconds, but for `timeout` in seconds."""

    clock: int | None
    increment: int | None
    movetime: int | None
    nodes: int | None
    depth: int | None
    margin: int
    timeout: float

    def seconds_allowed(self, clock: float) -> float:
        """The time for a move, with this many seconds on the clock. Both may be infinite."""
        return min(clock, (self.movetime + self.margin) / 1000 if self.movetime else math.inf)


class Seat(Protocol):
    """A player during one game."""

    def answer(self, game: Game, clocks: Sequence[float]) -> Answer:
        """Choose a move, given the seconds on each player's clock."""


@dataclass(frozen=True)
class Player:
    """`text` is `random`, `bot` with any options after a colon, or else a command."""

    text: str
    name: str
    options: Mapping[str, str]

    @property
    def is_engine(self) -> bool:
        return self.text != "random" and self.text.partition(":")[0] != "bot"


def _milliseconds(seconds: float) -> int:
    return min(max(int(1000 * seconds), 1), MOST_MILLISECONDS)


class _RandomSeat:
    def __init__(self, seed: int) -> None:
        self._chance = random.Random(seed)

    def answer(self, game: Game, clocks: Sequence[float]) -> Answer:
        return Answer(self._chance.choice(game.legal_moves), 0)


class _BotSeat:
    def __init__(self, player: Player, limits: Limits, seed: int, cancel: Event) -> None:
        options = []
        for option in filter(None, player.text.partition(":")[2].split(",")):
            if own_seed := re.fullmatch("seed=([0-9]+)", option):
                seed = int(own_seed[1])
            else:
                options.append(f"level={option}" if option.isdecimal() else option)
        self._bot, self._limits = Bot._from_text(",".join(options), seed), limits
        Thread(target=self._cancel_after, args=[cancel], daemon=True).start()

    def _cancel_after(self, cancel: Event) -> None:
        cancel.wait()
        self._bot.cancelled = True

    def answer(self, game: Game, clocks: Sequence[float]) -> Answer:
        limits, start = self._limits, time.perf_counter()
        found = self._bot.suggest(
            game,
            depth=limits.depth,
            nodes=limits.nodes,
            milliseconds=limits.movetime,
            clock=_milliseconds(clocks[game.turn]) if limits.clock else None,
            increment=limits.increment,
        )
        answer = Answer(found.move, time.perf_counter() - start, depth=found.depth)
        if (plies := found.plies_to_win) is None:
            return answer._replace(score=found.score)
        state = game.state
        movers = state.places.count(None) - len(state.leavers)
        moves_in_turn = max(state.moves_left, state.play(found.move).moves_left)
        rounds = math.ceil((abs(plies) - 1) / (movers * moves_in_turn))
        return answer._replace(mate=rounds + 1 if plies > 0 else -rounds)


@dataclass(frozen=True)
class _EngineSeat:
    _engine: Engine
    _limits: Limits

    def answer(self, game: Game, clocks: Sequence[float]) -> Answer:
        limits, allowed = self._limits, self._limits.seconds_allowed(clocks[game.turn])
        return self._engine.suggest(
            game,
            depth=limits.depth,
            nodes=limits.nodes,
            milliseconds=limits.movetime,
            clock=[*map(_milliseconds, clocks)] if limits.clock else None,
            increment=limits.increment,
            timeout=allowed if allowed < math.inf else None,
        )


@contextmanager
def take_seat(
    player: Player, board: Board, limits: Limits, seed: int, cancel: Event
) -> Iterator[Seat]:
    """Setting `cancel` ends any search, and must be done once the game is over.

    An engine gets a new process, so that nothing carries over from a game that went wrong.
    """
    if not player.is_engine:
        yield (
            _RandomSeat(seed) if player.text == "random" else _BotSeat(player, limits, seed, cancel)
        )
        return
    try:
        engine = Engine(player.text, player.options, timeout=limits.timeout, cancel=cancel)
    except OSError as error:
        # This says nothing of its play, so it ends the match and not a game.
        raise OSError(f"{player.text} could not be started: {error.strerror}") from None
    with engine:
        engine.new_game(board)
        yield _EngineSeat(engine, limits)
