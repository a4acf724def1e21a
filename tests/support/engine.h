/* The library and the reference behind one interface of text, so that the same files test both. */
#ifndef SUPPORT_ENGINE_H
#define SUPPORT_ENGINE_H

#include "simd/cpu_paths.h"
#include "view.h"

/* Where to begin: a position, or the start if it is NULL. */
struct setting {
  const char *rules, *position;
};

struct engine {
  /* Plays space-separated moves, which it cuts up, and views the result. Fails on a refusal. */
  bool (*view_after)(const struct engine *engine, struct setting setting, char *moves,
                     struct view *view);
  uint64_t (*perft)(const struct engine *engine, struct setting setting, int depth);
  uint64_t largest_perft; /* Larger counts would take too long. */
  enum mbl_cpu_path path;
};

struct engine library_engine(enum mbl_cpu_path path);

/* It reads canonical move text only. */
struct engine reference_engine(void);

/* marbles_board_new on a chosen path, so that the paths can be compared in one process. */
marbles_status board_on_path(const char *rules, enum mbl_cpu_path path, marbles_board **board,
                             marbles_error *error);

/* A state on a board of its own, or NULL after saying on standard error what was refused. */
marbles_state *library_state(struct setting setting, enum mbl_cpu_path path);

#endif
