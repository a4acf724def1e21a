"""The environments pass Gymnasium's own checks, and play as a game against the bot does."""

import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from numpy.testing import assert_array_equal, assert_equal

import libmarbles.gymnasium  # noqa: F401
from libmarbles import Bot, Game, Status

ABALONE, CHECKERS = "libmarbles/Abalone-v1", "libmarbles/ChineseCheckers-v1"
SMALL = "chinese-checkers:board=25,max-plies=100"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "options"),
    [
        (ABALONE, {}),
        (CHECKERS, {}),
        (ABALONE, {"rules": "abalone:board=91", "seat": "random", "opponent": Bot(2)}),
        (CHECKERS, {"rules": "chinese-checkers:players=3", "seat": 2, "opening_plies": 5}),
    ],
)
def test_gymnasium_accepts_it(name, options):
    check_env(gymnasium.make(name, **options).unwrapped)


@pytest.mark.parametrize("seat", [0, 1])
def test_an_episode_is_a_game_against_the_bot(seat):
    bot, game = Bot(1, seed=3), Game(SMALL)
    env = gymnasium.make(CHECKERS, rules=SMALL, opponent=bot, seat=seat)
    encoder, (observation, info) = env.unwrapped.encoder, env.reset(seed=0)
    env.action_space.seed(0)
    reward, ended = 0, False
    while True:
        if game.turn != seat and not game.is_over:
            game.push(bot.suggest(game).move)
        assert (env.unwrapped.position, info["seat"], ended) == (game.state, seat, game.is_over)
        assert_array_equal(observation, encoder.observe(game.state, seat))
        if ended:
            break
        assert_array_equal(env.action_masks(), encoder.mask(game.state))
        action = env.action_space.sample(info["action_mask"])
        game.push(encoder.move(game.state, action))
        observation, reward, ended, _, info = env.step(action)
    assert (reward, game.winners) == (-1, (1 - seat,))
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_an_illegal_action_changes_nothing_and_names_its_cause():
    env = gymnasium.make(ABALONE)
    with pytest.raises(ResetNeeded):
        env.step(0)
    before, _ = env.reset()
    after, *rest, info = env.step(env.action_space.n - 1)
    assert_array_equal(after, before)
    assert (*rest, info["status"]) == (0, False, False, Status.PASS_NOT_ALLOWED)


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
@pytest.mark.parametrize("limit", [None, 4, 9])
@pytest.mark.parametrize("rules", [SMALL, "chinese-checkers:board=25,max-plies=7"])
def test_the_vector_agrees_with_gymnasium_s_own(rules, limit, mode):
    options = {"rules": rules, "seat": 1, "opponent": Bot(1, seed=0), "max_episode_steps": limit}
    ours = gymnasium.make_vec(CHECKERS, 3, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec(CHECKERS, 3, "sync", {"autoreset_mode": mode}, **options)
    assert ours.metadata["autoreset_mode"] is mode
    (_, info), random, ends = ours.reset(seed=0), np.random.default_rng(0), 0
    theirs.reset(seed=0)
    for _ in range(80):
        actions = (info["action_mask"] * random.random((3, 257))).argmax(axis=1)
        actions[random.random(3) < 0.2] = 256  # The pass is illegal.
        result, expected = ours.step(actions), theirs.step(actions)
        assert_equal([*result[4].pop("final_obs", ())], [*expected[4].pop("final_obs", ())])
        assert_equal(result, expected)
        info, ends = result[4], ends + (result[2] | result[3]).sum()
    assert ends > 3


@pytest.mark.parametrize(("limit", "steps"), [(None, 1000), (-1, 1000), (500, 500), (1001, 1001)])
def test_an_agent_that_ignores_the_mask_ends_its_episodes(limit, steps):
    envs = gymnasium.make_vec(ABALONE, 1, max_episode_steps=limit)
    envs.reset()
    ends = [count for count in range(1, 2 * steps + 2) if envs.step([-1])[3][0]]
    assert ends == [steps, 2 * steps + 1]


@pytest.mark.parametrize("mode", ["sync", "vector_entry_point"])
@pytest.mark.parametrize(("illegal", "steps"), [(-1, 1100), (7, 7)])
def test_the_limit_on_illegal_actions_can_be_moved(mode, illegal, steps):
    envs = gymnasium.make_vec(ABALONE, 1, mode, max_episode_steps=1100, max_illegal_actions=illegal)
    envs.reset()
    assert [envs.step([-1])[3][0] for _ in range(steps)] == [False] * (steps - 1) + [True]


def test_a_single_environment_ends_at_illegal_actions_and_never_at_legal_ones():
    env = gymnasium.make(CHECKERS, rules="chinese-checkers:swap=off,finish=all")
    _, info = env.reset(seed=0)
    env.action_space.seed(0)
    for _ in range(999):
        assert not env.step(-1)[3]
    for _ in range(5):
        *_, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
        assert not truncated
    before = env.position
    assert env.step(-1)[3]
    assert env.position == before


def test_a_seed_fixes_the_seats_and_wrappers_count_episodes():
    envs = RecordEpisodeStatistics(gymnasium.make_vec(CHECKERS, 32, rules=SMALL, seat="random"))
    seats = envs.reset(seed=1)[1]["seat"]
    assert set(seats) == {0, 1}
    assert (envs.reset()[1]["seat"] != seats).any()
    _, info = envs.reset(seed=1)
    assert_array_equal(info["seat"], seats)
    for _ in range(51):
        info = envs.step(info["action_mask"].argmax(axis=1))[4]
    assert envs.episode_count >= 32
    assert set(envs.return_queue) <= {-1, 0, 1}
    assert min(envs.return_queue) == -1


@pytest.mark.parametrize("copier", [lambda bot: bot, copy.deepcopy])
def test_the_seed_varies_and_fixes_an_opponent_that_has_none(copier):
    def games(seed):
        envs = gymnasium.make_vec(ABALONE, 8, opponent=copier(Bot(1)))
        _, info = envs.reset(seed=seed)
        for _ in range(5):
            info = envs.step(info["action_mask"].argmax(axis=1))[4]
        return [envs.position(i) for i in range(8)]

    assert games(0) == games(0) != games(1)
    assert len(set(games(0))) == 8


def test_a_frame_shows_the_board():
    env = gymnasium.make(ABALONE, render_mode="rgb_array")
    _, info = env.reset()
    before = env.render()
    env.step(info["action_mask"].argmax())
    assert (before.shape, before.dtype) == ((480, 480, 3), np.uint8)
    assert 0.001 < (env.render() != before).mean() < 0.2


@pytest.mark.parametrize(
    ("options", "mention"),
    [
        ({"rules": "chinese-checkers"}, "another game"),
        ({"autoreset_mode": AutoresetMode.DISABLED}, "NEXT_STEP or SAME_STEP"),
        ({"max_episode_steps": 0}, "at least 1"),
        ({"render_mode": "png"}, "rgb_array"),
    ],
)
def test_bad_options_are_refused(options, mention):
    with pytest.raises(ValueError, match=mention):
        gymnasium.make_vec(ABALONE, 2, **options)
