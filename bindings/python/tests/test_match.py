import os
import re
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager

import pytest

from libmarbles import Game, read_games

SMALL = "chinese-checkers:board=37"
MATCH = [sys.executable, "-m", "libmarbles.match"]


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return subprocess.run([*MATCH, *arguments], capture_output=True, text=True, timeout=300)


def in_order(archive):
    return sorted(read_games(archive), key=lambda game: [*map(int, game.tags["Round"].split("."))])


def match(*arguments):
    """Returns the report, with single spaces, and the games."""
    done = run(*arguments)
    assert (done.returncode, done.stderr) == (0, "")
    return re.sub(" +", " ", done.stdout), in_order(re.search(r"go to (.*)\.\n", done.stdout)[1])


def names_in(game):
    return [game.tags[colour.title()] for colour in game.board.player_names]


def test_the_report_agrees_with_the_archive():
    report, games = match("bot:1", "bot:2", "--rules", SMALL, "--games=19")
    verdicts = Counter(
        names_in(game)[game.winners[0]] if game.winners else "drawn" for game in games
    )
    won, drawn, lost = verdicts["bot:1"], verdicts["drawn"], verdicts["bot:2"]
    assert "20 games from 10 openings" in report
    assert f"bot:1 {won} {drawn} {lost} {(won + drawn / 2) / 20:.1%}" in report
    assert f"bot:2 {lost} {drawn} {won} {(lost + drawn / 2) / 20:.1%}" in report
    for first, second in zip(games[::2], games[1::2], strict=True):
        assert first.moves[:4] == second.moves[:4]
        assert names_in(first) == names_in(second)[::-1]
    assert len({game.node(4).state for game in games}) == 10


def test_the_seed_alone_decides_the_games(cluster):
    def records(*more):
        return [*map(str, match("bot:2", "random", "--rules", SMALL, "--games=6", *more)[1])]

    expected = records("--workers=1")
    assert records("--workers=3") == expected
    assert records("--scheduler", cluster.scheduler_address) == expected
    assert cluster.scheduler.n_tasks >= 6
    assert records("--seed=1") != expected


def test_the_example_engine_beats_random_play(example_engine):
    options = "--rules", f"{SMALL},tiebreak=distance,max-plies=40", "--games=4", "--depth=1"
    report, games = match(example_engine, "random", "--name", "1", "Zoë {x}", *options)
    assert "Zoë {x} 4 0 0 100.0%" in report
    assert names_in(games[1]) == ["random", "Zoë {x}"]
    assert games[0].node(5).eval.depth == 1


