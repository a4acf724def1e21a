/* The action ids `geometric-v1`: every move that the geometry allows, in the order of its three
 * cells, and then the pass. */
#include "base/array.h"
#include "learn/encoder.h"

enum { NO_ID = UINT16_MAX, FIRST_ACTION_CAPACITY = 2048 };

static int column_length(const marbles_board *board, int first, int last) {
  return mbl_point_distance(board->geometry.point[first], board->geometry.point[last]) + 1;
}

static marbles_move move_between(const marbles_board *board, int first, int last, int target) {
  return board->settings.ruleset->move_between(board, first, last, target);
}

static uint32_t key_of(const marbles_encoder *encoder, marbles_move move, int first, int last) {
  return encoder->learning->key_of_action(move, column_length(encoder->board, first, last));
}

/* What has been put in the encoder's `action`. A side-step is there twice, once from each end. */
struct found {
  size_t count;
  uint32_t largest_key;
};

static bool add_action(marbles_encoder *encoder, struct found *found, struct mbl_action action) {
  size_t needed = found->count ? found->count + 1 : FIRST_ACTION_CAPACITY;
  struct mbl_action *grown =
      mbl_make_room(encoder->board->allocator, encoder->action, needed * sizeof *grown);
  if (!grown) return false;
  encoder->action = grown;
  encoder->action[found->count++] = action;
  if (action.key > found->largest_key) found->largest_key = action.key;
  return true;
}

static bool find_actions(marbles_encoder *encoder, struct found *found) {
  const marbles_board *board = encoder->board;
  int cells = board->geometry.cell_count;
  for (int first = 0; first < cells; first++) {
    for (int last = 0; last < cells; last++) {
      if (column_length(board, first, last) > board->longest_column) continue;
      for (int target = 0; target < cells; target++) {
        marbles_move move = move_between(board, first, last, target);
        if (!move) continue;
        struct mbl_action action = {(uint8_t)first, (uint8_t)last, (uint8_t)target, move,
                                    key_of(encoder, move, first, last)};
        if (!add_action(encoder, found, action)) return false;
      }
    }
  }
  return true;
}

uint16_t *mbl_permute_actions(const marbles_encoder *encoder, const uint8_t *cell_image) {
  const marbles_board *board = encoder->board;
  uint16_t *image = mbl_allocate(board->allocator, action_count_of(encoder) * sizeof *image);
  if (!image) return NULL;
  for (int32_t id = 0; id < encoder->pass; id++) {
    const struct mbl_action *known = &encoder->action[id];
    int first = cell_image[known->first], last = cell_image[known->last];
    marbles_move move = move_between(board, first, last, cell_image[known->target]);
    image[id] = encoder->id_of[key_of(encoder, move, first, last)];
  }
  image[encoder->pass] = (uint16_t)encoder->pass;
  return image;
}

static bool permute_by_symmetries(marbles_encoder *encoder) {
  const marbles_board *board = encoder->board;
  for (int symmetry = 1; symmetry < board->symmetry_count; symmetry++) {
    encoder->symmetric_id[symmetry] = mbl_permute_actions(encoder, board->symmetry[symmetry].cell);
    if (!encoder->symmetric_id[symmetry]) return false;
  }
  return true;
}

static bool make_mask_table(marbles_encoder *encoder) {
  const struct mbl_mask_writer *writer = encoder->learning->mask_writer;
  if (!writer) return true;
  encoder->mask_table = mbl_allocate_aligned(encoder->board->allocator, writer->table_size);
  if (!encoder->mask_table) return false;
  writer->fill_table(encoder->mask_table, encoder->board, encoder->action, (size_t)encoder->pass);
  return true;
}

