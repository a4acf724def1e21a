/* What happens between two moves. */
#ifndef MBL_EVENT_H
#define MBL_EVENT_H

#include "model/board.h"

struct mbl_event {
  uint8_t reason;  /* resignation, time, agreement, adjudication or unstated */
  uint8_t players; /* one bit each: the one who leaves, or else the winners that it names */
};

static inline struct mbl_event make_event(enum marbles_reason reason, unsigned players) {
  return (struct mbl_event){(uint8_t)reason, (uint8_t)players};
}

static inline bool is_departure(struct mbl_event event) {
  return event.reason == MARBLES_REASON_RESIGNATION || event.reason == MARBLES_REASON_TIME;
}

/* Every player but one can leave, and any other event ends the game. */
enum { MBL_MAX_EVENTS = MBL_MAX_PLAYERS };

#endif
