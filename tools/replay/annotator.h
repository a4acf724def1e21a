/* Adds the bot's view to a game: scores, marks on mistakes, and better lines. */
#ifndef REPLAY_ANNOTATOR_H
#define REPLAY_ANNOTATOR_H

#include "progress.h"

#include <marbles/marbles.h>

struct annotator {
  marbles_bot *bot;
  const char *limits; /* For marbles_bot_analyse(); or NULL. */
  struct progress progress;
};

/* Refuses the call if the limits are wrong. */
struct annotator annotator_start(const char *limits);
void annotator_stop(struct annotator *annotator);

/* Annotates the moves before the cursor. It only adds, so a move that has a score is left as it is.
 * Returns the number of those. */
size_t annotate_game(struct annotator *annotator, marbles_game *game, uint64_t number);

#endif
