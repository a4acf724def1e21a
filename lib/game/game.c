/* Making and freeing a game, and the calls that add to its history or move through it. */
#include "base/array.h"
#include "game/current_line.h"
#include "notation/move_text.h"

marbles_status marbles_game_new(const marbles_board *board, marbles_game **game) {
  return marbles_game_from_state(board ? &board->start : NULL, game);
}

static marbles_game *allocate_game(const marbles_state *state, bool keeps_hashes) {
  marbles_game *game = mbl_allocate_aligned(state->board->allocator, sizeof *game);
  if (!game) return NULL;
  game->state = *state;
  game->keeps_hashes = keeps_hashes || mbl_common_setting(&state->board->settings, MBL_REPETITION);
  marbles_board_retain(state->board);
  return game;
}

marbles_status marbles_game_from_state(const marbles_state *start, marbles_game **game) {
  if (game) *game = NULL;
  if (!start || !game) return MARBLES_INVALID_ARGUMENT;
  return mbl_game_make(start, false, game);
}

marbles_status mbl_game_make(const marbles_state *start, bool keeps_hashes, marbles_game **game) {
  marbles_game *made = allocate_game(start, keeps_hashes);
  if (!made || mbl_history_reserve(made, 0)) {
    marbles_game_free(made);
    return MARBLES_OUT_OF_MEMORY;
  }
  mbl_history_add_position(made);
  *game = made;
  return MARBLES_OK;
}

static bool copy_tree(marbles_game *to, const marbles_game *from) {
  if (!from->tree) return true;
  to->tree = mbl_tree_copy(from->tree, allocator_of(to), to->history.capacity);
  if (to->tree) memcpy(to->tree->line, from->tree->line, (from->end.ply + 1) * sizeof(uint32_t));
  return to->tree != NULL;
}

marbles_status marbles_game_clone(const marbles_game *from, marbles_game **game) {
  if (game) *game = NULL;
  if (!from || !game) return MARBLES_INVALID_ARGUMENT;
  marbles_game *made = allocate_game(&from->state, from->keeps_hashes);
  if (!made || mbl_history_copy(made, from) || !copy_tree(made, from) ||
      mbl_tags_copy(&made->tags, allocator_of(made), &from->tags)) {
    marbles_game_free(made);
    return MARBLES_OUT_OF_MEMORY;
  }
  made->cursor = from->cursor;
  made->end = from->end;
  memcpy(made->event, from->event, sizeof made->event);
  *game = made;
  return MARBLES_OK;
}

void marbles_game_free(marbles_game *game) {
  if (!game) return;
  mbl_tags_clear(&game->tags);
  mbl_tree_free(game->tree);
  mbl_free_aligned(game->last);
  mbl_free_aligned(game->history.checkpoint);
  mbl_board_release(game->state.board);
  mbl_free_aligned(game);
}

const marbles_state *marbles_game_state(const marbles_game *game) {
  return game ? &game->state : NULL;
}

static marbles_status add_move_for_undo(marbles_game *game, marbles_move move) {
  if (!game->last) game->last = mbl_allocate_aligned(allocator_of(game), sizeof *game->last);
  if (!game->last) return MARBLES_OUT_OF_MEMORY;
  game->last->state = game->state;
  game->last->at = game->cursor;
  marbles_status status = mbl_game_add_move(game, move);
  game->last->is_known = true;
  return status;
}

marbles_status marbles_game_play(marbles_game *game, marbles_move move) {
  if (!game) return MARBLES_INVALID_ARGUMENT;
  marbles_status status =
      marbles_game_is_over(game) ? MARBLES_GAME_OVER : marbles_state_check(&game->state, move);
  if (status) return status;
  return game->was_undone ? add_move_for_undo(game, move) : mbl_game_add_move(game, move);
}

marbles_status mbl_game_add_move(marbles_game *game, marbles_move move) {
  if (game->cursor.ply == MARBLES_PLY_LIMIT) return MARBLES_LIMIT_REACHED;
  size_t ply = game->cursor.ply + 1;
  if (game->tree ? mbl_game_reserve_node(game, ply) : mbl_history_reserve(game, ply))
    return MARBLES_OUT_OF_MEMORY;
  if (game->tree) mbl_line_replace_tail(game, move);
  mbl_history_append_move(game, move);
  return MARBLES_OK;
}

static void drop_all_after_cursor(marbles_game *game) {
  if (game->tree) mbl_line_cut_tail(game);
  mbl_history_drop_tail(game);
}

marbles_status marbles_game_truncate(marbles_game *game) {
  if (!game) return MARBLES_INVALID_ARGUMENT;
  size_t next = game->cursor.ply + 1;
  /* Taking back a variation's first move must not cost the line that it branches from. */
  if (game->tree && next <= game->end.ply && !event_follows(game, game->cursor) &&
      starts_variation(game->tree, game->tree->line[next]))
    return marbles_node_delete(game, marbles_game_node(game, next));
  drop_all_after_cursor(game);
  return MARBLES_OK;
}

