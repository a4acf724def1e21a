import logging
import pickle
import re
import threading
from concurrent.futures import CancelledError

import pytest

from libmarbles import Bot, Game, MarblesError, State
from libmarbles.engine import Engine, EngineError

START = State("abalone")
ONE_FROM_WINNING = State("abalone", "wbb2/6/7/8/9/8/7/6/4w b 5,0")


@pytest.fixture
def sent(caplog):
    """Gives the commands since it was last called."""
    caplog.set_level(logging.DEBUG, "libmarbles.engine")

    def take():
        commands = [record.args[1] for record in caplog.records if " > " in record.msg]
        caplog.clear()
        return commands

    return take


def test_one_engine_serves_any_rules(example_engine, rules):
    with Engine(example_engine) as engine:
        assert engine.name == "Greedy"
        for game in Game(rules), Game("abalone:layout=belgian-daisy"):
            for _ in range(3):
                answer = engine.suggest(game, depth=1)
                assert (answer.depth, answer.nodes) == (1, len(game.legal_moves))
                assert answer.line == (answer.move,)
                game.push(answer.move)


@pytest.mark.parametrize("level", [1, 4, 5])
def test_marbles_engine_plays_as_the_bot_does(marbles_engine, rules, level):
    game = Game(rules)
    game.push(game.legal_moves[0])
    expected = Bot(level, seed=9, table="keep").suggest(game, nodes=3000)
    with Engine(marbles_engine, {"level": level, "SEED": 9}) as engine:
        answer = engine.suggest(game, nodes=3000)
    assert (answer.move, answer.line) == (expected.move, expected.line)
    assert (answer.depth, answer.nodes) == (expected.depth, expected.nodes)
    assert abs(answer.score - expected.score) <= 5


def test_the_documented_example_runs(marbles_engine, root, capsys):
    (example,) = re.findall(r"```python\n(.*?)```", (root / "doc/engine.md").read_text(), re.DOTALL)
    exec(example.replace('"marbles-engine"', repr(marbles_engine)), {})
    assert capsys.readouterr().out.startswith("marbles-engine ")


def test_a_proof_comes_as_mate(marbles_engine):
    with Engine(marbles_engine) as engine:
        answer = engine.suggest(ONE_FROM_WINNING, clock=1000, increment=10)
    assert ONE_FROM_WINNING.play(answer.move).is_over
    assert (answer.score, answer.mate) == (None, 1)


def test_what_it_sends(rogue, sent):
    game = Game("chinese-checkers:board=37,players=3")
    first = game.push(game.legal_moves[0])
    game.resign()
    with Engine(rogue("none"), {"own book": False, "Clear Hash": None}) as engine:
        assert sent() == [
            "ugi",
            "setoption name Own Book value false",
            "setoption name Clear Hash",
            "isready",
        ]
        engine.suggest(game, clock=[30, 20, 10], increment=5)
        assert sent() == [
            f"setoption name Rules value {game.board}",
            "uginewgame",
            "isready",
            f"position fen {game.start} moves {first} p2out",
            "go p1time 30 p2time 20 p3time 10 p1inc 5 p2inc 5 p3inc 5",
        ]
        engine.suggest(game.start, depth=2, nodes=3, milliseconds=4)
        assert sent() == ["isready", f"position fen {game.start}", "go depth 2 nodes 3 movetime 4"]
    assert sent() == ["quit"]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("", (None, None, None, None, "")),
        ("info nodes 9 score cp -12 depth 2 pv a1b2 i5h5", (-120, None, 2, 9, "a1b2 i5h5")),
        ("info score cp 1|info depth 6 score mate -3|info depth 7 nodes 8", (None, -3, 6, 8, "")),
        ("info multipv 1 score cp 5|info multipv 2 score cp 1", (50, None, None, None, "")),
        ("info score cp 5|info score cp 90 lowerbound", (50, None, None, None, "")),
        ("info seldepth 9 string depth 3 pv a1b2", (None, None, None, None, "")),
        ("info pv a1b2 nonsense i5h5", (None, None, None, None, "a1b2")),
        ("info pv c3d3", (None, None, None, None, "")),
    ],
)
def test_what_it_makes_of_info(rogue, lines, expected):
    with Engine(rogue(f"say:{lines}|bestmove  a1b2 ponder i5h5")) as engine:
        move, _, *figures, line = engine.suggest(START, depth=1)
    assert str(move) == "a1b2"
    assert (*figures, " ".join(map(str, line))) == expected


@pytest.mark.parametrize(
    ("fault", "kind", "words"),
    [
        ("exit", "crash", "with status 1, saying 'out of marbles'"),
        ("abort", "crash", "with signal 9"),
        ("hang", "silence", "sent no bestmove within 0.5 s"),
        ("flood", "silence", "sent no bestmove within 0.5 s"),
        ("cheat", "illegal move", "played 'a1b2', which is illegal: .*a1"),
        ("mumble", "illegal move", r"played '\ufffd}\\x1b"),
        ("complain", "refusal", "reported 'I cannot go on'"),
    ],
)
def test_a_failure_names_its_cause(rogue, fault, kind, words):
    game = Game(START)
    game.push("a1b2")
    with Engine(rogue(fault)) as engine:
        engine.suggest(game, depth=1)
        if kind == "silence":
            engine.timeout = 0.5
        with pytest.raises(EngineError, match=words) as caught:
            engine.suggest(game, depth=1)
        assert pickle.loads(pickle.dumps(caught.value)).kind == kind
        if kind in ("crash", "silence"):
            with pytest.raises(ValueError, match="closed"):
                engine.suggest(game, depth=1)
        else:
            assert engine.suggest(game, depth=1).move in game.legal_moves


def test_a_program_that_is_no_engine(rogue):
    with pytest.raises(EngineError, match=r"sent no ugiok .* flush"):
        Engine(rogue("mute"), timeout=0.3)
    with pytest.raises(FileNotFoundError):
        Engine("./no-such-engine")


def test_another_thread_can_cancel_a_wait(rogue):
    cancel = threading.Event()
    with Engine(rogue("hang"), cancel=cancel) as engine:
        engine.suggest(START, depth=1)
        threading.Timer(0.1, cancel.set).start()
        with pytest.raises(CancelledError):
            engine.suggest(START, depth=1)


def test_bad_input_sends_nothing(rogue, sent):
    over = ONE_FROM_WINNING.play(Bot(1).suggest(ONE_FROM_WINNING).move)
    with Engine(rogue("exit")) as engine:
        sent()
        for options, cause in [
            ({"Hash": 2, "Threads": 2}, "no option 'Threads'"),
            ({"Hash": 9}, "from 1 to 8"),
            ({"Rules": "abalone\nquit"}, "one line"),
        ]:
            with pytest.raises(ValueError, match=cause):
                engine.configure(options)
        for limits, cause in [
            ({}, "needs a limit"),
            ({"increment": 5}, "needs a clock"),
            ({"clock": [1, 2, 3]}, "each of the 2 players"),
            ({"nodes": -1}, "negative"),
        ]:
            with pytest.raises(ValueError, match=cause):
                engine.suggest(START, **limits)
        with pytest.raises(MarblesError, match="over"):
            engine.suggest(over, depth=1)
        assert sent() == []
