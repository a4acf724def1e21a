/* What a human can type: a move or a command. */
#ifndef PLAY_COMMANDS_H
#define PLAY_COMMANDS_H

#include "table.h"

/* What a line has done to the game. */
enum effect { UNCHANGED, CHANGED, STOPPED };

/* `line` has 1 to MARBLES_TEXT_LIMIT bytes, and no space at either end. */
enum effect carry_out(struct table *table, char *line);

#endif
