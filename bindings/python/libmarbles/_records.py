"""Archives of records."""

import os
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from typing import Protocol

from . import _native
from ._board import Board, fallback_handle
from ._errors import MarblesError
from ._game import Game
from ._values import record_bytes

_CHUNK_SIZE = 1 << 16


class Readable(Protocol):
    def read(self, size: int, /) -> str | bytes: ...


def read_games(
    source: str | os.PathLike[str] | Readable,
    rules: Board | str | None = None,
    *,
    on_error: Callable[[MarblesError], object] | None = None,
) -> Iterator[Game]:
    """Yield the games of a path, or of a binary or text file, reading only as far as needed.

    `rules` serve for games whose tags give none. A faulty game raises its error, unless there is an
    `on_error` to pass it to: then reading goes on with the next game.
    """
    reader = _native.reader_new(fallback_handle(rules))
    with (
        open(source, "rb") if isinstance(source, str | os.PathLike) else nullcontext(source)
    ) as file:
        if not hasattr(file, "read"):
            raise TypeError(f"expected a path or a file, not {type(file).__name__}")
        while True:
            chunk = record_bytes(file.read(_CHUNK_SIZE))
            _native.reader_feed(reader, chunk)
            yield from _complete_games(reader, on_error)
            if not chunk:
                return


def _complete_games(
    reader: _native.Handle, on_error: Callable[[MarblesError], object] | None
) -> Iterator[Game]:
    while True:
        try:
            handle = _native.reader_next(reader)
        except MarblesError as error:
            if on_error is None:
                raise
            on_error(error)
            continue
        if handle is None:
            return
        yield object.__new__(Game)._adopt(handle)
