/* Arrays cross in a dict, by the names of the library's buffers. Any may be missing or None.
 *
 * Another thread may change an input while the library runs. That is safe, since the library reads
 * each item once, and accepts any value. */
#ifndef BUFFERS_H
#define BUFFERS_H

#include "native.h"

/* The number of rows, and the items in a row of each kind. */
struct row_sizes {
  size_t rows, players, actions, max_moves, observation, state;
};

/* `state` is any of the encoder's board. For one of another, `observation` is 0. */
struct row_sizes row_sizes_for(const marbles_encoder *encoder, const marbles_state *state,
                               size_t rows);

enum { MOST_ARRAYS = 17 };

struct buffers {
  const uint8_t *states;
  int32_t *actions, *symmetries;
  const bool *selected;
  marbles_batch_buffers plain;
  marbles_compact_buffers compact;

  int count;
  Py_buffer view[MOST_ARRAYS];
};

/* Raises, and holds nothing, unless every array has its type and size. */
bool hold_buffers(struct buffers *held, PyObject *arrays, struct row_sizes sizes);
void release_buffers(struct buffers *held);

#endif
