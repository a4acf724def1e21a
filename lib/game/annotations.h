/* A node's comments, marks and clock. */
#ifndef MBL_ANNOTATIONS_H
#define MBL_ANNOTATIONS_H

#include "game/current_line.h"

enum { MBL_CLOCK_HOURS_LIMIT = 1000000, MBL_MILLISECONDS_AN_HOUR = 3600 * 1000 };

/* Makes a node's notes unless it has them, and the tree too. NULL if memory runs out. */
struct mbl_notes *mbl_notes_of(marbles_game *game, uint32_t index);

#endif
