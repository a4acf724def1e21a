/* The current line, the position at any node, and how often it has stood. */
#include "game/game.h"

uint32_t mbl_place_of(const marbles_game *game, uint32_t index) {
  uint32_t ply = game->tree.node[index].ply;
  for (uint32_t place = ply; place <= game->end && node_at_place(game, place)->ply <= ply; place++)
    if (game->line[place] == index) return place;
  return MBL_OFF_LINE;
}

/* Every so many plies a node stores its position, and the steps since then are taken again. */
void mbl_state_at(const marbles_game *game, uint32_t index, marbles_state *state) {
  const struct mbl_tree *tree = &game->tree;
  mbl_step steps[MBL_STORED_STATE_PLIES + MBL_MAX_EVENTS];
  size_t count = 0;
  for (; tree->node[index].ply % MBL_STORED_STATE_PLIES || is_event(tree->node[index].step);
       index = tree->node[index].parent)
    steps[count++] = tree->node[index].step;
  const void *stored = notes_at(tree, index)->bytes[MBL_STORED_STATE].text;
  memcpy(state, stored ? stored : game->start, sizeof *state);
  while (count) mbl_take_step(state, steps[--count]);
}

/* Repetition */

static uint32_t *bucket_of(const marbles_game *game, uint32_t hash) {
  return &game->bucket[(uint64_t)hash * game->capacity >> 32];
}

static void index_position(marbles_game *game, uint32_t place) {
  if (!game->bucket) return;
  uint32_t index = game->line[place], *bucket = bucket_of(game, game->hash[index]);
  game->earlier_in_bucket[index] = *bucket;
  *bucket = index + 1;
}

void mbl_line_index_positions(marbles_game *game) {
  for (uint32_t place = 0; game->bucket && place <= game->end; place++) index_position(game, place);
}

/* Without a state, an equal hash is enough. */
static bool stood_at(const marbles_game *game, uint32_t index, uint32_t hash,
                     const marbles_state *state) {
  if (game->hash[index] != hash || !state) return game->hash[index] == hash;
  marbles_state then;
  mbl_state_at(game, index, &then);
  return marbles_state_equal(&then, state);
}

/* Counts from the start up to a node. */
static int count_occurrences(const marbles_game *game, uint32_t index, uint32_t hash,
                             const marbles_state *state) {
  int count = 0;
  uint32_t last;
  for (; (last = mbl_place_of(game, index)) == MBL_OFF_LINE; index = game->tree.node[index].parent)
    count += stood_at(game, index, hash, state);
  for (index = *bucket_of(game, hash); index--; index = game->earlier_in_bucket[index])
    count += stood_at(game, index, hash, state) && mbl_place_of(game, index) <= last;
  return count;
}

/* Hashes rule out nearly every position. The others are played out again and compared. */
static bool repeats_after(const marbles_game *game, uint32_t index, uint32_t hash,
                          const marbles_state *state, int times_since) {
  int needed = mbl_common_setting(&state->board->settings, MBL_REPETITION) - 1 - times_since;
  return !state->moves_made && count_occurrences(game, index, hash, NULL) >= needed &&
         count_occurrences(game, index, hash, state) >= needed;
}

bool mbl_would_repeat(const marbles_game *game, const marbles_state *state, int times_since) {
  return repeats_after(game, game->line[game->cursor], (uint32_t)marbles_state_hash(state), state,
                       times_since);
}

int32_t marbles_game_occurrences(const marbles_game *game) {
  if (!game) return 0;
  marbles_state then = *game->start;
  bool is_same = marbles_state_equal(&then, &game->state);
  int32_t count = is_same;
  for (uint32_t place = 1; place <= game->cursor; place++) {
    mbl_step step = node_at_place(game, place)->step;
    /* An event that leaves the position standing does not bring it about again. */
    bool may_count = !is_same || !is_event(step);
    mbl_take_step(&then, step);
    is_same = marbles_state_equal(&then, &game->state);
    count += is_same && may_count;
  }
  return count;
}

/* Adding nodes */

