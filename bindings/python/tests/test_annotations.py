import copy
import pickle
import subprocess
import sys

import pytest

from libmarbles import (
    Board,
    Game,
    IllegalMoveError,
    InvalidTextError,
    MarblesError,
    NoSuchPlyError,
    Reason,
    State,
    read_games,
)


@pytest.fixture
def game(root):
    return Game.from_record((root / "tests/data/records/annotated.pgn").read_bytes())


def moves_of(record):
    return " ".join(record.split("\n\n")[1].split())


def test_reading_the_tree(game):
    first, second, third, *_ = game.mainline()
    assert (game.root().comment, game.root().move, game.root().parent) == (
        "Before the game.",
        None,
        None,
    )
    assert (first.comment, first.marks, first.clock, first.player) == (
        "Café style.",
        ("!",),
        298,
        0,
    )
    assert (third.marks, third.clock, third.ply, third.parent) == (("$14",), None, 3, second)
    assert [node.move for node in game.mainline()] == game.moves
    assert game.node() == game.root().end() == game.node(6) != game.node(5)
    other = game.root().variation("a1b2")
    assert [str(node.move) for node in other.mainline()] == ["i5h5", "a2b3"]
    assert (other.variations[1].comment, other.variations[1].depth) == ("Too slow.", 2)
    assert other.state == game.start.play("a1b2")
    assert game.root().variation("a2b3") is None


def test_building_a_tree_needs_no_cursor():
    game = Game("abalone")
    last = game.root().add_line("a1b2 i9h8")
    last.marks, last.clock = ["?!", 14], 61.5
    other = last.parent.add_variation("i5h5", starting_comment="Or", comment="{so}", marks="!")
    assert moves_of(str(game)) == (
        "1. a1b2 i9h8?! $14 {[%clk 0:01:01.5]} ({Or} 1... i5h5! {{so\\x7d}) *"
    )
    inner = other.add_variation("a2b3").parent.add_variation("b6c7")
    inner.promote_to_main()
    assert [str(move) for move in game.moves] == ["a1b2", "i5h5", "b6c7"]
    other.demote()
    other.demote()
    assert game.node() == last
    other.promote()
    other.delete()
    assert moves_of(game.record(annotations=False)) == "1. a1b2 i9h8 *"
    for stale in (lambda: inner.comment, lambda: other.variations, lambda: game.enter(other)):
        with pytest.raises(NoSuchPlyError):
            stale()


@pytest.mark.parametrize(
    ("error", "change"),
    [
        (IllegalMoveError, lambda node: node.add_line("a1b2 i5h5 e5e6")),
        (InvalidTextError, lambda node: node.add_variation("a1b2", marks="good")),
        (InvalidTextError, lambda node: setattr(node, "comment", "a\0b")),
        (TypeError, lambda node: setattr(node, "comment", None)),
        (MarblesError, lambda node: setattr(node, "clock", float("nan"))),
        (MarblesError, lambda node: node.delete()),
        (MarblesError, lambda node: Game("abalone").enter(node)),
    ],
)
def test_a_refusal_changes_nothing(game, error, change):
    before = str(game)
    with pytest.raises(error):
        change(game.root())
    assert str(game) == before


@pytest.mark.parametrize(
    "clone", [Game.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
@pytest.mark.parametrize("undone", [0, 1, 2, 3])
def test_copies_keep_the_tree_and_the_cursor(game, clone, undone):
    game.enter(game.root().variations[1].variations[1])
    game.resign()
    for _ in range(undone):
        game.pop()
    twin = clone(game)
    for part in (
        str,
        *(lambda g, name=name: getattr(g, name) for name in ("moves", "undone_moves", "events")),
    ):
        assert part(twin) == part(game)
    twin.leave_variation()
    assert twin.node(twin.length).depth < 2 == game.node(game.length).depth


def test_a_node_pickles_with_its_game(game):
    node = pickle.loads(pickle.dumps(game.root().variations[1].variations[1]))
    assert (node.comment, str(node.game)) == ("Too slow.", str(game))


def test_what_a_server_needs():
    game = Game("chinese-checkers:players=3")
    game.push("6-15")
    game.adjudicate([0, 2])
    assert (game.outcome.reason, game.result) == (Reason.ADJUDICATION, "1-0-1")
    game.seek(0)
    assert moves_of(game.record(whole=True)) == "1. 6-15 {[%adjudicated 1-0-1]} 1-0-1"
    game.truncate()
    assert moves_of(game.record(whole=True)) == "*"
    with pytest.raises(MarblesError, match="a winner"):
        game.adjudicate([3])
    game.adjudicate()
    assert game.derived_tags() == {"Rules": game.board.rules, "Result": "1/2-1/2"}


def test_pictures_take_options_and_show_in_a_notebook(game):
    state = State("abalone")
    picture = state.svg(
        arrows={("a1", "b2"): "red", "c3-d4-d5": "#123"}, marked="e5", side=1, size=300, move="a1b2"
    )
    assert picture._repr_svg_() == picture
    assert [picture.count(f'class="{kind}"') for kind in ("arrow", "marked", "move")] == [2, 1, 1]
    assert 'width="300"' in picture
    assert state.svg(arrows="a1-b2 c3-d4") == state.svg(arrows=[("a1", "b2"), ("c3", "d4")])
    assert 'class="move"' in state.legal_moves[0]._repr_svg_()
    assert game.node()._repr_svg_() == game.svg() != game.svg(coordinates=False)
    assert Board("abalone").svg([1] * 60 + [None]).count('class="white"') == 60
    for bad in ({"marked": {"a1": "red,size=99"}}, {"side": "red"}, {"marked": ["z9"]}):
        with pytest.raises(MarblesError):
            state.svg(**bad)
    with pytest.raises(TypeError, match="flipped"):
        state.svg(flipped=True)


def test_the_example_annotates_an_archive(root, tmp_path):
    script = root / "examples/python/annotate.py"
    source, target = root / "tests/data/games.pgn", tmp_path / "out.pgn"
    subprocess.run([sys.executable, script, source, target], check=True)
    assert len(script.read_text().splitlines()) < 60
    for before, after in zip(read_games(source), read_games(target), strict=True):
        assert after.record(annotations=False) == str(before)
        assert after.root().comment
        has_variation = any(len(node.variations) > 1 for node in [after.root(), *after.mainline()])
        assert has_variation or before.length < 2


def test_a_game_a_node_or_a_line_is_merged_without_repeating_a_move():
    root = Game("abalone").root()
    first = root.merge("a1b2 i9h8")
    assert root.merge([node.move for node in root.mainline()]) == first
    other = Game.from_record("1. a1b2! {Good.} i5h5 2. a2b3 (2. a5b5) 1-0", "abalone")
    last = root.merge(other)
    assert (str(last.move), last.ply, last.depth) == ("a2b3", 3, 1)
    assert root.next().merge(other.node(1)) == last
    expected = "1. a1b2! {Good.} 1... i9h8 (1... i5h5 2. a2b3 (2. a5b5)) *"
    assert expected in str(root.game)
    for source, mention in [
        ("a5b5 e5e6", "e5"),
        (other.node(1), "another position"),
        (Game("chinese-checkers"), "same rules"),
    ]:
        with pytest.raises(MarblesError, match=mention):
            root.merge(source)
        assert expected in str(root.game)
