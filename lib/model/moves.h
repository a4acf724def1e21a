/* What is said of a move in any game. Each game chooses its own numbers for its moves, but
 * never 0, which means no move. */
#ifndef MBL_MOVES_H
#define MBL_MOVES_H

#include <marbles/move.h>

/* The pass in every game. No other move has this bit. */
#define MBL_PASS UINT32_C(0x80000000)

#define MBL_ALL_KINDS UINT32_MAX

enum {
  MBL_MAX_MOVES = 1280,   /* no board's marbles_board_max_moves is greater; as in cpp/move.hpp */
  MBL_MAX_MOTIONS = 7,    /* the most marbles that one move shifts */
  MBL_MAX_MOVE_CELLS = 3, /* the most cells in the text that is written for a move */
  MBL_MAX_NEXT_HOPS = 12  /* a step and a hop in each direction */
};

/* A legal move, or the reason against one and the cell that the reason is about. */
struct mbl_verdict {
  marbles_status status;
  marbles_move move;
  ptrdiff_t cell; /* pads this to two whole registers; gcc returns 12 bytes by way of the stack */
};

static inline struct mbl_verdict refuse_move(marbles_status status, int cell) {
  return (struct mbl_verdict){.status = status, .cell = cell};
}

static inline struct mbl_verdict accept_move(marbles_move move) {
  return (struct mbl_verdict){.move = move, .cell = MARBLES_NONE};
}

/* A move's kind and its motions, with the marbles that the player chose before those displaced. */
struct mbl_description {
  uint32_t kind;
  size_t count;
  marbles_motion motion[MBL_MAX_MOTIONS];
};

#endif
