/* Results and events as a record writes them. */
#ifndef MBL_RESULT_H
#define MBL_RESULT_H

#include "game/game.h"

/* A result is its winners, one bit each, or one of these. */
enum { MBL_NOT_A_RESULT = -2, MBL_UNFINISHED = -1, MBL_DRAWN = 0 };

/* With `players` 0 it takes a result for any number of them. */
int mbl_result_parse(const char *text, int players);
void mbl_write_result(struct mbl_writer *writer, int result, int players);
int mbl_result_of(const marbles_game *game);

struct mbl_result_text {
  char text[2 * MBL_MAX_PLAYERS];
};
struct mbl_result_text mbl_result_text(int result, int players);

/* An event stands in a comment, as `{[%resign b]}`, which keeps the record valid APGN. */
void mbl_write_event(struct mbl_writer *writer, struct mbl_event event, int players);

/* Returns NULL if the command is no event, and otherwise where its argument starts. */
const char *mbl_event_named(const char *command, enum marbles_reason *reason);

/* Returns what follows if the command starts with the word, and otherwise NULL. */
const char *mbl_command_argument(const char *command, const char *word);

/* Whether a command is one of ours. Others, such as clock times, are only comments. */
bool mbl_is_known_command(const char *command);

#endif
