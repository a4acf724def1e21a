"""examples/python/selfplay.py writes true data, and the same wherever it runs."""

import io
import os
import runpy
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from libmarbles import Encoder, State

SCRIPT = Path(__file__).parents[3] / "examples/python/selfplay.py"
RULES = "chinese-checkers:players=3,max-plies=12"


def command(folder, *options):
    return [sys.executable, SCRIPT, folder, "--rules", RULES, "--shards=5", "--games=3", *options]


def run(folder, *options):
    return subprocess.run(command(folder, *options), capture_output=True, text=True)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def written(folder, *options):
    result = run(folder, *options)
    assert result.returncode == 0, result.stderr
    assert "5/5" in result.stderr
    return files_in(folder)


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    folder = tmp_path_factory.mktemp("local")
    assert len(set(written(folder, "--workers=1").values())) == 5
    return folder


def test_only_the_seed_changes_the_data(local, tmp_path):
    assert written(tmp_path / "same", "--workers=3") == files_in(local)
    assert not written(tmp_path / "other", "--seed=1").items() & files_in(local).items()


def test_a_dask_cluster_writes_the_same(local, tmp_path, cluster):
    assert written(tmp_path, "--scheduler", cluster.scheduler_address) == files_in(local)
    assert cluster.scheduler.n_tasks >= 5


def test_a_cluster_holds_only_a_few_shards_at_once(tmp_path, cluster):
    run(tmp_path, "--scheduler", cluster.scheduler_address, "--shards=60").check_returncode()
    assert len(files_in(tmp_path)) == 60
    changes = list(cluster.scheduler.transition_log)
    held = np.cumsum([(each.finish == "memory") - (each.start == "memory") for each in changes])
    assert 0 < held.max() < 20


def test_the_rows_replay_as_a_game(local):
    with np.load(local / "shard-00001.npz") as shard:
        game = {name: column[shard["games"] == 4] for name, column in shard.items()}
    encoder, states = Encoder(RULES), [State(RULES)]
    for action in game["actions"]:
        states.append(states[-1].play(encoder.move(states[-1], action)))
    *states, last = states

    def lead(state, player):
        return state.progress[player] - np.delete(state.progress, player).mean()

    assert game["players"].tolist() == [0, 1, 2] * 4
    assert np.array_equal(game["observations"], [encoder.observe(state) for state in states])
    assert np.array_equal(game["masks"], [encoder.mask(state) for state in states])
    returns = [lead(last, state.turn) - lead(state, state.turn) for state in states]
    assert game["returns"] == pytest.approx(returns, abs=1e-6)


def test_the_default_games_differ_and_end(tmp_path):
    subprocess.run([sys.executable, SCRIPT, tmp_path, "--shards=1", "--games=16"], check=True)
    with np.load(tmp_path / "shard-00000.npz") as shard:
        games, actions = shard["games"], shard["actions"]
    encoder, ends = Encoder("abalone"), set()
    for game in range(16):
        state = State("abalone")
        for action in actions[games == game]:
            state = state.play(encoder.move(state, action))
        ends.add(state)
    assert sum(state.is_over for state in ends) >= 15


def test_games_of_unequal_length_return_their_own_outcomes(tmp_path):
    options = "--rules=abalone:layout=alien,max-plies=100000", "--reward=outcome", "--shards=1"
    run(tmp_path, *options).check_returncode()
    with np.load(tmp_path / "shard-00000.npz") as shard:
        games, players, returns = shard["games"], shard["players"], shard["returns"]
    assert len(set(np.bincount(games))) == 3
    for game in range(3):
        movers = players[games == game]
        assert np.array_equal(returns[games == game], np.where(movers == movers[-1], 1, -1))


def test_both_moves_of_a_grand_turn_return_their_player_s_outcome():
    play_shard = runpy.run_path(str(SCRIPT))["play_shard"]
    data = play_shard("abalone:board=91,ejections=1,max-plies=100000", "outcome", 1, 0, 0)
    with np.load(io.BytesIO(data)) as shard:
        players, returns = shard["players"], shard["returns"]
    assert players[:6].tolist() == [0, 1, 1, 0, 0, 1]
    assert np.array_equal(returns, np.where(players == players[-1], 1, -1))


# A terminal's Ctrl-C goes to the whole process group.
@pytest.mark.parametrize(
    ("send", "number"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)]
)
def test_an_interrupted_run_leaves_whole_files(tmp_path, send, number):
    endless = command(tmp_path, "--shards=5000", "--games=100", "--workers=2")
    with subprocess.Popen(
        endless,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A shell starts background jobs with SIGINT ignored, and their children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        progress = b""
        while progress.count(b"shard/s") + progress.count(b"s/shard") < 2:
            more = process.stderr.read1()
            assert more, progress
            progress += more
        send(process.pid, number)
        assert b"Traceback" not in process.communicate()[1]
    assert process.returncode == 130
    assert 0 < len(files_in(tmp_path)) < 5000
    for path in tmp_path.iterdir():
        with np.load(path) as shard:
            assert len(shard["returns"]) == 1200


def test_an_interrupted_write_leaves_nothing(tmp_path, monkeypatch):
    def interrupt(_):
        assert not (tmp_path / "shard.npz").exists()
        raise KeyboardInterrupt

    write_whole = runpy.run_path(str(SCRIPT))["write_whole"]
    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_whole(tmp_path / "shard.npz", b"data")
    assert not files_in(tmp_path)


@pytest.mark.parametrize(
    ("option", "mention"),
    [
        ("--rules=chess", "abalone"),
        ("--rules=abalone", "needs max-plies"),
        ("--reward=score", "outcome"),
        ("--level=6", "level"),
        ("--opening=-1", "not be negative"),
        ("--games=0", "invalid positive"),
        ("--seed=-1", "non-negative"),
        ("--seed=1", "holds shards already"),
    ],
)
def test_a_refused_run_changes_nothing(local, option, mention):
    before = files_in(local)
    result = run(local, option)
    assert result.returncode == 2
    assert mention in result.stderr
    assert files_in(local) == before
