/* The text of positions and moves, for records to build on. */
#ifndef MBL_TEXT_H
#define MBL_TEXT_H

#include "base/writer.h"
#include "model/geometry.h"

#include <marbles/status.h>

void mbl_write_rows(struct mbl_writer *writer, const struct mbl_geometry *geometry,
                    const int8_t *colours);
void mbl_write_position(struct mbl_writer *writer, const marbles_state *state);

/* Takes a move that is legal in some state of the board. */
void mbl_write_move(struct mbl_writer *writer, const marbles_board *board, marbles_move move);

/* In APGN a position without scores may lack marbles: its layout never had them. */
marbles_status mbl_parse_position(marbles_state *state, const char *text, bool scores_default_to_0,
                                  marbles_error *error);

#endif
