/* The inside of a batch. */
#ifndef MBL_BATCH_H
#define MBL_BATCH_H

#include "base/random.h"
#include "game/game.h"
#include "learn/encoder.h"

#include <marbles/batch.h>

/* One of a batch's games. What a step touches comes first. */
struct mbl_episode {
  uint64_t seed;
  marbles_game *history; /* since the opening; or NULL, unless the batch keeps histories */
  uint32_t plies;        /* since the opening */
  marbles_state state;
  marbles_state start;
};

enum { MBL_RANDOM_SEAT = MBL_MAX_PLAYERS };

struct marbles_batch {
  marbles_encoder *encoder;
  bool rewards_progress, keeps_histories, seeds_opponent;
  int seat; /* the agent's against an opponent, or MBL_RANDOM_SEAT */
  uint32_t opening_plies, ply_limit;
  size_t count;
  struct mbl_episode *episode;
};

/* As many as the batch has, each at the board's start; or NULL. */
struct mbl_episode *mbl_new_episodes(const marbles_batch *batch);
void mbl_free_episodes(struct mbl_episode *episodes, size_t count);

void mbl_start_episode(const marbles_batch *batch, struct mbl_episode *episode);

/* A random seat, like an opponent's seed, follows from the episode's stream, which stands still
 * between starts. So a packed batch need not hold them. */
static inline int seat_in(const marbles_batch *batch, const struct mbl_episode *episode) {
  if (batch->seat != MBL_RANDOM_SEAT) return batch->seat;
  struct rng rng = {mix_bits(~episode->seed)};
  return (int)random_number_below(&rng, (uint32_t)episode->state.board->settings.players);
}

#endif
