/* The inside of a batch. */
#ifndef MBL_BATCH_H
#define MBL_BATCH_H

#include "game/game.h"
#include "learn/encoder.h"

#include <marbles/batch.h>

/* One of a batch's games. What a step touches comes first. */
struct mbl_episode {
  uint64_t seed;
  marbles_game *history; /* since the opening, and only under the repetition rule */
  uint32_t plies;        /* since the opening */
  marbles_state state;
  marbles_state start;
};

struct marbles_batch {
  marbles_encoder *encoder;
  bool rewards_progress;
  uint32_t opening_plies, ply_limit;
  size_t count;
  struct mbl_episode *episode;
};

/* As many as the batch has, each at the board's start; or NULL. */
struct mbl_episode *mbl_new_episodes(const marbles_batch *batch);
void mbl_free_episodes(struct mbl_episode *episodes, size_t count);

#endif
