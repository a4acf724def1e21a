"""Runs self_play.c and reads what it writes. A worker needs only this file's `play`."""

import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

FEATURES, MOVE_FEATURES, SHAPES = 104, 256, 16
HEADER = np.dtype(
    [
        ("symmetry_count", "u1"),
        ("image", "u1", (12, FEATURES)),
        ("move_image", "u1", (12, MOVE_FEATURES)),
    ]
)
SAMPLE = np.dtype(
    [
        ("features", "u1", (2, 20)),
        ("shapes", "i1", (2 * SHAPES,)),
        ("moves", "u1", (16, 7)),
        ("target", "i2"),
        ("evaluation", "i2"),
        ("policy", "i2"),
        ("result", "i2"),
    ]
)


class Samples(NamedTuple):
    """Positions, and for each symmetry of the board the image of each feature and move feature."""

    rows: NDArray[np.void]
    symmetries: NDArray[np.uint8]


def play(program: bytes, network: bytes, arguments: list[str]) -> bytes:
    """The program comes with the job, so a cluster's machines need no build of their own."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "self-play")
        # Another process writes it. A worker's other threads may fork at any moment, and a program
        # that one of their children held open for writing could not be run.
        subprocess.run(["install", "/dev/stdin", path], input=program, check=True)
        done = subprocess.run([path, *arguments], input=network, capture_output=True)
    if done.returncode:
        raise RuntimeError(done.stderr.decode().strip() or f"self-play: status {done.returncode}")
    return done.stdout


def parse(output: bytes) -> Samples:
    header = np.frombuffer(output, HEADER, count=1)[0]
    rows = np.frombuffer(output, SAMPLE, offset=HEADER.itemsize)
    images = np.hstack([header["image"], header["move_image"]])
    return Samples(rows, images[: header["symmetry_count"]])


def joined(parts: list[Samples]) -> Samples:
    return Samples(np.concatenate([part.rows for part in parts]), parts[0].symmetries)
