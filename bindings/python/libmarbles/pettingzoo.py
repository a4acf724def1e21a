"""Both games as PettingZoo environments: `pip install 'libmarbles[pettingzoo]'`."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ._board import Board
from ._state import State
from ._vector import VectorEnv

__all__ = ["MarblesEnv", "env", "raw_env"]


class MarblesEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    """One game, played by `player_0`, `player_1` and so on. `options` are those of `VectorEnv`.

    The rules' `max-plies` truncates a game, unless a tiebreak gives it a winner. An agent may be
    selected twice running. All agents stay until the end, even once placed.
    """

    def __init__(
        self, rules: Board | str, *, render_mode: str | None = None, **options: Any
    ) -> None:
        super().__init__()
        modes = ["ansi", "human", "svg"]
        if render_mode not in (None, *modes):
            raise ValueError(f"render_mode must be None or one of {modes}, not {render_mode!r}")
        self.render_mode = render_mode
        self.metadata = {"name": "libmarbles_v1", "render_modes": modes, "is_parallelizable": False}
        self._batch = VectorEnv(rules, 1, **options)
        # The batch starts again the moment a game ends, but agents have yet to see that end.
        self._position = self._batch.state(0)
        self._has_ended = False
        self.encoder = self._batch.encoder

        board, actions = self.encoder.board, self.encoder.action_count
        highest = max(board.winning_score or 0, board.player_count - 1)
        self.possible_agents = [f"player_{player}" for player in range(board.player_count)]
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, highest, self.encoder.observation_shape, np.uint8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def position(self) -> State:
        return self._position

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

    def render(self) -> str | None:
        """Return the board as text (`ansi`) or as an image (`svg`), or print it (`human`)."""
        if self.render_mode == "svg":
            return self._position.svg()
        if self.render_mode == "ansi":
            return self._position.diagram()
        if self.render_mode == "human":
            print(self._position.diagram())
        return None

    def close(self) -> None:
        """Do nothing, as rendering opens nothing."""

    def _move_to(self, position: State) -> None:
        self._position = position
        self.agent_selection = self.possible_agents[position.turn]
        if self.render_mode == "human":
            self.render()


raw_env = MarblesEnv


def env(rules: Board | str, *, render_mode: str | None = None, **options: Any) -> AECEnv:
    """Make a `MarblesEnv`, wrapped to refuse calls that come before `reset`."""
    return OrderEnforcingWrapper(MarblesEnv(rules, render_mode=render_mode, **options))
