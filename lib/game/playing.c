/* The calls that add a step at the cursor, and what becomes of the redo tail then. */
#include "game/game.h"

static bool is_annotated(const marbles_game *game, uint32_t place) {
  uint32_t child = node_at_place(game, place)->last_child;
  return has_annotation(notes_at(&game->tree, game->line[place])) ||
         (child && has_siblings(&game->tree, child));
}

/* Whether the tail is a variation, or holds one, a comment or a mark. */
static bool is_worth_keeping(marbles_game *game) {
  uint32_t place = game->annotated_place;
  if (starts_variation(&game->tree, game->line[game->cursor + 1]) ||
      (place > game->cursor && place <= game->end && is_annotated(game, place)))
    return true;
  for (place = game->cursor + 1; place <= game->end && !is_annotated(game, place);) place++;
  game->annotated_place = place;
  return place <= game->end;
}

/* An event has no siblings, so all that follows the cursor goes into a variation that repeats the
 * last move, and any events since. */
static marbles_status set_tail_aside(marbles_game *game) {
  struct mbl_tree *tree = &game->tree;
  uint32_t first = place_of_ply(game, ply_at_cursor(game)), move = game->line[first];
  if (!starts_variation(tree, move) && !mbl_tree_can_deepen(tree, index_at_cursor(game)))
    return MARBLES_LIMIT_REACHED;
  if (mbl_game_reserve(game, ply_at_cursor(game) - 1, game->cursor - first + 2))
    return MARBLES_OUT_OF_MEMORY;
  marbles_state state;
  mbl_state_at(game, tree->node[move].parent, &state);
  uint32_t copy = mbl_add_node(game, tree->node[move].parent, &state, tree->node[move].step);
  int32_t hops[MBL_MOST_NAMED_CELLS];
  if (mbl_set_hops(game, copy, hops, mbl_hops_at(game, move, hops))) {
    mbl_tree_remove(tree, copy);
    return MARBLES_OUT_OF_MEMORY;
  }
  mbl_tree_reorder(tree, copy, move);
  while (first++ < game->cursor)
    copy = mbl_add_node(game, copy, &state, node_at_place(game, first)->step);
  mbl_line_cut(game, game->cursor);
  mbl_tree_move_children(tree, index_at_cursor(game), copy);
  return MARBLES_OK;
}

/* The step takes the first place, unless it is a move and the tail is a variation. */
static marbles_status branch_off(marbles_game *game, mbl_step step, bool keeps_tail) {
  struct mbl_tree *tree = &game->tree;
  uint32_t fork = index_at_cursor(game), tail = game->line[game->cursor + 1];
  uint32_t first = first_child(tree, fork);
  bool takes_place = tail == first || is_event(step);
  if (keeps_tail && takes_place && !mbl_tree_can_deepen(tree, first)) return MARBLES_LIMIT_REACHED;
  uint32_t played = child_with(tree, fork, step);
  mbl_line_cut(game, game->cursor);
  if (played) {
    mbl_line_follow(game, played);
    mbl_line_go_to(game, game->cursor + 1);
  } else {
    mbl_line_append(game, step);
  }
  if (takes_place) mbl_tree_reorder(tree, index_at_cursor(game), 0);
  if (!keeps_tail) mbl_tree_remove(tree, tail);
  return MARBLES_OK;
}

static void drop_tail(marbles_game *game) {
  mbl_line_cut(game, game->cursor);
  mbl_tree_remove_children(&game->tree, index_at_cursor(game));
}

static marbles_status replace_tail(marbles_game *game, mbl_step step) {
  uint32_t tail = game->line[game->cursor + 1];
  mbl_step undone = game->tree.node[tail].step;
  bool keeps_tail = is_worth_keeping(game);
  if (!keeps_tail && !has_siblings(&game->tree, tail)) {
    drop_tail(game);
  } else if (step == undone) {
    return marbles_game_redo(game);
  } else if (!ply_at_cursor(game) || (!is_event(step) && !is_event(undone))) {
    return branch_off(game, step, keeps_tail);
  } else {
    marbles_status status = set_tail_aside(game);
    if (status) return status;
  }
  mbl_line_append(game, step);
  return MARBLES_OK;
}

