"""The file that a match's games go to."""

from contextlib import suppress
from io import FileIO
from pathlib import Path


def open_archive(path: Path | None) -> FileIO:
    """No file that holds anything is touched. Without a path, it takes the first free number."""
    if path:
        if path.is_file() and path.stat().st_size:
            raise ValueError(f"{path} exists; give another --archive")
        return FileIO(str(path), "a")
    number = 1
    while True:
        try:
            return FileIO(f"match-{number}.pgn", "x")
        except FileExistsError:
            number += 1


def append_record(archive: FileIO, record: str) -> None:
    """If the disk fills up, the archive still ends with a whole game."""
    data, written = record.encode(), 0
    try:
        while written < len(data):
            written += archive.write(data[written:])
    except OSError as error:
        with suppress(OSError):
            archive.truncate(archive.tell() - written)
        raise OSError(f"cannot write to {archive.name}: {error.strerror}") from None
