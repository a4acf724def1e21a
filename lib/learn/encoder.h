/* The inside of an encoder. */
#ifndef MBL_ENCODER_H
#define MBL_ENCODER_H

#include "model/learning.h"

#include <marbles/encoder.h>

enum { MBL_ACTIONS, MBL_OBSERVATION, MBL_VIEW, MBL_ENCODER_OPTIONS };
enum { MBL_AUTO_PLANES, MBL_GRID_V1, MBL_CELLS_V1, MBL_GRID_V2, MBL_CELLS_V2 };
enum { MBL_FIXED_VIEW, MBL_MOVER_VIEW };

#define MBL_ENCODER_OPTION_TABLE                                                                   \
  [MBL_ACTIONS] = {"actions", MBL_WORDS("geometric-v1"), 0, 0},                                    \
  [MBL_OBSERVATION] = {"observation",                                                              \
                       MBL_WORDS("auto", "grid-v1", "cells-v1", "grid-v2", "cells-v2"), 0, 0},     \
  [MBL_VIEW] = {"view", MBL_WORDS("fixed", "mover"), 0, 0}

/* Where each group of planes starts. A group that the game lacks is empty. */
struct mbl_plane_groups {
  size_t goals, cells, scores, turn, playing, moves_left, end;
};

/* How one player sees the board. A *plain* id is an action's id on the board as it lies. */
struct mbl_view {
  uint8_t cell[MBL_MAX_CELLS];    /* where each cell appears */
  uint8_t plane[MBL_MAX_COLOURS]; /* each colour's, within a group of planes */
  uint16_t *seen_id;              /* by plain id; NULL where the board is not turned */
  marbles_move *move;             /* by seen id; player 0's where the board is not turned */
};

struct marbles_encoder {
  const marbles_board *board;

  const struct mbl_learning *learning;

  int32_t pass;              /* the last id */
  struct mbl_action *action; /* by plain id */
  uint16_t *id_of;           /* plain ids, by key */
  uint32_t key_of_pass;
  void *mask_table; /* the game's mask_writer's; or NULL, if it has none */

  struct mbl_view view[MBL_MAX_PLAYERS];
  uint16_t *symmetric_id[MBL_MAX_SYMMETRIES]; /* each id's image; NULL for the identity */

  bool is_grid, shows_moves_left;
  struct mbl_plane_groups planes;
  size_t plane_size, observation_size;
  uint16_t (*index_of)[MBL_MAX_CELLS]; /* each cell's within a plane, by viewer and symmetry */
  uint8_t *cell_at; /* the inverses, as planes; or NULL, unless the game's write_grid is used */
  uint8_t *blank;   /* for each viewer, an observation with only the planes that never change */
};

marbles_status mbl_encoder_make(const marbles_board *board, const int *options,
                                marbles_encoder **result);

static inline bool encodes(const marbles_encoder *encoder, const marbles_state *state) {
  return encoder && state && same_rules(encoder->board, state->board);
}

static inline size_t action_count_of(const marbles_encoder *encoder) {
  return (size_t)encoder->pass + 1;
}

/* NULL stands for the identity. */
static inline int32_t permuted(const uint16_t *permutation, int32_t id) {
  return permutation ? permutation[id] : id;
}

static inline int32_t id_of_legal_move(const marbles_encoder *encoder, const marbles_state *state,
                                       marbles_move move) {
  if (move == MBL_PASS) return encoder->pass;
  return permuted(encoder->view[state->standing.turn].seen_id,
                  encoder->id_of[encoder->learning->key_of_move(state, move)]);
}

static inline bool is_action(const marbles_encoder *encoder, int32_t action) {
  return action >= 0 && action <= encoder->pass;
}

/* marbles_encoder_move(), for a state of the encoder's rules. */
MBL_INLINE marbles_status find_move(const marbles_encoder *encoder, const marbles_state *state,
                                    int32_t action, marbles_move *move) {
  if (!is_action(encoder, action)) return MARBLES_NOT_A_MOVE;
  if (state->standing.over) return MARBLES_GAME_OVER;
  marbles_move meant = encoder->view[state->standing.turn].move[action];
  marbles_status status = state->board->kernel.check(state, meant);
  if (status) return status;
  /* The same rear marble may lead a column of another length. */
  if (state->board->longest_column > 1 && id_of_legal_move(encoder, state, meant) != action)
    return MARBLES_NOT_A_MOVE;
  *move = meant;
  return MARBLES_OK;
}

/* For find_move, since writing rows pushes its tables out of the cache. */
static inline void prefetch_move(const marbles_encoder *encoder, int32_t action) {
  if (is_action(encoder, action)) __builtin_prefetch(encoder->view[0].move + action);
}

/* Renumbers a colour or a player so that the viewer's own is 0, and the rest follow in turn. */
static inline size_t from_viewer(int index, int viewer, int count) {
  return (size_t)(index < viewer ? index + count - viewer : index - viewer);
}

/* These return false if memory runs out. Each builds on the one before. */
bool mbl_number_actions(marbles_encoder *encoder);
bool mbl_choose_views(marbles_encoder *encoder, bool turns_to_mover);
bool mbl_lay_out_planes(marbles_encoder *encoder);

/* Each plain id's image when the cells go to theirs; or NULL if memory runs out. */
uint16_t *mbl_permute_actions(const marbles_encoder *encoder, const uint8_t *cell_image);

/* The calls below trust their arguments. A symmetry applies to what the viewer sees. */

/* Some action ids, which are id_of[key[i]]. Whoever writes them out looks them up on the way.
 *
 * The first key is repeated after the last, so that a loop can take a whole block at a time. */
enum { MBL_KEY_BLOCK = 8 };
struct mbl_id_list {
  size_t count;
  const uint16_t *id_of;
  uint32_t key[MBL_MAX_MOVES + MBL_KEY_BLOCK];
};

/* The ids that a viewer may play. One who is not to move may only pass. */
void mbl_list_legal_ids(const marbles_encoder *encoder, const marbles_state *state, int viewer,
                        int symmetry, struct mbl_id_list *list);

/* A position as a viewer sees it. */
struct mbl_sight {
  const marbles_state *state; /* or NULL for none, whose viewer is MARBLES_NONE */
  int viewer, symmetry;
};

void mbl_write_observations(const marbles_encoder *encoder, const struct mbl_sight *sights,
                            size_t count, uint8_t *values);

#endif
