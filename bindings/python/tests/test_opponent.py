"""A `VectorEnv` with a bot: as an adviser, and as an opponent."""

import copy
import pickle

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from libmarbles import Bot, Game, MarblesError, State, VectorEnv


@pytest.mark.parametrize("games", [2, 40])  # The second searches on a thread.
def test_a_bot_suggests_as_in_a_game_and_only_chosen_games_step(games):
    env, bot, game = VectorEnv("abalone", games, history=True), Bot(1, seed=1), Game("abalone")
    where = np.arange(games) > 0
    for _ in range(60):
        actions = env.suggest(bot, where=where)
        move = bot.suggest(game).move
        assert actions.tolist() == [-1] + [env.encoder.action(game.state, move)] * (games - 1)
        game.push(move)
        assert not env.step(actions, where=where).status.any()
    assert (env.state(0), env.state(1)) == (State("abalone"), game.state)


def test_a_pickle_keeps_the_opponent_the_seats_and_the_histories():
    bot = Bot(1, seed=2)
    env = VectorEnv("chinese-checkers:board=25", 8, opponent=bot, seat="random", mask="ids", seed=0)
    assert set(env.reset().player) == {0, 1}
    for _ in range(40):
        twin, actions = pickle.loads(pickle.dumps(env)), env.suggest(bot)
        for ours, theirs in zip(env.step(actions), twin.step(actions), strict=True):
            assert_array_equal(ours, theirs)


@pytest.mark.parametrize("copier", [VectorEnv.copy, copy.deepcopy])
def test_a_copy_goes_on_alike_against_a_bot_that_keeps_its_table(copier):
    def future(env):
        for _ in range(10):
            env.step(env.observe().mask.argmax(axis=1))
        return env.packed_states()

    env = VectorEnv("abalone", 4, seed=0, opponent=Bot(5, nodes=3000, table="keep"))
    future(env)
    twin = copier(env)
    assert_array_equal(future(env), future(twin))


def test_chosen_games_start_again_at_the_agent_s_turn():
    env = VectorEnv("abalone", 2, opponent=Bot(1, seed=0), seat=1)
    start = env.state(0)
    env.step(env.observe().mask.argmax(axis=1))
    later = env.state(1)
    env.reset(where=[True, False])
    assert env.state(0) == start != later == env.state(1)


def test_the_games_that_are_not_started_again_keep_their_last_positions():
    env = VectorEnv("abalone:max-plies=1", 2)
    env.step(env.observe().mask.argmax(axis=1))
    last = env.final_packed_states()[1]
    env.reset(where=[True, False])
    assert_array_equal(env.final_packed_states(), np.stack([0 * last, last]), strict=True)


def test_a_new_environment_is_at_the_agent_s_turn():
    env = VectorEnv("abalone", 1, opponent=Bot(1), seat=1)
    assert env.state(0).turn == 1
    assert env.step([-1]).status.all()


@pytest.mark.parametrize(
    ("options", "mention"),
    [
        ({"seat": 1}, "needs an opponent"),
        ({"seat": 2, "opponent": Bot(1)}, "0 to 1, or random"),
        ({"seat": "white", "opponent": Bot(1)}, "random"),
        ({"opponent": 1}, "expected a Bot"),
        ({"history": "off"}, "expected a bool"),
        ({"starts": Game("abalone")}, "expected a State, not Game"),
        ({"mask": "list"}, "bool, bits, ids"),
    ],
)
def test_bad_options_are_refused(options, mention):
    with pytest.raises((MarblesError, TypeError), match=mention):
        VectorEnv("abalone", 1, **options)


@pytest.mark.parametrize("where", [[0, 1], [True], [[True, True]]])
def test_where_is_a_boolean_for_each_game(where):
    env = VectorEnv("abalone", 2)
    with pytest.raises((TypeError, ValueError), match="where must"):
        env.step(env.reset().mask.argmax(axis=1), where=where)
    assert env.state(0) == State("abalone")
