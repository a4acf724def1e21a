/* The action ids `geometric-v1`: every shape of move, ordered by its three cells, and the pass. */
#include "base/array.h"
#include "learn/encoder.h"

#include <stdlib.h>

enum { MOST_ACTIONS = 4224, NO_ID = UINT16_MAX };

static void add_actions(marbles_encoder *encoder, int first, int last) {
  const marbles_board *board = encoder->board;
  for (int target = 0; target < board->geometry.cell_count; target++) {
    struct mbl_shape shape = board->rules.ruleset->shape_of(board, first, last, target);
    /* A side-step comes up twice, once from each end. */
    if (!shape.move || encoder->id_of[shape.key] != NO_ID) continue;
    encoder->id_of[shape.key] = (uint16_t)encoder->pass;
    encoder->action[encoder->pass++] =
        (struct mbl_action){(uint8_t)first, (uint8_t)last, (uint8_t)target, shape};
  }
}

bool mbl_number_actions(marbles_encoder *encoder) {
  const struct mbl_ruleset *ruleset = encoder->board->rules.ruleset;
  const struct mbl_geometry *geometry = &encoder->board->geometry;
  encoder->action = malloc(MOST_ACTIONS * sizeof *encoder->action);
  encoder->id_of = malloc(ruleset->key_count * sizeof *encoder->id_of);
  if (!encoder->action || !encoder->id_of) return false;
  for (size_t key = 0; key < ruleset->key_count; key++) encoder->id_of[key] = NO_ID;
  for (int first = 0; first < geometry->cell_count; first++)
    for (int last = 0; last < geometry->cell_count; last++)
      if (mbl_point_distance(geometry->point[first], geometry->point[last]) <
          ruleset->longest_column)
        add_actions(encoder, first, last);
  return true;
}

static bool is_action(const marbles_encoder *encoder, int32_t action) {
  return encoder && action >= 0 && action <= encoder->pass;
}

static int32_t id_of_legal_move(const marbles_encoder *encoder, const marbles_state *state,
                                marbles_move move) {
  return move == MBL_PASS ? encoder->pass
                          : encoder->id_of[state->board->kernel.key_of(state, move)];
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
  marbles_move meant = action == encoder->pass ? MBL_PASS : encoder->action[action].shape.move;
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
  return MBL_HAND_OVER(cells, capacity, three, MBL_LENGTH(three));
}

int32_t marbles_encoder_transform_action(const marbles_encoder *encoder, int32_t symmetry,
                                         int32_t action) {
  if (!is_action(encoder, action) || !is_symmetry(encoder->board, symmetry)) return MARBLES_NONE;
  if (action == encoder->pass) return action;
  const marbles_board *board = encoder->board;
  const uint8_t *image = board->symmetry[symmetry].cell;
  const struct mbl_action *known = &encoder->action[action];
  return encoder
      ->id_of[board->rules.ruleset
                  ->shape_of(board, image[known->first], image[known->last], image[known->target])
                  .key];
}

void mbl_write_mask(const marbles_encoder *encoder, const marbles_state *state, bool *mask) {
  memset(mask, false, (size_t)encoder->pass);
  mask[encoder->pass] =
      !state->standing.over && !state->board->kernel.mark_moves(state, encoder->id_of, mask);
}

size_t marbles_encoder_mask(const marbles_encoder *encoder, const marbles_state *state, bool *mask,
                            size_t capacity) {
  if (!encodes(encoder, state)) return 0;
  bool whole[MOST_ACTIONS + 1];
  mbl_write_mask(encoder, state, whole);
  return MBL_HAND_OVER(mask, capacity, whole, (size_t)encoder->pass + 1);
}
