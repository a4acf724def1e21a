/* Making, growing, copying and freeing a game. */
#include "game/game.h"

/* Servers keep many short games, so those grow by a few nodes at a time. */
enum { FEW_NODES = 16, SHORT_GAME = 256 };

static marbles_game *allocate_game(const marbles_state *start, bool owns_start, bool keeps_hashes) {
  const marbles_board *board = start->board;
  marbles_game *game =
      mbl_allocate_aligned(board->allocator, sizeof *game + owns_start * sizeof *start);
  if (!game) return NULL;
  marbles_board_retain(board);
  game->state = *start;
  if (owns_start) game->own_start[0] = *start;
  game->start = owns_start ? game->own_start : &board->start;
  game->keeps_hashes = keeps_hashes;
  game->first_number = 1;
  return game;
}

/* Gives a game a new block, with the nodes and the line of `from`, which may be the same game. */
static marbles_status copy_block(marbles_game *game, const marbles_game *from, size_t capacity) {
  bool has_table = mbl_common_setting(&game->state.board->settings, MBL_REPETITION) != 0;
  bool has_hashes = has_table || game->keeps_hashes;
  size_t each = sizeof(struct mbl_node) + (1U + has_hashes + 2U * has_table) * sizeof(uint32_t);
  if (capacity > MBL_INDEX_MASK || capacity > SIZE_MAX / each) return MARBLES_OUT_OF_MEMORY;
  struct mbl_node *node = mbl_allocate(allocator_of(game), capacity * each);
  if (!node) return MARBLES_OUT_OF_MEMORY;
  uint32_t *line = (uint32_t *)(node + capacity), *hash = line + capacity;
  if (from->line) {
    memcpy(node, from->tree.node, from->tree.slots * sizeof *node);
    memcpy(line, from->line, (from->end + 1) * sizeof *line);
    if (has_hashes) memcpy(hash, from->hash, from->tree.slots * sizeof *hash);
  }
  mbl_free(game->tree.node);
  game->capacity = (uint32_t)capacity;
  game->tree.node = node;
  game->line = line;
  game->hash = has_hashes ? hash : NULL;
  game->bucket = has_table ? memset(hash + capacity, 0, capacity * sizeof *hash) : NULL;
  game->earlier_in_bucket = has_table ? hash + 2 * capacity : NULL;
  return MARBLES_OK;
}

marbles_status mbl_game_resize(marbles_game *game, size_t capacity) {
  if (copy_block(game, game, capacity)) return MARBLES_OUT_OF_MEMORY;
  mbl_line_index_positions(game);
  return MARBLES_OK;
}

static bool reserve_stored_state(marbles_game *game) {
  struct mbl_allocator allocator = allocator_of(game);
  if (!game->spare_notes)
    game->spare_notes = mbl_allocate_zeroed(allocator, sizeof(struct mbl_notes));
  return game->spare_notes && mbl_tree_reserve_notes(&game->tree, allocator, game->capacity) &&
         buffer_reserve(&game->spare_notes->bytes[MBL_STORED_STATE], allocator, sizeof game->state);
}

marbles_status mbl_game_reserve(marbles_game *game, size_t ply, size_t steps) {
  size_t capacity = game->capacity;
  _Static_assert(FEW_NODES >= 2 * MBL_MAX_PLAYERS, "growing once makes room for a round");
  if (game->tree.taken + steps > capacity &&
      mbl_game_resize(game, capacity + (capacity < SHORT_GAME ? FEW_NODES : capacity)))
    return MARBLES_OUT_OF_MEMORY;
  bool stores_state = ply % MBL_STORED_STATE_PLIES + steps >= MBL_STORED_STATE_PLIES;
  return stores_state && !reserve_stored_state(game) ? MARBLES_OUT_OF_MEMORY : MARBLES_OK;
}

static void plant_root(marbles_game *game) {
  game->tree.node[MBL_ROOT] = (struct mbl_node){0};
  game->line[0] = MBL_ROOT;
  if (game->hash) game->hash[MBL_ROOT] = (uint32_t)marbles_state_hash(game->start);
  mbl_line_index_positions(game);
}

marbles_status mbl_game_make(const marbles_state *start, bool is_for_batch, marbles_game **game) {
  bool owns_start = is_for_batch || !marbles_state_equal(start, &start->board->start);
  marbles_game *made = allocate_game(start, owns_start, is_for_batch);
  if (!made || copy_block(made, made, FEW_NODES)) {
    marbles_game_free(made);
    return MARBLES_OUT_OF_MEMORY;
  }
  made->tree.slots = made->tree.taken = 1;
  plant_root(made);
  *game = made;
  return MARBLES_OK;
}

void mbl_game_restart(marbles_game *game, const marbles_state *start) {
  mbl_tree_remove_children(&game->tree, MBL_ROOT);
  game->state = game->own_start[0] = *start;
  game->cursor = game->end = 0;
  if (game->bucket) memset(game->bucket, 0, game->capacity * sizeof *game->bucket);
  plant_root(game);
}

marbles_status marbles_game_new(const marbles_board *board, marbles_game **game) {
  return marbles_game_from_state(board ? &board->start : NULL, game);
}

marbles_status marbles_game_from_state(const marbles_state *start, marbles_game **game) {
  if (game) *game = NULL;
  if (!start || !game) return MARBLES_INVALID_ARGUMENT;
  return mbl_game_make(start, false, game);
}

static bool copy_tags(marbles_game *to, const struct mbl_tags *from) {
  for (size_t i = 0; i < from->count; i++)
    if (mbl_tags_set(&to->tags, allocator_of(to), from->row[i].name,
                     mbl_tag_value(from->row[i].name)))
      return false;
  return true;
}

marbles_status marbles_game_clone(const marbles_game *from, marbles_game **game) {
  if (game) *game = NULL;
  if (!from || !game) return MARBLES_INVALID_ARGUMENT;
  marbles_game *made = allocate_game(from->start, from->start == from->own_start, false);
  if (!made || copy_block(made, from, from->capacity) ||
      !mbl_tree_copy_notes(&made->tree, allocator_of(made), &from->tree) ||
      !copy_tags(made, &from->tags)) {
    marbles_game_free(made);
    return MARBLES_OUT_OF_MEMORY;
  }
  made->state = from->state;
  made->tree.slots = from->tree.slots;
  made->tree.taken = from->tree.taken;
  made->tree.vacant = from->tree.vacant;
  made->cursor = from->cursor;
  made->end = from->end;
  made->first_number = from->first_number;
  made->terminating_step = from->terminating_step;
  made->terminating_node = from->terminating_node;
  mbl_line_index_positions(made);
  *game = made;
  return MARBLES_OK;
}

void marbles_game_free(marbles_game *game) {
  if (!game) return;
  mbl_tags_clear(&game->tags);
  mbl_tree_free_notes(&game->tree);
  mbl_notes_free(game->spare_notes);
  mbl_forget_states(game);
  mbl_free(game->tree.node);
  mbl_board_release(game->state.board);
  mbl_free_aligned(game);
}
