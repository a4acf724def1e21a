"""Grand Abalone's turns, the small stars, and the other ways to win."""

import copy
import pickle

import pytest

from libmarbles import Game, Kind, Move, NextHops, Outcome, Reason, State, VectorEnv

GRAND = "abalone:board=91"


def test_a_grand_turn_is_two_moves_after_the_first():
    game, turns = Game(GRAND), []
    for move in ("f11e10", "b7c8", "c8b7", "d9f9d8"):
        turns.append((game.turn, game.moves_left))
        game.push(move)
    assert turns == [(0, 1), (1, 2), (1, 1), (0, 2)]
    assert (game.state.null_move().turn, game.state.null_move().moves_left) == (1, 2)
    for clone in (copy.copy, lambda original: pickle.loads(pickle.dumps(original))):
        assert clone(game).moves == game.moves
        assert (clone(game.state).turn, clone(game.state).moves_left) == (0, 1)
        assert clone(Game(game.state)).start == game.state
        assert clone(VectorEnv(GRAND, 1, starts=game.state)).state(0) == game.state


def test_four_marbles_push_three_off_the_grand_board():
    state = State(GRAND, "6/7/8/9/10/4bbbbwww/10/9/8/7/w5 b 9,0")
    move, names = Move(state, "f5f6"), state.board.cell_names
    assert [names[motion.source] for motion in move.motions] == [f"f{n}" for n in range(5, 12)]
    assert (move.kind, move.motions[-1].target) == (Kind.EJECTION, None)
    assert (state.play(move).scores, state.play(move).winners) == ((10, 0), (0,))


def test_a_move_hop_by_hop():
    state = State("chinese-checkers:board=37").play("2-6").play("34-30")
    assert state.next_hops([0]) == NextHops((2, 5), None)
    assert state.next_hops(["0", "5"]) == NextHops((7,), Move(state, "0-5"))
    assert state.next_hops([0, 5, 7]) == NextHops((), Move(state, "0-7"))
    assert state.next_hops([0, 18]) == state.next_hops([]) == NextHops((), None)


def test_a_stuck_player_may_lose():
    game = Game("abalone:stuck=lose", "4w/5w/7/w7/bw5ww/bww5/bw5/bwwwww/bbbbb b 0,5")
    assert game.outcome == Outcome(Reason.STUCK, (1,), (None, 1), "0-1")


def test_a_tiebreak_goes_to_the_leader():
    rules = "abalone:handicap=on,tiebreak=score,max-plies=1"
    level = State(rules)
    ahead = State.from_cells(rules, level.cells, scores=[0, 1])
    game = Game(ahead)
    game.push("a1b2")
    assert Game.from_record(str(game)).outcome == Outcome(Reason.MOVE_LIMIT, (1,), (None, 1), "0-1")
    env = VectorEnv(rules, 2, starts=[ahead, level])
    step = env.step([env.encoder.action(level, "a1b2")] * 2)
    assert (step.terminated.tolist(), step.truncated.tolist()) == ([True, False], [False, True])
    assert step.reward.tolist() == [[-1, 1], [0, 0]]


@pytest.mark.parametrize(("rules", "marbles"), [(GRAND, 21), ("chinese-checkers:board=25", 3)])
def test_every_marble_is_listed_and_drawn(rules, marbles):
    state = State(rules)
    assert len(state.board.homes[1]) == state.bitboards[1].bit_count() == marbles
    assert state.diagram().count("W") == marbles
    assert state.svg().endswith("</svg>\n")
