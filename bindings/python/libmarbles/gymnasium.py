"""One agent against a bot, for Gymnasium: `pip install 'libmarbles[gymnasium]'`.

Importing this registers `libmarbles/Abalone-v1` and `libmarbles/ChineseCheckers-v1`.
"""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._adapters import RENDER_MODES, check_render_mode, draw, observation_box
from ._board import Board, as_board
from ._bot import Bot
from ._encoder import View
from ._state import State
from ._vector import ADAPTERS_MAX_PLIES, Seat, Step, VectorEnv

__all__ = ["MarblesEnv", "MarblesVectorEnv"]

Planes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Info = dict[str, Any]

# An illegal action is no ply, so `max-plies` alone would never end an episode of them.
_MOST_ILLEGAL_ACTIONS = 1000


class _Ends(NamedTuple):
    """The episodes that a step has ended: their rows, and how each was last seen."""

    rows: NDArray[np.intp]
    observation: Planes
    mask: Flags
    seat: NDArray[np.int32]
    state: Planes


def _limit(count: int | None, name: str) -> int | None:
    if count is None or count == -1:  # `gymnasium.make` takes -1 for no limit too.
        return None
    if operator.index(count) < 1:
        raise ValueError(f"{name} must be at least 1, or -1 for no limit, not {count}")
    return count


def _flagged(info: Info, rows: Flags) -> Info:
    """Say for each key which rows have it, as Gymnasium does."""
    return info | {f"_{key}": rows.copy() for key in info}


def _info(mask: Flags, seat: NDArray[np.int32], status: NDArray[np.int32], rows: Flags) -> Info:
    # Gymnasium's spaces sample only under masks of this type.
    return _flagged({"action_mask": mask.view(np.int8), "seat": seat, "status": status}, rows)


