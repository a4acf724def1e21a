/* Nodes as callers know them. */
#ifndef MBL_NODES_H
#define MBL_NODES_H

#include "game/current_line.h"

/* Finds the index of a node that a caller gives, or says why there is none. */
marbles_status mbl_find_node(const marbles_game *game, marbles_node node, uint32_t *index,
                             marbles_error *error);

#endif
