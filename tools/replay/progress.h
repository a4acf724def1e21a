/* A line on standard error that says how far the work has come. Only a terminal gets it. */
#ifndef REPLAY_PROGRESS_H
#define REPLAY_PROGRESS_H

#include <stddef.h>
#include <stdint.h>

struct progress {
  uint64_t game;
  size_t move, moves;
  int64_t due; /* The millisecond from which the line may be drawn again. */
  int width;   /* Of what is on the screen. */
};

/* Draws the line, unless it was drawn or erased a moment ago. */
void progress_draw(struct progress *progress);

/* Must come before any other output. */
void progress_erase(struct progress *progress);

#endif
