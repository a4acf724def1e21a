/* The calls that walk a game's tree and change its shape. */
#include "game/game.h"

/* Before the first move, lines may differ in who has left. A move's parent is then the root as it
 * was on that line: the number of the step before the move, with this bit. */
#define ROOT_ON_OTHER_LINE (UINT64_C(1) << 31)

static uint32_t index_of_number(marbles_node node) {
  return (uint32_t)(node & ~ROOT_ON_OTHER_LINE) - 1;
}

marbles_status mbl_find_node(const marbles_game *game, marbles_node node, uint32_t *index,
                             marbles_error *error) {
  *index = index_of_number(node);
  if (!game) return mbl_fail_null(error, "game");
  if (*index >= game->tree.slots || (*index != MBL_ROOT && !game->tree.node[*index].step) ||
      number_of_node(game, *index) != (node & ~ROOT_ON_OTHER_LINE))
    return mbl_fail(error, MARBLES_NO_SUCH_PLY, 0, "that move is not in the game");
  *index = before_events(&game->tree, *index);
  return MARBLES_OK;
}

uint32_t mbl_last_step_of(const marbles_game *game, marbles_node node) {
  uint32_t index = index_of_number(node);
  return node & ROOT_ON_OTHER_LINE ? index : after_events(&game->tree, index);
}

static marbles_node parent_of(const marbles_game *game, uint32_t index) {
  uint32_t step = game->tree.node[index].parent, parent = before_events(&game->tree, step);
  if (parent != MBL_ROOT) return number_of_node(game, parent);
  marbles_state before, at_root;
  mbl_state_at(game, step, &before);
  mbl_state_at(game, after_events(&game->tree, MBL_ROOT), &at_root);
  return marbles_state_equal(&before, &at_root) ? number_of_node(game, MBL_ROOT)
                                                : number_of_node(game, step) | ROOT_ON_OTHER_LINE;
}

uint32_t mbl_next_move_among_children(const struct mbl_tree *tree, uint32_t at) {
  do {
    if (is_event(tree->node[at].step) && tree->node[at].last_child) {
      at = first_child(tree, at);
      continue;
    }
    while (!next_sibling(tree, at)) {
      at = tree->node[at].parent;
      if (!is_event(tree->node[at].step)) return 0;
    }
    at = next_sibling(tree, at);
  } while (is_event(tree->node[at].step));
  return at;
}

uint32_t mbl_first_move_among_children(const struct mbl_tree *tree, uint32_t parent) {
  uint32_t first = first_child(tree, parent);
  return is_event(tree->node[first].step) ? mbl_next_move_among_children(tree, first) : first;
}

marbles_node marbles_game_node(const marbles_game *game, size_t ply) {
  if (!game || ply > marbles_game_length(game)) return 0;
  return number_of_node(game, game->line[place_of_ply(game, ply)]);
}

static void enter(marbles_game *game, uint32_t index) {
  mbl_line_follow(game, index);
  mbl_line_go_to(game, place_after_events(game, mbl_place_of(game, index)));
}

marbles_status marbles_game_enter(marbles_game *game, marbles_node node) {
  uint32_t index;
  marbles_status status = mbl_find_node(game, node, &index, NULL);
  if (!status) enter(game, mbl_last_step_of(game, node));
  return status;
}

marbles_status marbles_game_leave_variation(marbles_game *game) {
  if (!game) return MARBLES_INVALID_ARGUMENT;
  unsigned depth = node_at_place(game, game->end)->depth;
  if (!depth) return MARBLES_NO_SUCH_PLY;
  uint32_t place = game->cursor;
  while (node_at_place(game, place)->depth == depth) place--;
  enter(game, game->line[place]);
  return MARBLES_OK;
}

marbles_status marbles_node_describe(const marbles_game *game, marbles_node node,
                                     marbles_node_info *info) {
  uint32_t index;
  marbles_status status = info ? mbl_find_node(game, node, &index, NULL) : MARBLES_INVALID_ARGUMENT;
  if (status) return status;
  const struct mbl_node *found = &game->tree.node[index];
  *info = index == MBL_ROOT ? (marbles_node_info){.player = MARBLES_NONE}
                            : (marbles_node_info){parent_of(game, index), found->step,
                                                  (int32_t)found->mover, found->ply, found->depth};
  return MARBLES_OK;
}

size_t marbles_node_children(const marbles_game *game, marbles_node node, marbles_node *children,
                             size_t capacity) {
  uint32_t index;
  if (mbl_find_node(game, node, &index, NULL)) return 0;
  size_t count = 0;
  for (uint32_t child = mbl_first_move_among_children(&game->tree, index); child;
       child = mbl_next_move_among_children(&game->tree, child), count++)
    if (children && count < capacity) children[count] = number_of_node(game, child);
  return count;
}

marbles_status marbles_node_state(const marbles_game *game, marbles_node node,
                                  marbles_state *state) {
  uint32_t index;
  marbles_status status = mbl_find_node(game, node, &index, NULL);
  if (status) return status;
  marbles_state found;
  mbl_state_at(game, mbl_last_step_of(game, node), &found);
  return marbles_state_copy(state, &found);
}

