"""Games with the same rules share a board, however they were restored."""

import gc
import subprocess
import sys
import weakref

import pytest

from libmarbles import Game


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")
def test_a_restored_game_brings_no_board_of_40_kilobytes(root):
    run = [sys.executable, root / "bindings/python/bench/memory.py", "2000"]
    table = subprocess.run(run, capture_output=True, text=True, check=True).stdout
    kilobytes_each = [float(row.split()[-1]) for row in table.splitlines()[1:]]
    assert len(kilobytes_each) == 4
    assert max(kilobytes_each) < 10, table


def game_under(limit):
    return Game.from_record(f'[Rules "abalone:max-plies={limit}"] *')


def test_a_board_is_shared_for_as_long_as_it_is_in_use():
    kept, dropped = game_under(1), weakref.ref(game_under(2).board)
    for limit in range(3, 200):
        game_under(limit)
    gc.collect()
    assert game_under(1).board is kept.board
    assert dropped() is None
