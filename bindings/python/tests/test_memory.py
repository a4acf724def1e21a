"""Games with the same rules share a board, however they were restored."""

import gc
import subprocess
import sys
import weakref

import pytest

from libmarbles import Game


@pytest.fixture(scope="module")
def kilobytes_each(root):
    bench = root / "bindings/python/bench/memory.py"
    run = [sys.executable, bench, "2000"]
    lines = subprocess.run(run, capture_output=True, text=True, check=True).stdout.splitlines()
    return {line.split()[0]: float(line.split()[-1]) for line in lines[1:]}


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")
@pytest.mark.parametrize("way", ["from_record", "archive", "files", "pickle"])
def test_a_restored_game_is_small(kilobytes_each, way):
    assert 1 < kilobytes_each[way] < 5


def game_under(limit):
    return Game.from_record(f'[Rules "abalone:max-plies={limit}"] *')


def test_a_board_is_shared_for_as_long_as_it_is_in_use():
    kept, dropped = game_under(1), weakref.ref(game_under(2).board)
    for limit in range(3, 200):
        game_under(limit)
    gc.collect()
    assert game_under(1).board is kept.board
    assert dropped() is None
