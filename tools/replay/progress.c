#include "progress.h"

#include "clock.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

/* The pause also lets a program such as tee print a game before the line is back. */
enum { PAUSE_MS = 100 };

static int64_t milliseconds(void) {
  return microseconds_now() / 1000;
}

/* A job in the background would write over the shell's prompt. */
static bool has_terminal(void) {
  pid_t foreground = tcgetpgrp(STDERR_FILENO);
  return isatty(STDERR_FILENO) && (foreground <= 0 || foreground == getpgrp());
}

void progress_draw(struct progress *progress) {
  if (milliseconds() < progress->due) return;
  progress->due = milliseconds() + PAUSE_MS;
  if (!has_terminal()) return;
  progress->width = fprintf(stderr, "\rannotating game %" PRIu64 ", move %zu of %zu",
                            progress->game, progress->move, progress->moves);
}

void progress_erase(struct progress *progress) {
  if (progress->width > 0 && has_terminal()) fprintf(stderr, "\r%*s\r", progress->width, "");
  progress->width = 0;
  progress->due = milliseconds() + PAUSE_MS;
}
