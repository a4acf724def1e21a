"""Tiny rounds of the whole trainer. They show that it works, not that it makes a strong player."""

import dataclasses
import os
import subprocess
import sys
import time
from pathlib import Path

import export
import jax.numpy as jnp
import network
import numpy as np
import pytest
import samples
from distributed import Client
from generations import Run
from recipes import RECIPES
from train import run_on_cluster

ROOT = Path(__file__).parents[2]
GAMES = ["abalone", "chinese-checkers"]


def train(game, work, *options):
    tiny = ["--generations=2", "--games=240", "--nodes=200"]
    place = [f"--work={work}", f"--output={work / game}.c"]
    command = [sys.executable, ROOT / "training/train.py", game, *tiny, *place, *options]
    return subprocess.run(command, capture_output=True, text=True)


def trained(game, work, *options):
    result = train(game, work, *options)
    assert result.returncode == 0, result.stderr
    assert "100%" in result.stderr
    return (work / f"{game}.c").read_text()


def generation(work, game, number):
    with np.load(work / f"{game}-240-200-1/{number:03}.npz") as saved:
        weights = {name: jnp.asarray(saved[name]) for name in export.FIELDS}
        return weights, samples.Samples(saved["rows"], saved["symmetries"])


def scores(weights, rows):
    return np.asarray(network.evaluate(weights, rows["features"], jnp.arange(samples.FEATURES)))


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    work = tmp_path_factory.mktemp("local")
    if build := os.environ.get("USUAL_BUILD"):  # CI has built the library already.
        (work / "build").symlink_to(build)
    for game in GAMES:
        trained(game, work, "--workers=2")
    return work


@pytest.fixture
def fresh(local, tmp_path):
    """A folder with no games yet, which saves building the library again."""
    (tmp_path / "build").symlink_to(local / "build")
    return tmp_path


@pytest.mark.parametrize("game", GAMES)
def test_a_fit_predicts_later_games_better_than_the_first_weights(local, game):
    weights, _ = generation(local, game, 1)
    rows = generation(local, game, 2)[1].rows
    before, after = (
        np.abs(scores(one, rows) - rows["target"]).mean()
        for one in (network.initial_weights(1), weights)
    )
    assert after < 0.7 * before


@pytest.mark.parametrize("game", GAMES)
def test_the_library_evaluates_as_the_trainer_does(local, game):
    weights, _ = generation(local, game, 1)
    rows = generation(local, game, 2)[1].rows
    assert rows["evaluation"].std() > 200
    assert np.abs(scores(weights, rows) - rows["evaluation"]).max() < 25


def test_games_that_were_cut_short_do_not_flatten_the_winning_chance(local):
    weights, played = generation(local, "chinese-checkers", 2)
    cut_short = played.rows.copy()
    cut_short["result"] = 0
    with_those = samples.joined([played, played._replace(rows=cut_short)])
    assert network.doubling_score(weights, with_those) == network.doubling_score(weights, played)


def test_the_c_file_holds_the_bytes_that_self_play_gets(local, tmp_path):
    quantised = export.quantise(generation(local, "abalone", 2)[0], doubling_score=321)
    main = "int main(void) { fwrite(&mbl_test_network, sizeof mbl_test_network, 1, stdout); }\n"
    source = tmp_path / "dump.c"
    source.write_text(export.as_c(quantised, "test") + "#include <stdio.h>\n" + main)
    folders = [ROOT / "lib", ROOT / "include", local / "build/include"]
    includes = [f"-I{folder}" for folder in folders]
    subprocess.run(["cc", *includes, source, "-o", tmp_path / "dump"], check=True)
    assert subprocess.check_output(tmp_path / "dump") == export.as_bytes(quantised)


def test_a_dask_cluster_trains_the_same(local, fresh, cluster):
    weights = trained("abalone", fresh, f"--scheduler={cluster.scheduler_address}")
    assert cluster.scheduler.n_tasks >= 4
    assert weights == (local / "abalone.c").read_text()


def test_a_cluster_keeps_no_output_that_has_been_read(cluster):
    with Client(cluster) as client:
        outputs = run_on_cluster(client, bytes, list(range(20)))
        assert [len(next(outputs)) for _ in range(19)] == list(range(19))
        for _ in range(1000):
            if len(cluster.scheduler.tasks) > 1:
                time.sleep(0.01)
        assert len(cluster.scheduler.tasks) == 1


def test_a_run_keeps_only_the_generations_that_it_fits_to(local, tmp_path):
    for number in range(1, 6):
        (tmp_path / f"{number:03}.npz").symlink_to(local / "abalone-240-200-1/001.npz")
    run = Run(dataclasses.replace(RECIPES["abalone"], generations=5), tmp_path, b"", map)
    run.train()
    assert len(run.played) == 3


def test_a_run_goes_on_from_its_last_generation(local, fresh):
    first = fresh / "abalone-240-200-1/001.npz"
    first.parent.mkdir()
    first.write_bytes((local / first.relative_to(fresh)).read_bytes())
    written = first.stat().st_mtime_ns
    assert trained("abalone", fresh) == (local / "abalone.c").read_text()
    assert first.stat().st_mtime_ns == written


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--games=0", "--games: invalid positive value"),
        ("--output=missing/weights.c", "there is no folder missing"),
        ("--nodes=1000000000", "nodes"),
    ],
)
def test_a_bad_option_is_named_and_nothing_is_written(fresh, option, message):
    result = train("abalone", fresh, option)
    assert result.returncode != 0
    assert message in result.stderr.splitlines()[-1]
    assert not (fresh / "abalone.c").exists()