static bool is_at_end_of_main_line(const marbles_game *game) {
  return game->cursor == game->end && !node_at_place(game, game->end)->depth;
}

static void follow_after_change(marbles_game *game, uint32_t index, bool was_at_end) {
  mbl_line_follow(game, index);
  if (was_at_end) mbl_line_go_to(game, game->end);
}

marbles_status mbl_add_child(marbles_game *game, uint32_t parent, marbles_state *state,
                             mbl_step step, uint32_t *child) {
  struct mbl_node above = game->tree.node[parent];
  if (above.ply == MARBLES_PLY_LIMIT || (above.last_child && above.depth == MARBLES_NESTING_LIMIT))
    return MARBLES_LIMIT_REACHED;
  if (mbl_game_reserve(game, above.ply, 1)) return MARBLES_OUT_OF_MEMORY;
  *child = mbl_add_node(game, parent, state, step);
  if (parent == game->line[game->end])
    follow_after_change(game, *child, is_at_end_of_main_line(game));
  return MARBLES_OK;
}

marbles_status marbles_node_add_variation(marbles_game *game, marbles_node node, marbles_move move,
                                          marbles_node *child) {
  if (child) *child = 0;
  uint32_t index;
  marbles_status status = mbl_find_node(game, node, &index, NULL);
  if (status) return status;
  uint32_t parent = mbl_last_step_of(game, node);
  marbles_state state;
  mbl_state_at(game, parent, &state);
  status = mbl_reason_at(&game->tree.node[parent], &state) ? MARBLES_GAME_OVER
                                                           : marbles_state_check(&state, move);
  if (!status) status = mbl_add_child(game, parent, &state, move, &index);
  if (!status && child) *child = number_of_node(game, index);
  return status;
}

static marbles_status find_move_node(const marbles_game *game, marbles_node node, uint32_t *index) {
  marbles_status status = mbl_find_node(game, node, index, NULL);
  return !status && *index == MBL_ROOT ? MARBLES_INVALID_ARGUMENT : status;
}

/* Makes a move continue its parent's line, with any events before it. */
static marbles_status put_first(struct mbl_tree *tree, uint32_t index) {
  uint32_t parent = before_events(tree, tree->node[index].parent);
  for (uint32_t at = index; at != parent; at = tree->node[at].parent)
    if (starts_variation(tree, at) &&
        !mbl_tree_can_deepen(tree, first_child(tree, tree->node[at].parent)))
      return MARBLES_LIMIT_REACHED;
  for (uint32_t at = index; at != parent; at = tree->node[at].parent) mbl_tree_reorder(tree, at, 0);
  return MARBLES_OK;
}

/* The node, or the event before it, that is a child of `parent`; or else 0. */
static uint32_t step_towards(const struct mbl_tree *tree, uint32_t parent, uint32_t index) {
  while (tree->node[index].parent != parent) {
    index = tree->node[index].parent;
    if (!is_event(tree->node[index].step)) return 0;
  }
  return index;
}

static marbles_status put_at_rank(struct mbl_tree *tree, uint32_t moved, size_t rank) {
  uint32_t previous =
      mbl_first_move_among_children(tree, before_events(tree, tree->node[moved].parent));
  while (previous && (previous == moved || --rank))
    previous = mbl_next_move_among_children(tree, previous);
  if (!previous) return MARBLES_INVALID_ARGUMENT;
  while (!step_towards(tree, tree->node[moved].parent, previous)) moved = tree->node[moved].parent;
  if (!starts_variation(tree, moved) && !mbl_tree_can_deepen(tree, moved))
    return MARBLES_LIMIT_REACHED;
  mbl_tree_reorder(tree, moved, step_towards(tree, tree->node[moved].parent, previous));
  return MARBLES_OK;
}

marbles_status marbles_node_reorder(marbles_game *game, marbles_node node, size_t index) {
  uint32_t moved;
  marbles_status status = find_move_node(game, node, &moved);
  if (status) return status;
  bool was_main_line = !node_at_place(game, game->end)->depth;
  bool was_at_end = is_at_end_of_main_line(game);
  status = index ? put_at_rank(&game->tree, moved, index) : put_first(&game->tree, moved);
  /* If the current line has become a variation, only a cursor that stands within it holds it. */
  if (!status && was_main_line && (was_at_end || !node_at_place(game, game->cursor)->depth))
    follow_after_change(game, MBL_ROOT, was_at_end);
  return status;
}

void mbl_delete_step(marbles_game *game, uint32_t index) {
  bool was_at_end = is_at_end_of_main_line(game);
  uint32_t place = mbl_place_of(game, index);
  if (place != MBL_OFF_LINE) mbl_line_cut(game, place - 1);
  mbl_tree_remove(&game->tree, index);
  follow_after_change(game, before_events(&game->tree, game->line[game->end]), was_at_end);
}

marbles_status marbles_node_delete(marbles_game *game, marbles_node node) {
  uint32_t index;
  marbles_status status = find_move_node(game, node, &index);
  if (!status) mbl_delete_step(game, index);
  return status;
}
