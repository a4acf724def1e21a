"""Many games stepped in one call."""

from __future__ import annotations

import copy
import operator
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self

from . import _native
from ._arrays import Pool, flag_rows, integer_rows, np
from ._board import Board
from ._bot import Bot
from ._encoder import Encoder, MaskForm, View
from ._errors import Status, error_for
from ._state import State
from ._values import expect, in_range, seed_from

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

Seat = int | Literal["random"]

# Random play seldom ends a game, so this is in the default rules of the adapters for other tools.
ADAPTERS_MAX_PLIES = 400


class Step(NamedTuple):
    """One row for each game.

    A game that ends starts again at once: `reward`, `terminated`, `truncated` and the `final_`
    arrays then tell of the old game, and the first three of the new. For the other games
    `final_player` is -1, and `final_observation`, which is read-only, is zero. `mask` is in the
    environment's form.
    """

    observation: NDArray[np.uint8]
    mask: NDArray[Any]
    player: NDArray[np.int32]
    reward: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    status: NDArray[np.int32]
    final_observation: NDArray[np.uint8]
    final_player: NDArray[np.int32]


class _LaterOptions(NamedTuple):
    """The options that a pickle holds only where they are used."""

    mask: MaskForm = "bool"
    history: bool = False
    opponent: Bot | None = None
    seat: Seat = 0


