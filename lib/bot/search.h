/* Alpha-beta for the side to move against all the others.
 *
 * With two sides that is minimax. With more it is the paranoid search, whose result the side can
 * secure whatever the others agree among themselves. */
#ifndef MBL_SEARCH_H
#define MBL_SEARCH_H

#include "bot/evaluator.h"

#include <marbles/bot.h>

enum { MBL_MAX_PLY = 32, MBL_HISTORY_SLOTS = 1 << 13 };

/* The score of a win now. A later one scores 1 less for each ply. */
enum { MBL_WIN = MARBLES_DECISIVE_SCORE + 100, MBL_INFINITY = 2 * MBL_WIN };

/* An entry of the transposition table. */
struct mbl_table_entry {
  uint32_t check; /* the top of the position's hash */
  marbles_move move;
  int32_t score;
  uint16_t generation; /* entries of earlier searches count as empty */
  uint8_t depth, bound;
};

/* A principal variation: the moves that the search expects. */
struct mbl_line {
  size_t length;
  marbles_move move[MBL_MAX_PLY + 1];
};

/* One ply of the search's stack. */
struct mbl_frame {
  marbles_state state;
  marbles_move moves[MBL_MAX_MOVES];
  int32_t ordering_score[MBL_MAX_MOVES];
  struct mbl_line line;
};

struct mbl_search {
  struct mbl_frame frame[MBL_MAX_PLY + 1];
  uint16_t history[2][MBL_HISTORY_SLOTS]; /* by side and move: how often it has caused a cutoff */

  struct mbl_evaluator_tables tables;
  struct mbl_settings tables_are_for;
  const struct mbl_evaluator *evaluator;

  struct mbl_table_entry *table;
  size_t table_size;
  uint16_t generation;

  unsigned side;    /* the players of the side to move at the root, one bit each */
  int best_place;   /* the best that is still to be had */
  int tiebreak_ply; /* at which the move limit gives the game to a leader; or 0 */

  uint32_t nodes, node_limit;
  int64_t deadline; /* in milliseconds, or 0 */
  atomic_bool cancelled;
  bool stopped;
};

/* Puts the root in frame 0, and forgets all earlier searches. */
void mbl_search_start(struct mbl_search *search, const marbles_state *root);

/* Fills in the ordering scores of a frame's first `count` moves. */
void mbl_search_score_moves(const struct mbl_search *search, struct mbl_frame *frame, size_t count);

/* For the root's side, once its game has ended: about MBL_WIN, about its negative, or a smaller
 * positive score for a later place. Until then, 0. */
int32_t mbl_search_result(const struct mbl_search *search, const marbles_state *state, int ply);

/* The score of a root move to the root's side, with its line in frame 1. It is only a bound outside
 * the window, and means nothing once the search has stopped. */
int32_t mbl_search_move(struct mbl_search *search, marbles_move move, int depth, int32_t alpha,
                        int32_t beta);

/* How far the root's side is ahead at the end of a line, with all sides counted alike. */
int32_t mbl_search_evaluate_line(const struct mbl_search *search, const struct mbl_line *line);

void mbl_extend_line(struct mbl_line *line, marbles_move first, const struct mbl_line *rest);

#endif