def test_games_keep_their_clocks_and_scores(marbles_engine):
    options = "--rules", SMALL, "--games=2", "--clock=600+2", "--nodes=2000"
    report, games = match(marbles_engine, "bot:1", "--option", "1", "Level=4", *options)
    assert "Level=4 2 0 0 100.0%" in report
    for sign, game in zip([1, -1], games, strict=True):
        assert game.tags["TimeControl"] == "600+2"
        nodes = [*game.mainline()][4:]
        for number, node in enumerate(nodes):
            assert -30 < node.clock - (600 + 2 * (number // 2 + 1)) <= 0
        assert nodes[-1].eval[:2] == (sign * 1_000_000, 0)


@pytest.mark.parametrize(
    ("fault", "limit", "kind", "termination", "cause"),
    [
        ("exit", "--depth=1", "crash", "abandoned", "status 1, saying 'out of marbles'"),
        ("abort", "--depth=1", "crash", "abandoned", "signal 9"),
        ("hang", "--depth=1 --timeout=4", "silence", "abandoned", "no bestmove within 4 s"),
        ("hang", "--clock=2", "time", "time forfeit", "no bestmove"),
        ("flood", "--movetime=1 --margin=1999", "time", "time forfeit", "no bestmove within 2 s"),
        ("refuse", "--clock=2", "refusal", "abandoned", "I cannot go on"),
        ("cheat", "--depth=1", "illegal move", "rules infraction", "which is illegal"),
        ("mumble", "--depth=1", "illegal move", "rules infraction", "which is illegal"),
    ],
)
def test_a_fault_loses_that_game_alone(rogue, fault, limit, kind, termination, cause):
    options = "--name", "1", "Rogue", "--games=4", "--workers=4", *limit.split()
    report, games = match(rogue(fault), "bot:1", *options)
    assert "Rogue 0 0 4 0.0%" in report
    assert re.search(f"Rogue: 4 forfeits for {kind}. First: .*{cause}", report)
    for game in games:
        assert [names_in(game)[winner] for winner in game.winners] == ["bot:1"]
        assert game.tags["Termination"] == termination
        assert cause in game.node().comment
        assert game.ply in (6, 7)


@pytest.mark.parametrize(
    ("rules", "sides", "row"),
    [
        (f"{SMALL},players=3", 3, "bot:2 3 0 0 100.0%"),
        (f"{SMALL},players=3,until=last", 3, "bot:2 3 0 0 100.0%"),
        ("abalone:players=4", 2, "bot:2 2 0 0 100.0%"),
        ("abalone:players=6", 3, "bot:2 3 0 0 100.0%"),
        ("abalone:board=91", 2, "bot:2 2 0 0 100.0%"),
        ("chinese-checkers:players=1", 1, "Rogue 0 0 1 0.0%"),
    ],
)
def test_a_forfeit_takes_its_side_out_under_any_rules(rogue, rules, sides, row):
    rivals = ["bot:2"] if sides > 1 else []
    options = "--name", "1", "Rogue", "--rules", rules, "--games=1", "--depth=2"
    report, games = match(rogue("exit"), *rivals, *options)
    assert row in report
    assert len({names_in(game).index("Rogue") for game in games}) == len(games) == sides
    for game in games:
        assert game.is_over
        assert "Rogue" not in [names_in(game)[winner] for winner in game.winners]


def test_an_engine_plays_on_after_another_has_left(rogue, example_engine, marbles_engine):
    options = "--rules", f"{SMALL},players=3,max-plies=30", "--games=3", "--nodes=100"
    report, games = match(example_engine, marbles_engine, rogue("cheat"), *options)
    assert re.findall(r"\d+ forfeits? for [a-z ]+", report) == ["3 forfeits for illegal move"]
    assert all(game.ply > game.events[0].ply + 2 for game in games)


@pytest.mark.parametrize(("players", "verdict"), [("bot:3 random", "H1"), ("random bot:3", "H0")])
def test_the_sequential_test_stops_early(players, verdict):
    report, _ = match(*players.split(), "--rules", SMALL, "--sprt", "0", "100")
    assert f"SPRT: {verdict} accepted" in report
    # Each opening adds ln(0.64 / 0.5) or ln(0.36 / 0.5), and the bounds are at ln 19.
    assert f"from {12 if verdict == 'H1' else 9} openings" in report


@contextmanager
def match_under_way(pids, count, *arguments):
    """Waits until the rogue engines have started this many processes."""
    with subprocess.Popen(
        [*MATCH, "--workers=1", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell starts background jobs with SIGINT ignored, and their children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as runner:
        while len([*pids.iterdir()]) < count:
            assert runner.poll() is None
            time.sleep(0.01)
        yield runner


@pytest.mark.parametrize(
    ("send", "number"),
    [
        (os.killpg, signal.SIGINT),
        (os.killpg, signal.SIGTERM),
        (os.kill, signal.SIGTERM),
        (os.kill, signal.SIGKILL),
    ],
)
def test_an_interruption_loses_no_game_and_leaves_no_process(rogue, pids, tmp_path, send, number):
    # The first opening ends before the engine's second move, at which it hangs.
    (tmp_path / "openings").write_text("wbb2/6/7/8/9/8/7/6/bww2 b 5,5\nstartpos")
    archive = tmp_path / "match-1.pgn"
    # Its processes: a trial, the one game of that opening where it moves, the next, and a child.
    with match_under_way(
        pids, 4, rogue("hang"), "bot:2", "--openings=openings", "--depth=2"
    ) as runner:
        while archive.read_text().count("[Round") < 2:
            time.sleep(0.01)
        send(runner.pid, number)
        report, errors = runner.communicate(timeout=60)
    assert [game.is_over for game in in_order(archive)] == [True, True]
    if number != signal.SIGKILL:
        assert (runner.returncode, errors) == (128 + number, "")
        assert "2 games from 1 opening" in report


def test_a_pause_costs_no_player_its_time(rogue, pids):
    options = "--rules=abalone:max-plies=8", "--games=2", "--clock=3"
    with match_under_way(pids, 3, rogue("dawdle"), "random", *options) as runner:
        os.killpg(runner.pid, signal.SIGSTOP)
        time.sleep(3.5)
        os.killpg(runner.pid, signal.SIGCONT)
        report, _ = runner.communicate(timeout=60)
    assert "forfeit" not in report
    assert [game.ply for game in in_order("match-1.pgn")] == [8, 8]


def test_an_engine_that_has_gone_ends_the_match(rogue, tmp_path):
    script = tmp_path / "engine"
    script.write_text(f'#!/bin/sh\nrm "$0"\nexec {rogue("exit")}\n')
    script.chmod(0o755)
    done = run("./engine", "bot")
    assert (done.returncode, in_order("match-1.pgn")) == (1, [])
    assert "could not go on: ./engine could not be started" in done.stderr


def test_a_full_disk_leaves_whole_games():
    command = ["sh", "-c", 'ulimit -f 32; exec "$@"', "-", *MATCH, "bot:1", "--rules", SMALL]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert "cannot write to match-1.pgn: File too large" in done.stderr
    assert {game.is_over for game in in_order("match-1.pgn")} == {True}


DAISY = Game("abalone:layout=belgian-daisy").start
LINES = (
    f"# Three openings\nstartpos moves a1b2\n\n1. c3d3 g5f5 # é\nfen {DAISY} moves a1b2\n{DAISY}\n"
)


@pytest.mark.parametrize(
    ("name", "data", "more"),
    [
        ("o.txt", LINES.encode(), []),
        ("o.txt", (LINES + "a1b2").replace("\n", "\r\n").encode("utf-8-sig"), []),
        ("o.txt", LINES.encode("utf-16"), ["--encoding=utf-16"]),
        (
            "o.PGN",
            b'1. a1b2 1-0\n\n1. c3d3 g5f5 *\n\n[Rules "abalone:layout=belgian-daisy"]\n\n'
            b'1. a1b2 *\n\n[Rules "abalone:layout=belgian-daisy"]\n\n*\n',
            [],
        ),
    ],
)
def test_openings_from_a_file(tmp_path, name, data, more):
    (tmp_path / name).write_bytes(data)
    _, games = match("random", "--rules=abalone:max-plies=4", "--openings", name, *more)
    expected = [("abalone", "a1b2"), ("abalone", "c3d3 g5f5"), (DAISY, "a1b2"), (DAISY, "")]
    for game, (start, moves) in zip(games[::2], expected, strict=True):
        assert str(game.start) == str(Game(start).start)
        assert [*map(str, game.moves)][: len(moves.split())] == moves.split()


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        ("bot:9", b"", "bot:9: .*level"),
        ("./absent", b"", "./absent could not be started"),
        ("true", b"", "true: .*ended before its ugiok"),
        ("bot bot bot", b"", "3 players, but these rules seat only 2"),
        ("bot --rules chess", b"", "--rules: .*chess"),
        ("bot --clock 1,5", b"", "--clock: expected a number"),
        ("bot --option 1 Level=2", b"", "bot is no engine"),
        ("bot --sprt 5 0", b"", "ELO0 below ELO1"),
        ("bot --archive file", b"precious", "file exists"),
        ("bot --openings file", b"# none", "file has no openings"),
        ("bot --openings file", b"a1b2\ne5e6", "file, line 2: move 'e5e6': .*no marble"),
        ("bot --openings file", b"a1b2 # \xe9", "not in UTF-8; give its --encoding"),
        ("bot --openings file --games 4", b"a1b2\na1b2", "distinct openings are enough for 2"),
    ],
)
def test_a_wrong_call_names_its_cause_and_writes_nothing(tmp_path, arguments, text, cause):
    (tmp_path / "file").write_bytes(text)
    done = run(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert re.search(cause, done.stderr)
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("file", text)]
