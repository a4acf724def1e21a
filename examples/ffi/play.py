"""Plays Abalone through ctypes alone, and prints a refusal and the game's record."""

import ctypes as c
import sys


class Error(c.Structure):
    _fields_ = (
        ("status", c.c_int32),
        ("line", c.c_uint32),
        ("column", c.c_uint32),
        ("message", c.c_char * 244),
    )


lib = c.CDLL("libmarbles.so.1")
handle, moves_p, error_p = c.c_void_p, c.POINTER(c.c_uint32), c.POINTER(Error)
# Left undeclared, a pointer would be cut down to an int.
for name, result, *parameters in (
    ("board_new", c.c_int32, c.c_char_p, c.POINTER(handle), error_p),
    ("board_max_moves", c.c_size_t, handle),
    ("board_free", None, handle),
    ("game_new", c.c_int32, handle, c.POINTER(handle)),
    ("game_state", handle, handle),
    ("game_is_over", c.c_bool, handle),
    ("game_play", c.c_int32, handle, c.c_uint32),
    ("game_format", c.c_size_t, handle, c.c_char_p, c.c_size_t),
    ("game_free", None, handle),
    ("move_parse", c.c_int32, handle, c.c_char_p, moves_p, error_p),
    ("state_moves", c.c_size_t, handle, moves_p, c.c_size_t),
):
    function = getattr(lib, f"marbles_{name}")
    function.restype, function.argtypes = result, parameters

board, game, error = handle(), handle(), Error()
if lib.marbles_board_new(b"abalone:layout=belgian-daisy", board, error):
    sys.exit(error.message.decode())
moves = (c.c_uint32 * lib.marbles_board_max_moves(board))()
status = lib.marbles_game_new(board, game)
lib.marbles_board_free(board)  # The game holds its own reference.
if status:
    sys.exit(f"no game: status {status}")

state = lib.marbles_game_state(game)  # Borrowed: it follows the game.
if lib.marbles_move_parse(state, b"e5e6", moves, error):
    print("e5e6 is refused:", error.message.decode())

seed = 1
while not lib.marbles_game_is_over(game):
    seed = seed * 16807 % 2147483647
    count = lib.marbles_state_moves(state, moves, len(moves))
    if status := lib.marbles_game_play(game, moves[seed % count]):
        sys.exit(f"no move: status {status}")

record = c.create_string_buffer(lib.marbles_game_format(game, None, 0) + 1)
lib.marbles_game_format(game, record, len(record))
lib.marbles_game_free(game)
print(record.value.decode(), end="")
