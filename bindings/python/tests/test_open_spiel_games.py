"""The registered games pass OpenSpiel's own test, and its algorithms play them."""

import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import mcts

import libmarbles.open_spiel
from libmarbles import Bot, MarblesError


@pytest.mark.parametrize(
    "name",
    [
        "libmarbles_abalone(max_plies=30)",
        "libmarbles_abalone(board=91,ejections=1,max_plies=20,view=mover)",
        "libmarbles_abalone(layout=belgian-daisy,ejections=1,repetition=2,max_plies=60)",
        "libmarbles_chinese_checkers(max_plies=20)",
        "libmarbles_chinese_checkers(board=37,players=3,max_plies=30,observation=cells-v1)",
    ],
)
def test_open_spiel_accepts_it(name):
    game = pyspiel.load_game(name)
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
    assert pickle.loads(pickle.dumps(game)).encoder.board == game.encoder.board


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("libmarbles_abalone(players=4,ejections=1)", [-2 / 3, -2 / 3, 2 / 3, 2 / 3]),
        ("libmarbles_chinese_checkers(board=25)", [-1, 1]),
        ("libmarbles_chinese_checkers(board=37,players=3)", [-0.5, -0.5, 1]),
        ("libmarbles_chinese_checkers(board=37,players=3,until=last)", [-1, 0, 1]),
    ],
)
def test_returns_follow_the_places_and_add_up_to_zero(name, expected):
    game, bot = pyspiel.load_game(name), Bot(1, seed=0)
    state = game.new_initial_state()
    while not state.is_terminal():
        assert not any(state.returns())
        move = bot.suggest(state.marbles_game).move
        state.apply_action(state.string_to_action(str(move)))
    assert sorted(state.returns()) == pytest.approx(expected)
    assert np.argmax(state.returns()) == state.marbles_game.winners[0]


def test_its_search_and_its_environment_run():
    game = pyspiel.load_game("libmarbles_chinese_checkers", {"board": 25, "max_plies": 10})
    state, random = game.new_initial_state(), np.random.RandomState(0)
    bot = mcts.MCTSBot(game, 2, 10, mcts.RandomRolloutEvaluator(1, random), random_state=random)
    assert bot.step(state) in state.legal_actions()
    assert state.marbles_game.ply == 0
    seen = rl_environment.Environment(game).reset().observations["info_state"][1]
    assert seen == game.encoder.observe(state.marbles_game.state, 1).ravel().tolist()


def test_a_number_may_be_off_or_default():
    expected = str(pyspiel.load_game("libmarbles_abalone"))
    for game in (
        pyspiel.load_game("libmarbles_abalone(repetition=off,players=default,max_plies=default)"),
        pyspiel.load_game("libmarbles_abalone", {"repetition": "off"}),
        libmarbles.open_spiel.AbaloneGame({"repetition": "off"}),
    ):
        assert str(game) == expected
    assert pyspiel.load_game("tic_tac_toe").num_distinct_actions() == 9


def test_a_stored_game_names_its_planes():
    assert "observation=grid-v2" in str(pyspiel.load_game("libmarbles_abalone(board=91)"))


def test_a_state_starts_from_text():
    game = pyspiel.load_game("libmarbles_abalone")
    state = game.new_initial_state("wbb2/6/7/8/9/8/7/6/4w b 5,0")
    assert game.new_initial_state(str(state)).legal_actions() == state.legal_actions()
    twin = game.deserialize_state(state.serialize()).clone()
    twin.apply_action(twin.string_to_action("i7i6"))
    assert twin.returns() == [1, -1]
    with pytest.raises(MarblesError, match="row"):
        game.new_initial_state("wbb2 b 5,0")


def test_bad_parameters_and_actions_name_their_cause():
    with pytest.raises(MarblesError, match="players=2"):
        pyspiel.load_game("libmarbles_abalone(board=91,players=3)")
    for limit in "0", "off":
        with pytest.raises(ValueError, match="max_plies must be at least 1"):
            pyspiel.load_game(f"libmarbles_abalone(max_plies={limit})")
    state = pyspiel.load_game("libmarbles_abalone").new_initial_state()
    with pytest.raises(MarblesError, match="pass"):
        state.apply_action(1734)
    assert not state.history()
