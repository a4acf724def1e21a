/* The inside of an encoder. */
#ifndef MBL_ENCODER_H
#define MBL_ENCODER_H

#include "model/learning.h"

#include <marbles/encoder.h>

enum { MBL_ACTIONS, MBL_OBSERVATION, MBL_ENCODER_OPTIONS };
enum { MBL_GRID_V1, MBL_CELLS_V1 };

#define MBL_ACTIONS_OPTION "actions", MBL_WORDS("geometric-v1"), 0, 0
#define MBL_OBSERVATION_OPTION "observation", MBL_WORDS("grid-v1", "cells-v1"), 0, 0
#define MBL_ENCODER_OPTION_TABLE                                                                   \
  [MBL_ACTIONS] = {MBL_ACTIONS_OPTION}, [MBL_OBSERVATION] = {MBL_OBSERVATION_OPTION}

/* See model/learning.h. */
struct mbl_action {
  uint8_t first, last, target;
  marbles_move move;
  uint32_t key;
};

/* Where each group of planes starts. A group that the game lacks is empty. */
struct mbl_plane_groups {
  size_t goals, cells, scores, turn, playing, end;
};

struct marbles_encoder {
  const marbles_board *board;

  const struct mbl_learning *learning;

  int32_t pass;              /* the last id */
  struct mbl_action *action; /* by id */
  uint16_t *id_of;           /* by key */

  bool is_grid;
  struct mbl_plane_groups planes;
  size_t plane_size, observation_size;
  uint16_t index_of[MBL_MAX_CELLS]; /* each cell's, within a plane */
  uint8_t *blank; /* for each viewer, an observation with only the planes that never change */
};

marbles_status mbl_encoder_make(const marbles_board *board, const int *options,
                                marbles_encoder **result);

/* The game's own table, or the defaults. */
const struct mbl_learning *mbl_learning_for(const marbles_board *board);

static inline bool encodes(const marbles_encoder *encoder, const marbles_state *state) {
  return encoder && state && same_rules(encoder->board, state->board);
}

/* These return false if memory runs out. */
bool mbl_number_actions(marbles_encoder *encoder);
bool mbl_lay_out_planes(marbles_encoder *encoder);

/* These trust their arguments, and write whole rows. */
void mbl_write_mask(const marbles_encoder *encoder, const marbles_state *state, bool *mask);
void mbl_write_observation(const marbles_encoder *encoder, const marbles_state *state, int viewer,
                           uint8_t *values);

#endif
