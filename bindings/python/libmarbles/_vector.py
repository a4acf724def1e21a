"""Many games stepped in one call."""

from __future__ import annotations

import copy
import operator
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self

from . import _native
from ._arrays import Pool, np
from ._board import Board
from ._encoder import Encoder
from ._errors import Status, error_for
from ._state import State
from ._values import in_range, seed_from
from ._waiting import interruptibly

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

    _Saved = tuple[Encoder, int, int, str, bytes, dict[str, Any]]


class Step(NamedTuple):
    """One row for each game.

    A game that ends starts again at once: `reward`, `terminated`, `truncated` and the `final_`
    arrays then tell of the old game, and the first three of the new. For the other games
    `final_player` is -1, and `final_observation`, which is read-only, is zero.
    """

    observation: NDArray[np.uint8]
    mask: NDArray[np.bool_]
    player: NDArray[np.int32]
    reward: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    status: NDArray[np.int32]
    final_observation: NDArray[np.uint8]
    final_player: NDArray[np.int32]


class VectorEnv:
    """`num_envs` games on one board. It needs NumPy.

    Each game begins at its entry of `starts` (or all at one), and then `opening_plies` random moves
    are played. `reward="progress"` adds a shaped reward to the outcome's.
    """

    __slots__ = (
        "__dict__",
        "__weakref__",
        "_count",
        "_encoder",
        "_finals",
        "_handle",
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
        observation: str = "grid-v1",
    ) -> None:
        seed = seed_from(seed)
        encoder = Encoder(rules, actions=actions, observation=observation)
        self._create(encoder, num_envs, opening_plies, reward, seed)
        if starts is None:
            return
        each = [starts] * self._count if isinstance(starts, State | str) else [*starts]
        if len(each) != self._count:
            raise error_for(Status.INVALID_ARGUMENT, f"expected {self._count} starts")
        for index, start in enumerate(each):
            self.set_start(index, start)
        self._restart(seed)

    def _create(self, encoder: Encoder, count: int, plies: int, reward: str, seed: int) -> None:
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
        self._masks = Pool((count, encoder.action_count), "bool")
        options = f"{encoder._options},reward={reward},opening-plies={plies}"
        self._handle = interruptibly(
            count * (1 + plies), _native.batch_new, encoder.board._handle, count, seed, options
        )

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

    def set_start(self, index: int, start: State | str) -> None:
        """Set the state or position text that one game begins at, from its next start on."""
        state = State(self.board, start) if isinstance(start, str) else start
        index = in_range(index, self._count, "a game")
        _native.batch_set_start(self._handle, index, self._encoder._own(state))

    def reset(self, *, seed: int | None = None) -> Step:
        """Start every game again. Without a seed, the random streams go on."""
        self._restart(seed)
        return self.observe()

    def observe(self) -> Step:
        """Return the games as they stand, with no reward and no end."""
        return self._step(None, None, None)

    def step(
        self,
        actions: ArrayLike,
        *,
        observation: NDArray[np.uint8] | None = None,
        mask: NDArray[np.bool_] | None = None,
    ) -> Step:
        """Play one action id in each game. An illegal one changes nothing, and sets its `status`.

        No later step changes the arrays returned, unless they are passed as the `observation` or
        `mask` to write into.
        """
        array = np.asarray(actions)
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {array.dtype}")
        if array.shape != (self._count,):
            raise ValueError(f"actions must have shape ({self._count},), not {array.shape}")
        return self._step(array.astype(np.int64), observation, mask)

    def copy(self) -> Self:
        """Return an independent environment that will go on exactly as this one would."""
        return copy.copy(self)

    def _restart(self, seed: int | None) -> None:
        plies = self._count * (1 + self._opening_plies)
        interruptibly(plies, _native.batch_reset, self._handle, seed is not None, seed_from(seed))

    def _step(
        self,
        actions: NDArray[np.int64] | None,
        observation: NDArray[np.uint8] | None,
        mask: NDArray[np.bool_] | None,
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
        interruptibly(count, _native.batch_step, self._handle, actions, step)
        block.written_rows = (step.final_player >= 0).nonzero()
        final.setflags(write=False)
        return step

    def __repr__(self) -> str:
        return f"<VectorEnv of {self._count} games of {self.board}>"

    def __getstate__(self) -> _Saved:
        packed = _native.batch_pack(self._handle)
        return self._encoder, self._count, self._opening_plies, self._reward, packed, vars(self)

    def __setstate__(self, saved: _Saved) -> None:
        encoder, count, plies, reward, packed, attributes = saved
        self._create(encoder, count, plies, reward, 0)
        _native.batch_unpack(self._handle, packed)
        vars(self).update(attributes)