marbles_status mbl_game_add_step(marbles_game *game, mbl_step step) {
  if (!is_event(step) && ply_at_cursor(game) == MARBLES_PLY_LIMIT) return MARBLES_LIMIT_REACHED;
  if (mbl_game_reserve(game, ply_at_cursor(game), 1) ||
      (game->times_gone_back == MBL_OFTEN_GONE_BACK && mbl_remember_state(game)))
    return MARBLES_OUT_OF_MEMORY;
  if (game->cursor < game->end) return replace_tail(game, step);
  mbl_line_append(game, step);
  return MARBLES_OK;
}

/* A Termination tag may be set before the game ends, and its last step may be played again. */
static marbles_status add_callers_step(marbles_game *game, mbl_step step) {
  marbles_status status = mbl_game_add_step(game, step);
  if (!status && marbles_game_is_over(game) && !node_at_place(game, game->cursor)->depth &&
      (game->terminating_step == step || marbles_game_tag(game, "Termination")))
    mbl_tie_termination(game, index_at_cursor(game));
  return status;
}

marbles_status marbles_game_play(marbles_game *game, marbles_move move) {
  if (!game) return MARBLES_INVALID_ARGUMENT;
  marbles_status status =
      marbles_game_is_over(game) ? MARBLES_GAME_OVER : marbles_state_check(&game->state, move);
  return status ? status : add_callers_step(game, move);
}

/* A move that has dropped the redo tail cannot be taken back, so its hops are allocated first. */
static marbles_status add_named_move(marbles_game *game, marbles_move move,
                                     const struct mbl_named_cells *named) {
  if (!mbl_names_hops(game->state.board, named->count)) return add_callers_step(game, move);
  struct mbl_notes *hops = mbl_prepare_hops(game, named->cell, named->count);
  marbles_status status = hops ? add_callers_step(game, move) : MARBLES_OUT_OF_MEMORY;
  if (status)
    mbl_notes_free(hops);
  else
    mbl_commit_hops(game, index_at_cursor(game), hops);
  return status;
}

marbles_status marbles_game_play_text(marbles_game *game, const char *text, marbles_error *error) {
  if (!game) return mbl_fail_null(error, "game");
  if (marbles_game_is_over(game)) return mbl_fail(error, MARBLES_GAME_OVER, 0, "the game is over");
  marbles_move move;
  struct mbl_named_cells named;
  marbles_status status = mbl_parse_move(&game->state, text, &move, &named, error);
  if (status) return status;
  status = add_named_move(game, move, &named);
  if (status == MARBLES_LIMIT_REACHED)
    return mbl_fail(error, status, 0, "a game holds at most %d plies, and variations %d deep",
                    MARBLES_PLY_LIMIT, MARBLES_NESTING_LIMIT);
  return status ? mbl_fail_memory(error) : mbl_succeed(error);
}

marbles_status mbl_check_event(const marbles_game *game, mbl_step event) {
  if (marbles_game_is_over(game)) return MARBLES_GAME_OVER;
  bool has_left = is_departure(event) && event_players(event) & game->state.standing.skipped;
  return has_left ? MARBLES_NOT_IN_PLAY : MARBLES_OK;
}

static marbles_status add_event(marbles_game *game, enum marbles_reason reason, unsigned players) {
  marbles_status status = mbl_check_event(game, make_event(reason, players));
  return status ? status : add_callers_step(game, make_event(reason, players));
}

static marbles_status leave(marbles_game *game, int32_t player, enum marbles_reason reason) {
  if (!game || !is_player(game->state.board, player)) return MARBLES_INVALID_ARGUMENT;
  return add_event(game, reason, 1U << player);
}

