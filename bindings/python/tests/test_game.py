import copy
import io
import pickle

import pytest

from libmarbles import (
    Bot,
    Event,
    Game,
    IllegalMoveError,
    InvalidTextError,
    MarblesError,
    Move,
    NoSuchPlyError,
    Outcome,
    Reason,
    State,
    Status,
    read_games,
)


def test_history():
    game = Game("abalone")
    first, second = game.push("a1b2"), game.push(game.legal_moves[0])
    assert game.moves == [first, second]
    assert game.pop() == second
    assert (game.ply, game.length, game.turn, game.undone_moves) == (1, 2, 1, [second])
    assert game.state == second.state
    game.seek(0)
    assert str(game.redo()) == "a1b2"
    assert game.start == first.state == State("abalone")


@pytest.mark.parametrize("call", [Game.pop, Game.redo, lambda game: game.seek(-1)])
def test_there_is_nothing_beyond_the_history(call):
    with pytest.raises(IndexError):
        call(Game("abalone"))


def test_events():
    game = Game("chinese-checkers:players=3")
    game.resign()
    assert (game.outcome, game.state.leavers, game.start.leavers) == (None, (0,), ())
    game.time_out(2)
    assert game.outcome == Outcome(Reason.TIME, (1,), (None, 1, None), "0-1-0")
    assert game.pop() == Event(0, Reason.TIME, 2) == game.redo()


def test_a_drawn_game_has_no_moves():
    game = Game("abalone")
    game.agree_draw()
    assert (game.result, game.winners, game.legal_moves) == ("1/2-1/2", (), [])
    assert "a1b2" not in game.legal_moves
    with pytest.raises(IllegalMoveError):
        game.push("a1b2")


def test_tags_are_a_mapping():
    game = Game("abalone")
    game.tags.update(Event="Café", Round="1")
    del game.tags["round"]
    assert game.tags == {"Event": "Café"}
    assert not any(name in game.tags for name in ("Round", "Event\0", 1, None))
    with pytest.raises(InvalidTextError):
        game.tags["Result"] = "1-0"


def test_pictures():
    game = Game("abalone")
    game.push("a1b2")
    assert "<svg" in game._repr_svg_() != game.state._repr_svg_()
    assert "a &#60; b" in game.svg("a < b")


@pytest.mark.parametrize("mode", ["r", "rb"])
def test_paths_and_files_read_alike(root, mode):
    path = root / "tests/data/games.pgn"
    with open(path, mode) as file:
        records = [str(game) for game in read_games(file)]
    assert records == [str(game) for game in read_games(path)] != []


def test_reading_is_lazy_and_crosses_chunks():
    file = io.StringIO('[Event "é"]\n1. a1b2 *\n' * 8000)
    games = read_games(file, "abalone")
    assert next(games).ply == 1
    assert file.tell() < len(file.getvalue()) / 2
    assert sum(game.tags["Event"] == "é" for game in games) == 7999


def test_faulty_games():
    text, faults = b"1. a1b2 *\n1. e5e6 *\n1. a1b1 *\n", []
    games = read_games(io.BytesIO(text), "abalone", on_error=faults.append)
    assert [str(game.moves[0]) for game in games] == ["a1b2", "a1b1"]
    assert [(fault.line, fault.column) for fault in faults] == [(2, 4)]
    with pytest.raises(IllegalMoveError, match="line 2"):
        list(read_games(io.BytesIO(text), "abalone"))


def test_a_bot_suggests_a_legal_line(rules):
    game, bot = Game(rules), Bot(5, nodes=2000, seed=1)
    found = bot.suggest(game)
    assert found == bot.suggest(game)
    assert tuple(game.push(str(move)) for move in found.line) == (found.move, *found.line[1:])
    game.agree_draw()
    with pytest.raises(IllegalMoveError):
        bot.suggest(game)


def test_a_cancelled_bot_still_takes_a_win():
    bot = Bot(5, nodes=99_999_999)
    bot.cancelled = True
    assert bot.suggest(State("abalone")).nodes < 100_000
    state = State("abalone", "wbb2/6/7/8/9/8/7/6/4w b 5,0")
    assert state.play(bot.suggest(state).move).is_over


