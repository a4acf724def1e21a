-- Plays Abalone through LuaJIT's FFI, and prints a refusal and the game's record.
local ffi = require("ffi")

ffi.cdef([[
typedef struct marbles_board marbles_board;
typedef struct marbles_game marbles_game;
typedef struct marbles_state marbles_state;
typedef struct { int32_t status; uint32_t line, column; char message[244]; } marbles_error;
int32_t marbles_board_new(const char *, marbles_board **, marbles_error *);
size_t marbles_board_max_moves(const marbles_board *);
void marbles_board_free(marbles_board *);
int32_t marbles_game_new(const marbles_board *, marbles_game **);
const marbles_state *marbles_game_state(const marbles_game *);
bool marbles_game_is_over(const marbles_game *);
int32_t marbles_game_play(marbles_game *, uint32_t);
size_t marbles_game_format(const marbles_game *, char *, size_t);
void marbles_game_free(marbles_game *);
int32_t marbles_move_parse(const marbles_state *, const char *, uint32_t *, marbles_error *);
size_t marbles_state_moves(const marbles_state *, uint32_t *, size_t);
]])
local C = ffi.load("libmarbles.so.1")

local boards, games = ffi.new("marbles_board *[1]"), ffi.new("marbles_game *[1]")
local err = ffi.new("marbles_error")
if C.marbles_board_new("abalone:layout=belgian-daisy", boards, err) ~= 0 then
  error(ffi.string(err.message))
end
-- Handles may be freed in any order, so the collector can own them.
local board = ffi.gc(boards[0], C.marbles_board_free)
assert(C.marbles_game_new(board, games) == 0)
local game = ffi.gc(games[0], C.marbles_game_free)

local capacity = C.marbles_board_max_moves(board)
local moves = ffi.new("uint32_t[?]", capacity)
local state = C.marbles_game_state(game) -- Borrowed: it follows the game.
if C.marbles_move_parse(state, "e5e6", moves, err) ~= 0 then
  print("e5e6 is refused: " .. ffi.string(err.message))
end

local seed = 1
while not C.marbles_game_is_over(game) do
  seed = seed * 16807 % 2147483647
  local count = tonumber(C.marbles_state_moves(state, moves, capacity))
  assert(C.marbles_game_play(game, moves[seed % count]) == 0)
end

local size = C.marbles_game_format(game, nil, 0) + 1
local record = ffi.new("char[?]", size)
C.marbles_game_format(game, record, size)
io.write(ffi.string(record))
