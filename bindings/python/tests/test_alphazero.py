"""A few rounds of the example. doc/environments.md shows a whole run."""

import re
import subprocess
import sys

import pytest
from PIL import Image


@pytest.fixture
def run(root, tmp_path):
    command = [sys.executable, root / "examples/python/alphazero.py"]
    return lambda *flags: subprocess.run(
        [*command, *flags], cwd=tmp_path, capture_output=True, text=True
    )


def test_it_trains_plays_the_bot_and_plots(run, tmp_path):
    result = run("--rounds=2", "--games=8")
    assert result.returncode == 0, result.stderr
    assert re.fullmatch(r"Seed 0: from [\d.]+% to [\d.]+%\n", result.stdout)
    assert "3/3" in result.stderr
    with Image.open(tmp_path / "alphazero.png") as plot:
        assert len(plot.getcolors(1 << 16)) > 100


def test_rules_whose_games_may_never_end_are_refused(run, tmp_path):
    result = run("--rules=abalone")
    assert (result.returncode, "max-plies" in result.stderr) == (2, True)
    assert not any(tmp_path.iterdir())
