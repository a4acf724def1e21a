"""The AEC environment passes PettingZoo's own tests, and reports each kind of end."""

import copy
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.test.state_test import test_state as check_state
from pettingzoo.test.state_test import test_state_space as check_state_space
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

from libmarbles import Encoder, IllegalMoveError, State
from libmarbles.pettingzoo import env, raw_env

RULES = [f"abalone:players={n}" for n in (2, 3, 4, 6)]
RULES += [f"chinese-checkers:players={n}" for n in (2, 3, 4, 5, 6)]
RULES += ["abalone:board=91", "chinese-checkers:board=25"]


def started(rules, **options):
    game = env(rules, **options)
    game.reset(seed=1)
    return game


def play(game, moves):
    for move in moves.split():
        game.step(game.encoder.action(game.position, move))


def retire(game):
    """Returns each agent's last reward, termination and truncation."""
    ends = {}
    for agent in game.agent_iter():
        seen, *ends[agent], _ = game.last()
        assert game.observation_space(agent).contains(seen)
        assert not seen["action_mask"].any()
        game.step(None)
    return [tuple(ends[agent]) for agent in game.possible_agents]


# PettingZoo excuses only its own environments, by name, for masks and for several planes.
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("rules", RULES)
def test_pettingzoo_accepts_it(rules):
    api_test(env(rules), num_cycles=30)
    api_test(env(f"{rules},max-plies=40", reward="progress", observation="cells-v1"), 50)
    seed_test(lambda: env(rules, opening_plies=5), num_cycles=20)


def test_a_win_terminates_and_everyone_sees_the_last_position():
    game = started("abalone", starts="5/6/7/8/wbb4ww/8/7/6/5 b 5,0")
    play(game, "e3e2")
    assert game.position.scores == (6, 0)
    for player, agent in enumerate(game.agents):
        expected = game.encoder.observe(game.position, player)
        assert np.array_equal(game.observe(agent)["observation"], expected)
    assert retire(game) == [(1, True, False), (-1, True, False)]
    game.reset()
    assert game.position.scores == (5, 0)
    assert game.last()[1:4] == (0, False, False)


@pytest.mark.parametrize(
    ("option", "end"), [("repetition=2", (0, True, False)), ("max-plies=4", (0, False, True))]
)
def test_only_the_move_limit_truncates(option, end):
    game = started(f"abalone:{option}")
    play(game, "c3d3 g5f5 d3c3 f5g5")
    assert retire(game) == [end, end]


def test_an_agent_makes_both_moves_of_a_grand_turn():
    start = "6/7/8/9/10/6bbbww/10/9/8/7/w5 b 8,0"
    game = started("abalone:board=91", starts=start, reward="progress")
    play(game, "f7f8")
    assert (game.agent_selection, game.last()[1]) == ("player_0", pytest.approx(0.1))
    play(game, "f8f9")
    assert game.position.scores == (10, 0)
    assert retire(game) == [(pytest.approx(1.1), True, False), (pytest.approx(-1.2), True, False)]


def test_a_tiebreak_terminates():
    start = "5/6/7/8/wbb4ww/8/7/6/5 b 0,0"
    game = started("abalone:tiebreak=score,max-plies=1", starts=start)
    play(game, "e3e2")
    assert retire(game) == [(1, True, False), (-1, True, False)]


def test_only_the_agent_to_move_has_actions():
    game = started("chinese-checkers:players=3,first=w")
    assert game.agent_selection == "player_1"
    assert [game.observe(agent)["action_mask"].sum() for agent in game.agents] == [0, 14, 0]


@pytest.mark.parametrize(
    ("action", "error"),
    [(0, IllegalMoveError), (-1, IllegalMoveError), (None, ValueError), (1.0, TypeError)],
)
def test_a_refused_action_changes_nothing(action, error):
    game = started("abalone")
    with pytest.raises(error):
        game.step(action)
    play(game, "c3d3")
    assert game.position == State("abalone").play("c3d3")


def test_the_seed_fixes_a_series_of_openings():
    game = env("abalone", opening_plies=8)
    openings = []
    for seed in (1, None, 2, 1, None):
        game.reset(seed=seed)
        openings.append(game.position)
    assert len(set(openings)) == 3
    assert openings[:2] == openings[3:]


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_goes_on_alike(clone):
    first = started("abalone:max-plies=2", opening_plies=4)
    play(first, str(first.position.legal_moves[0]))
    second = clone(first)
    for game in first, second:
        play(game, str(game.position.legal_moves[0]))
        assert retire(game) == [(0, False, True)] * 2
        game.reset()
    assert first.position == second.position


def test_rendering(capsys):
    start = State("abalone")
    assert started("abalone").render() is None
    assert started("abalone", render_mode="ansi").render() == start.diagram()
    assert started("abalone", render_mode="svg").render() == start.svg()
    play(started("abalone", render_mode="human"), "c3d3")
    assert capsys.readouterr().out == f"{start.diagram()}\n{start.play('c3d3').diagram()}\n"
    with pytest.raises(ValueError, match="ansi"):
        env("abalone", render_mode="png")


def test_it_keeps_pettingzoo_s_conventions():
    assert "rgb_array" in raw_env.metadata["render_modes"]
    api_test(env(), num_cycles=10)
    api_test(env("chinese-checkers:players=3", view="mover"), num_cycles=10)
    render_test(env, custom_tests={"svg": lambda image: image.startswith("<svg")})
    check_state_space(raw_env())
    check_state(TerminateIllegalWrapper(env(), -1), 10)  # That test ignores masks.
    game = started("abalone", view="mover")
    play(game, "a1b2")
    assert game.state_space.contains(game.state())
    assert np.array_equal(game.state(), Encoder("abalone").observe(game.position, 0))
