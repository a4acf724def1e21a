/* How a bot of low strength goes wrong: like a person, it judges well enough among the moves that
 * it thinks of, and thinks of few. */
#ifndef MBL_ATTENTION_H
#define MBL_ATTENTION_H

#include "bot/search.h"

/* Lists at least one of the root's moves, leaving out each with a chance of so many thousandths. */
size_t mbl_list_noticed_moves(struct mbl_search *search, uint32_t overlooked, uint64_t seed,
                              marbles_move *moves);

#endif
