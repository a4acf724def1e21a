"""Archives of records."""

import codecs
import os
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from typing import Protocol

from . import _native
from ._board import Board, fallback_handle
from ._errors import MarblesError, error_for
from ._game import Game
from ._values import record_bytes

_CHUNK_SIZE = 1 << 16


class Readable(Protocol):
    def read(self, size: int, /) -> str | bytes: ...


def read_games(
    source: str | os.PathLike[str] | Readable,
    rules: Board | str | None = None,
    *,
    encoding: str | None = None,
    on_error: Callable[[MarblesError], object] | None = None,
    on_warning: Callable[[MarblesError], object] | None = None,
) -> Iterator[Game]:
    """Yield the games of a path, or of a binary or text file, reading only as far as needed.

    `rules` serve for games whose tags give none. Bytes are UTF-8, or UTF-16 with its byte-order
    mark, unless an `encoding` is given. A faulty game raises its error, unless there is an
    `on_error` to pass it to: then reading goes on with the next game. `on_warning` is told of
    parentheses that are no variation and were kept as a comment, before their game is yielded.
    """
    # A byte that does not fit reaches the reader, which refuses just its game.
    decoder = codecs.getincrementaldecoder(encoding)("surrogateescape") if encoding else None
    reader = _native.reader_new(fallback_handle(rules))
    with (
        open(source, "rb") if isinstance(source, str | os.PathLike) else nullcontext(source)
    ) as file:
        if not hasattr(file, "read"):
            raise TypeError(f"expected a path or a file, not {type(file).__name__}")
        while True:
            chunk = file.read(_CHUNK_SIZE)
            is_last = not chunk
            if decoder and isinstance(chunk, bytes):
                chunk = decoder.decode(chunk, is_last)
            _native.reader_feed(reader, record_bytes(chunk), is_last)
            for game in _complete_games(reader, on_error):
                if on_warning is not None:
                    for warning in _native.reader_warnings(reader):
                        on_warning(error_for(*warning))
                yield game
            if is_last:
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
