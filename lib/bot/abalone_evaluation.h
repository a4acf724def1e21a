/* What the bot values in Abalone: marbles, the centre, and standing together. Since an opponent's
 * worth counts against its own, it gains as much by driving others outwards and apart. */
#ifndef MBL_ABALONE_EVALUATION_H
#define MBL_ABALONE_EVALUATION_H

#include "rules/abalone/legality.h"
#include "rules/abalone/movegen.h"

enum { EJECTION_WORTH = 550, NEIGHBOUR_WORTH = 5, PUSH_PROMISE = 60 };

/* A marble's, by its distance from the centre. */
static const int32_t ring_worth[RADIUS + 1] = {510, 504, 490, 470, 438};

static void evaluate(const marbles_state *state, int32_t *worth) {
  const struct abalone_board *board = board_of(state);
  for (int player = 0; player < board->base.colours; player++) {
    lanes marbles = state->word[player];
    int32_t sum = EJECTION_WORTH * state->standing.score[player] +
                  NEIGHBOUR_WORTH * (int32_t)lanes_count(pairs_in(board, marbles));
    MBL_UNROLL
    for (int ring = 0; ring <= RADIUS; ring++)
      sum += ring_worth[ring] * (int32_t)count_bits(marbles[0] & board->ring[ring]);
    worth[player] = sum;
  }
}

MBL_INLINE int32_t spot_worth(const struct abalone_board *board, unsigned spot) {
  return spot == NO_SPOT ? -EJECTION_WORTH : ring_worth[board->ring_of[spot]];
}

static void rate_moves(const marbles_state *state, const marbles_move *moves, size_t count,
                       int32_t *promise) {
  const struct abalone_board *board = board_of(state);
  struct view view = view_of(state);
  for (size_t i = 0; i < count; i++) {
    struct move_parts parts = unpack_move(moves[i]);
    promise[i] = 0;
    if (parts.width == 1) {
      const uint8_t *ray = board->ray[parts.turns][parts.spot];
      struct line_up line = line_up(view, ray);
      int32_t ahead = spot_worth(board, ray[line.column]);
      promise[i] = ahead - spot_worth(board, parts.spot) + NEIGHBOUR_WORTH * (int32_t)line.column;
      if (line.run)
        promise[i] += PUSH_PROMISE + ahead - spot_worth(board, ray[line.column + line.run]);
      continue;
    }
    for (unsigned k = 0; k < parts.width; k++) {
      unsigned spot = board->ray[parts.axis][parts.spot][k];
      promise[i] += spot_worth(board, board->ray[parts.axis + parts.turns][spot][1]) -
                    spot_worth(board, spot);
    }
  }
}

#endif
