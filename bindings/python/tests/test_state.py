import pytest

from libmarbles import (
    Board,
    IllegalMoveError,
    InvalidTextError,
    Kind,
    MarblesError,
    Motion,
    Move,
    State,
    Status,
    rules_choices,
)


def test_a_board_describes_itself():
    board = Board("Abalone: players=4")
    assert board == Board("abalone:players=4") != Board("abalone")
    assert (board.cell_count, board.teams, board.winning_score) == (61, (0, 1, 0, 1), 6)
    centre = board.cell("E5")
    assert (board.cell_names[centre], board.coordinates[centre]) == ("e5", (0, 0, 0, 0))
    assert board.neighbours[centre][0] == centre + 1
    assert board.neighbours[0].count(None) == 3
    star = Board("chinese-checkers")
    assert (star.player_names, star.colour_owners) == (("black", "white"), (0, 1))
    assert star.homes[0] == star.goals[1] == tuple(range(10))


def test_rules_choices():
    assert rules_choices() == ("abalone", "chinese-checkers")
    assert "belgian-daisy" in rules_choices("abalone", "layout")
    assert rules_choices("chess") == ()


def test_every_form_of_a_state_reads_back(rules):
    state = State(rules).playout(61, seed=1).state  # A turn begins here in Grand Abalone too.
    forms = {
        state,
        State(rules, str(state)),
        State.from_bytes(rules, bytes(state)),
        State.from_cells(rules, state.cells, state.turn, state.scores),
    }
    assert forms == {state} != {State(rules)}
    for colour, bits in enumerate(state.bitboards):
        assert bits == sum(1 << cell for cell, c in enumerate(state.cells) if c == colour)


def test_motions_explain_each_move(rules):
    # On a small board, random play may end the game.
    played = (State(rules).playout(120, seed=seed).state for seed in range(2, 20))
    state = next(state for state in played if not state.is_over)
    assert len(state.legal_moves) == state.count_moves() > 0
    for move in state.legal_moves:
        cells = dict(enumerate(state.cells))
        cells |= {motion.source: None for motion in move.motions}
        cells |= {m.target: m.colour for m in move.motions if m.target is not None}
        assert state.play(move).cells == tuple(cells.values())
        assert Move(state, str(move)) == move
        assert move.path[0] == move.motions[0].source
        assert move in state.moves_of_kinds(move.kind)
        assert move not in state.moves_of_kinds(~move.kind)
        assert move in state.selection_moves(m.source for m in move.motions if not m.displaced)


def test_a_winning_ejection():
    state = State("abalone", "wbb2/6/7/8/9/8/7/6/4w b 5,0")
    move = state.move_from_cells(["i7", "i6"])
    assert (move.kind, move.motions[-1]) == (Kind.EJECTION, Motion(1, 0, None, True))
    end = state.play(move)
    assert (end.is_over, end.winners, end.places[0], end.progress[0]) == (True, (0,), 1, 1)
    assert end.legal_moves == []
    assert end.playout(10).plies == 0


def test_symmetries(rules):
    state = State(rules).playout(30, seed=3).state
    move = state.legal_moves[-1]
    for number, symmetry in enumerate(state.board.symmetries):
        image = state.transform(number)
        assert image.transform(symmetry.inverse) == state
        assert image.transform(image.canonical_symmetry).key == state.canonical_key
        assert image.play(move.transform(number)) == state.play(move).transform(number)
        assert image.cells[symmetry.cells[move.path[0]]] == symmetry.colours[state.turn]


def test_a_playout_does_not_depend_on_its_chunks(monkeypatch):
    state = State("chinese-checkers")
    whole = state.playout(100, seed=5)
    monkeypatch.setattr("libmarbles._state._PLIES_A_CALL", 7)
    assert state.playout(100, seed=5) == whole
    assert whole.plies == 100


def test_a_null_move_only_passes_the_turn():
    state = State("abalone")
    assert (state.null_move().turn, state.null_move().cells) == (1, state.cells)


@pytest.mark.parametrize(
    ("move", "kind", "status"),
    [
        ("e5e6", IllegalMoveError, Status.NO_MARBLE),
        ("a1?", InvalidTextError, Status.MALFORMED_MOVE),
        ("a1b2\0", InvalidTextError, Status.MALFORMED_MOVE),
        ("\ud800", InvalidTextError, Status.MALFORMED_MOVE),
        (State("abalone").null_move().legal_moves[0], IllegalMoveError, Status.NOT_YOUR_MARBLE),
        (Move(State("abalone:repetition=3"), "a1b2"), MarblesError, Status.BOARD_MISMATCH),
    ],
    ids=ascii,
)
def test_refusals_carry_their_status(move, kind, status):
    state = State("abalone")
    with pytest.raises(MarblesError) as caught:
        state.play(move)
    assert (caught.type, caught.value.status) == (kind, status)
    assert move not in state.legal_moves