marbles_status marbles_game_resign(marbles_game *game, int32_t player) {
  return leave(game, player, MARBLES_REASON_RESIGNATION);
}

marbles_status marbles_game_time_out(marbles_game *game, int32_t player) {
  return leave(game, player, MARBLES_REASON_TIME);
}

marbles_status marbles_game_agree_draw(marbles_game *game) {
  return game ? add_event(game, MARBLES_REASON_AGREEMENT, 0) : MARBLES_INVALID_ARGUMENT;
}

marbles_status marbles_game_adjudicate(marbles_game *game, uint32_t winners, marbles_error *error) {
  if (!game) return mbl_fail_null(error, "game");
  if (marbles_game_is_over(game)) return mbl_fail(error, MARBLES_GAME_OVER, 0, "the game is over");
  if (!winners) winners = game->state.standing.winners;
  marbles_status status = mbl_check_winners(&game->state, winners, error);
  if (status) return status;
  status = add_event(game, MARBLES_REASON_ADJUDICATION, winners);
  if (status == MARBLES_LIMIT_REACHED)
    return mbl_fail(error, status, 0, "the redo tail is nested too deeply to become a variation");
  return status ? mbl_fail_memory(error) : mbl_succeed(error);
}

marbles_status marbles_game_truncate(marbles_game *game) {
  if (!game) return MARBLES_INVALID_ARGUMENT;
  uint32_t tail = game->cursor < game->end ? game->line[game->cursor + 1] : MBL_ROOT;
  if (!starts_variation(&game->tree, tail)) {
    drop_tail(game);
    return MARBLES_OK;
  }
  /* Taking back a variation's first move must not cost the line that it branches from. */
  mbl_line_cut(game, game->cursor);
  mbl_tree_remove(&game->tree, tail);
  mbl_line_follow(game, index_at_cursor(game));
  return MARBLES_OK;
}

/* The place of the first move of a player's last turn before the cursor, or 0. */
static uint32_t place_of_last_turn(const marbles_game *game, int player) {
  uint32_t place = game->cursor;
  while (place && (is_event(node_at_place(game, place)->step) ||
                   node_at_place(game, place)->mover != (unsigned)player))
    place--;
  if (!place) return 0;
  marbles_state before;
  mbl_state_at(game, game->line[place - 1], &before);
  size_t ply = node_at_place(game, place)->ply;
  return ply > before.moves_made ? place_of_ply(game, ply - before.moves_made) : place;
}

marbles_status marbles_game_take_back(marbles_game *game, int32_t player) {
  if (!game || !is_player(game->state.board, player)) return MARBLES_INVALID_ARGUMENT;
  /* The redo tail counts, or looking back through a game would bring back those who have left. */
  const struct mbl_node *last = node_at_place(game, game->end);
  marbles_state at_end;
  mbl_state_at(game, game->line[game->end], &at_end);
  if (is_event(last->step) && mbl_reason_at(last, &at_end)) return MARBLES_GAME_OVER;
  if (has_bit(marbles_state_leavers(&at_end), (unsigned)player)) return MARBLES_NOT_IN_PLAY;
  uint32_t first = place_of_last_turn(game, player);
  /* Leaving a variation this way would cost the line that it branches from. */
  if (!first || node_at_place(game, first - 1)->depth != last->depth) return MARBLES_NO_SUCH_PLY;

  mbl_step departures[MBL_MAX_EVENTS];
  size_t count = 0;
  for (uint32_t place = first; place <= game->end; place++)
    if (is_event(node_at_place(game, place)->step))
      departures[count++] = node_at_place(game, place)->step;
  /* They take the slots of the nodes that go, so nothing here can fail. */
  mbl_line_go_to(game, first - 1);
  drop_tail(game);
  for (size_t i = 0; i < count; i++) mbl_line_append(game, departures[i]);
  return MARBLES_OK;
}
