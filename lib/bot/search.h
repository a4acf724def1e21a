/* Alpha-beta for the side to move against all the others.
 *
 * With two sides that is minimax. With more it is the paranoid search, whose result the side can
 * secure whatever the others agree among themselves.
 *
 *     preparation.c  sets a search up for a board and a root, and keeps its time
 *     terminal.c     what a finished game is worth
 *     ordering.h     which move to try next
 *     search.c       the tree below a root move
 *     proof.c        short wins and losses, which that tree may overlook
 *     root.c         iterative deepening over the root's moves
 */
#ifndef MBL_SEARCH_H
#define MBL_SEARCH_H

#include "bot/evaluator.h"
#include "bot/table.h"

#include <marbles/bot.h>

enum { MBL_MAX_DEPTH = 48, MBL_MAX_PLY = 60 };
enum { MBL_MOVE_STACK_SIZE = 1 << 14, MBL_HISTORY_SLOTS = 1 << 15, MBL_KILLERS = 2 };

/* The score of a win now. A later one scores 1 less for each ply. */
enum { MBL_WIN = MARBLES_DECISIVE_SCORE + 100, MBL_INFINITY = 2 * MBL_WIN };
enum { MBL_DRAW = 0, MBL_NO_RESULT = INT32_MIN };

MBL_INLINE bool is_decisive(int32_t score) {
  return score >= MARBLES_DECISIVE_SCORE || score <= -MARBLES_DECISIVE_SCORE;
}

/* The start of a principal variation: the moves that the search expects. */
struct mbl_line {
  uint32_t length;
  marbles_move move[MARBLES_LINE_LIMIT];
};

/* One ply of the search's stack. */
struct mbl_frame {
  struct mbl_position position;
  uint64_t hash;
  int ply;
  marbles_move last_move; /* that led here, or 0 at the root */
  int32_t evaluation;     /* for the side to move */
  size_t first_move;      /* where its list starts on the stack of moves */
  marbles_move killer[MBL_KILLERS];
  marbles_move proof_killer;
  struct mbl_line line;
};

/* When a search ends. */
struct mbl_limits {
  int depth;
  uint32_t nodes;
  int64_t microseconds; /* or 0 */
  bool is_exact;        /* whether each depth finds every win and loss within it */
};

struct mbl_search {
  struct mbl_frame frame[MBL_MAX_PLY + 1];
  marbles_move moves[MBL_MOVE_STACK_SIZE];
  int32_t ordering_keys[MBL_MOVE_STACK_SIZE];
  int16_t history[MBL_HISTORY_SLOTS];
  struct mbl_table table;

  /* What follows from the rules */
  struct mbl_evaluator_tables tables, network_tables;
  struct mbl_settings tables_are_for;
  const marbles_board *frames_are_for; /* whose states fill all frames; or NULL */
  const struct mbl_evaluator *evaluator;
  const struct mbl_network *network; /* or NULL for the hand-made evaluation */
  struct mbl_search_style style;
  enum mbl_evaluation evaluation;
  int players;
  int32_t value_at_start; /* in solitaire, where a score is the gain since then */

  /* What follows from the root */
  const marbles_game *history_for_repetition; /* or NULL, where repetition does not draw */
  uint64_t salt;                              /* for the table's keys */
  unsigned side;            /* the players of the side to move there, one bit each */
  int best_place;           /* the best that is still to be had */
  int last_ply;             /* at which the move limit ends the game; or INT_MAX */
  uint8_t tiebreak_feature; /* the root's, for all positions alike; or MBL_NO_FEATURE */

  struct mbl_limits limits;
  int64_t deadline; /* in microseconds */
  marbles_stop_function should_stop;
  void *stop_user;
  int64_t next_question; /* when should_stop is due, in microseconds */
  uint32_t nodes, proof_nodes_left;
  atomic_bool cancelled;
  bool stopped;
};

MBL_INLINE const marbles_state *state_in(const struct mbl_frame *frame) {
  return &frame->position.state;
}

