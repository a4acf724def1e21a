/* Alpha-beta for the side to move against all the others.
 *
 * With two sides that is minimax. With more it is the paranoid search, whose result the side can
 * secure whatever the others agree among themselves. */
#ifndef MBL_SEARCH_H
#define MBL_SEARCH_H

#include "model/board.h"

#include <marbles/bot.h>

enum { MBL_DEEPEST = 32, MBL_HISTORY_SLOTS = 1 << 13 };

/* A win now. One that is later is worth a little less. */
enum { MBL_WIN = MARBLES_DECISIVE_SCORE + 100, MBL_INFINITY = 2 * MBL_WIN };

struct mbl_entry {
  uint32_t check; /* the top of the position's hash */
  marbles_move move;
  int32_t score;
  uint16_t search; /* entries of earlier searches count as empty */
  uint8_t depth, bound;
};

struct mbl_line {
  size_t length;
  marbles_move move[MBL_DEEPEST + 1];
};

struct mbl_frame {
  marbles_state state;
  marbles_move moves[MBL_MAX_MOVES];
  int32_t promise[MBL_MAX_MOVES];
  struct mbl_line line;
};

struct mbl_search {
  struct mbl_frame frame[MBL_DEEPEST + 1];
  uint16_t history[2][MBL_HISTORY_SLOTS]; /* by side: how often a move has refuted others */

  struct mbl_entry *table;
  size_t table_size;
  uint16_t number;

  unsigned side;  /* the players of the side to move at the root, one bit each */
  int best_place; /* the best that is still to be had */

  uint32_t nodes, node_limit;
  int64_t deadline; /* in milliseconds, or 0 */
  atomic_bool cancelled;
  bool stopped;
};

int64_t mbl_milliseconds_now(void);

/* Puts the root in frame 0, and forgets all earlier searches. */
void mbl_search_start(struct mbl_search *search, const marbles_state *root);

/* For the root's side, where its game has ended: about MBL_WIN or its negative. Otherwise 0. */
int32_t mbl_search_result(const struct mbl_search *search, const marbles_state *state, int ply);

/* The worth of a root move to the root's side, with its line in frame 1. It is only a bound outside
 * the window, and means nothing once the search has stopped. */
int32_t mbl_search_move(struct mbl_search *search, marbles_move move, int depth, int32_t alpha,
                        int32_t beta);

/* How far the root's side is ahead at the end of a line, with all sides counted alike. */
int32_t mbl_search_lead(const struct mbl_search *search, const struct mbl_line *line);

void mbl_extend_line(struct mbl_line *line, marbles_move first, const struct mbl_line *rest);

#endif
