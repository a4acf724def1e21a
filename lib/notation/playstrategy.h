/* The PlayStrategy server's names for its games, and its FEN. */
#ifndef MBL_PLAYSTRATEGY_H
#define MBL_PLAYSTRATEGY_H

#include "notation/fields.h"

/* The rules string that a Variant tag of its own stands for, or NULL. */
const char *mbl_playstrategy_rules(const char *variant);

/* Likewise, for a position on a board that APGN does not have. */
const char *mbl_playstrategy_rules_for_rows(const char *position);

/* Until April 2026 the server called our i5 `e9`. */
void mbl_swap_letters_and_numbers(struct mbl_writer *writer, const char *move);

/* A FEN is ROWS SCORE SCORE TURN COUNTER COUNTER, for two players. Where a turn is two moves, the
 * number that are left follows, and is otherwise 1. */
bool mbl_is_playstrategy_fen(const char *text);
marbles_status mbl_scan_playstrategy_fen(struct mbl_position_scan *scan);

#endif
