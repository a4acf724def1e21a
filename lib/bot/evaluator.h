/* What the search needs to know of a game: how to value a position, which moves to try first, and
 * how much to prune. A game's is in GAME_evaluation.c, which is compiled once for each CPU path. */
#ifndef MBL_EVALUATOR_H
#define MBL_EVALUATOR_H

#include "bot/network.h"

/* What differs between searches. The values come from matches; doc/bot.md has the terms. */
struct mbl_search_style {
  uint32_t quiescence_kinds; /* the kinds of move that are searched beyond the horizon */
  int32_t horizon_tempo;     /* for the mover there, lest odd depths score above even ones */
  int32_t history_weight;    /* the most that one history adds to a move's ordering score */
  int32_t killer_bonus;      /* likewise for a killer move */
  int32_t aspiration_margin; /* how far from the last depth's score the window first reaches */
  int32_t futility_margin;   /* of reverse futility pruning, for each ply */
  int late_move_base;        /* late move pruning starts after this many moves, */
  int late_move_growth;      /* and this many quarters more for each depth squared */
  int others_pruning;        /* the percentage of those that the root's opponents also leave out */
  int32_t shortfall_margin;  /* falling this short of alpha, for each ply, halves those; or 0 */
  int reduction_percent;     /* late move reductions are this share of log2 depth * log2 rank */
  int32_t doubling_score;    /* the gain that doubles the odds of winning; a network has its own */
};

/* How a search values positions, from the weakest way to the strongest. */
enum mbl_evaluation {
  MBL_CASUAL, /* hand-made and never tuned, for the levels that must stay easy for people */
  MBL_TUNED,  /* hand-made, and tuned by matches */
  MBL_LEARNED /* by a network where one serves the rules, and elsewhere as MBL_TUNED */
};

/* Room for any evaluator's tables. A bot keeps them until it meets other rules. */
struct mbl_evaluator_tables {
  alignas(lanes) unsigned char bytes[4096];
};

/* How a game feeds its network, in GAME_features.c. The tables are its own. */
struct mbl_learned_evaluator {
  const struct mbl_network *network;
  struct mbl_search_style style;
  int sites;

  /* Whether the network was trained for such rules and positions. */
  bool (*serves)(const marbles_state *state);
  void (*build_tables)(const marbles_board *board, void *tables); /* or NULL */
  int (*site_of)(const marbles_board *board, int player, int cell);
  /* Lists a player's features besides those of its marbles and a tiebreak. */
  size_t (*other_features)(const marbles_state *state, int player, uint8_t *features);
  struct mbl_move_features (*features_of_move)(const void *tables, const marbles_state *state,
                                               marbles_move move);
  /* Returns a position's score for its player to move, after bringing its accumulators up to date
   * from those of its parent. Without a parent, they must be so already. */
  int32_t (*evaluate)(const void *tables, const struct mbl_network *network,
                      struct mbl_position *position, const struct mbl_position *parent,
                      marbles_move move);
  /* Gives the policy's scores in a position that has been evaluated. No move is the pass. */
  void (*score_moves)(const void *tables, const struct mbl_network *network,
                      const struct mbl_position *position, const marbles_move *moves, size_t count,
                      int32_t *scores);
};

struct mbl_evaluator {
  const struct mbl_ruleset *ruleset;
  struct mbl_search_style style;
  struct mbl_search_style crowd_style;         /* with more than two players */
  struct mbl_search_style solitaire_style;     /* in a game that one can play */
  const struct mbl_learned_evaluator *learned; /* or NULL */

  /* Fills in zeroed tables. NULL if there are none. */
  void (*build_tables)(const marbles_board *board, bool is_casual, void *tables);
  /* The hand-made evaluation: gives each player's value. Only their differences matter. */
  void (*evaluate)(const void *tables, const marbles_state *state, int32_t *values);
  /* For move ordering: guesses what each move gains, within 100,000 either way. None is the pass.
   */
  void (*score_moves)(const void *tables, const marbles_state *state, const marbles_move *moves,
                      size_t count, int32_t *scores);
};

/* The one for a board's game and CPU path, or else a generic one that serves any game. */
const struct mbl_evaluator *mbl_evaluator_for(const marbles_board *board);

/* Whether a network serves a position. */
bool mbl_has_network(const marbles_state *state);

/* The moves that a player's side still needs to win in the usual way: one for each ejection, or for
 * each marble that is outside its goal. */
int mbl_moves_to_win(const marbles_state *state, int player);

/* A player's ejections and steps towards its goals, in the units that <marbles/bot.h> promises. */
int32_t mbl_material(const marbles_state *state, int player);

/* The feature for a tiebreak that is some plies off. */
uint8_t mbl_tiebreak_feature(int plies);

/* Lists all of a player's features, which are at most MBL_MOST_FEATURES. `tiebreak` is one of them,
 * or MBL_NO_FEATURE. */
size_t mbl_list_features(const struct mbl_learned_evaluator *learned, const marbles_state *state,
                         int player, uint8_t tiebreak, uint8_t *features);

/* Computes a position's accumulators without a parent's. */
void mbl_refresh_accumulators(const struct mbl_learned_evaluator *learned,
                              const struct mbl_network *network, uint8_t tiebreak,
                              struct mbl_position *position);

/* How many other players move before this one, if none is skipped. */
MBL_INLINE int turns_to_wait(const marbles_state *state, int player) {
  int turns = player - state->standing.turn;
  return turns < 0 ? turns + state->board->settings.players : turns;
}

MBL_DECLARE_ON_EACH_PATH(struct mbl_evaluator, mbl_abalone_evaluator)
MBL_DECLARE_ON_EACH_PATH(struct mbl_evaluator, mbl_grand_evaluator)
MBL_DECLARE_ON_EACH_PATH(struct mbl_evaluator, mbl_chinese_checkers_evaluator)
MBL_DECLARE_ON_EACH_PATH(struct mbl_learned_evaluator, mbl_learned_abalone)
MBL_DECLARE_ON_EACH_PATH(struct mbl_learned_evaluator, mbl_learned_chinese_checkers)

#endif
