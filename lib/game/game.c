/* Making and freeing a game, and the calls that add to its history or move through it. */
#include "game/game.h"

#include "base/array.h"
#include "notation/move_text.h"

marbles_status marbles_game_new(const marbles_board *board, marbles_game **game) {
  return marbles_game_from_state(board ? &board->start : NULL, game);
}

static marbles_game *allocate_game(const marbles_state *state) {
  marbles_game *game = mbl_allocate_aligned(state->board->allocator, sizeof *game);
  if (!game) return NULL;
  game->state = *state;
  marbles_board_retain(state->board);
  return game;
}

marbles_status marbles_game_from_state(const marbles_state *start, marbles_game **game) {
  if (game) *game = NULL;
  if (!start || !game) return MARBLES_INVALID_ARGUMENT;
  marbles_game *made = allocate_game(start);
  if (!made || mbl_history_reserve(made, 0)) {
    marbles_game_free(made);
    return MARBLES_OUT_OF_MEMORY;
  }
  mbl_history_add_position(made);
  *game = made;
  return MARBLES_OK;
}

marbles_status marbles_game_clone(const marbles_game *from, marbles_game **game) {
  if (game) *game = NULL;
  if (!from || !game) return MARBLES_INVALID_ARGUMENT;
  marbles_game *made = allocate_game(&from->state);
  if (!made || mbl_history_copy(made, from) ||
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
  mbl_free_aligned(game->history.checkpoint);
  mbl_board_release(game->state.board);
  mbl_free_aligned(game);
}

const marbles_state *marbles_game_state(const marbles_game *game) {
  return game ? &game->state : NULL;
}

marbles_status marbles_game_play(marbles_game *game, marbles_move move) {
  if (!game) return MARBLES_INVALID_ARGUMENT;
  marbles_status status =
      marbles_game_is_over(game) ? MARBLES_GAME_OVER : marbles_state_check(&game->state, move);
  return status ? status : mbl_game_add_move(game, move);
}

marbles_status mbl_game_add_move(marbles_game *game, marbles_move move) {
  if (game->cursor.ply == MARBLES_PLY_LIMIT) return MARBLES_LIMIT_REACHED;
  if (mbl_history_reserve(game, game->cursor.ply + 1)) return MARBLES_OUT_OF_MEMORY;
  marbles_state_child_unchecked(&game->state, &game->state, move);
  mbl_history_drop_tail(game);
  game->history.move[game->end.ply++] = move;
  game->cursor = game->end;
  mbl_history_add_position(game);
  return MARBLES_OK;
}

marbles_status mbl_game_add_event(marbles_game *game, struct mbl_event event) {
  if (marbles_game_is_over(game)) return MARBLES_GAME_OVER;
  if (is_departure(event) && event.players & game->state.standing.skipped)
    return MARBLES_NOT_IN_PLAY;
  mbl_history_drop_tail(game);
  game->event[game->end.events].what = event;
  game->event[game->end.events++].ply = game->end.ply;
  return marbles_game_redo(game);
}

static marbles_status leave(marbles_game *game, int32_t player, enum marbles_reason reason) {
  if (!game || !is_player(game->state.board, player)) return MARBLES_INVALID_ARGUMENT;
  return mbl_game_add_event(game, (struct mbl_event){reason, 1U << player});
}

marbles_status marbles_game_resign(marbles_game *game, int32_t player) {
  return leave(game, player, MARBLES_REASON_RESIGNATION);
}

marbles_status marbles_game_time_out(marbles_game *game, int32_t player) {
  return leave(game, player, MARBLES_REASON_TIME);
}

marbles_status marbles_game_agree_draw(marbles_game *game) {
  if (!game) return MARBLES_INVALID_ARGUMENT;
  return mbl_game_add_event(game, (struct mbl_event){MARBLES_REASON_AGREEMENT, 0});
}

void mbl_game_restart(marbles_game *game, const marbles_state *start) {
  game->cursor = (struct mbl_cursor){0, 0};
  mbl_history_drop_tail(game);
  game->state = *start;
  mbl_history_add_position(game);
}

void mbl_game_go_to(marbles_game *game, struct mbl_cursor to) {
  mbl_history_state_at(game, to, &game->state);
  game->cursor = to;
}

marbles_status marbles_game_undo(marbles_game *game) {
  if (!game) return MARBLES_INVALID_ARGUMENT;
  struct mbl_cursor to = game->cursor;
  if (last_event(game))
    to.events--;
  else if (to.ply)
    to.ply--;
  else
    return MARBLES_NO_SUCH_PLY;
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
    all[i] = (marbles_event){(uint32_t)game->event[i].ply, (int32_t)event.reason,
                             is_departure(event) ? (int32_t)lowest_bit_index(event.players)
                                                 : MARBLES_NONE};
  }
  return MBL_COPY_OUT(events, capacity, all, game->cursor.events);
}
