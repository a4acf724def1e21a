"""Both games as PettingZoo environments: `pip install 'libmarbles[pettingzoo]'`."""

from __future__ import annotations

import copy
from functools import cached_property
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ._adapters import RENDER_MODES, check_render_mode, draw, observation_box
from ._board import Board
from ._state import State
from ._vector import ADAPTERS_MAX_PLIES, VectorEnv

__all__ = ["MarblesEnv", "env", "raw_env"]

_DEFAULT_RULES = f"abalone:max-plies={ADAPTERS_MAX_PLIES}"


class MarblesEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    """One game, played by `player_0`, `player_1` and so on. `options` are those of `VectorEnv`.

    The rules' `max-plies` truncates a game, unless a tiebreak gives it a winner. An agent may be
    selected twice running. All agents stay until the end, even once placed.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012  # PettingZoo's convention
        "name": "libmarbles_v1",
        "render_modes": [*RENDER_MODES],
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self, rules: Board | str = _DEFAULT_RULES, *, render_mode: str | None = None, **options: Any
    ) -> None:
        super().__init__()
        if options.get("opponent") is not None:
            raise TypeError("every seat is an agent here; libmarbles.gymnasium takes an opponent")
        self.render_mode = check_render_mode(render_mode)
        self.metadata = copy.deepcopy(self.metadata)
        self._batch = VectorEnv(rules, 1, **options)
        # The batch starts again the moment a game ends, but agents have yet to see that end.
        self._position = self._batch.state(0)
        self._has_ended = False
        self.encoder = self._batch.encoder

        board, actions = self.encoder.board, self.encoder.action_count
        self.possible_agents = [f"player_{player}" for player in range(board.player_count)]
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=observation_box(self.encoder),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def position(self) -> State:
        return self._position

    @cached_property
    def state_space(self) -> spaces.Box:
        return observation_box(self.encoder)

    def state(self) -> NDArray[np.uint8]:
        """Return the whole position, as `player_0` sees it."""
        return self.encoder.observe(self._position, 0)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a game. The seed fixes its opening and those that follow; `options` is unused."""
        self._batch.reset(seed=seed)
        self._has_ended = False
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_to(self._batch.state(0))

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        player = self.possible_agents.index(agent)
        may_move = player == self._position.turn and not self._has_ended
        return {
            "observation": self.encoder.observe(self._position, player),
            # Gymnasium's spaces sample only under masks of this type.
            "action_mask": (self.encoder.mask(self._position) & may_move).astype(np.int8),
        }

    def step(self, action: int | None) -> None:
        """Play an action id. An illegal one raises `IllegalMoveError` and changes nothing."""
        if self._has_ended:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError("the action can be None only once the game has ended")
        move = self.encoder.move(self._position, action)
        step = self._batch.step([action])
        terminated, truncated = bool(step.terminated[0]), bool(step.truncated[0])
        self._has_ended = terminated or truncated
        self.terminations = dict.fromkeys(self.agents, terminated)
        self.truncations = dict.fromkeys(self.agents, truncated)
        self.rewards = dict(zip(self.agents, step.reward[0].tolist(), strict=True))
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._accumulate_rewards()
        self._move_to(self._position.play(move))

    def render(self) -> str | NDArray[np.uint8] | None:
        """Return the board as `ansi` text, `svg` text or an `rgb_array`, or print it (`human`)."""
        return draw(self._position, self.render_mode)

    def close(self) -> None:
        """Do nothing, as rendering opens nothing."""

    def _move_to(self, position: State) -> None:
        self._position = position
        self.agent_selection = self.possible_agents[position.turn]
        if self.render_mode == "human":
            self.render()


raw_env = MarblesEnv


def env(
    rules: Board | str = _DEFAULT_RULES, *, render_mode: str | None = None, **options: Any
) -> AECEnv:
    """Make a `MarblesEnv`, wrapped to refuse calls that come before `reset`."""
    return OrderEnforcingWrapper(MarblesEnv(rules, render_mode=render_mode, **options))
