"""Arrays of packed states, compact masks, and states of similar rules."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from libmarbles import Encoder, Game, MarblesError, State, Status, VectorEnv


def random_actions(masks, random):
    return (masks * random.random(masks.shape)).argmax(axis=1)


def as_flags(masks, form, count):
    if form == "bits":
        return np.unpackbits(masks, axis=1, count=count, bitorder="little").astype(bool)
    if form == "ids":
        return np.array([np.isin(np.arange(count), row) for row in masks])
    return masks


@pytest.mark.parametrize("form", ["bool", "bits", "ids"])
def test_packed_steps_agree_with_an_environment(rules, form):
    env = VectorEnv(rules, 3, seed=0, opening_plies=9, view="mover", mask=form)
    encoder, random = env.encoder, np.random.default_rng(0)
    found = encoder.observe_packed(env.packed_states(), mask=form)
    for _ in range(5):
        masks = as_flags(found.mask, form, encoder.action_count)
        assert_array_equal(masks, [encoder.mask(env.state(i)) for i in range(3)])
        actions = random_actions(masks, random)
        step, found = env.step(actions), encoder.step_packed(found.state, actions, mask=form)
        assert_array_equal(found.state, encoder.pack(env.state(i) for i in range(3)))
        for field in "observation", "mask", "player", "status":
            assert_array_equal(getattr(found, field), getattr(step, field), strict=True)


def test_permutations_turn_a_mask_as_a_symmetry_does(rules):
    encoder = Encoder(rules, view="mover")
    permutations = encoder.action_permutations()
    states = encoder.pack([State(rules).playout(21, seed=2).state] * len(permutations))
    masks = encoder.observe_packed(states, symmetries=range(len(states))).mask
    assert permutations.shape == (len(encoder.board.symmetries), encoder.action_count)
    for mask, permutation in zip(masks, permutations, strict=True):
        assert_array_equal(mask[permutation], masks[0])


def test_results_final_states_and_bad_rows():
    start = State("abalone", "wbb2/6/7/8/9/8/7/6/4w b 5,0")
    env = VectorEnv("abalone", 2, starts=start)
    win = env.encoder.action(start, "i7i6")
    env.step([win, -1])
    final = env.copy().final_packed_states()
    assert State.from_bytes("abalone", final[0]) == start.play("i7i6")

    states = np.concatenate([env.packed_states(), final])
    found = env.encoder.step_packed(states, [win, 2**40, win, win])
    statuses = Status.OK, Status.NOT_A_MOVE, Status.GAME_OVER, Status.MALFORMED_POSITION
    assert tuple(found.status) == statuses
    assert found.result.tolist() == [[1, -1], [0, 0], [1, -1], [0, 0]]
    assert found.is_over.tolist() == [True, False, True, False]
    assert found.player.tolist() == [1, 0, 1, -1]
    assert_array_equal(found.state[1:], states[1:])
    env.reset()
    assert not env.final_packed_states().any()


def test_no_rows_give_no_rows():
    encoder = Encoder("abalone")
    assert encoder.step_packed(encoder.pack([]), []).observation.shape == (0, 6, 9, 9)


def test_unfit_arrays_are_refused():
    encoder = Encoder("abalone")
    states = encoder.pack([State("abalone")] * 2)
    for call, mention in [
        (lambda: encoder.observe_packed(states[0]), r"shape \(n, 15\)"),
        (lambda: encoder.observe_packed(states[:, 1:]), r"shape \(n, 15\)"),
        (lambda: encoder.observe_packed(states.astype(int)), "uint8"),
        (lambda: encoder.observe_packed(states, symmetries=[0]), "symmetries must have shape"),
        (lambda: encoder.observe_packed(states, mask="list"), "allowed: bool, bits, ids"),
        (lambda: encoder.step_packed(states, None), "actions must be integers"),
        (lambda: Encoder("abalone", view="turned"), "fixed, mover"),
    ]:
        with pytest.raises((TypeError, ValueError), match=mention):
            call()


def test_a_position_from_a_real_game_starts_a_batch_with_other_draw_rules():
    game = Game("abalone:layout=belgian-daisy,first=w,repetition=3")
    game.push("a5b5")
    env = VectorEnv("abalone:max-plies=9,tiebreak=score", 1, starts=game.state)
    encoder, move = env.encoder, game.legal_moves[0]
    assert str(env.state(0)) == str(game.state)
    assert_array_equal(encoder.observe(game.state), env.observe().observation[0])
    assert_array_equal(encoder.pack([game.state]), env.packed_states())
    assert encoder.move(game.state, encoder.action(game.state, move)) == move
    assert encoder.action(env.state(0), move) == encoder.action(game.state, move)


@pytest.mark.parametrize(
    ("rules", "mention"),
    [("abalone:ejections=3", "differ in more"), ("abalone:layout=accelium", "at most 12")],
)
def test_other_states_are_refused(rules, mention):
    with pytest.raises(MarblesError, match=mention) as caught:
        VectorEnv(rules, 1, starts=State("abalone"))
    assert caught.value.status is Status.BOARD_MISMATCH
