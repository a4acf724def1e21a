#!/usr/bin/env python3
"""Compare each CPU path's perft and playouts with those of the first release, built from git."""

import argparse
import os
import statistics
import subprocess
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
BENCH = ROOT / "tests/bench"
ARM_COMPILER = "aarch64-linux-gnu-gcc"
ARM_CROSS_FILE = f"""\
[binaries]
c = '{ARM_COMPILER}'
ar = 'aarch64-linux-gnu-ar'
strip = 'false'
[host_machine]
system = 'linux'
cpu_family = 'aarch64'
cpu = 'aarch64'
endian = 'little'
"""
QEMU = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]


class Row(NamedTuple):
    """A line that client.c prints."""

    cpu_path: str
    workload: str
    leaves: str
    rate: str


def run(*command: str | Path, library: Path | None = None) -> str:
    """All that a command prints. With a library, it finds libmarbles in that folder."""
    environment = os.environ | ({"LD_LIBRARY_PATH": str(library)} if library else {})
    done = subprocess.run(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    if done.returncode:
        raise SystemExit(f"{command[0]} failed:\n{done.stdout}")
    return done.stdout


def first_release(folder: Path) -> Path:
    source = folder / "release"
    if not source.exists():
        commit = (ROOT / "tests/compatibility/releases.txt").read_text().split()[1]
        run("git", "clone", "--no-checkout", ROOT, source)
        run("git", "-C", source, "checkout", commit)
    return source


def build_library(source: Path, folder: Path, *options: str | Path) -> Path:
    run(source / "scripts/build", folder, "-Dtests=disabled", "-Dexamples=disabled", *options)
    return folder / "lib"


def build_client(compiler: str, release: Path, library: Path) -> Path:
    client = library.parent / "client"
    includes = [f"-I{path}" for path in (release / "include", BENCH.parent)]
    sources = [BENCH / "client.c", BENCH / "workload.c", library / "libmarbles.so"]
    run(compiler, "-O2", *includes, *sources, "-o", client)
    return client


def rows_of(*command: str | Path, library: Path) -> list[Row]:
    return [Row(*line.split("\t")) for line in run(*command, library=library).splitlines()]


def check_counts(old: list[Row], new: list[Row]) -> None:
    if [row.leaves for row in old] != [row.leaves for row in new]:
        raise SystemExit(f"{new[0].cpu_path} does not count what the release counts")


def compare_rates(folder: Path, rounds: int) -> None:
    release = first_release(folder)
    libraries = [
        build_library(release, folder / "old"),
        build_library(ROOT, folder / "fastest"),
        build_library(ROOT, folder / "simd128", "-Dx86_64_v3=disabled"),
        build_library(ROOT, folder / "portable", "-Dx86_64_v3=disabled", "-Dsimd128=disabled"),
    ]
    client = build_client("gcc", release, libraries[0])
    runs = [[rows_of(client, library=library) for library in libraries] for _ in range(rounds)]
    old, *todays = runs[0]
    for today in todays:
        check_counts(old, today)
    title = f"rate / 1.0.0's {old[0].cpu_path}"
    print(f"{title:30}", *(f"{today[0].cpu_path:>10}" for today in todays))
    for i, row in enumerate(old):
        ratios = (
            statistics.median(float(turn[build][i].rate) / float(turn[0][i].rate) for turn in runs)
            for build in range(1, len(libraries))
        )
        print(f"{row.workload:30}", *(f"{ratio:10.2f}" for ratio in ratios))


def compare_arm_instructions(folder: Path) -> None:
    run(ROOT / "scripts/require", "qemu-user", "gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross")
    release, cross_file, plugin = first_release(folder), folder / "arm.ini", folder / "plugin.so"
    cross_file.write_text(ARM_CROSS_FILE)
    old = build_library(release, folder / "arm-old", "--cross-file", cross_file)
    new = build_library(ROOT, folder / "arm", "--cross-file", cross_file)
    client = build_client(ARM_COMPILER, release, old)
    run("gcc", "-shared", "-fPIC", BENCH / "count_instructions.c", "-o", plugin)

    def instructions(library: Path, workload: int) -> int:
        """Those of one run, without those of setting it up."""
        command: list[str | Path] = [*QEMU, "-plugin", plugin, client, str(workload)]
        return int(run(*command, "1", library=library)) - int(run(*command, "0", library=library))

    old_rows, new_rows = (rows_of(*QEMU, client, library=library) for library in (old, new))
    check_counts(old_rows, new_rows)
    print(f"{'aarch64, instructions each':30} {'1.0.0':>10} {new_rows[0].cpu_path:>10} {'ratio':>10}")
    for i, row in enumerate(old_rows):
        before, after = (instructions(library, i) / int(row.leaves) for library in (old, new))
        print(f"{row.workload:30} {before:10.1f} {after:10.1f} {after / before:10.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to build")
    parser.add_argument("--arm", action="store_true", help="count instructions under qemu")
    parser.add_argument("--rounds", type=int, default=21, help="how often to time each build")
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    if arguments.arm:
        compare_arm_instructions(folder)
    else:
        compare_rates(folder, arguments.rounds)


if __name__ == "__main__":
    main()
