/* A step of a game is a move or an event. An event has the bit of the pass, which no other move
 * has, and below it a reason and some players. */
#ifndef MBL_STEP_H
#define MBL_STEP_H

#include "model/board.h"

typedef uint32_t mbl_step;

/* Every player but one can leave, and any other event ends the game. */
enum { MBL_MAX_EVENTS = MBL_MAX_PLAYERS };

/* `players` has a bit for the one who leaves, or else for each winner that the event names. */
static inline mbl_step make_event(enum marbles_reason reason, unsigned players) {
  return MBL_PASS | (unsigned)reason << 8 | players;
}

static inline bool is_event(mbl_step step) {
  return step > MBL_PASS;
}

static inline enum marbles_reason event_reason(mbl_step event) {
  return event >> 8 & UINT8_MAX;
}

static inline uint8_t event_players(mbl_step event) {
  return event & UINT8_MAX;
}

static inline bool is_departure(mbl_step event) {
  return event_reason(event) == MARBLES_REASON_RESIGNATION ||
         event_reason(event) == MARBLES_REASON_TIME;
}

#endif
