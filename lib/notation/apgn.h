/* The words that APGN, the format of two-player Abalone, uses in its tags. */
#ifndef MBL_APGN_H
#define MBL_APGN_H

#include "model/board.h"

/* Reads a Variant tag, however its letters and spaces are written. False for an unknown one. */
bool mbl_apgn_rules(const char *variant, struct mbl_rules *rules);

/* Returns NULL for a layout that APGN has no name for. */
const char *mbl_apgn_variant(const struct mbl_rules *rules);

bool mbl_apgn_knows_notation(const char *notation);

/* What a Termination tag, which may be NULL, says of a result that the board does not show. */
enum marbles_reason mbl_apgn_termination(const char *termination);

void mbl_apgn_write_position(struct mbl_writer *writer, const marbles_state *state);

#endif
