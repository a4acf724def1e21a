/* Notices a game that is getting nowhere, which bots would otherwise play for days. */
#ifndef PLAY_DEADLOCK_H
#define PLAY_DEADLOCK_H

#include <marbles/marbles.h>

enum { DEADLOCK_MOVES = 500 };

/* It starts as zeros. */
struct deadlock {
  int32_t best_progress;
  int idle_moves;
};

/* Call it before each move of a bot. It is never true under rules that set their own limit. */
bool is_deadlocked(struct deadlock *deadlock, const marbles_state *state);

#endif
