#!/usr/bin/env python3
"""Compare each CPU path's perft and playouts with those of the first release, built from git."""

import argparse
import os
import statistics
import subprocess
from collections.abc import Sequence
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
WORKLOADS = 7


class Result(NamedTuple):
    """What client.c prints, and then the plugin if there is one."""

    cpu_path: str
    workload: str
    leaves: int
    seconds: float
    instructions: int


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


def in_turn(
    client: Sequence[str | Path], libraries: list[Path], workload: int, runs: int
) -> list[Result]:
    results = []
    for library in libraries:
        line, _, rest = run(*client, str(workload), str(runs), library=library).partition("\n")
        cpu_path, name, leaves, seconds = line.split("\t")
        results.append(Result(cpu_path, name, int(leaves), float(seconds), int(rest or 0)))
    if len({result.leaves for result in results}) > 1:
        raise SystemExit(f"The libraries' counts differ: {results}")
    return results


def compare_rates(folder: Path, rounds: int) -> None:
    release = first_release(folder)
    libraries = [
        build_library(release, folder / "old"),
        build_library(ROOT, folder / "fastest"),
        build_library(ROOT, folder / "simd128", "-Dx86_64_v3=disabled"),
        build_library(ROOT, folder / "portable", "-Dx86_64_v3=disabled", "-Dsimd128=disabled"),
    ]
    client = build_client("gcc", release, libraries[0])
    old, *todays = (result.cpu_path for result in in_turn([client], libraries, 0, 0))
    print(f"Rate / 1.0.0's on {old:12}", *(f"{name:>10}" for name in todays))
    for workload in range(WORKLOADS):
        turns = [in_turn([client], libraries, workload, 2) for _ in range(rounds)]
        ratios = (
            statistics.median(turn[0].seconds / turn[today].seconds for turn in turns)
            for today in range(1, len(libraries))
        )
        print(f"{turns[0][0].workload:30}", *(f"{ratio:10.2f}" for ratio in ratios), flush=True)


def compare_arm_instructions(folder: Path) -> None:
    run(ROOT / "scripts/require", "qemu-user", "gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross")
    release, cross_file, plugin = first_release(folder), folder / "arm.ini", folder / "plugin.so"
    cross_file.write_text(ARM_CROSS_FILE)
    old = build_library(release, folder / "arm-old", "--cross-file", cross_file)
    new = build_library(ROOT, folder / "arm", "--cross-file", cross_file)
    client = build_client(ARM_COMPILER, release, old)
    run("gcc", "-shared", "-fPIC", BENCH / "count_instructions.c", "-o", plugin)

    command: list[str | Path] = [*QEMU, "-plugin", plugin, client]
    today = in_turn(command, [new], 0, 0)[0].cpu_path
    print(f"{'Instructions a leaf or ply':30} {'1.0.0':>10} {today:>10} {'ratio':>10}")
    for workload in range(WORKLOADS):
        idle, busy = (in_turn(command, [old, new], workload, runs) for runs in (0, 1))
        before, after = (
            (whole.instructions - set_up.instructions) / whole.leaves
            for whole, set_up in zip(busy, idle, strict=True)
        )
        print(f"{busy[0].workload:30} {before:10.1f} {after:10.1f} {after / before:10.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to build")
    parser.add_argument("--arm", action="store_true", help="count instructions under qemu")
    parser.add_argument("--rounds", type=int, default=101, help="how often to time each build")
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    if arguments.arm:
        compare_arm_instructions(folder)
    else:
        compare_rates(folder, arguments.rounds)


if __name__ == "__main__":
    main()
