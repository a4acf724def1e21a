import numpy as np
import pytest
from numpy.testing import assert_array_equal

from libmarbles import Encoder, Game, MarblesError, State, Status, VectorEnv


def test_an_encoder_agrees_with_the_moves(rules):
    encoder, state = Encoder(rules), State(rules).playout(20, seed=1).state
    actions = {encoder.action(state, move): move for move in state.legal_moves}
    assert sorted(actions) == list(encoder.mask(state).nonzero()[0])
    last = len(state.board.symmetries) - 1
    for action, move in actions.items():
        assert encoder.move(state, action) == move
        assert encoder.action_cells(action)[0] in [motion.source for motion in move.motions]
        image = encoder.action(state.transform(last), move.transform(last))
        assert encoder.transform_action(last, action) == image
    with pytest.raises(MarblesError, match="belongs to"):
        encoder.mask(State("abalone:players=3"))


@pytest.mark.parametrize("observation", ["grid-v1", "cells-v1"])
def test_steps_agree_with_single_games(rules, observation):
    board = rules + ("," if ":" in rules else ":") + "max-plies=3"
    env = VectorEnv(board, 3, observation=observation)
    encoder, step, games = env.encoder, env.reset(), [Game(board) for _ in range(3)]
    random = np.random.default_rng(0)
    for ply in range(12):
        actions = (step.mask * random.random(step.mask.shape)).argmax(axis=1)
        actions[: ply % 3] = -1  # so that the games end on different steps
        step = env.step(actions)
        for i, game in enumerate(games):
            if actions[i] >= 0:
                game.push(encoder.move(game.state, actions[i]))
            assert (step.truncated[i], step.terminated[i]) == (game.is_over, False)
            assert step.final_player[i] == (game.turn if game.is_over else -1)
            assert_array_equal(
                step.final_observation[i], encoder.observe(game.state) * game.is_over
            )
            if game.is_over:
                game.seek(0)
            assert (env.state(i), step.player[i]) == (game.state, game.turn)
            assert_array_equal(step.observation[i], encoder.observe(game.state))
            assert_array_equal(step.mask[i], encoder.mask(game.state))


@pytest.mark.parametrize("form", ["bool", "bits", "ids"])
def test_a_long_batch_agrees_with_one_row_at_a_time(rules, form):
    env = VectorEnv(rules, 70, seed=1, opening_plies=30, mask=form)
    states = env.packed_states()
    states[40] = 255
    step, packed = env.observe(), env.encoder.observe_packed(states, mask=form)
    assert list(packed.status.nonzero()[0]) == [40]
    for row in range(env.num_envs):
        alone = env.encoder.observe_packed(states[row : row + 1], mask=form)
        for field in "observation", "mask", "player":
            assert_array_equal(getattr(packed, field)[row], getattr(alone, field)[0])
            assert row == 40 or np.array_equal(getattr(step, field)[row], getattr(alone, field)[0])


@pytest.mark.parametrize(("reward", "expected"), [("outcome", 1), ("progress", 1 + 1 / 6)])
def test_a_win_from_a_given_start(reward, expected):
    start = State("abalone", "wbb2/6/7/8/9/8/7/6/4w b 5,0")
    env = VectorEnv("abalone", 2, starts=[str(start), State("abalone")], reward=reward)
    step = env.step([env.encoder.action(start, "i7i6"), -1])
    assert step.terminated.tolist() == [True, False]
    assert step.reward[0].tolist() == pytest.approx([expected, -expected])
    assert env.state(0) == start


def test_seeds_fix_the_openings():
    env = VectorEnv("abalone", 4, seed=1, opening_plies=8)
    first = env.observe().observation
    assert (env.reset().observation != first).any()
    assert_array_equal(env.reset(seed=1).observation, first)


def test_memory_is_reused_only_when_no_view_is_left():
    env = VectorEnv("abalone", 8)
    view = env.reset().mask[2:]
    before, places = view.copy(), set()
    for _ in range(10):
        step = env.step(env.observe().mask.argmax(axis=1))
        places.add(step.mask.ctypes.data)
    assert_array_equal(view, before)
    assert len(places) <= 3


def test_a_step_can_write_into_the_caller_s_arrays():
    env = VectorEnv("abalone", 2)
    old = env.reset()
    new = env.step(old.mask.argmax(axis=1), observation=old.observation, mask=old.mask)
    assert new.mask is old.mask
    assert_array_equal(old.observation, env.observe().observation)


@pytest.mark.parametrize(
    ("offset", "dtype"), [(2**32, "int64"), (-(2**32), "int64"), (2**63, "uint64")]
)
def test_wide_actions_do_not_wrap(offset, dtype):
    env = VectorEnv("abalone", 1)
    legal = int(env.reset().mask.argmax())
    assert env.step(np.array([legal + offset], dtype)).status[0] != Status.OK
    assert env.state(0) == State("abalone")


@pytest.mark.parametrize("dtype", ["int16", ">i4", "uint32", "int64"])
def test_any_integer_array_will_do(dtype):
    env = VectorEnv("abalone", 2)
    actions = np.full(4, env.reset().mask[0].argmax(), dtype)[::2]
    assert not env.step(actions).status.any()


@pytest.mark.parametrize("actions", [[0], [[0, 0]], [0.0, 0.0], [True, True], [2**70, 0], None])
def test_other_actions_are_refused(actions):
    with pytest.raises((TypeError, ValueError), match="actions must"):
        VectorEnv("abalone", 2).step(actions)


@pytest.mark.parametrize(
    "mask",
    [
        np.zeros((2, 1735), np.uint8),
        np.zeros((1735, 2), bool),
        np.zeros((2, 3470), bool)[:, ::2],
        np.frombuffer(bytes(3470), bool).reshape(2, 1735),
    ],
)
def test_unfit_outputs_are_refused_before_anything_moves(mask):
    env = VectorEnv("abalone", 2)
    with pytest.raises(ValueError, match=r"format|shape|contiguous|read-only"):
        env.step(env.reset().mask.argmax(axis=1), mask=mask)
    assert env.state(0) == State("abalone")


def test_grand_abalone_s_default_planes_tell_a_turn_s_two_moves_apart():
    rules, rows = "abalone:board=91", "6/7/8/9/10/4bbbbwww/10/9/8/7/6 b 3,9"
    first, second = State(rules, rows), State(rules, f"{rows} left=1")
    for encoder in Encoder(rules), VectorEnv(rules, 1).encoder:
        assert "observation=grid-v2" in repr(encoder)
        assert (encoder.observe(first)[-1].min(), encoder.observe(second)[-1].max()) == (1, 0)
    assert "observation=grid-v1" in repr(Encoder("abalone"))
