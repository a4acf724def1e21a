/* The part of a board that all games share. */
#ifndef MBL_BOARD_H
#define MBL_BOARD_H

#include "base/memory.h"
#include "model/ruleset.h"

#include <marbles/board.h>
#include <stdalign.h>
#include <stdatomic.h>

enum { MBL_MAX_SYMMETRIES = 2 * DIRECTIONS };

struct mbl_symmetry {
  uint8_t cell[MBL_MAX_CELLS], colour[MBL_MAX_COLOURS];
  uint8_t inverse;
};

struct marbles_board {
  /* Filled in by the core. The count has a cache line to itself, so that making and freeing handles
   * does not slow the threads that read the rest. */
  alignas(MBL_CACHE_LINE) atomic_size_t references;
  char rest_of_line[MBL_CACHE_LINE - sizeof(atomic_size_t)];
  marbles_state start;
  struct mbl_rules rules;
  enum mbl_cpu_path cpu_path;
  uint8_t next_player[1 << MBL_MAX_PLAYERS][8]; /* by the skipped players, and the last to move */
  int symmetry_count;
  struct mbl_symmetry symmetry[MBL_MAX_SYMMETRIES];
  uint8_t to_goal[MBL_MAX_COLOURS][MBL_MAX_CELLS]; /* steps to the tip of a colour's goal, if any */

  /* Filled in by the ruleset. */
  struct mbl_kernel kernel;
  size_t max_moves;
  int colours;
  int marbles_each;              /* how many each colour starts with */
  int winning_score;             /* 0 in a game that keeps no score, and loses no marble */
  bool plays_on;                 /* for later places, once there is a winner */
  uint8_t team[MBL_MAX_PLAYERS]; /* each player's team, one bit a member */
  int8_t home_of[MBL_MAX_CELLS]; /* the colour that starts on each cell, or MARBLES_NONE */
  int8_t goal_of[MBL_MAX_CELLS]; /* the colour that heads for it, or MARBLES_NONE */
  struct mbl_geometry geometry;
};

marbles_status mbl_board_from_rules(const struct mbl_rules *rules, enum mbl_cpu_path path,
                                    marbles_board **result);

void mbl_find_symmetries(marbles_board *board);

/* Takes a reference, which mbl_board_release drops. */
const marbles_board *mbl_board_hold(const marbles_board *board);
void mbl_board_release(const marbles_board *board);

static inline const struct mbl_ruleset *ruleset_of(const marbles_state *state) {
  return state->board->rules.ruleset;
}

static inline int owner_of(const marbles_board *board, int colour) {
  return colour % board->rules.players;
}

static inline unsigned all_players(const marbles_board *board) {
  return (1U << board->rules.players) - 1;
}

/* The kind of game that APGN and PlayStrategy's FEN describe. */
static inline bool is_scored_duel(const marbles_board *board) {
  return board->winning_score && board->rules.players == 2;
}

static inline bool same_rules(const marbles_board *a, const marbles_board *b) {
  return a == b || mbl_rules_equal(&a->rules, &b->rules);
}

static inline bool is_cell(const marbles_board *board, int32_t cell) {
  return board && cell >= 0 && cell < board->geometry.cell_count;
}

static inline bool is_player(const marbles_board *board, int32_t player) {
  return board && player >= 0 && player < board->rules.players;
}

static inline bool is_symmetry(const marbles_board *board, int32_t symmetry) {
  return board && symmetry >= 0 && symmetry < board->symmetry_count;
}

static inline bool is_colour(const marbles_board *board, int32_t colour) {
  return board && colour >= 0 && colour < board->colours;
}

#endif
