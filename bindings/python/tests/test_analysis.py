import gc
import io
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from libmarbles import (
    Board,
    Bot,
    Game,
    IllegalMoveError,
    InvalidTextError,
    MarblesError,
    Move,
    State,
    Status,
    read_games,
)

START = State("abalone")
ONE_FROM_WINNING = State("abalone", "wbb2/6/7/8/9/8/7/6/4w b 5,0")
ENDLESS = 99_999_999


@pytest.fixture
def bot():
    return Bot(1, seed=0, memory=1)


def test_the_best_moves_come_in_order_with_legal_lines(bot, rules):
    game = Game(rules)
    found = bot.analyse(game, lines=3, depth=3)
    assert found == bot.analyse(game.state, lines=3, depth=3)
    assert len({each.move for each in found}) == 3
    assert found == sorted(found, key=lambda each: -each.score)
    for each in found:
        assert (each.move, each.depth, each.nodes) == (each.line[0], 3, found[0].nodes)
        assert not each.is_decisive
        assert 0 < each.chance < 1 if game.board.player_count == 2 else each.chance is None
        state = game.state
        for move in each.line:
            assert move.state == state
            state = state.play(str(move))


def test_a_win_is_certain(bot):
    (best,) = bot.analyse(ONE_FROM_WINNING)
    assert (best.is_decisive, best.chance, best.line) == (True, 1.0, (best.move,))
    assert best.score > 0
    assert ONE_FROM_WINNING.play(best.move).is_over


def test_a_proof_gives_its_plies(bot):
    assert bot.analyse(START, depth=2)[0].plies_to_win is None
    assert bot.analyse(ONE_FROM_WINNING)[0].plies_to_win == 1
    assert bot.suggest(ONE_FROM_WINNING).plies_to_win == 1
    duel = State("abalone", "wwwww/6/7/8/wbb6/8/4wwb/6/bbbbb b 5,5")
    assert bot.analyse(duel, moves="a1b2", depth=3)[0].plies_to_win == -2


def test_a_game_s_history_counts(bot):
    game = Game("abalone:repetition=3")
    for move in ("c3d3 g5f5 d3c3 f5g5 " * 2).split()[:-1]:
        game.push(move)
    (draw,) = bot.analyse(game, moves="f5g5", depth=3)
    assert (draw.score, draw.chance, len(draw.line)) == (0, 0.5, 1)


def test_the_number_of_lines(bot):
    def moves_found(**options):
        return sorted(str(each.move) for each in bot.analyse(START, depth=1, **options))

    assert len(moves_found()) == 1
    assert moves_found(lines=2**80) == sorted(map(str, START.legal_moves))
    assert moves_found(moves=START.legal_moves) == moves_found(lines=1000)
    for moves in ("c3d4 a1b2", iter(["c3d4", Move(START, "a1b2"), "A1-B2"])):
        assert moves_found(moves=moves) == ["a1b2", "c3d4"]
    assert moves_found(moves="c3d4 a1b2", lines=1) in (["a1b2"], ["c3d4"])


def test_each_limit_ends_it(bot):
    assert bot.analyse(START, nodes=3000)[0].nodes <= 3000
    assert bot.analyse(START, milliseconds=1)[0].depth < 48
    assert Bot(5, nodes=3000).analyse(START) == Bot(5).analyse(START, nodes=3000)


def test_a_suggestion_takes_limits_of_its_own():
    strong = Bot(5, seed=3)
    assert strong.suggest(START, nodes=3000) == Bot(5, seed=3, nodes=3000).suggest(START)
    assert strong.suggest(Game(START), depth=3).depth == 3
    assert strong.suggest(START, clock=60_000, increment=100, depth=2).depth == 2
    assert Bot(2).suggest(START, depth=9).depth == 2
    with pytest.raises(MarblesError, match="an increment needs a clock"):
        strong.suggest(START, increment=10)


@pytest.mark.parametrize(
    ("options", "kind", "cause"),
    [
        ({"lines": 0}, MarblesError, "lines must be at least 1"),
        ({"lines": 1.5}, TypeError, "integer"),
        ({"moves": []}, MarblesError, "moves must not be empty"),
        ({"moves": " "}, MarblesError, "moves must not be empty"),
        ({"moves": ["a1b2", "e5e6"]}, IllegalMoveError, "e5"),
        ({"moves": [3]}, TypeError, "Move"),
        ({"moves": State("chinese-checkers").legal_moves}, MarblesError, "belongs to"),
        ({"depth": 0}, InvalidTextError, "depth"),
        ({"nodes": -1}, InvalidTextError, "nodes"),
        ({"milliseconds": 0.5}, InvalidTextError, "milliseconds"),
        ({"progress": True}, TypeError, "progress"),
    ],
)
def test_bad_input_names_its_cause(bot, options, kind, cause):
    with pytest.raises(kind, match=cause):
        bot.analyse(START, **options)


def test_it_needs_a_position_with_moves(bot):
    game = Game(START)
    game.agree_draw()
    for over in game, ONE_FROM_WINNING.play(bot.suggest(ONE_FROM_WINNING).move):
        with pytest.raises(IllegalMoveError) as caught:
            bot.analyse(over, progress=print)
        assert caught.value.status is Status.GAME_OVER
    with pytest.raises(TypeError, match="State"):
        bot.analyse("abalone")


def test_progress_hears_each_depth_on_the_caller_s_thread(bot):
    heard, threads = [], set()

    def progress(lines):
        heard.append(lines)
        threads.add(threading.current_thread())
        return True  # as tqdm's update() may, which must not end it

    found = bot.analyse(START, lines=2, depth=3, progress=progress)
    assert [[each.depth for each in lines] for lines in heard] == [[1, 1], [2, 2], [3, 3]]
    assert heard[-1] == found == bot.analyse(START, lines=2, depth=3)
    assert threads == {threading.current_thread()}