class MarblesVectorEnv(gymnasium.vector.VectorEnv[Planes, ArrayLike, NDArray[Any]]):
    """Many games against an `opponent`, by default level 1. The options are as for `VectorEnv`.

    `info` has `action_mask`, `seat` and `status`. An illegal action changes nothing, and shows in
    `status`. Once a game has ended its mask has only the pass, and its next action is ignored.
    An episode is truncated at `max_episode_steps` or `max_illegal_actions`. Without the first, the
    second is 1,000 by default.
    """

    metadata = {  # noqa: RUF012  # Gymnasium's convention
        "render_modes": [*RENDER_MODES],
        "render_fps": 2,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }
    max_episode_steps: int | None = None
    max_illegal_actions: int | None = _MOST_ILLEGAL_ACTIONS
    _steps: NDArray[np.int_] | int = 0
    _illegal_actions: NDArray[np.int_] | int = 0

    def __init__(
        self,
        num_envs: int = 1,
        *,
        game: str = "abalone",
        rules: Board | str | None = None,
        opponent: Bot | None = None,
        seat: Seat = 0,
        view: View = "mover",
        observation: str = "auto",
        actions: str = "geometric-v1",
        reward: Literal["outcome", "progress"] = "outcome",
        opening_plies: int = 0,
        starts: State | str | Iterable[State | str] | None = None,
        max_episode_steps: int | None = None,
        max_illegal_actions: int | None = None,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        board = as_board(f"{game}:max-plies={ADAPTERS_MAX_PLIES}" if rules is None else rules)
        if board.game != game:
            raise ValueError(f"this environment plays {game}, and {board} is another game")
        mode = AutoresetMode(autoreset_mode)
        if mode is AutoresetMode.DISABLED:
            raise ValueError("autoreset_mode must be NEXT_STEP or SAME_STEP")
        self.max_episode_steps = _limit(max_episode_steps, "max_episode_steps")
        if self.max_episode_steps or max_illegal_actions is not None:
            self.max_illegal_actions = _limit(max_illegal_actions, "max_illegal_actions")
        self.metadata = self.metadata | {"autoreset_mode": mode}
        self.render_mode = check_render_mode(render_mode)
        self._batch = VectorEnv(
            board,
            num_envs,
            opponent=Bot(1) if opponent is None else opponent,
            seat=seat,
            view=view,
            observation=observation,
            actions=actions,
            reward=reward,
            opening_plies=opening_plies,
            starts=starts,
        )
        self.num_envs, self.encoder = self._batch.num_envs, self._batch.encoder
        self.single_observation_space = observation_box(self.encoder)
        self.single_action_space = spaces.Discrete(self.encoder.action_count)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._masks: Flags | None = None
        # The batch has started these games again, but their ends are what is shown.
        self._final_states: dict[int, Planes] = {}

    def position(self, index: int) -> State:
        """Return the position that one game's latest observation shows."""
        if index in self._final_states:
            return State.from_bytes(self.encoder.board, self._final_states[index].tobytes())
        return self._batch.state(index)

    def action_masks(self) -> Flags:
        """Return whether each action is legal in each game."""
        if self._masks is None:
            raise ResetNeeded("call reset first")
        return self._masks

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        """Start every game. The seed fixes seats, openings and an opponent without a seed."""
        if options and "reset_mask" in options:
            raise ValueError("games start again by themselves, so reset_mask is not supported")
        super().reset(seed=seed)
        step = self._batch.reset(seed=int(self.np_random.integers(2**63)))
        self._final_states, self._steps, self._illegal_actions = {}, 0, 0
        return step.observation, self._show(step)

    def step(self, actions: ArrayLike) -> tuple[Planes, NDArray[np.float32], Flags, Flags, Info]:
        if self._masks is None:
            raise ResetNeeded("call reset first")
        goes_on = np.ones(self.num_envs, np.bool_)
        goes_on[[*self._final_states]] = False
        step = self._batch.step(actions, where=goes_on)
        has_ended = step.terminated | step.truncated
        seats = np.where(has_ended, step.final_player, step.player)
        rewards = step.reward[np.arange(self.num_envs), seats]
        is_spent = self._count_step(goes_on, step.status != 0, has_ended)

        ends = self._ends_of(step, np.flatnonzero(has_ended))
        shown = step
        if is_spent.any() and (is_cut_off := is_spent & ~has_ended).any():
            ends = self._with_cut_offs(ends, step, np.flatnonzero(is_cut_off))
            shown = self._batch.reset(where=is_cut_off)._replace(status=step.status)
        if self.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP:
            self._put_back(ends, shown)
            final_info = {}
        else:
            final_info = self._take_final_info(ends, shown)
        info = self._show(shown) | final_info
        return shown.observation, rewards, step.terminated, step.truncated | is_spent, info

    def render(self) -> tuple[Any, ...] | None:
        """Return a frame for each game, or print them all (`human`)."""
        frames = tuple(draw(self.position(i), self.render_mode) for i in range(self.num_envs))
        return None if self.render_mode in (None, "human") else frames

    def _count_step(self, is_stepped: Flags, is_illegal: Flags, has_ended: Flags) -> Flags:
        """Return which episodes have reached a limit."""
        steps, illegal = self._steps + is_stepped, self._illegal_actions + is_illegal
        is_spent = np.zeros(self.num_envs, np.bool_)
        for count, limit in (steps, self.max_episode_steps), (illegal, self.max_illegal_actions):
            if limit:
                is_spent |= count >= limit
        goes_on = ~(has_ended | is_spent)
        self._steps, self._illegal_actions = steps * goes_on, illegal * goes_on
        return is_spent

    def _ends_of(self, step: Step, rows: NDArray[np.intp]) -> _Ends:
        # A policy still acts on these rows, and an empty mask would give it NaNs.
        only_pass = np.zeros((len(rows), self.encoder.action_count), np.bool_)
        only_pass[:, -1] = True
        states = self._batch.final_packed_states()[rows]
        return _Ends(rows, step.final_observation[rows], only_pass, step.final_player[rows], states)

    def _with_cut_offs(self, ends: _Ends, step: Step, rows: NDArray[np.intp]) -> _Ends:
        states = self._batch.packed_states()[rows]
        cut_offs = _Ends(rows, step.observation[rows], step.mask[rows], step.player[rows], states)
        pairs: Iterable[Any] = zip(ends, cut_offs, strict=True)
        return _Ends._make(np.concatenate(pair) for pair in pairs)

    def _put_back(self, ends: _Ends, step: Step) -> None:
        step.observation[ends.rows] = ends.observation
        step.mask[ends.rows] = ends.mask
        step.player[ends.rows] = ends.seat
        self._final_states = dict(zip(ends.rows.tolist(), ends.state, strict=True))

    def _take_final_info(self, ends: _Ends, step: Step) -> Info:
        """An episode's last status goes with it, and the new one has none yet."""
        if not ends.rows.size:
            return {}

        def spread(values: NDArray[Any]) -> NDArray[Any]:
            array = np.zeros((self.num_envs, *values.shape[1:]), values.dtype)
            array[ends.rows] = values
            return array

        has_ended = spread(np.ones(len(ends.rows), np.bool_))
        observations = np.full(self.num_envs, None, object)
        for row, observation in zip(ends.rows, ends.observation, strict=True):
            observations[row] = observation
        last = _info(
            spread(ends.mask), spread(ends.seat), spread(step.status[ends.rows]), has_ended
        )
        step.status[ends.rows] = 0
        return _flagged({"final_obs": observations, "final_info": last}, has_ended)

    def _show(self, step: Step) -> Info:
        self._masks = step.mask
        if self.render_mode == "human":
            self.render()
        return _info(step.mask, step.player, step.status, np.ones(self.num_envs, np.bool_))


class MarblesEnv(gymnasium.Env[Planes, int | np.integer[Any]]):
    """One game of a `MarblesVectorEnv`, with the same options and `info`."""

    metadata = {"render_modes": [*RENDER_MODES], "render_fps": 2}  # noqa: RUF012

    def __init__(self, *, render_mode: str | None = None, **options: Any) -> None:
        self._games = MarblesVectorEnv(
            1, render_mode=render_mode, autoreset_mode=AutoresetMode.NEXT_STEP, **options
        )
        self.render_mode, self.encoder = render_mode, self._games.encoder
        self.observation_space = self._games.single_observation_space
        self.action_space = self._games.single_action_space
        self._has_ended = False

    @property
    def position(self) -> State:
        return self._games.position(0)

    def action_masks(self) -> Flags:
        """Return whether each action is legal, as MaskablePPO asks."""
        mask: Flags = self._games.action_masks()[0]
        return mask

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        """Start a game. The seed fixes seats, openings and an opponent without a seed."""
        super().reset(seed=seed)
        self._games.np_random = self.np_random
        observations, infos = self._games.reset()
        self._has_ended = False
        return observations[0], self._only_row(infos)

    def step(self, action: int | np.integer[Any]) -> tuple[Planes, float, bool, bool, Info]:
        if self._has_ended:
            raise ResetNeeded("the game has ended, so call reset")
        actions = np.reshape(action, 1)
        observations, rewards, terminated, truncated, infos = self._games.step(actions)
        ends = bool(terminated[0]), bool(truncated[0])
        self._has_ended = any(ends)
        return observations[0], float(rewards[0]), *ends, self._only_row(infos)

    def render(self) -> Any:
        """Return the board as `ansi` text, `svg` text or an `rgb_array`, or print it (`human`)."""
        return draw(self.position, self.render_mode)

    @staticmethod
    def _only_row(infos: Info) -> Info:
        seat, status = int(infos["seat"][0]), int(infos["status"][0])
        return {"action_mask": infos["action_mask"][0], "seat": seat, "status": status}


for _name, _game in {"Abalone": "abalone", "ChineseCheckers": "chinese-checkers"}.items():
    gymnasium.register(
        f"libmarbles/{_name}-v1",
        entry_point=f"{__name__}:MarblesEnv",
        vector_entry_point=f"{__name__}:MarblesVectorEnv",
        kwargs={"game": _game},
        # A wrapper would hide `action_masks`, and the environment checks the order of calls itself.
        order_enforce=False,
        disable_env_checker=True,
    )
