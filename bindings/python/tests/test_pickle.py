"""The stored pickles are a promise: add to them, and never write one again."""

import copy
import pickle
from pathlib import Path

import pytest

from libmarbles import Board, Bot, Encoder, Game, IllegalMoveError, Move, State, Status, VectorEnv

STORED = Path(__file__).with_name("pickles")
RULES = "chinese-checkers:players=3,repetition=3"


def game_under_way():
    game = Game(RULES)
    game.tags["Event"] = 'A "café"'
    game.push("6-15")
    game.resign()
    game.push("65-66")
    game.pop()
    return game


def env_under_way():
    env = VectorEnv("abalone:repetition=3", 2, seed=1, reward="progress", observation="cells-v1")
    env.step([env.encoder.action(State(env.board), text) for text in ("a1b2", "c3d4")])
    return env


def future_of(env):
    steps = [env.observe()]
    for _ in range(20):
        steps.append(env.step(steps[-1].mask.argmax(axis=1)))
    return [array.tobytes() for step in steps for array in step]


# How to make each object, and what a copy must agree on.
CASES = {
    "board": (lambda: Board(RULES), repr),
    "state": (lambda: game_under_way().state, repr),
    "move": (lambda: Move(State("abalone"), "c3c5d3"), lambda move: (move, move.state)),
    "game": (game_under_way, lambda game: (str(game), game.redo(), game.state)),
    "bot": (lambda: Bot(2, seed=7, nodes=100), lambda bot: bot.suggest(State("abalone"))),
    "encoder": (lambda: Encoder(RULES, observation="cells-v1"), repr),
    "env": (env_under_way, future_of),
    "error": (
        lambda: IllegalMoveError(Status.NO_MARBLE, "no marble", 2, 3),
        lambda error: (type(error), error.status, str(error)),
    ),
}
COPIERS = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("name", CASES)
def test_copies_are_alike_and_independent(name, copier):
    make, view = CASES[name]
    original = make()
    assert view(copier(original)) == view(original)


@pytest.mark.parametrize("name", CASES)
def test_stored_pickles_load(name):
    make, view = CASES[name]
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
