/* The action ids `geometric-v1`: every move that the geometry allows, in the order of its three
 * cells, and then the pass. */
#include "base/array.h"
#include "learn/encoder.h"

enum { NO_ID = UINT16_MAX, ACTIONS_PER_GROWTH = 2048 };

/* The action with those cells, whose move is 0 if there is none. */
static struct mbl_action action_between(const marbles_board *board, int first, int last,
                                        int target) {
  return (struct mbl_action){(uint8_t)first, (uint8_t)last, (uint8_t)target,
                             board->settings.ruleset->move_between(board, first, last, target)};
}

static int column_length(const marbles_board *board, int first, int last) {
  return mbl_point_distance(board->geometry.point[first], board->geometry.point[last]) + 1;
}

static uint16_t *id_of_action(const marbles_encoder *encoder, struct mbl_action action) {
  int length = column_length(encoder->board, action.first, action.last);
  return &encoder->id_of[learning_of(encoder->board)->key_of_action(action.move, length)];
}

static bool make_room(marbles_encoder *encoder) {
  if ((size_t)encoder->pass < encoder->action_capacity) return true;
  size_t capacity = encoder->action_capacity + ACTIONS_PER_GROWTH;
  struct mbl_action *grown = mbl_reallocate(encoder->action, capacity * sizeof *grown);
  if (!grown) return false;
  encoder->action = grown;
  encoder->action_capacity = capacity;
  return true;
}

static bool add_actions(marbles_encoder *encoder, int first, int last) {
  for (int target = 0; target < encoder->board->geometry.cell_count; target++) {
    struct mbl_action action = action_between(encoder->board, first, last, target);
    if (!action.move) continue;
    uint16_t *id = id_of_action(encoder, action);
    if (*id != NO_ID) continue; /* A side-step comes up twice, once from each end. */
    if (!make_room(encoder)) return false;
    *id = (uint16_t)encoder->pass;
    encoder->action[encoder->pass++] = action;
  }
  return true;
}

bool mbl_number_actions(marbles_encoder *encoder) {
  const marbles_board *board = encoder->board;
  const struct mbl_learning *learning = learning_of(board);
  encoder->id_of = mbl_allocate(learning->key_count * sizeof *encoder->id_of);
  if (!encoder->id_of) return false;
  for (size_t key = 0; key < learning->key_count; key++) encoder->id_of[key] = NO_ID;
  for (int first = 0; first < board->geometry.cell_count; first++)
    for (int last = 0; last < board->geometry.cell_count; last++)
      if (column_length(board, first, last) <= learning->longest_column &&
          !add_actions(encoder, first, last))
        return false;
  return true;
}

static bool is_action(const marbles_encoder *encoder, int32_t action) {
  return encoder && action >= 0 && action <= encoder->pass;
}

static int32_t id_of_legal_move(const marbles_encoder *encoder, const marbles_state *state,
                                marbles_move move) {
  return move == MBL_PASS ? encoder->pass
                          : encoder->id_of[learning_of(state->board)->key_of_move(state, move)];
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
  if (!is_action(encoder, action)) return MARBLES_NOT_A_MOVE;
  marbles_move meant = action == encoder->pass ? MBL_PASS : encoder->action[action].move;
  marbles_status status = marbles_state_check(state, meant);
  if (status) return status;
  /* The same rear marble may lead a column of another length. */
  if (id_of_legal_move(encoder, state, meant) != action) return MARBLES_NOT_A_MOVE;
  *move = meant;
  return MARBLES_OK;
}

size_t marbles_encoder_action_cells(const marbles_encoder *encoder, int32_t action, int32_t *cells,
                                    size_t capacity) {
  if (!is_action(encoder, action) || action == encoder->pass) return 0;
  const struct mbl_action *known = &encoder->action[action];
  const int32_t three[] = {known->first, known->last, known->target};
  return MBL_COPY_OUT(cells, capacity, three, MBL_LENGTH(three));
}

int32_t marbles_encoder_transform_action(const marbles_encoder *encoder, int32_t symmetry,
                                         int32_t action) {
  if (!is_action(encoder, action) || !is_symmetry(encoder->board, symmetry)) return MARBLES_NONE;
  if (action == encoder->pass) return action;
  const marbles_board *board = encoder->board;
  const uint8_t *image = board->symmetry[symmetry].cell;
  const struct mbl_action *known = &encoder->action[action];
  return *id_of_action(encoder, action_between(board, image[known->first], image[known->last],
                                               image[known->target]));
}

void mbl_write_mask(const marbles_encoder *encoder, const marbles_state *state, bool *mask) {
  memset(mask, false, (size_t)encoder->pass);
  mask[encoder->pass] =
      !state->standing.over && !learning_of(state->board)->mark_moves(state, encoder->id_of, mask);
}

static void write_start_of_mask(const marbles_encoder *encoder, const marbles_state *state,
                                bool *mask, size_t capacity) {
  memset(mask, false, capacity);
  marbles_move moves[MBL_MAX_MOVES];
  for (size_t i = marbles_state_moves(state, moves, MBL_MAX_MOVES); i--;) {
    size_t id = (size_t)id_of_legal_move(encoder, state, moves[i]);
    if (id < capacity) mask[id] = true;
  }
}

size_t marbles_encoder_mask(const marbles_encoder *encoder, const marbles_state *state, bool *mask,
                            size_t capacity) {
  if (!encodes(encoder, state)) return 0;
  size_t count = (size_t)encoder->pass + 1;
  if (mask && capacity >= count)
    mbl_write_mask(encoder, state, mask);
  else if (mask)
    write_start_of_mask(encoder, state, mask, capacity);
  return count;
}
