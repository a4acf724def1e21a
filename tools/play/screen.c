#include "screen.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static bool wants_colour(void) {
  const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
  return isatty(STDOUT_FILENO) && !(refusal && *refusal) && terminal &&
         strcmp(terminal, "dumb") != 0;
}

struct screen current_screen(void) {
  struct screen screen = {.columns = 80, .rows = 24, .has_colour = wants_colour()};
#ifdef TIOCGWINSZ /* It is not in POSIX 2008. */
  struct winsize size = {0};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col && size.ws_row) {
    screen.columns = size.ws_col;
    screen.rows = size.ws_row;
  }
#endif
  return screen;
}
