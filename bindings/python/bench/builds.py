"""Builds of the package, today's and the first release's, each in a process of its own."""

import argparse
import multiprocessing
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
RELEASE, COMMIT = (ROOT / "tests/compatibility/releases.txt").read_text().split()[:2]


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    def positive(text: str) -> int:
        if int(text) < 1:
            raise ValueError(text)
        return int(text)

    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--rounds", type=positive, default=11, help="turns for each (default: 11)")
    parser.add_argument("--builds", type=Path, help="keep the builds here, and reuse any found")
    return parser


def install(source: Path, folder: Path, options: list[str]) -> None:
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    settings = [f"--config-settings=setup-args={option}" for option in options]
    subprocess.run([*pip, "--no-deps", f"--target={folder}", *settings, source], check=True)


def install_release(folder: Path) -> None:
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", COMMIT])
    with tempfile.TemporaryDirectory() as source:
        subprocess.run(["tar", "-x", "-C", source], input=archive, check=True)
        install(Path(source), folder, [])


def import_from(folder: Path) -> None:
    sys.path.insert(0, str(folder))


@contextmanager
def open_builds(
    kept_in: Path | None, meson_options: Mapping[str, list[str]]
) -> Iterator[list[ProcessPoolExecutor]]:
    """Yield a process for the release, and then one for each named list of options."""
    with ExitStack() as stack:
        parent = (kept_in or Path(stack.enter_context(tempfile.TemporaryDirectory()))).resolve()
        if not (parent / RELEASE).exists():
            install_release(parent / RELEASE)
        for name, options in meson_options.items():
            if not (parent / name).exists():
                install(ROOT, parent / name, options)
        spawn = multiprocessing.get_context("spawn")
        yield [
            stack.enter_context(ProcessPoolExecutor(1, spawn, import_from, (parent / name,)))
            for name in (RELEASE, *meson_options)
        ]
