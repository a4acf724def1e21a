/* Judges one move by walking the spots that it touches. */
#ifndef MBL_ABALONE_LEGALITY_H
#define MBL_ABALONE_LEGALITY_H

#include "rules/abalone/abalone.h"

/* The board's spots alone: lane 0 of each of the sides. */
struct view {
  uint64_t mine, movable, opposing, occupied;
};

MBL_INLINE uint64_t occupied_spots(const marbles_state *state) {
  const lanes *word = state->word;
  uint64_t spots = word[0][0] | word[1][0];
  if (MBL_RARELY(state->board->colours > 2))
    spots |= word[2][0] | word[3][0] | word[4][0] | word[5][0];
  return spots;
}

MBL_INLINE struct view view_of(const marbles_state *state) {
  const struct abalone_board *board = board_of(state);
  uint64_t mine = state->word[state->standing.turn][0], occupied = occupied_spots(state);
  uint64_t allied = mine | state->word[board->partner[state->standing.turn]][0];
  return (struct view){mine, board->joined ? allied : mine, occupied ^ allied, occupied};
}

/* What stands along an in-line move's ray. */
struct line_up {
  unsigned column; /* marbles that move by choice; one too many is as far as this counts */
  unsigned run;    /* opposing marbles directly ahead of them; three is as far as this counts */
};

/* How many of three spots in a row are in the set, up to the first that is not. */
MBL_INLINE unsigned run_of(uint64_t set, const uint8_t *spots) {
  unsigned first = has_bit(set, spots[0]), second = first & has_bit(set, spots[1]);
  return first + second + (second & has_bit(set, spots[2]));
}

MBL_INLINE struct line_up line_up(struct view view, const uint8_t *ray) {
  unsigned column = 1 + run_of(view.movable, ray + 1);
  return (struct line_up){column, run_of(view.opposing, ray + column)};
}

MBL_INLINE struct mbl_verdict refuse_at(const struct abalone_board *board, marbles_status status,
                                        unsigned spot) {
  return refuse_move(status, board->cell_of[spot]);
}

MBL_INLINE struct mbl_verdict refuse_to_lift(const struct abalone_board *board, struct view view,
                                             unsigned spot) {
  return refuse_at(
      board, has_bit(view.occupied, spot) ? MARBLES_NOT_YOUR_MARBLE : MARBLES_NO_MARBLE, spot);
}

MBL_INLINE struct mbl_verdict judge_in_line(const struct abalone_board *board, struct view view,
                                            marbles_move move) {
  struct move_parts parts = unpack_move(move);
  const uint8_t *ray = board->ray[parts.turns][parts.spot];
  if (!has_bit(view.mine, parts.spot)) return refuse_to_lift(board, view, parts.spot);
  struct line_up line = line_up(view, ray);
  unsigned ahead = ray[line.column], beyond = ray[line.column + line.run];
  if (line.column > LONGEST_COLUMN) return refuse_at(board, MARBLES_TOO_MANY_MARBLES, parts.spot);
  if (ahead == NO_SPOT) return refuse_at(board, MARBLES_OFF_BOARD, ray[line.column - 1]);
  if (line.run >= line.column) return refuse_at(board, MARBLES_PUSH_OUTNUMBERED, ahead);
  if (has_bit(view.occupied, beyond)) return refuse_at(board, MARBLES_PUSH_BLOCKED, beyond);
  return accept_move(move);
}

MBL_INLINE struct mbl_verdict judge_side_step(const struct abalone_board *board, struct view view,
                                              marbles_move move) {
  struct move_parts parts = unpack_move(move);
  const uint8_t *column = board->ray[parts.axis][parts.spot];
  if (column[parts.width - 1] == NO_SPOT) return refuse_at(board, MARBLES_NOT_A_MOVE, parts.spot);
  bool has_mine = false;
  for (unsigned i = 0; i < parts.width; i++) {
    if (!has_bit(view.movable, column[i])) return refuse_to_lift(board, view, column[i]);
    has_mine |= has_bit(view.mine, column[i]);
  }
  if (!has_mine) return refuse_at(board, MARBLES_NOT_YOUR_MARBLE, parts.spot);
  for (unsigned i = 0; i < parts.width; i++) {
    unsigned target = board->ray[parts.axis + parts.turns][column[i]][1];
    if (target == NO_SPOT) return refuse_at(board, MARBLES_OFF_BOARD, column[i]);
    if (has_bit(view.occupied, target)) return refuse_at(board, MARBLES_SIDE_STEP_BLOCKED, target);
  }
  return accept_move(move);
}

/* Takes any number but the pass. */
MBL_INLINE struct mbl_verdict judge_move(const marbles_state *state, marbles_move move) {
  const struct abalone_board *board = board_of(state);
  struct move_parts parts = unpack_move(move);
  if (parts.spot < SPOTS && parts.turns < DIRECTIONS) {
    if (parts.width == 1 && parts.axis == 0) return judge_in_line(board, view_of(state), move);
    if ((parts.width == 2 || parts.width == 3) && parts.axis < AXES && parts.turns != EAST &&
        parts.turns != WEST)
      return judge_side_step(board, view_of(state), move);
  }
  return refuse_move(MARBLES_NOT_A_MOVE, MARBLES_NONE);
}

#endif
