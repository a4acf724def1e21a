"""Plays Abalone through cffi, with the installed declarations, and prints as play.py does."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from cffi import FFI

ffi: Any = FFI()
path = subprocess.check_output(["pkg-config", "--variable=declarations", "marbles"], text=True)
ffi.cdef(Path(path.strip()).read_text())
lib = ffi.dlopen("libmarbles.so.1")

boards, games = ffi.new("marbles_board **"), ffi.new("marbles_game **")
error = ffi.new("marbles_error *")
if lib.marbles_board_new(b"abalone:layout=belgian-daisy", boards, error) != lib.MARBLES_OK:
    sys.exit(ffi.string(error.message).decode())
# Handles may be freed in any order, so the collector can own them.
board = ffi.gc(boards[0], lib.marbles_board_free)
if status := lib.marbles_game_new(board, games):
    sys.exit(f"no game: status {status}")
game = ffi.gc(games[0], lib.marbles_game_free)

moves = ffi.new("marbles_move[]", lib.marbles_board_max_moves(board))
state = lib.marbles_game_state(game)  # Borrowed: it follows the game.
if lib.marbles_move_parse(state, b"e5e6", moves, error) != lib.MARBLES_OK:
    print("e5e6 is refused:", ffi.string(error.message).decode())

seed = 1
while not lib.marbles_game_is_over(game):
    seed = seed * 16807 % 2147483647
    count = lib.marbles_state_moves(state, moves, len(moves))
    if status := lib.marbles_game_play(game, moves[seed % count]):
        sys.exit(f"no move: status {status}")

record = ffi.new("char[]", lib.marbles_game_format(game, ffi.NULL, 0) + 1)
lib.marbles_game_format(game, record, len(record))
print(ffi.string(record).decode(), end="")