uint32_t mbl_add_node(marbles_game *game, uint32_t parent, marbles_state *state, mbl_step step) {
  uint32_t index = mbl_tree_add(&game->tree, parent, step);
  struct mbl_node *node = &game->tree.node[index];
  bool is_move = !is_event(step);
  if (is_move) {
    node->starts_round = starts_round(state, &game->tree.node[parent]);
    node->mover = state->standing.turn & 7U;
  }
  mbl_take_step(state, step);
  if (game->hash) game->hash[index] = (uint32_t)marbles_state_hash(state);
  if (is_move && game->hash && game->bucket)
    node->draws_by_repetition = repeats_after(game, parent, game->hash[index], state, 0);
  if (is_move && node->ply % MBL_STORED_STATE_PLIES == 0) {
    buffer_append(&game->spare_notes->bytes[MBL_STORED_STATE], (const char *)state, sizeof *state);
    game->tree.notes[index] = game->spare_notes;
    game->spare_notes = NULL;
  }
  return index;
}

void mbl_line_append(marbles_game *game, mbl_step step) {
  uint32_t index = mbl_add_node(game, index_at_cursor(game), &game->state, step);
  game->cursor = ++game->end;
  game->line[game->end] = index;
  index_position(game, game->end);
}

/* Changing the line */

void mbl_line_cut(marbles_game *game, uint32_t end) {
  if (game->cursor > end) mbl_line_go_to(game, end);
  for (; game->bucket && game->end > end; game->end--) {
    uint32_t index = game->line[game->end];
    *bucket_of(game, game->hash[index]) = game->earlier_in_bucket[index];
  }
  game->end = end;
}

void mbl_line_follow(marbles_game *game, uint32_t index) {
  const struct mbl_node *node = game->tree.node, *end = node_at_place(game, game->end);
  if (mbl_place_of(game, index) != MBL_OFF_LINE && node[index].depth == end->depth &&
      !end->last_child)
    return;
  uint32_t last = end_of_line(&game->tree, index), fork, steps = 0;
  for (index = last; (fork = mbl_place_of(game, index)) == MBL_OFF_LINE; index = node[index].parent)
    steps++;
  mbl_line_cut(game, fork);
  for (; steps; steps--, game->end++, last = node[last].parent) game->line[fork + steps] = last;
  while (fork++ < game->end) index_position(game, fork);
}

/* Moving the cursor */

/* Enough for a search that plays and takes back moves. A node's number is never another's, so
 * nothing here goes stale. */
enum { RECENT_STATES = 8 };
struct mbl_recent_state {
  marbles_state state;
  marbles_node node;
};

marbles_status mbl_remember_state(marbles_game *game) {
  if (!game->recent)
    game->recent = mbl_allocate_aligned(allocator_of(game), RECENT_STATES * sizeof *game->recent);
  if (!game->recent) return MARBLES_OUT_OF_MEMORY;
  struct mbl_recent_state *recent = &game->recent[game->cursor % RECENT_STATES];
  recent->state = game->state;
  recent->node = number_of_node(game, index_at_cursor(game));
  return MARBLES_OK;
}

void mbl_forget_states(marbles_game *game) {
  mbl_free_aligned(game->recent);
  game->recent = NULL;
  game->times_gone_back = 0;
}

void mbl_line_go_to(marbles_game *game, uint32_t place) {
  if (place >= game->cursor && place - game->cursor < MBL_STORED_STATE_PLIES / 2) {
    while (game->cursor < place)
      mbl_take_step(&game->state, node_at_place(game, ++game->cursor)->step);
    return;
  }
  const struct mbl_recent_state *recent =
      game->recent ? &game->recent[place % RECENT_STATES] : NULL;
  if (recent && recent->node == number_of_node(game, game->line[place]))
    game->state = recent->state;
  else
    mbl_state_at(game, game->line[place], &game->state);
  if (place < game->cursor && game->times_gone_back < MBL_OFTEN_GONE_BACK) game->times_gone_back++;
  game->cursor = place;
}
