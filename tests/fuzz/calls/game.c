/* Steps that change the game. */
#include "calls.h"

#include "support/random.h"

#include <stdio.h>

static bool is_plain(const marbles_game *game) {
  size_t whole, bare;
  REQUIRE(!marbles_game_format_with(game, NULL, NULL, 0, &whole, NULL));
  REQUIRE(!marbles_game_format_with(game, "annotations=off", NULL, 0, &bare, NULL));
  return whole == bare;
}

/* Whatever is added drops a plain game's redo tail, and can be taken back and repeated. */
static marbles_status check_addition(marbles_game *game, marbles_status status) {
  if (status != MARBLES_OK) return status;
  if (is_plain(game)) {
    REQUIRE(marbles_game_length(game) == marbles_game_ply(game));
    REQUIRE(marbles_game_redo(game) == MARBLES_NO_SUCH_PLY);
  }
  marbles_state *reached = clone_state(marbles_game_state(game));
  REQUIRE(marbles_game_undo(game) == MARBLES_OK && !marbles_game_is_over(game));
  REQUIRE(marbles_game_redo(game) == MARBLES_OK);
  require_same_state(marbles_game_state(game), reached);
  marbles_state_free(reached);
  return status;
}

static marbles_status play(marbles_game *game, marbles_move move) {
  size_t ply = marbles_game_ply(game);
  TEXT_OF(text, marbles_move_format, marbles_game_state(game), move);
  bool may_play = text[0] != '\0' && !marbles_game_is_over(game);
  marbles_status status = marbles_game_play(game, move);
  REQUIRE((status == MARBLES_OK) == may_play);
  TEXT_OF(kept, marbles_game_format_move, game, ply);
  if (may_play) REQUIRE(marbles_game_move(game, ply) == move && strcmp(kept, text) == 0);
  free(text);
  free(kept);
  return check_addition(game, status);
}

marbles_status play_in_game(struct world *world) {
  return play(world->game, take_move(&world->input, marbles_game_state(world->game)));
}

/* The text is a move's path, which names the hops of a chain, and in Abalone may be no move. */
marbles_status play_path(struct world *world) {
  const marbles_state *state = marbles_game_state(world->game);
  marbles_move move = take_move(&world->input, state);
  LIST_OF(int32_t, path, marbles_move_path, state, move);
  char text[MARBLES_TEXT_LIMIT + 1] = "";
  for (size_t i = 0, length = 0; i < path_count; i++)
    length += (size_t)snprintf(text + length, sizeof text - length, "%s%s", i ? "-" : "",
                               marbles_board_cell_name(marbles_state_board(state), path[i]));
  marbles_error error = stale_error();
  marbles_status status = marbles_game_play_text(world->game, text, &error);
  if (succeeded(status, &error) && path_count > 2) {
    marbles_node node = marbles_game_node(world->game, marbles_game_ply(world->game));
    LIST_OF(int32_t, hops, marbles_node_hops, world->game, node);
    REQUIRE(hops_count == path_count && memcmp(hops, path, path_count * sizeof *path) == 0);
    FREE_LIST(hops);
  }
  FREE_LIST(path);
  return check_addition(world->game, status);
}

/* A cheap way past the history's checkpoints and its first capacity. */
marbles_status play_many(struct world *world) {
  enum { LONG_ENOUGH = 200 };
  uint64_t seed = take_number(&world->input, 1);
  for (uint32_t plies = take_number(&world->input, 1); plies > 0; plies--) {
    if (marbles_game_is_over(world->game) || marbles_game_ply(world->game) >= LONG_ENOUGH) break;
    marbles_move moves[REF_MAX_MOVES];
    size_t count = marbles_state_moves(marbles_game_state(world->game), moves, REF_MAX_MOVES);
    REQUIRE(marbles_game_play(world->game, moves[random_below(&seed, (int)count)]) == MARBLES_OK);
  }
  return MARBLES_OK;
}

static marbles_status leave(struct world *world, marbles_status (*call)(marbles_game *, int32_t)) {
  int32_t player = take_index(&world->input, REF_MAX_COLOURS);
  marbles_status status = check_addition(world->game, call(world->game, player));
  if (status == MARBLES_OK) REQUIRE(marbles_game_place(world->game, player) == 0);
  return status;
}

marbles_status resign(struct world *world) {
  return leave(world, marbles_game_resign);
}

marbles_status time_out(struct world *world) {
  return leave(world, marbles_game_time_out);
}

marbles_status agree_draw(struct world *world) {
  marbles_status status = check_addition(world->game, marbles_game_agree_draw(world->game));
  if (status == MARBLES_OK) REQUIRE(marbles_game_reason(world->game) == MARBLES_REASON_AGREEMENT);
  return status;
}

marbles_status take_back(struct world *world) {
  int32_t player = take_index(&world->input, REF_MAX_COLOURS);
  const marbles_state *state = marbles_game_state(world->game);
  uint32_t leavers = marbles_state_leavers(state);
  marbles_status status = marbles_game_take_back(world->game, player);
  if (status != MARBLES_OK) return status;
  REQUIRE(marbles_state_turn(state) == player && !(leavers & ~marbles_state_leavers(state)));
  REQUIRE(!marbles_game_is_over(world->game));
  REQUIRE(marbles_game_length(world->game) == marbles_game_ply(world->game));
  return status;
}

marbles_status undo(struct world *world) {
  return marbles_game_undo(world->game);
}

marbles_status redo(struct world *world) {
  return marbles_game_redo(world->game);
}

marbles_status seek(struct world *world) {
  size_t length = marbles_game_length(world->game);
  size_t ply = (size_t)take_index(&world->input, (int32_t)length + 1);
  marbles_status status = marbles_game_seek(world->game, ply);
  REQUIRE((status == MARBLES_OK) == (world->game && ply <= length));
  REQUIRE(marbles_game_length(world->game) == length);
  if (status == MARBLES_OK) REQUIRE(marbles_game_ply(world->game) == ply);
  return status;
}

/* The value "-" removes the tag. */
marbles_status set_tag(struct world *world) {
  char *name = take_line(&world->input), *line = take_line(&world->input);
  const char *value = strcmp(line, "-") == 0 ? NULL : line;
  marbles_error error = stale_error();
  marbles_status status = marbles_game_set_tag(world->game, name, value, &error);
  if (succeeded(status, &error)) {
    const char *kept = marbles_game_tag(world->game, name);
    REQUIRE(kept ? value && strcmp(kept, value) == 0 : !value || value[0] == '?');
    /* The game's own copy is as good an argument as any. */
    REQUIRE(marbles_game_set_tag(world->game, name, kept, NULL) == MARBLES_OK);
  }
  free(name);
  free(line);
  return status;
}