def test_peek_marble_at_and_is_repetition():
    game = Game("abalone")
    with pytest.raises(NoSuchPlyError):
        game.peek()
    for ply, text in enumerate(["c3d3", "g5f5", "d3c3", "f5g5"] * 2, 1):
        move = game.push(text)
        assert (game.peek(), game.peek().state, game.ply) == (move, move.state, ply)
        assert (game.is_repetition(), game.is_repetition(3)) == (ply >= 4, ply >= 8)
    assert [game.marble_at(cell) for cell in ("C3", "e5", 0)] == [0, None, 1]
    with pytest.raises(MarblesError, match="no cell 'z9'"):
        game.state.marble_at("z9")
    game.resign()
    assert game.peek() == game.events[-1] == game.pop()


LOSSLESS = "tests/data/records/lossless"
HOPS = "b/bb/bb1/bbbb/6b6/12/11/10/9/10/11/12/6w6/wwww/1ww/ww/w b"


def test_a_move_keeps_its_hops_and_compares_by_its_ends():
    state = State("chinese-checkers", HOPS)
    direct, named = state.check("4-17"), Move(state, "4-15-17")
    assert direct.path == (4, 17)
    assert (named, hash(named), str(named)) == (direct, hash(direct), "4-17")
    entered = ["4-15-17", named, pickle.loads(pickle.dumps(named)), copy.copy(named)]
    entered += [state.move_from_cells([4, 15, 17]), state.next_hops([4, 15, 17]).move]
    for move in entered:
        game = Game(state)
        assert game.push(move).path == (4, 15, 17)
        game.root().add_variation(move)
        assert "1. 4-15-17 (1. 4-15-17) *" in str(game)
        found = [game.moves[0], game.node().move, game.peek(), game.pop(), game.redo()]
        assert {move.path for move in found} == {(4, 15, 17)}
    assert state.svg(move=named) == state.svg(move="4-15-17") != state.svg(move=direct)
    assert len(named.transform(1).path) == 3


def test_a_move_keeps_its_hops_in_any_position_that_allows_them():
    named = Move(State("chinese-checkers", HOPS), "4-15-17")
    later = Game("chinese-checkers", HOPS.replace("1ww/ww/w", "ww1/ww/w"))
    assert later.push(named).path == (4, 15, 17)
    blocked = Game("chinese-checkers", HOPS.replace("6b6/12/", "5bb6/12/").replace("b/", "1/", 1))
    assert blocked.push(named).path == (4, 17)


def test_a_move_whose_hops_cannot_be_kept_is_not_played():
    game = Game("chinese-checkers", HOPS)
    endless = game.state.move_from_cells([4, *[15, 17] * 200])
    with pytest.raises(MarblesError) as refusal:
        game.push(endless)
    assert (refusal.value.status, game.length) == (Status.TEXT_TOO_LONG, 0)


def test_going_back_costs_no_annotation():
    game = Game.from_record("23. a1b2 i9h8 {Kept.} a2b3", "abalone")
    game.seek(0)
    game.push("a1b2")
    assert (game.length, game.first_number) == (3, 23)
    game.seek(0)
    game.resign()
    assert list(game.mainline()) == []
    assert "{[%resign b]} (23. a1b2 i9h8 {Kept.} 24. a2b3) 0-1" in str(game)
    game.enter(game.root().variations[0])
    assert pickle.loads(pickle.dumps(game)).undone_moves == game.undone_moves != []


def test_an_encoding_is_named_and_never_guessed(root):
    path = root / LOSSLESS / "gbk.pgn"
    with pytest.raises(InvalidTextError, match="not UTF-8"):
        Game.from_record(path.read_bytes())
    with pytest.raises(InvalidTextError, match="not UTF-8"):
        Game.from_record(path.read_text("utf-8", "surrogateescape"))
    with pytest.raises(InvalidTextError, match="line 2, column 9"):
        next(read_games(path, encoding="ascii"))
    straddling = io.BytesIO(b" " * 65500 + path.read_bytes())
    games = [Game.from_record(path.read_bytes(), encoding="gbk")]
    games += [*read_games(path, encoding="gbk"), *read_games(straddling, encoding="gbk")]
    assert [game.tags["Black"] for game in games] == ["张三"] * 3


def test_warnings_name_their_place(root):
    warnings = []
    path = root / LOSSLESS / "parentheses.pgn"
    assert len(list(read_games(path, on_warning=warnings.append))) == 1
    assert [(warning.line, warning.column) for warning in warnings] == [(3, 9)]
