/* Iterative deepening: ranks the moves at the root, one depth after another. */
#ifndef MBL_ROOT_H
#define MBL_ROOT_H

#include "bot/search.h"

struct mbl_candidate {
  marbles_move move;
  int32_t score;                   /* as the search found it; exact only for the best few */
  int32_t bias;                    /* added to that when moves are ranked, unless it is decisive */
  uint16_t line;                   /* an index into the root's lines */
  bool moves_again;                /* whether the root's side is also to move after it */
  uint8_t sought_win, sought_loss; /* the plies within which proof search has looked for one */
};

struct mbl_root {
  size_t count;
  size_t wanted; /* how many of the best get an exact score and a line */
  int depth;     /* the last that was finished */
  int32_t proof; /* a decisive score that all candidates were known to have beforehand; or 0 */
  struct mbl_candidate candidate[MBL_MAX_MOVES]; /* the best first */
  struct mbl_line line[MBL_MAX_MOVES];
};

static inline const struct mbl_line *line_of_rank(const struct mbl_root *root, size_t rank) {
  return &root->line[root->candidate[rank].line];
}

static inline int32_t score_of_rank(const struct mbl_root *root, size_t rank) {
  return root->proof ? root->proof : root->candidate[rank].score;
}

/* Starts without candidates. */
void mbl_root_start(struct mbl_root *root, size_t wanted);

/* Adds the move that has just led to frame 1, with a score that needs no search: the result or
 * evaluation there. */
void mbl_root_add(struct mbl_root *root, struct mbl_search *search, int32_t bias);

/* Searches one ply deeper. Returns false if a limit has been reached, or nothing is left to learn.
 * The best move so far goes first, so even an unfinished depth can only improve on it. */
bool mbl_root_deepen(struct mbl_root *root, struct mbl_search *search);

#endif
