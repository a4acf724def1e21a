/* The FEN of the PlayStrategy server: ROWS SCORE SCORE TURN COUNTER COUNTER, for two players. Where
 * a turn is two moves, the number that are left follows, and is otherwise 1. */
#ifndef MBL_PLAYSTRATEGY_H
#define MBL_PLAYSTRATEGY_H

#include "notation/fields.h"

bool mbl_is_playstrategy_fen(const char *text);
marbles_status mbl_scan_playstrategy_fen(struct mbl_position_scan *scan);

#endif
