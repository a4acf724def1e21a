#ifndef MBL_STATUS_TEXT_H
#define MBL_STATUS_TEXT_H

#include "base/error.h"

/* Fails with the reason against a move, in words that name the cell that it is about. Without
 * a cell, or such words, it gives the status's own sentence. */
marbles_status mbl_fail_at_cell(marbles_error *error, marbles_status status, uint32_t column,
                                const char *cell_name);

#endif
