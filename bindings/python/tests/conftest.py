import os
import shlex
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest


def pytest_addoption(parser):
    parser.addoption("--counts", type=Path, help="write 'PASSED FAILED' to this file, for .ci/run")


def pytest_terminal_summary(terminalreporter, config):
    if path := config.getoption("--counts"):
        passed, failed, errors = (
            len(terminalreporter.stats.get(kind, ())) for kind in ("passed", "failed", "error")
        )
        path.write_text(f"{passed} {failed + errors}\n")


@pytest.fixture
def root():
    return Path(__file__).parents[3]


@pytest.fixture(
    params=[
        "abalone",
        "abalone:players=4",
        "chinese-checkers",
        "chinese-checkers:players=3",
        "abalone:board=91",
        "chinese-checkers:board=37",
    ]
)
def rules(request):
    return request.param


@pytest.fixture
def example_engine(root):
    return shlex.join([sys.executable, str(root / "examples/python/engine.py")])


@pytest.fixture
def marbles_engine():
    build = os.environ.get("USUAL_BUILD")  # CI has built it.
    path = f"{build}/tools/marbles-engine" if build else shutil.which("marbles-engine")
    return shlex.quote(path) if path else pytest.skip("marbles-engine is not installed")


@pytest.fixture
def pids(tmp_path):
    """A folder with a file for each process of a rogue engine. None may outlive the test."""
    import psutil

    folder = tmp_path / "pids"
    folder.mkdir()
    yield folder

    def is_running(pid):
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE

    deadline = time.monotonic() + 30
    while running := [file.name for file in folder.iterdir() if is_running(int(file.name))]:
        assert time.monotonic() < deadline, f"left running: {running}"
        time.sleep(0.05)


@pytest.fixture
def rogue(pids):
    script = str(Path(__file__).with_name("rogue_engine.py"))
    return lambda fault: shlex.join([sys.executable, script, fault, str(pids)])
