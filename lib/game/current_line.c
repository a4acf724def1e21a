#include "game/current_line.h"

marbles_status mbl_game_plant_tree(marbles_game *game) {
  if (game->tree) return MARBLES_OK;
  struct mbl_tree *tree =
      mbl_tree_new(allocator_of(game), game->end.ply + 1, game->history.capacity);
  if (!tree) return MARBLES_OUT_OF_MEMORY;
  marbles_state state = *start_of_game(game);
  for (struct mbl_cursor at = {0, 0}; !same_cursor(at, game->end);
       mbl_history_step(game, &at, &state)) {
    struct mbl_node *last = &tree->node[at.ply];
    if (event_follows(game, at)) {
      last->event[last->event_count++] = game->event[at.events].what;
      continue;
    }
    if (!mbl_tree_reserve(tree, allocator_of(game), game->history.capacity)) {
      mbl_tree_free(tree);
      return MARBLES_OUT_OF_MEMORY;
    }
    uint32_t index = mbl_tree_add(tree, (uint32_t)at.ply, &state, game->history.move[at.ply]);
    tree->line[index] = index;
    tree->node[index].serial = serial_of_node(game, index);
  }
  game->tree = tree;
  return MARBLES_OK;
}

marbles_status mbl_game_reserve_node(marbles_game *game, size_t ply) {
  bool has_room = !mbl_game_plant_tree(game) && !mbl_history_reserve(game, ply) &&
                  mbl_tree_reserve(game->tree, allocator_of(game), game->history.capacity);
  return has_room ? MARBLES_OK : MARBLES_OUT_OF_MEMORY;
}

void mbl_line_cut_tail(marbles_game *game) {
  uint32_t index = index_at_cursor(game);
  size_t undone_events = mbl_history_after_ply(game, game->cursor.ply).events - game->cursor.events;
  mbl_tree_remove_children(game->tree, index);
  struct mbl_node *node = &game->tree->node[index];
  node->event_count = (uint8_t)(node->event_count - undone_events);
}

void mbl_line_replace_tail(marbles_game *game, marbles_move move) {
  struct mbl_tree *tree = game->tree;
  size_t ply = game->cursor.ply;
  if (ply < game->end.ply && !event_follows(game, game->cursor)) {
    mbl_tree_replace(tree, tree->line[ply + 1], &game->state, move);
    return;
  }
  /* Any variations here followed an event that is now dropped. */
  mbl_line_cut_tail(game);
  tree->line[ply + 1] = mbl_tree_add(tree, tree->line[ply], &game->state, move);
}

static uint32_t last_on_current_line(const marbles_game *game, uint32_t index) {
  while (!is_on_current_line(game, index)) index = game->tree->node[index].parent;
  return index;
}

static void change_line(marbles_game *game, uint32_t index) {
  struct mbl_tree *tree = game->tree;
  const struct mbl_node *node = tree->node;
  uint32_t last = mbl_tree_end_of_line(tree, index), fork = last_on_current_line(game, last);
  for (uint32_t at = last; at != fork; at = node[at].parent) tree->line[node[at].ply] = at;
  mbl_game_go_to(game, mbl_history_after_ply(game, node[fork].ply));
  mbl_history_drop_tail(game);
  while (game->end.ply < node[last].ply) {
    const struct mbl_node *next = &node[tree->line[game->end.ply + 1]];
    mbl_history_append_move(game, next->move);
    for (size_t i = 0; i < next->event_count; i++) mbl_history_append_event(game, next->event[i]);
  }
}

void mbl_line_enter(marbles_game *game, uint32_t index) {
  const struct mbl_node *node = &game->tree->node[index],
                        *last = &game->tree->node[index_at_ply(game, game->end.ply)];
  if (!is_on_current_line(game, index) || node->depth != last->depth || last->first_child)
    change_line(game, index);
  mbl_game_go_to(game, mbl_history_after_ply(game, node->ply));
}

marbles_status mbl_line_branch(marbles_game *game, marbles_move move) {
  if (mbl_game_reserve_node(game, game->cursor.ply + 1)) return MARBLES_OUT_OF_MEMORY;
  mbl_line_enter(game, mbl_tree_add(game->tree, index_at_cursor(game), &game->state, move));
  return MARBLES_OK;
}

void mbl_node_state(const marbles_game *game, uint32_t index, marbles_state *state) {
  const struct mbl_node *path[MBL_CHECKPOINT_PLIES];
  size_t count = 0;
  const void *checkpoint = NULL;
  while (!checkpoint && !is_on_current_line(game, index)) {
    path[count] = &game->tree->node[index];
    checkpoint = path[count]->checkpoint;
    index = path[count++]->parent;
  }
  if (checkpoint)
    memcpy(state, checkpoint, sizeof *state);
  else
    mbl_history_state_at(game, mbl_history_after_ply(game, ply_of_node(game, index)), state);
  while (count) {
    const struct mbl_node *node = path[--count];
    marbles_state_child_unchecked(state, state, node->move);
    for (size_t i = 0; i < node->event_count; i++) mbl_step_past_event(state, node->event[i]);
  }
}

/* How often a node's position has stood on the way to it. A hash only finds candidates. */
static int count_occurrences_above(const marbles_game *game, uint32_t index,
                                   const marbles_state *state) {
  const struct mbl_node *node = game->tree->node;
  uint32_t hash = (uint32_t)marbles_state_hash(state);
  int occurrences = 1;
  for (; index != MBL_ROOT; index = node[index].parent) {
    if (node[index].hash != hash) continue;
    marbles_state before;
    mbl_node_state(game, node[index].parent, &before);
    occurrences += marbles_state_equal(&before, state);
  }
  return occurrences;
}

struct mbl_situation mbl_node_situation(const marbles_game *game, uint32_t index,
                                        marbles_state *state) {
  mbl_node_state(game, index, state);
  if (is_on_current_line(game, index))
    return situation_at(game, mbl_history_after_ply(game, ply_of_node(game, index)), state);
  const struct mbl_node *node = &game->tree->node[index];
  struct mbl_situation situation = {state, NULL, node->ply, 0};
  if (node->event_count)
    situation.last_event = &node->event[node->event_count - 1];
  else if (game->history.occurrence && !state->moves_made)
    situation.occurrences = count_occurrences_above(game, index, state);
  return situation;
}