@pytest.mark.parametrize("kind", [LookupError, StopIteration, SystemExit])
def test_an_exception_in_progress_ends_it(bot, kind):
    expected = bot.analyse(START, depth=2)

    def progress(lines):
        raise kind

    with pytest.raises(kind):
        bot.analyse(START, nodes=ENDLESS, progress=progress)
    assert bot.analyse(START, depth=2) == expected


def test_progress_may_stop_one_analysis(bot):
    def progress(lines):
        return "stop" if lines[0].depth == 2 else None

    assert bot.analyse(START, nodes=ENDLESS, progress=progress)[0].depth == 2
    assert bot.analyse(START, depth=3)[0].depth == 3


def test_cancelling_keeps_the_last_depth(bot):
    def progress(lines):
        bot.cancelled = lines[0].depth >= 2

    assert bot.analyse(START, nodes=ENDLESS, progress=progress)[0].depth == 2
    assert bot.analyse(ONE_FROM_WINNING, nodes=ENDLESS)[0].is_decisive


def test_another_thread_may_cancel_it(bot):
    threading.Timer(0.05, setattr, (bot, "cancelled", True)).start()
    assert bot.analyse(START, nodes=ENDLESS)[0].nodes < ENDLESS // 2


@pytest.mark.parametrize("level", [1, 5])
@pytest.mark.parametrize("method", [Bot.suggest, Bot.analyse])
def test_progress_cannot_search_with_the_same_bot(level, method):
    bot = Bot(level, memory=1)
    with pytest.raises(MarblesError, match="inside its own analysis"):
        bot.analyse(START, depth=2, progress=lambda _: method(bot, START))
    assert method(bot, ONE_FROM_WINNING)


def test_progress_may_change_the_game_and_use_another_bot(bot):
    game, other = Game(START), Bot(1)
    found = bot.analyse(game, depth=3, progress=lambda _: game.push(other.suggest(game).move))
    assert (found, game.ply) == (bot.analyse(START, depth=3), 3)


def test_threads_may_share_a_bot(bot):
    def work(number):
        return bot.analyse(START, depth=2, progress=len) if number % 2 else bot.suggest(START)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(12))) == [work(0), work(1)] * 6


def test_it_keeps_no_references(bot):
    def progress(lines):
        pass

    before = sys.getrefcount(progress)
    bot.analyse(START, depth=2, progress=progress)
    gc.collect()
    assert sys.getrefcount(progress) == before


def test_a_kept_table_saves_work_and_is_not_pickled():
    bot = Bot(5, table="keep")
    first, second = (bot.analyse(START, depth=4) for _ in range(2))
    assert second[0].nodes < first[0].nodes
    copy = pickle.loads(pickle.dumps(bot))
    assert (repr(copy), copy.analyse(START, depth=4)) == (repr(bot), first)
    with pytest.raises(InvalidTextError, match="fresh"):
        Bot(table="old")


def test_an_exact_analysis_gives_every_move_that_wins_within_its_depth():
    state = State(Board("abalone"), "1b1bb/bbbb2/3b3/3ww3/4www2/4wb2/3wbb1/2bbw1/1b2w b 5,0")

    def wins_in_three(move):
        after = state.play(move)
        answers = (after.play(reply) for reply in after.legal_moves)
        return all(any(then.play(last).is_over for last in then.legal_moves) for then in answers)

    lines = Bot().analyse(state, lines=200, depth=3, exact=True)
    winners = {str(line.move) for line in lines if line.plies_to_win == 3}
    assert winners == {str(move) for move in state.legal_moves if wins_in_three(move)}
    assert "b3b4a3" in winners


def test_exact_reaches_the_library():
    """Only an exact search looks for a win by leaving no move, far from the winning score."""
    state = State(Board("abalone:stuck=lose,handicap=on"), "w1b2/6/bbb4/8/9/8/7/6/5 b 0,0")
    exact, usual = (Bot().analyse(state, depth=3, exact=exact)[0] for exact in (True, False))
    assert exact.plies_to_win == 3
    assert exact.nodes != usual.nodes


def test_a_strength_takes_the_place_of_a_level():
    state = State(Board("abalone"))
    weak = Bot(strength=1, seed=1)
    assert weak.suggest(state, depth=9).depth == 1
    assert pickle.loads(pickle.dumps(weak)).suggest(state) == weak.suggest(state)
    top, level = Bot(strength=20, nodes=2000, seed=1), Bot(5, nodes=2000, seed=1)
    assert top.suggest(state) == level.suggest(state)
    with pytest.raises(MarblesError, match="a level or a strength"):
        Bot(3, strength=1)


def test_the_example_finds_puzzles_with_one_solution(root, tmp_path):
    games = [Game("abalone:layout=belgian-daisy,ejections=2") for _ in range(30)]
    for seed, game in enumerate(games):
        bot = Bot(strength=8, seed=seed, memory=1)
        while not game.is_over:
            game.push(bot.suggest(game).move)
    archive = tmp_path / "games.pgn"
    archive.write_text("".join(map(str, games)))
    command = [sys.executable, root / "examples/python/puzzles.py", archive, "3"]
    puzzles = list(read_games(io.BytesIO(subprocess.check_output(command))))
    assert len(puzzles) >= 3
    for puzzle in puzzles:
        start = puzzle.root().state
        assert (puzzle.ply, list(puzzle.winners)) == (3, [start.turn])
        lines = Bot(memory=1).analyse(start, lines=200, depth=3, exact=True)
        solutions = [line.move for line in lines if line.plies_to_win in (1, 3)]
        assert solutions == [puzzle.root().next().move]
