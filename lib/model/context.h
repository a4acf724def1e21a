/* Contexts, and the lifetime of boards. */
#ifndef MBL_CONTEXT_H
#define MBL_CONTEXT_H

#include "model/board.h"

/* Each of these takes NULL too, which stands for libc's memory and no sharing. */

struct mbl_allocator mbl_context_allocator(const marbles_context *context);

/* Takes a reference, which marbles_context_free drops. */
marbles_context *mbl_context_retain(marbles_context *context);

/* Stores a new reference to the context's board for some rules, which is made if there is none. */
marbles_status mbl_context_board(marbles_context *context, const struct mbl_settings *settings,
                                 marbles_board **board, marbles_error *error);

#endif
