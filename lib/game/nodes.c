/* The calls that walk a game's tree and change its shape. */
#include "game/nodes.h"

/* A node's number is its serial, and below that its index plus 1. */
static marbles_node number_of_node(const marbles_game *game, uint32_t index) {
  return (marbles_node)serial_of_node(game, index) << 32 | (index + 1);
}

marbles_status mbl_find_node(const marbles_game *game, marbles_node node, uint32_t *index,
                             marbles_error *error) {
  *index = (uint32_t)node - 1;
  if (!game) return mbl_fail_null(error, "game");
  const struct mbl_tree *tree = game->tree;
  bool exists = tree ? *index < tree->slots && (*index == MBL_ROOT || tree->node[*index].move)
                     : *index <= game->end.ply;
  if (exists && number_of_node(game, *index) == node) return MARBLES_OK;
  return mbl_fail(error, MARBLES_NO_SUCH_PLY, 0, "that move is not in the game");
}

marbles_node marbles_game_node(const marbles_game *game, size_t ply) {
  return game && ply <= game->end.ply ? number_of_node(game, index_at_ply(game, ply)) : 0;
}

marbles_status marbles_game_enter(marbles_game *game, marbles_node node) {
  uint32_t index;
  marbles_status status = mbl_find_node(game, node, &index, NULL);
  if (status) return status;
  if (!game->tree) return marbles_game_seek(game, index);
  mbl_line_enter(game, index);
  return MARBLES_OK;
}

marbles_status marbles_game_leave_variation(marbles_game *game) {
  if (!game) return MARBLES_INVALID_ARGUMENT;
  const struct mbl_tree *tree = game->tree;
  if (!tree || !tree->node[tree->line[game->end.ply]].depth) return MARBLES_NO_SUCH_PLY;
  uint32_t at = index_at_cursor(game);
  if (tree->node[at].depth == tree->node[tree->line[game->end.ply]].depth) {
    while (!starts_variation(tree, at)) at = tree->node[at].parent;
    at = tree->node[at].parent;
  }
  mbl_line_enter(game, at);
  return MARBLES_OK;
}

marbles_status marbles_node_describe(const marbles_game *game, marbles_node node,
                                     marbles_node_info *info) {
  uint32_t index;
  marbles_status status = info ? mbl_find_node(game, node, &index, NULL) : MARBLES_INVALID_ARGUMENT;
  if (status) return status;
  if (index == MBL_ROOT) {
    *info = (marbles_node_info){.player = MARBLES_NONE};
  } else if (game->tree) {
    const struct mbl_node *found = &game->tree->node[index];
    *info = (marbles_node_info){number_of_node(game, found->parent), found->move,
                                found->numbering.mover, found->ply, found->depth};
  } else {
    marbles_state before;
    mbl_node_state(game, index - 1, &before);
    *info = (marbles_node_info){number_of_node(game, index - 1), game->history.move[index - 1],
                                before.standing.turn, index, 0};
  }
  return MARBLES_OK;
}

size_t marbles_node_children(const marbles_game *game, marbles_node node, marbles_node *children,
                             size_t capacity) {
  uint32_t index;
  if (mbl_find_node(game, node, &index, NULL)) return 0;
  const struct mbl_tree *tree = game->tree;
  uint32_t child = tree ? tree->node[index].first_child : index < game->end.ply ? index + 1 : 0;
  size_t count = 0;
  for (; child; child = tree ? tree->node[child].next : 0, count++)
    if (children && count < capacity) children[count] = number_of_node(game, child);
  return count;
}

marbles_status marbles_node_state(const marbles_game *game, marbles_node node,
                                  marbles_state *state) {
  uint32_t index;
  marbles_status status = mbl_find_node(game, node, &index, NULL);
  if (status) return status;
  marbles_state found;
  mbl_node_state(game, index, &found);
  return marbles_state_copy(state, &found);
}

static bool is_at_end_of_main_line(const marbles_game *game) {
  return same_cursor(game->cursor, game->end) && !is_in_variation(game);
}

/* Lets the current line go on from its last node, if that has got children. */
static void extend_current_line(marbles_game *game, bool cursor_follows) {
  struct mbl_cursor cursor = game->cursor;
  mbl_line_enter(game, index_at_ply(game, game->end.ply));
  mbl_game_go_to(game, cursor_follows ? game->end : cursor);
}

marbles_status marbles_node_add_variation(marbles_game *game, marbles_node node, marbles_move move,
                                          marbles_node *child) {
  if (child) *child = 0;
  uint32_t parent;
  marbles_status status = mbl_find_node(game, node, &parent, NULL);
  if (status) return status;
  marbles_state state;
  struct mbl_situation situation = mbl_node_situation(game, parent, &state);
  status = mbl_reason_in(&situation) ? MARBLES_GAME_OVER : marbles_state_check(&state, move);
  if (status) return status;
  const struct mbl_node *above = game->tree ? &game->tree->node[parent] : NULL;
  if (situation.ply == MARBLES_PLY_LIMIT ||
      (above && above->first_child && above->depth == MARBLES_NESTING_LIMIT))
    return MARBLES_LIMIT_REACHED;
  if (mbl_game_reserve_node(game, situation.ply + 1)) return MARBLES_OUT_OF_MEMORY;
  uint32_t index = mbl_tree_add(game->tree, parent, &state, move);
  if (parent == index_at_ply(game, game->end.ply))
    extend_current_line(game, is_at_end_of_main_line(game));
  if (child) *child = number_of_node(game, index);
  return MARBLES_OK;
}

/* Finds a node that is a move, in a game that has a tree from now on. */
static marbles_status find_move_to_edit(marbles_game *game, marbles_node node, uint32_t *index) {
  marbles_status status = mbl_find_node(game, node, index, NULL);
  if (status) return status;
  return *index == MBL_ROOT ? MARBLES_INVALID_ARGUMENT : mbl_game_plant_tree(game);
}

marbles_status marbles_node_reorder(marbles_game *game, marbles_node node, size_t index) {
  uint32_t moved;
  marbles_status status = find_move_to_edit(game, node, &moved);
  if (status) return status;
  struct mbl_tree *tree = game->tree;
  uint32_t fork = tree->node[moved].parent, last = index_at_ply(game, game->end.ply);
  bool was_main_line = !tree->node[last].depth, was_at_end = is_at_end_of_main_line(game);
  status = mbl_tree_reorder(tree, moved, index);
  if (status || !was_main_line || !tree->node[last].depth) return status;
  /* The current line has become a variation. Only a cursor that stands within it holds it. */
  struct mbl_cursor cursor = game->cursor;
  if (!was_at_end && cursor.ply > tree->node[fork].ply) return MARBLES_OK;
  mbl_line_enter(game, fork);
  mbl_game_go_to(game, was_at_end ? game->end : cursor);
  return MARBLES_OK;
}

marbles_status marbles_node_delete(marbles_game *game, marbles_node node) {
  uint32_t index;
  marbles_status status = find_move_to_edit(game, node, &index);
  if (status) return status;
  if (!is_on_current_line(game, index)) {
    mbl_tree_remove(game->tree, index);
    return MARBLES_OK;
  }
  bool was_at_end = is_at_end_of_main_line(game);
  struct mbl_cursor cursor = game->cursor,
                    fork = mbl_history_after_ply(game, ply_of_node(game, index) - 1);
  mbl_game_go_to(game, fork);
  mbl_history_drop_tail(game);
  mbl_tree_remove(game->tree, index);
  if (cursor.ply <= fork.ply) mbl_game_go_to(game, cursor);
  extend_current_line(game, was_at_end);
  return MARBLES_OK;
}
