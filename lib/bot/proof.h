/* Proof search: whether a win or a loss can be forced within some plies. The main search leaves out
 * moves that look poor, and so can overlook one. This evaluates nothing and leaves out no move that
 * could matter, and a node takes a small part of the time. */
#ifndef MBL_PROOF_H
#define MBL_PROOF_H

#include "bot/search.h"

/* For the root's side, as the sign of a score. */
enum mbl_fate { MBL_LOSES = -1, MBL_WINS = 1 };

/* Whether a root move seals a fate within so many plies, its own included. Each smaller number must
 * have been tried. If it does, `line` receives the best play for both sides. Unless the search is
 * exact, this gives up on long or costly proofs. */
bool mbl_prove(struct mbl_search *search, marbles_move move, enum mbl_fate fate, int plies,
               struct mbl_line *line);

#endif