class VectorEnv:
    """`num_envs` games on one board. It needs NumPy.

    Each game begins at its entry of `starts` (or all at one), and then `opening_plies` random moves
    are played. `reward="progress"` adds a shaped reward to the outcome's. `mask` gives masks as
    `"bool"`, `"bits"` or `"ids"`. With `history`, a bot sees each game's moves.

    An `opponent` plays every seat but the agent's, which is `seat`, and sees the history. A step
    then lasts until the agent's next move, and every observation is the agent's own. A bot that was
    given no seed takes one from each game's random stream. It searches afresh for each move.
    """

    __slots__ = (
        "__dict__",
        "__weakref__",
        "_buffer_names",
        "_count",
        "_encoder",
        "_final_states",
        "_finals",
        "_handle",
        "_later_options",
        "_masks",
        "_observations",
        "_opening_plies",
        "_reward",
    )

    def __init__(
        self,
        rules: Board | str,
        num_envs: int,
        *,
        seed: int | None = None,
        starts: State | str | Iterable[State | str] | None = None,
        opening_plies: int = 0,
        reward: Literal["outcome", "progress"] = "outcome",
        actions: str = "geometric-v1",
        observation: str = "auto",
        view: View = "fixed",
        mask: MaskForm = "bool",
        history: bool = False,
        opponent: Bot | None = None,
        seat: Seat = 0,
    ) -> None:
        seed = seed_from(seed)
        encoder = Encoder(rules, actions=actions, observation=observation, view=view)
        if opponent is not None:
            expect(opponent, Bot)
        elif seat != 0:
            raise error_for(Status.INVALID_ARGUMENT, "a seat needs an opponent")
        later = _LaterOptions(mask, expect(history, bool) or opponent is not None, opponent, seat)
        self._create(encoder, num_envs, opening_plies, reward, seed, later)
        if starts is not None:
            self._set_starts(starts)
            self._restart(seed)
        if opponent is not None:  # It may be the first to move.
            _native.batch_step(opponent._handle, self._handle, {})

    def _set_starts(self, starts: State | str | Iterable[State | str]) -> None:
        if isinstance(starts, str) or not isinstance(starts, Iterable):
            starts = [starts] * self._count
        each = [*starts]
        if len(each) != self._count:
            raise error_for(Status.INVALID_ARGUMENT, f"expected {self._count} starts")
        for index, start in enumerate(each):
            self.set_start(index, start)

    def _create(
        self, encoder: Encoder, count: int, plies: int, reward: str, seed: int, later: _LaterOptions
    ) -> None:
        count, plies = operator.index(count), operator.index(plies)
        if count < 1:
            raise error_for(Status.INVALID_ARGUMENT, "num_envs must be at least 1")
        self._encoder, self._count, self._opening_plies, self._reward = (
            encoder,
            count,
            plies,
            reward,
        )
        self._observations = Pool((count, *encoder.observation_shape), "uint8")
        self._finals = Pool((count, *encoder.observation_shape), "uint8")
        self._later_options = later
        buffer, width, dtype = encoder._mask_layout(later.mask)
        self._buffer_names = [buffer if name == "mask" else name for name in Step._fields]
        self._masks = Pool((count, width), dtype)
        self._final_states: NDArray[np.uint8] | None = None
        options = f"{encoder._options},reward={reward},opening-plies={plies},seat={later.seat}"
        options += ",history=on" if later.history else ""
        if later.opponent is not None and not later.opponent._has_own_seed:
            options += ",opponent-seed=game"
        self._handle = _native.batch_new(encoder.board._handle, count, seed, options)

    @property
    def num_envs(self) -> int:
        return self._count

    @property
    def board(self) -> Board:
        return self._encoder.board

    @property
    def encoder(self) -> Encoder:
        return self._encoder

    def state(self, index: int) -> State:
        """Return one game's position."""
        index = in_range(index, self._count, "a game")
        return State._wrap(self.board, _native.batch_state(self._handle, index))

    def packed_states(self) -> NDArray[np.uint8]:
        """Return every game's position, as the rows that `Encoder.step_packed` takes."""
        states = self._zero_states()
        _native.batch_step(None, self._handle, {"state": states})
        return states

    def final_packed_states(self) -> NDArray[np.uint8]:
        """Return the last positions of the games that the latest step ended, and else zeros."""
        return self._zero_states() if self._final_states is None else self._final_states.copy()

    def suggest(self, bot: Bot, *, where: ArrayLike | None = None) -> NDArray[np.int32]:
        """Return the action id that a bot would play in each game, or -1 outside `where`."""
        arrays: dict[str, object] = {"where": flag_rows(where, self._count)}
        ids = _native.batch_suggest(expect(bot, Bot)._handle, self._handle, arrays)
        return np.frombuffer(ids, np.int32)

    def set_start(self, index: int, start: State | str) -> None:
        """Set the state or position text that one game begins at, from its next start on."""
        state = State(self.board, start) if isinstance(start, str) else start
        index = in_range(index, self._count, "a game")
        _native.batch_set_start(self._handle, index, self._encoder._own(state))

    def reset(self, *, seed: int | None = None, where: ArrayLike | None = None) -> Step:
        """Start every game again, or those of `where`. Without a seed, the random streams go on."""
        self._restart(seed, where)
        return self.observe()

    def observe(self) -> Step:
        """Return the games as they stand, with no reward and no end."""
        return self._step({}, None, None)

    def step(
        self,
        actions: ArrayLike,
        *,
        where: ArrayLike | None = None,
        observation: NDArray[np.uint8] | None = None,
        mask: NDArray[Any] | None = None,
    ) -> Step:
        """Play one action id in each game. An illegal one changes nothing, and sets its `status`.

        `where` has a boolean for each game, and only those with True are stepped. No later step
        changes the arrays returned, unless they are passed as the `observation` or `mask` to write
        into.
        """
        final_states = self._zero_states()
        arrays: dict[str, object] = {
            "actions": integer_rows(actions, self._count, "actions"),
            "where": flag_rows(where, self._count),
            "final_state": final_states,
        }
        step = self._step(arrays, observation, mask)
        self._final_states = final_states
        return step

    def copy(self) -> Self:
        """Return an independent environment that will go on exactly as this one would."""
        return copy.copy(self)

    def _restart(self, seed: int | None, where: ArrayLike | None = None) -> None:
        rows = flag_rows(where, self._count)
        _native.batch_reset(self._handle, seed is not None, seed_from(seed), {"where": rows})
        self._final_states = None if rows is None else self.final_packed_states() * ~rows[:, None]

    def _zero_states(self) -> NDArray[np.uint8]:
        return np.zeros((self._count, self._encoder._state_size), np.uint8)

    def _step(
        self,
        arrays: dict[str, object],
        observation: NDArray[np.uint8] | None,
        mask: NDArray[Any] | None,
    ) -> Step:
        count = self._count
        # The library writes only the rows of games that end, so only those need clearing.
        final, block = self._finals.take()
        if block.written_rows is not None:
            final[block.written_rows] = 0
        block.written_rows = ...
        step = Step(
            self._observations.take_unless(observation),
            self._masks.take_unless(mask),
            np.empty(count, np.int32),
            np.empty((count, self.board.player_count), np.float32),
            np.empty(count, np.bool_),
            np.empty(count, np.bool_),
            np.empty(count, np.int32),
            final,
            np.empty(count, np.int32),
        )
        arrays.update(zip(self._buffer_names, step, strict=True))
        opponent = self._later_options.opponent
        ends = _native.batch_step(
            None if opponent is None else opponent._handle, self._handle, arrays
        )
        block.written_rows = (step.final_player >= 0).nonzero() if ends else None
        final.setflags(write=False)
        return step

    def __repr__(self) -> str:
        return f"<VectorEnv of {self._count} games of {self.board}>"

    def __getstate__(self) -> tuple[Any, ...]:
        packed, later = _native.batch_pack(self._handle), self._later_options
        saved = self._encoder, self._count, self._opening_plies, self._reward, packed, vars(self)
        finals = self.final_packed_states()
        if later == _LaterOptions() and not finals.any():
            return saved
        return *saved, later._asdict(), finals.tobytes()

    def __setstate__(self, saved: tuple[Any, ...]) -> None:
        encoder, count, plies, reward, packed, attributes, *more = saved
        later, finals = more or ({}, None)
        self._create(encoder, count, plies, reward, 0, _LaterOptions(**later))
        if finals:
            self._final_states = np.frombuffer(finals, np.uint8).reshape(count, -1)
        _native.batch_unpack(self._handle, packed)
        vars(self).update(attributes)
