/* Takes a command apart, in place. `rest` points to what is left of it. */
#ifndef WORDS_H
#define WORDS_H

#include <marbles/marbles.h>

/* Returns "" at the end. */
char *take_word(char **rest);

/* Returns all that comes before the word `keyword`, and takes that too. With NULL, or if there is
 * no such word, it is all the rest. */
char *take_until(char **rest, const char *keyword);

/* Whether the text is this word alone. */
bool is_word(const char *text, const char *word);

/* Refuses the command unless nothing is left of it. */
bool expect_end(const char *command, char *rest);

/* Reads a whole number with any sign. One beyond the type's range becomes its nearest end. */
bool parse_integer(const char *word, long long *number);

/* Returns the player, from 0, in a word such as "p2time", given its `ending`; or MARBLES_NONE. */
int32_t player_in(const char *word, const char *ending, const marbles_game *game);

#endif
