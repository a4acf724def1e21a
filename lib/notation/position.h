/* Position text: ROWS TURN, then SCORES in a game that keeps them, and then key=value fields. */
#ifndef MBL_POSITION_H
#define MBL_POSITION_H

#include "model/board.h"

/* Reads our own form, or another program's where the board has one. In APGN a position without
 * scores may lack marbles that its layout never had, which `scores_default_to_0` allows. */
marbles_status mbl_parse_position(marbles_state *state, const char *text, bool scores_default_to_0,
                                  marbles_error *error);

void mbl_write_position(struct mbl_writer *writer, const marbles_state *state);

#endif
