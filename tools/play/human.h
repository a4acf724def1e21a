/* Standard input: one move or command a line. */
#ifndef PLAY_HUMAN_H
#define PLAY_HUMAN_H

#include "table.h"

/* Carries out lines until one changes the game. Returns false on `quit` or at the input's end. */
bool human_act(struct table *table);

/* Whether commands are being piped in. An idle pipe, which a script may have passed on without
 * meaning to, does not count: a game without humans would wait on it for ever. */
bool human_has_piped_input(void);

#endif
