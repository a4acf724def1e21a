"""Tiny rounds of the whole trainer. They show that it works, not that it makes a strong player."""

import dataclasses
import os
import re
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
FIRST_GENERATION = "abalone-240-200-1-from-nothing/001.npz"


def train(game, work, *options):
    tiny = ["--generations=2", "--games=240", "--nodes=200", "--from-nothing"]
    place = [f"--work={work}", f"--output={work / game}.c"]
    command = [sys.executable, ROOT / "training/train.py", game, *tiny, *place, *options]
    return subprocess.run(command, capture_output=True, text=True)


def trained(game, work, *options):
    result = train(game, work, *options)
    assert result.returncode == 0, result.stderr
    assert "100%" in result.stderr
    return (work / f"{game}.c").read_text()


def generation(work, game, number):
    with np.load(work / f"{game}-240-200-1-from-nothing/{number:03}.npz") as saved:
        weights = {name: jnp.asarray(saved[name]) for name in export.FIELDS}
        return weights, samples.Samples(saved["rows"], saved["symmetries"])


def predictions(weights, played):
    """Each position's score, and the logits of its moves."""
    batch = network.batch_of(played.rows, played.symmetries[0])
    return tuple(map(np.asarray, network.evaluate(weights, batch)))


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
    later = generation(local, game, 2)[1]
    before, after = (
        np.abs(predictions(one, later)[0] - later.rows["target"]).mean()
        for one in (network.initial_weights(1), weights)
    )
    assert after < 0.7 * before
    logits = predictions(weights, later)[1]
    assert (logits[:, :1] > logits[:, 1:]).mean() > 0.7


@pytest.mark.parametrize("game", GAMES)
def test_the_library_evaluates_as_the_trainer_does(local, game):
    weights, _ = generation(local, game, 1)
    later = generation(local, game, 2)[1]
    rows, (scores, logits) = later.rows, predictions(weights, later)
    assert rows["evaluation"].std() > 200
    assert np.abs(scores - rows["evaluation"]).max() < 25
    assert rows["policy"].std() > 50
    assert np.abs(network.INPUT_ONE * logits[:, 0] - rows["policy"]).max() < 5


@pytest.mark.parametrize("game", GAMES)
def test_the_librarys_weights_are_read_back_whole(game):
    name = game.replace("-", "_")
    source = (ROOT / f"lib/bot/{name}_weights.c").read_text()
    doubling_score = int(re.search(r"doubling_score=(\d+)", source)[1])
    assert export.as_c(export.quantise(export.from_c(source), doubling_score), name) == source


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
        (tmp_path / f"{number:03}.npz").symlink_to(local / FIRST_GENERATION)
    recipe = dataclasses.replace(RECIPES["abalone"], generations=5)
    run = Run(recipe, None, tmp_path, b"", map)
    run.train()
    assert len(run.played) == 4


def test_a_run_goes_on_from_its_last_generation(local, fresh):
    first = fresh / FIRST_GENERATION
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