MBL_INLINE bool is_ours(const struct mbl_search *search, const struct mbl_frame *frame) {
  return has_bit(search->side, state_in(frame)->standing.turn);
}

/* Makes a move into the next frame, and returns that. */
MBL_INLINE struct mbl_frame *enter_child(struct mbl_frame *frame, marbles_move move) {
  state_in(frame)->board->kernel.child(&frame[1].position.state, state_in(frame), move);
  frame[1].last_move = move;
  return frame + 1;
}

enum { MBL_NODES_BETWEEN_POLLS = 256 };

/* Whether time is up, or the caller wants the search to end. */
bool mbl_search_poll(struct mbl_search *search);

/* Counts a node, unless the budget is spent. */
MBL_INLINE bool must_stop(struct mbl_search *search) {
  if (search->nodes >= search->limits.nodes) search->stopped = true;
  if (MBL_UNLIKELY(search->nodes % MBL_NODES_BETWEEN_POLLS == 0) && !search->stopped)
    search->stopped = mbl_search_poll(search);
  search->nodes += !search->stopped;
  return search->stopped;
}

/* preparation.c */

/* Chooses the evaluation and the style for a root. The trainer may then change the network. */
void mbl_search_choose_evaluation(struct mbl_search *search, const marbles_state *root,
                                  enum mbl_evaluation evaluation);

/* Starts the clock, and puts the root in frame 0. `game` has it at its cursor, or is NULL. */
void mbl_search_start(struct mbl_search *search, const marbles_state *root,
                      const marbles_game *game, struct mbl_limits limits);

/* The hand-made evaluation for the root's side, with the others scaled down to that side's size. */
MBL_INLINE int32_t evaluate_by_hand(const struct mbl_search *search, const marbles_state *state) {
  int32_t values[MBL_MAX_PLAYERS], ours = 0, theirs = 0;
  int members = 0, players = search->players;
  search->evaluator->evaluate(&search->tables, state, values);
  if (players == 1) return values[0] - search->value_at_start;
  if (players == 2) return search->side == 1 ? values[0] - values[1] : values[1] - values[0];
  for (int player = 0; player < players; player++) {
    bool is_member = has_bit(search->side, (unsigned)player);
    *(is_member ? &ours : &theirs) += values[player];
    members += is_member;
  }
  return ours - (members < players - members ? theirs * members / (players - members) : theirs);
}

/* A position's score for its side to move. The frame before it must have been evaluated. */
MBL_INLINE int32_t evaluate_frame(const struct mbl_search *search, struct mbl_frame *frame) {
  if (search->network)
    return search->evaluator->learned->evaluate(&search->network_tables, search->network,
                                                &frame->position, &frame[-1].position,
                                                frame->last_move);
  int32_t score = evaluate_by_hand(search, state_in(frame));
  return is_ours(search, frame) ? score : -score;
}

/* terminal.c */

int32_t mbl_score_of_ending(const struct mbl_search *search, const struct mbl_frame *frame);

/* For the root's side, once its game has ended: about MBL_WIN, about its negative, MBL_DRAW, or a
 * smaller positive score for a later place. Until then, MBL_NO_RESULT. */
MBL_INLINE int32_t result_in(const struct mbl_search *search, const struct mbl_frame *frame) {
  bool may_have_ended = state_in(frame)->standing.winners || frame->ply >= search->last_ply ||
                        search->history_for_repetition;
  return MBL_UNLIKELY(may_have_ended) ? mbl_score_of_ending(search, frame) : MBL_NO_RESULT;
}

/* search.c */

/* The score of a root move to the root's side, with the rest of its line in frame 1. It is only a
 * bound outside the window, and means nothing once the search has stopped. A move of a later `rank`
 * than 0 is expected to fail low, and the later, the less time goes into showing that. */
int32_t mbl_search_move(struct mbl_search *search, marbles_move move, int rank, int depth,
                        int32_t alpha, int32_t beta);

void mbl_extend_line(struct mbl_line *line, marbles_move first, const struct mbl_line *rest);

#endif
