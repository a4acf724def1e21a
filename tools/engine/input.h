/* The runner's commands, from standard input. A search looks at them as they come, and puts off
 * those that can wait. */
#ifndef INPUT_H
#define INPUT_H

#include <stdbool.h>
#include <stddef.h>

struct command {
  struct command *next;
  const char *fault; /* why the line could not be read; or NULL */
  bool is_stopped;   /* whether `stop` or `quit` came while it was put off */
  char text[];
};

struct input {
  char *buffer;
  size_t line_start, scanned, length; /* Up to `scanned`, the line has no end. */
  bool is_too_long;                   /* whether the line's start has been dropped */
  bool has_ended;
  struct command *first_put_off, *last_put_off;
};

struct input input_open(void);
void input_close(struct input *input);

/* The caller frees these. Both return NULL at the end of the input. */

/* Waits for the command whose turn it is. */
struct command *input_next(struct input *input);

/* Returns a command that has not been seen before. Unless it `waits`, there may be none yet. */
struct command *input_read(struct input *input, bool waits);

/* Keeps a command for input_next(). */
void input_put_off(struct input *input, struct command *command);

#endif
