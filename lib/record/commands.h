/* Commands: what a record says inside a comment, as in `{[%resign b]}`, which other programs skip.
 * The functions that read one take the text after its `[%`. */
#ifndef MBL_COMMANDS_H
#define MBL_COMMANDS_H

#include "game/event.h"

/* Ends each part but the last of a comment that is too long for one pair of braces. */
#define MBL_CONTINUED "[%continued]"

void mbl_write_event(struct mbl_writer *writer, struct mbl_event event, int players);
void mbl_write_clock(struct mbl_writer *writer, int64_t milliseconds);

/* Returns what follows if the command starts with the word, and otherwise NULL. */
const char *mbl_command_argument(const char *command, const char *word);

/* Returns NULL if the command is no event, and otherwise where its argument starts. */
const char *mbl_event_named(const char *command, enum marbles_reason *reason);

/* Whether it is an event or a redo: a step in the game's history. */
bool mbl_is_step_command(const char *command);

/* Whether it is a well-formed clock, up to its `]`. */
bool mbl_parse_clock(const char *command, int64_t *milliseconds);

/* Whether it starts like any of ours. */
bool mbl_could_be_command(const char *command);

#endif
