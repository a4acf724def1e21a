#include "bot/tactics.h"

#include <marbles/search.h>

/* In this file a score of 0 stands for a draw, and also for a game that goes on. */
static int32_t result_or_zero(int32_t result) {
  return result == MBL_NO_RESULT ? 0 : result;
}

static marbles_move *room_for_moves(struct mbl_search *search, const struct mbl_frame *frame) {
  return search->moves + (size_t)frame->ply * MBL_MAX_MOVES;
}

static bool is_one_point_short(const marbles_state *state) {
  return mbl_score_of_side(state, state->standing.turn) == state->board->winning_score - 1;
}

static int32_t loss_in_their_turn(struct mbl_search *search, struct mbl_frame *frame,
                                  uint32_t kinds, marbles_move *refutation);

/* The score if an opponent's move, which has led to this frame, lets it win with its turn's second.
 * To save time, that is tried only for the winning point. */
static int32_t loss_by_second_move(struct mbl_search *search, struct mbl_frame *frame) {
  if (!state_in(frame)->moves_made || !is_one_point_short(state_in(frame))) return 0;
  return loss_in_their_turn(search, frame, search->style.quiescence_kinds, &(marbles_move){0});
}

/* The score if the opponent who is to move in a frame can end the game against us within its turn.
 * Then `refutation` gets the move to begin with. */
static int32_t loss_in_their_turn(struct mbl_search *search, struct mbl_frame *frame,
                                  uint32_t kinds, marbles_move *refutation) {
  marbles_move *moves = room_for_moves(search, frame);
  size_t count = marbles_state_moves_of_kinds(state_in(frame), kinds, moves, MBL_MAX_MOVES);
  int32_t later_loss = 0;
  for (size_t i = 0; i < count; i++) {
    struct mbl_frame *child = enter_child(frame, moves[i]);
    int32_t result = result_in(search, child);
    if (result_or_zero(result) < 0) {
      *refutation = moves[i];
      return result;
    }
    if (result != MBL_NO_RESULT || later_loss) continue;
    later_loss = loss_by_second_move(search, child);
    if (later_loss) *refutation = moves[i];
  }
  return later_loss;
}

/* Whether an opponent's move is legal in a frame, and loses us the game with `score` or less. */
static bool still_refutes(struct mbl_search *search, struct mbl_frame *frame, marbles_move move,
                          int32_t score) {
  if (!move || is_ours(search, frame) || marbles_state_check(state_in(frame), move)) return false;
  struct mbl_frame *child = enter_child(frame, move);
  int32_t result = result_in(search, child);
  return (result == MBL_NO_RESULT ? loss_by_second_move(search, child) : result) <= score;
}

/* The same after one of our moves. If the turn has another, that must lose whichever it is. What
 * refuted one such move refutes most, and trying it first saves a lost position a million nodes. */
static int32_t unavoidable_loss(struct mbl_search *search, struct mbl_frame *frame,
                                marbles_move *refutation) {
  if (!is_ours(search, frame)) return loss_in_their_turn(search, frame, MBL_ALL_KINDS, refutation);
  if (!state_in(frame)->moves_made) return 0;
  marbles_move *moves = room_for_moves(search, frame);
  size_t count = marbles_state_moves(state_in(frame), moves, MBL_MAX_MOVES);
  int32_t best = -MBL_INFINITY;
  for (size_t i = 0; i < count; i++) {
    struct mbl_frame *child = enter_child(frame, moves[i]);
    int32_t result = result_in(search, child);
    if (result == MBL_NO_RESULT && i && still_refutes(search, child, *refutation, best)) continue;
    if (result == MBL_NO_RESULT) result = unavoidable_loss(search, child, refutation);
    if (result >= 0) return 0;
    if (result > best) best = result;
  }
  return best;
}

size_t mbl_list_sound_moves(struct mbl_search *search, marbles_move *moves, int32_t *score) {
  struct mbl_frame *root = search->frame;
  size_t count = marbles_state_moves(state_in(root), moves, MBL_MAX_MOVES), kept = 0;
  int32_t best = -MBL_INFINITY;
  for (size_t i = 0; i < count; i++) {
    struct mbl_frame *child = enter_child(root, moves[i]);
    int32_t result = result_in(search, child);
    if (result == MBL_NO_RESULT) result = unavoidable_loss(search, child, &(marbles_move){0});
    if (result < best) continue;
    if (result > best) kept = 0;
    best = result;
    moves[kept++] = moves[i];
  }
  *score = best ? best : MBL_NO_RESULT;
  return kept;
}