marbles_status mbl_game_add_event(marbles_game *game, struct mbl_event event) {
  if (marbles_game_is_over(game)) return MARBLES_GAME_OVER;
  if (is_departure(event) && event.players & game->state.standing.skipped)
    return MARBLES_NOT_IN_PLAY;
  drop_all_after_cursor(game);
  if (game->tree) {
    struct mbl_node *node = &game->tree->node[index_at_cursor(game)];
    node->event[node->event_count++] = event;
  }
  mbl_history_append_event(game, event);
  return MARBLES_OK;
}

static marbles_status leave(marbles_game *game, int32_t player, enum marbles_reason reason) {
  if (!game || !is_player(game->state.board, player)) return MARBLES_INVALID_ARGUMENT;
  return mbl_game_add_event(game, make_event(reason, 1U << player));
}

marbles_status marbles_game_resign(marbles_game *game, int32_t player) {
  return leave(game, player, MARBLES_REASON_RESIGNATION);
}

marbles_status marbles_game_time_out(marbles_game *game, int32_t player) {
  return leave(game, player, MARBLES_REASON_TIME);
}

marbles_status marbles_game_agree_draw(marbles_game *game) {
  if (!game) return MARBLES_INVALID_ARGUMENT;
  return mbl_game_add_event(game, make_event(MARBLES_REASON_AGREEMENT, 0));
}

marbles_status marbles_game_adjudicate(marbles_game *game, uint32_t winners, marbles_error *error) {
  if (!game) return mbl_fail_null(error, "game");
  if (marbles_game_is_over(game)) return mbl_fail(error, MARBLES_GAME_OVER, 0, "the game is over");
  if (!winners) winners = game->state.standing.winners;
  marbles_status status = mbl_check_winners(&game->state, winners, error);
  if (status) return status;
  mbl_game_add_event(game, make_event(MARBLES_REASON_ADJUDICATION, winners));
  return mbl_succeed(error);
}

void mbl_game_restart(marbles_game *game, const marbles_state *start) {
  game->cursor = (struct mbl_cursor){0, 0};
  mbl_history_drop_tail(game);
  game->state = *start;
  mbl_history_add_position(game);
}

void mbl_game_go_to(marbles_game *game, struct mbl_cursor to) {
  if (same_cursor(to, game->cursor)) return;
  const struct mbl_last_position *last = game->last;
  if (last && last->is_known && same_cursor(to, last->at))
    game->state = last->state;
  else
    mbl_history_state_at(game, to, &game->state);
  game->cursor = to;
}

marbles_status marbles_game_undo(marbles_game *game) {
  if (!game) return MARBLES_INVALID_ARGUMENT;
  struct mbl_cursor to = game->cursor;
  if (event_before(game, to))
    to.events--;
  else if (to.ply)
    to.ply--;
  else
    return MARBLES_NO_SUCH_PLY;
  game->was_undone = true;
  mbl_game_go_to(game, to);
  return MARBLES_OK;
}

marbles_status marbles_game_redo(marbles_game *game) {
  if (!game) return MARBLES_INVALID_ARGUMENT;
  if (same_cursor(game->cursor, game->end)) return MARBLES_NO_SUCH_PLY;
  mbl_history_step(game, &game->cursor, &game->state);
  return MARBLES_OK;
}

marbles_status marbles_game_seek(marbles_game *game, size_t ply) {
  if (!game) return MARBLES_INVALID_ARGUMENT;
  if (ply > game->end.ply) return MARBLES_NO_SUCH_PLY;
  mbl_game_go_to(game, mbl_history_after_ply(game, ply));
  return MARBLES_OK;
}

size_t marbles_game_ply(const marbles_game *game) {
  return game ? game->cursor.ply : 0;
}

size_t marbles_game_length(const marbles_game *game) {
  return game ? game->end.ply : 0;
}

marbles_move marbles_game_move(const marbles_game *game, size_t index) {
  return index < marbles_game_length(game) ? game->history.move[index] : 0;
}

size_t marbles_game_format_move(const marbles_game *game, size_t index, char *text, size_t size) {
  struct mbl_writer writer = mbl_writer_on(text, size);
  marbles_move move = marbles_game_move(game, index);
  if (move) mbl_write_move(&writer, game->state.board, move);
  return writer.length;
}

size_t marbles_game_events(const marbles_game *game, marbles_event *events, size_t capacity) {
  if (!game) return 0;
  marbles_event all[MBL_MAX_EVENTS];
  for (size_t i = 0; i < game->cursor.events; i++) {
    struct mbl_event event = game->event[i].what;
    all[i] = (marbles_event){game->event[i].ply, event.reason,
                             is_departure(event) ? (int32_t)lowest_bit_index(event.players)
                                                 : MARBLES_NONE};
  }
  return MBL_COPY_OUT(events, capacity, all, game->cursor.events);
}
