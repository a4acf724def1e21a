"""Our legal moves and winners in Chinese Checkers are OpenSpiel's.

For a long run, set MARBLES_OPEN_SPIEL_TURNS to the turns to compare at each number of players.
"""

import os
import random
import re

import pyspiel
import pytest

from libmarbles import State

RULES = "chinese-checkers:foreign=rest,lock=off,swap=off,finish=all"
TURNS = int(os.environ.get("MARBLES_OPEN_SPIEL_TURNS", "600"))
# A marble that stays at home can keep a game from ever ending.
TURNS_A_PLAYER = 150
LEG = re.compile(r"(?P<source>\d+)(->|(?P<hop>=>))(?P<target>\d+)")


def whole_turns(start):
    """Maps each move's text to its actions. OpenSpiel takes a chain one hop at a time."""
    turns, mover = {}, start.current_player()
    chains = [(start, None, [])]
    while chains:
        state, origin, before = chains.pop()
        for action in state.legal_actions():
            leg = LEG.fullmatch(state.action_to_string(action))
            if not leg:
                continue  # The pass that ends a chain.
            first = origin or leg["source"]
            text = f"{first}-{leg['target']}"
            if text in turns:
                continue
            turns[text] = actions = [*before, action]
            if leg["hop"] and (child := state.child(action)).current_player() == mover:
                chains.append((child, first, actions))
                turns[text] = [*actions, child.num_distinct_actions() - 1]
    return turns


def choose(state, chance):
    """Mostly advances, so that games reach crowds, goals and wins."""
    moves, mover = state.legal_moves, state.turn
    tried = chance.sample(moves, min(len(moves), chance.choice((1, 20, 200, 200))))
    return max(tried, key=lambda move: state.play(move).progress[mover])


def compare_game(players, chance):
    """Returns the turns compared, and whether the game was won."""
    game = pyspiel.load_game("chinese_checkers", {"players": players, "max_moves": 100_000})
    ours, theirs = State(f"{RULES},players={players}"), game.new_initial_state()
    for turn in range(1, TURNS_A_PLAYER * players + 1):
        expected = whole_turns(theirs)
        assert ours.turn == theirs.current_player(), ours
        assert sorted(map(str, ours.legal_moves)) == sorted(expected), ours
        move = choose(ours, chance)
        ours = ours.play(move)
        for action in expected[str(move)]:
            theirs.apply_action_with_legality_check(action)
        assert ours.is_over == theirs.is_terminal(), ours
        if ours.is_over:
            assert ours.winners == tuple(p for p, gain in enumerate(theirs.returns()) if gain > 0)
            return turn, True
    return turn, False


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_moves_and_winners_agree(players):
    chance = random.Random(players)
    turns = wins = 0
    while turns < TURNS:
        compared, won = compare_game(players, chance)
        turns, wins = turns + compared, wins + won
    print(f"{players} players: {turns} turns and {wins} wins agree")
    assert wins
