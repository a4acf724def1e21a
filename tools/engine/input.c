#include "input.h"

#include "cli.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Room for the moves of the longest game. The system gives a page only once it is used. */
enum { BUFFER_SIZE = 16 << 20, READ_SIZE = 1 << 16 };

struct input input_open(void) {
  return (struct input){.buffer = cli_allocate(BUFFER_SIZE, 1)};
}

void input_close(struct input *input) {
  while (input->first_put_off) free(input_next(input));
  free(input->buffer);
}

/* Returns false if there is nothing to read yet. */
static bool fill_buffer(struct input *input, bool waits) {
  if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, waits ? -1 : 0) == 0)
    return false;
  if (input->length - input->line_start > BUFFER_SIZE - READ_SIZE) {
    input->is_too_long = true;
    input->line_start = input->length;
  }
  input->scanned = input->length -= input->line_start;
  if (input->line_start) memmove(input->buffer, input->buffer + input->line_start, input->length);
  input->line_start = 0;
  ssize_t count = read(STDIN_FILENO, input->buffer + input->length, READ_SIZE);
  if (count > 0) input->length += (size_t)count;
  input->has_ended = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
  return true;
}

static struct command *take_line(struct input *input, size_t end) {
  static const char byte_order_mark[] = "\xef\xbb\xbf";
  const char *line = input->buffer + input->line_start;
  size_t length = end - input->line_start, mark = strlen(byte_order_mark);
  size_t skipped = length >= mark && !memcmp(line, byte_order_mark, mark) ? mark : 0;
  struct command *command = cli_allocate(sizeof *command + length + 1, 1);
  command->fault = input->is_too_long           ? "a line must be shorter than 16 MB"
                   : memchr(line, '\0', length) ? "a line has a zero byte, as in UTF-16"
                                                : NULL;
  if (!command->fault) memcpy(command->text, line + skipped, length - skipped);
  input->is_too_long = false;
  input->scanned = input->line_start = end < input->length ? end + 1 : end;
  return command;
}

struct command *input_read(struct input *input, bool waits) {
  do {
    const char *end = memchr(input->buffer + input->scanned, '\n', input->length - input->scanned);
    if (end) return take_line(input, (size_t)(end - input->buffer));
    if (input->has_ended)
      return input->line_start < input->length || input->is_too_long
                 ? take_line(input, input->length)
                 : NULL;
  } while (fill_buffer(input, waits));
  return NULL;
}

struct command *input_next(struct input *input) {
  struct command *command = input->first_put_off;
  if (!command) return input_read(input, true);
  input->first_put_off = command->next;
  return command;
}

void input_put_off(struct input *input, struct command *command) {
  *(input->first_put_off ? &input->last_put_off->next : &input->first_put_off) = command;
  input->last_put_off = command;
}
