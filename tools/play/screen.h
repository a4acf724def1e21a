/* What standard output can show. */
#ifndef PLAY_SCREEN_H
#define PLAY_SCREEN_H

#include <stdbool.h>

struct screen {
  int columns, rows;
  bool has_colour;
};

/* A file or a pipe, or a terminal that does not know its size, counts as 80 by 24. */
struct screen current_screen(void);

#endif
