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
