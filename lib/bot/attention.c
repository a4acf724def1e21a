#include "bot/attention.h"

#include "base/random.h"

/* The last marbles need just the right steps, or they would wander about in front of the goal. */
enum { MARBLES_WITH_FULL_ATTENTION = 2 };

/* It always notices a win. It also notices one move that gains, by an ejection or towards a goal,
 * so that its games come to an end. */
size_t mbl_list_noticed_moves(struct mbl_search *search, uint32_t overlooked, uint64_t seed,
                              marbles_move *moves) {
  const marbles_state *state = state_in(search->frame);
  int mover = state->standing.turn;
  size_t count = state->board->kernel.list(state, moves), kept = 0;
  if (state->board->has_goals && mbl_moves_to_win(state, mover) <= MARBLES_WITH_FULL_ATTENTION)
    return count;
  int32_t material = mbl_material(state, mover);
  bool has_gain = false;
  for (size_t i = 0; i < count; i++) {
    struct rng rng = next_rng(&seed);
    size_t pick = i + random_number_below(&rng, (uint32_t)(count - i));
    marbles_move move = moves[pick];
    moves[pick] = moves[i];
    const struct mbl_frame *child = enter_child(search->frame, move);
    bool is_first_gain = !has_gain && mbl_material(state_in(child), mover) > material;
    has_gain |= is_first_gain;
    if (is_first_gain || result_in(search, child) >= MARBLES_DECISIVE_SCORE ||
        random_number_below(&rng, 1000) >= overlooked || (!kept && i == count - 1))
      moves[kept++] = move;
  }
  return kept;
}
