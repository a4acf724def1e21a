/* What the search needs to know of a game: how to value a position, which moves to try first, and
 * how many. A game's is in GAME_evaluation.c, which is compiled once for each CPU path. */
#ifndef MBL_EVALUATOR_H
#define MBL_EVALUATOR_H

#include "model/board.h"

struct mbl_search_style {
  uint32_t quiescence_kinds; /* the kinds of move that are searched beyond the horizon */
  size_t beam_width;         /* the most moves to try in a node below the root */
  size_t horizon_beam_width; /* the same for the last ply, and in quiescence */
  int32_t opponent_percent;  /* how much the others' values count against one's own */
  int32_t history_weight;    /* how much the history heuristic adds to a move's ordering score */
};

/* Room for any evaluator's tables. A bot keeps them until it meets other rules. */
struct mbl_evaluator_tables {
  alignas(lanes) unsigned char bytes[4096];
};

struct mbl_evaluator {
  const struct mbl_ruleset *ruleset;
  struct mbl_search_style style;

  /* Fills in zeroed tables. NULL if there are none. */
  void (*build_tables)(const marbles_board *board, void *tables);
  /* Gives each player's value. Only their differences matter. */
  void (*evaluate)(const void *tables, const marbles_state *state, int32_t *values);
  /* For move ordering: guesses what each move gains, within 100,000 either way. None is the pass.
   */
  void (*score_moves)(const void *tables, const marbles_state *state, const marbles_move *moves,
                      size_t count, int32_t *scores);
};

/* The one for a board's game and CPU path, or else a generic one that serves any game. */
const struct mbl_evaluator *mbl_evaluator_for(const marbles_board *board);

MBL_DECLARE_ON_EACH_PATH(struct mbl_evaluator, mbl_abalone_evaluator)
MBL_DECLARE_ON_EACH_PATH(struct mbl_evaluator, mbl_grand_evaluator)
MBL_DECLARE_ON_EACH_PATH(struct mbl_evaluator, mbl_chinese_checkers_evaluator)

#endif
