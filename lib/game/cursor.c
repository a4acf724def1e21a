/* The calls that move along the current line, and tell what is on it. */
#include "game/game.h"

const marbles_state *marbles_game_state(const marbles_game *game) {
  return game ? &game->state : NULL;
}

marbles_status marbles_game_undo(marbles_game *game) {
  if (!game) return MARBLES_INVALID_ARGUMENT;
  if (!game->cursor) return MARBLES_NO_SUCH_PLY;
  mbl_line_go_to(game, game->cursor - 1);
  return MARBLES_OK;
}

marbles_status marbles_game_redo(marbles_game *game) {
  if (!game) return MARBLES_INVALID_ARGUMENT;
  if (game->cursor == game->end) return MARBLES_NO_SUCH_PLY;
  mbl_line_go_to(game, game->cursor + 1);
  return MARBLES_OK;
}

marbles_status marbles_game_seek(marbles_game *game, size_t ply) {
  if (!game) return MARBLES_INVALID_ARGUMENT;
  if (ply > marbles_game_length(game)) return MARBLES_NO_SUCH_PLY;
  mbl_line_go_to(game, place_after_events(game, place_of_ply(game, ply)));
  return MARBLES_OK;
}

size_t marbles_game_ply(const marbles_game *game) {
  return game ? ply_at_cursor(game) : 0;
}

size_t marbles_game_length(const marbles_game *game) {
  return game ? node_at_place(game, game->end)->ply : 0;
}

int32_t marbles_game_first_number(const marbles_game *game) {
  return game ? game->first_number : 0;
}

marbles_move marbles_game_move(const marbles_game *game, size_t index) {
  if (index >= marbles_game_length(game)) return 0;
  return node_at_place(game, place_of_ply(game, index + 1))->step;
}

size_t marbles_game_format_move(const marbles_game *game, size_t index, char *text, size_t size) {
  struct mbl_writer writer = mbl_writer_on(text, size);
  marbles_move move = marbles_game_move(game, index);
  if (move) mbl_write_move(&writer, game->state.board, move);
  return writer.length;
}

/* A place exceeds its ply by the events up to it, so bisection finds each of them. */
static const struct mbl_node *nth_event(const marbles_game *game, uint32_t number) {
  uint32_t low = 0, high = game->cursor;
  while (low < high) {
    uint32_t middle = (low + high) / 2;
    if (middle - node_at_place(game, middle)->ply > number)
      high = middle;
    else
      low = middle + 1;
  }
  return node_at_place(game, low);
}

size_t marbles_game_events(const marbles_game *game, marbles_event *events, size_t capacity) {
  size_t count = game ? game->cursor - ply_at_cursor(game) : 0;
  for (uint32_t i = 0; events && i < count && i < capacity; i++) {
    const struct mbl_node *node = nth_event(game, i);
    events[i] = (marbles_event){node->ply, (int32_t)event_reason(node->step), MARBLES_NONE};
    if (is_departure(node->step))
      events[i].player = (int32_t)lowest_bit_index(event_players(node->step));
  }
  return count;
}
