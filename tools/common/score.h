/* The score of an analysed move, as chess programs write one. */
#ifndef SCORE_H
#define SCORE_H

#include <marbles/marbles.h>

enum { SCORE_TEXT_SIZE = 16 };

/* For a line with a proof: the rounds after its first move within which the game ends. */
int rounds_to_end(const marbles_state *state, const marbles_line *line);

/* Writes thousands of the bot's unit, as in "-0.35", or "#3" for a win that is proven within three
 * more rounds. `state` is the one before the line. The view is the mover's, unless `is_reversed`.
 */
void format_score(const marbles_state *state, const marbles_line *line, bool is_reversed,
                  char text[SCORE_TEXT_SIZE]);

#endif