bool mbl_number_actions(marbles_encoder *encoder) {
  struct found found = {0};
  if (!find_actions(encoder, &found)) return false;
  encoder->key_of_pass = found.largest_key + 1;
  size_t key_count = (size_t)encoder->key_of_pass + 1;
  encoder->id_of = mbl_allocate(encoder->board->allocator, key_count * sizeof *encoder->id_of);
  if (!encoder->id_of) return false;
  for (size_t key = 0; key < key_count; key++) encoder->id_of[key] = NO_ID;
  for (size_t i = 0; i < found.count; i++) {
    uint16_t *id = &encoder->id_of[encoder->action[i].key];
    if (*id != NO_ID) continue;
    *id = (uint16_t)encoder->pass;
    encoder->action[encoder->pass++] = encoder->action[i];
  }
  encoder->id_of[encoder->key_of_pass] = (uint16_t)encoder->pass;
  return make_mask_table(encoder) && permute_by_symmetries(encoder);
}

int32_t marbles_encoder_action_count(const marbles_encoder *encoder) {
  return encoder ? encoder->pass + 1 : 0;
}

int32_t marbles_encoder_action(const marbles_encoder *encoder, const marbles_state *state,
                               marbles_move move) {
  if (!encodes(encoder, state) || marbles_state_check(state, move)) return MARBLES_NONE;
  return id_of_legal_move(encoder, state, move);
}

marbles_status marbles_encoder_move(const marbles_encoder *encoder, const marbles_state *state,
                                    int32_t action, marbles_move *move) {
  if (!encodes(encoder, state) || !move) return MARBLES_INVALID_ARGUMENT;
  return find_move(encoder, state, action, move);
}

size_t marbles_encoder_action_cells(const marbles_encoder *encoder, int32_t action, int32_t *cells,
                                    size_t capacity) {
  if (!encoder || !is_action(encoder, action) || action == encoder->pass) return 0;
  const struct mbl_action *known = &encoder->action[action];
  const int32_t three[] = {known->first, known->last, known->target};
  return MBL_COPY_OUT(cells, capacity, three, MBL_LENGTH(three));
}

int32_t marbles_encoder_transform_action(const marbles_encoder *encoder, int32_t symmetry,
                                         int32_t action) {
  if (!encoder || !is_action(encoder, action) || !is_symmetry(encoder->board, symmetry))
    return MARBLES_NONE;
  return permuted(encoder->symmetric_id[symmetry], action);
}

static void permute_list(struct mbl_id_list *list, const uint16_t *permutation) {
  if (!permutation) return;
  for (size_t i = 0; i < list->count; i++) list->key[i] = list->id_of[list->key[i]];
  list->id_of = permutation;
}

void mbl_list_legal_ids(const marbles_encoder *encoder, const marbles_state *state, int viewer,
                        int symmetry, struct mbl_id_list *list) {
  list->id_of = encoder->id_of;
  list->count = !state->standing.over;
  list->key[0] = MBL_PASS;
  if (list->count && viewer == state->standing.turn)
    list->count = encoder->learning->list_keys(state, list->key);
  if (list->key[0] == MBL_PASS) list->key[0] = encoder->key_of_pass;
  permute_list(list, encoder->view[viewer].seen_id);
  permute_list(list, encoder->symmetric_id[symmetry]);
  uint32_t first = list->key[0];
  for (size_t i = 0; i < MBL_KEY_BLOCK; i++) list->key[list->count + i] = first;
}

size_t marbles_encoder_mask(const marbles_encoder *encoder, const marbles_state *state, bool *mask,
                            size_t capacity) {
  if (!encodes(encoder, state)) return 0;
  size_t count = action_count_of(encoder);
  if (!mask) return count;
  memset(mask, false, capacity < count ? capacity : count);
  struct mbl_id_list legal;
  mbl_list_legal_ids(encoder, state, state->standing.turn, 0, &legal);
  for (size_t i = 0; i < legal.count; i++)
    if (legal.id_of[legal.key[i]] < capacity) mask[legal.id_of[legal.key[i]]] = true;
  return count;
}
