/* What calls promise about the errors, text and arrays that they write. */
#ifndef FUZZ_OUTPUTS_H
#define FUZZ_OUTPUTS_H

#include "fuzz/fuzz.h"

/* Rubbish, which any call that takes an error must overwrite. */
marbles_error stale_error(void);

/* Checks that a call's error agrees with its status, and returns whether it succeeded. */
bool succeeded(marbles_status status, const marbles_error *error);

/* The same, and that a fault points into the text that was read. */
bool parsed(marbles_status status, const marbles_error *error, const char *text);

/* Each declares `name` by making the call with no buffer, one of the exact size and one of half
 * that, and checks that the answers agree. A list has a `name_count` too. The caller frees both. */
#define TEXT_OF(name, call, ...)                                                                   \
  struct buffers name##_buffers = buffers_for(call(__VA_ARGS__, NULL, 0) + 1, 1);                  \
  char *const name = checked_text(FILL(name##_buffers, call, __VA_ARGS__))
#define LIST_OF(type, name, call, ...)                                                             \
  const size_t name##_count = call(__VA_ARGS__, NULL, 0);                                          \
  struct buffers name##_buffers = buffers_for(name##_count, sizeof(type));                         \
  type const *const name = checked_list(FILL(name##_buffers, call, __VA_ARGS__))
#define FREE_LIST(name) free(name##_buffers.whole)

/* The rest serves those macros. */

#define FILL(buffers, call, ...)                                                                   \
  buffers, call(__VA_ARGS__, (buffers).whole, (buffers).count),                                    \
      call(__VA_ARGS__, (buffers).half, (buffers).count / 2)

struct buffers {
  size_t count, item_size;
  void *whole, *half;
};

struct buffers buffers_for(size_t count, size_t item_size);
char *checked_text(struct buffers buffers, size_t whole_length, size_t half_length);
void *checked_list(struct buffers buffers, size_t whole_count, size_t half_count);

#endif
