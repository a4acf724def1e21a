"""The stored pickles are a promise: add to them, and never write one again."""

import contextlib
import copy
import pickle
from pathlib import Path

import pytest

from libmarbles import (
    Board,
    Bot,
    Coordinates,
    Encoder,
    Event,
    Game,
    IllegalMoveError,
    InvalidTextError,
    Kind,
    Line,
    MarblesError,
    Motion,
    Move,
    NoSuchPlyError,
    Outcome,
    Playout,
    Reason,
    State,
    Status,
    Suggestion,
    Symmetry,
    VectorEnv,
    read_games,
)
from libmarbles.pettingzoo import raw_env

STORED = Path(__file__).with_name("pickles")
RECORDS = Path(__file__).parents[3] / "tests/compatibility/1.0.0/records.pgn"
RULES = "chinese-checkers:players=3,repetition=3"


def game_under_way():
    game = Game(RULES)
    game.tags["Event"] = 'A "café"'
    game.push("6-15")
    game.resign()
    game.push("65-66")
    game.pop()
    return game


def node_in_variation():
    game = game_under_way()
    node = game.root().add_variation("6-14", comment="a} [%resign w]", marks="!?")
    game.enter(node)
    return node


def env_under_way():
    env = VectorEnv("abalone:repetition=3", 2, seed=1, reward="progress", observation="cells-v1")
    env.step([env.encoder.action(State(env.board), text) for text in ("a1b2", "c3d4")])
    return env


def env_with_history():
    env = VectorEnv("chinese-checkers:board=25", 1, view="mover", history=True)
    for text in "1-3", "23-21":
        env.step([env.encoder.action(env.state(0), text)])
    return env


def env_with_opponent():
    return VectorEnv(RULES, 4, seed=1, mask="ids", opponent=Bot(1, seed=2), seat="random")


def future_of(env):
    steps = [env.observe()]
    for _ in range(20):
        steps.append(env.step(steps[-1].mask.argmax(axis=1)))
    return [array.tobytes() for step in steps for array in step]


def archive():
    """Games under many rules, with events and redo tails."""
    return list(read_games(RECORDS))


def whole_game(game):
    seen = [game.board.rules, dict(game.tags), game.start, game.state, game.moves, game.outcome]
    with contextlib.suppress(NoSuchPlyError):
        while True:
            seen.append(game.redo())
    return [*seen, game.events, game.outcome]


def values():
    state = State("abalone")
    move = Move(state, "a1b2")
    return [
        Coordinates(1, -2, 0.0, -1.5),
        Event(3, Reason.TIME, 1),
        Kind.PUSH | Kind.EJECTION,
        Motion(1, 5, None, True),
        Outcome(Reason.GOAL, (1,), (2, 1, None), "0-1-0"),
        Playout(state, 4, 2**63),
        Suggestion(move, -12, 3, 400, (move,)),
        Symmetry((2, 1, 0), (0, 1), 1),
    ]


def analysed_line():
    move = Move(State("abalone"), "a1b2")
    return Line(move, -12, 0.49, 3, 400, (move,))


def errors():
    return [
        MarblesError(Status.BOARD_MISMATCH, "other rules", 0, 0),
        InvalidTextError(Status.MALFORMED_MOVE, "no cell", 1, 4),
        NoSuchPlyError(Status.NO_SUCH_PLY, "no such ply", 0, 0),
    ]


def error_view(error):
    return type(error), error.status, error.line, error.column, str(error)


def pettingzoo_under_way():
    env = raw_env("chinese-checkers:players=3,max-plies=9", reward="progress")
    env.reset(seed=0)
    env.step(env.encoder.action(env.position, "6-15"))
    return env


def future_of_agents(env):
    seen = []
    for agent in env.agent_iter():
        observed, reward, terminated, truncated, _ = env.last()
        seen.append((agent, observed["observation"].tobytes(), reward, terminated, truncated))
        env.step(None if terminated or truncated else observed["action_mask"].argmax())
    return seen


# How to make each object, and what a copy must agree on.
CASES = {
    "board": (lambda: Board(RULES), repr),
    "state": (lambda: game_under_way().state, repr),
    "move": (lambda: Move(State("abalone"), "c3c5d3"), lambda move: (move, move.state)),
    "game": (game_under_way, lambda game: (str(game), game.redo(), game.state)),
    "bot": (lambda: Bot(2, seed=7, nodes=100), lambda bot: bot.suggest(State("abalone"))),
    "line": (analysed_line, lambda line: (type(line), line)),
    "encoder": (lambda: Encoder(RULES, observation="cells-v1"), repr),
    "env": (env_under_way, future_of),
    "history": (env_with_history, future_of),
    "opponent": (env_with_opponent, future_of),
    "error": (lambda: IllegalMoveError(Status.NO_MARBLE, "no marble", 2, 3), error_view),
    "step": (lambda: env_under_way().observe(), lambda step: [a.tobytes() for a in step]),
}
# These hold other objects, which a shallow copy would share.
COMPOUND_CASES = {
    "games": (archive, lambda games: [whole_game(game) for game in games]),
    "states": (lambda: [game.state for game in archive()], repr),
    "node": (node_in_variation, lambda node: (node.comment, str(node.game), node.game.moves)),
    "values": (values, lambda items: [(type(item), item) for item in items]),
    "errors": (errors, lambda items: [error_view(item) for item in items]),
    "pettingzoo": (pettingzoo_under_way, future_of_agents),
}
COPIERS = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("name", CASES)
def test_copies_are_alike_and_independent(name, copier):
    make, view = CASES[name]
    original = make()
    assert view(copier(original)) == view(original)


@pytest.mark.parametrize("name", CASES | COMPOUND_CASES)
def test_stored_pickles_load(name):
    make, view = (CASES | COMPOUND_CASES)[name]
    stored = (STORED / f"{name}.pickle").read_bytes()
    assert view(pickle.loads(stored)) == view(make())
    assert b"libmarbles._" not in pickle.dumps(make())


@pytest.mark.parametrize("copier", COPIERS)
def test_random_streams_are_copied(copier):
    env = VectorEnv("abalone:max-plies=3", 4, opening_plies=5)
    future_of(env)
    assert future_of(copier(env)) == future_of(env)


class NamedGame(Game):
    def __init__(self, name):
        super().__init__("abalone")
        self.name = name


@pytest.mark.parametrize("copier", COPIERS)
def test_a_subclass_keeps_its_attributes(copier):
    game = copier(NamedGame("final"))
    assert (type(game), game.name) == (NamedGame, "final")
