#include "bot/proof.h"

#include "game/game.h"

/* Three moves of either side in a game for two. */
enum { LONGEST_USUAL_PROOF = 6 };

/* The *attackers* try to seal the fate, and the other players to escape it. */
struct proof {
  struct mbl_search *search;
  enum mbl_fate fate;
  unsigned attackers;
  bool counts_moves; /* whether it takes mbl_moves_to_win() as the least that a win needs */
};

/* An exact search counts only where no other way to win exists. */
static bool may_count_moves(const struct mbl_search *search, int plies) {
  const marbles_board *board = state_in(search->frame)->board;
  if (board->breaks_ties && search->last_ply <= plies) return false;
  return !search->limits.is_exact || (board->winning_score && !board->loses_when_stuck);
}

static int moves_within(const marbles_state *state, unsigned players, int plies) {
  unsigned turn = state->standing.turn;
  int count = 0;
  for (int made = state->moves_made; plies > 0; plies--) {
    count += has_bit(players, turn);
    if (++made < state->board->moves_per_turn) continue;
    turn = state->board->next_player[state->standing.skipped][turn];
    made = 0;
  }
  return count;
}

/* The most moves that a side among `players` has beyond those that its win needs, or -1 if none
 * has enough. One side's moves can't stand in for another's. */
static int spare_moves(const struct proof *proof, const marbles_state *state, unsigned players,
                       int plies) {
  if (!proof->counts_moves) return plies;
  int most = -1;
  for (uint64_t rest = players & ~(unsigned)state->standing.skipped; rest;) {
    int player = (int)take_lowest_bit(&rest);
    int moves = moves_within(state, state->board->team[player], plies);
    int spare = moves - mbl_moves_to_win(state, player);
    if (spare > most) most = spare;
  }
  return most;
}

/* Unlike the main search, this may come back to a position as often as the rules allow. */
static bool line_repeats_to_a_draw(const struct mbl_search *search, struct mbl_frame *frame) {
  if (!search->history_for_repetition) return false;
  frame->hash = marbles_state_hash(state_in(frame));
  int times = 0;
  for (int back = 1; back < frame->ply; back++) times += frame[-back].hash == frame->hash;
  return times && mbl_would_repeat(search->history_for_repetition, state_in(frame), times);
}

/* The move that last settled a position at this ply comes first. */
static size_t list_moves(struct mbl_search *search, struct mbl_frame *frame, bool must_eject) {
  const marbles_state *state = state_in(frame);
  marbles_move *moves = search->moves + frame->first_move;
  size_t count = must_eject ? state->board->kernel.list_kinds(state, MARBLES_KIND_EJECTION, moves)
                            : state->board->kernel.list(state, moves);
  frame[1].first_move = frame->first_move + count;
  for (size_t i = 1; i < count; i++) {
    if (moves[i] != frame->proof_killer) continue;
    moves[i] = moves[0];
    moves[0] = frame->proof_killer;
    break;
  }
  return count;
}

static bool is_forced(const struct proof *proof, struct mbl_frame *frame, int plies) {
  struct mbl_search *search = proof->search;
  const marbles_state *state = state_in(frame);
  if (!search->proof_nodes_left || must_stop(search)) return false;
  search->proof_nodes_left--;
  int32_t result = result_in(search, frame);
  if (result != MBL_NO_RESULT) return proof->fate * result >= MARBLES_DECISIVE_SCORE;
  if (plies <= 0 || frame->first_move > MBL_MOVE_STACK_SIZE - MBL_MAX_MOVES) return false;
  int spare = spare_moves(proof, state, proof->attackers, plies);
  if (spare < 0 || line_repeats_to_a_draw(search, frame)) return false;
  bool attacks = has_bit(proof->attackers, state->standing.turn);
  unsigned other_attackers = proof->attackers & ~(unsigned)state->board->team[state->standing.turn];
  bool must_eject = attacks && !spare && state->board->winning_score &&
                    spare_moves(proof, state, other_attackers, plies) < 0;
  size_t count = list_moves(search, frame, must_eject);
  for (size_t i = 0; i < count; i++) {
    marbles_move move = search->moves[frame->first_move + i];
    if (is_forced(proof, enter_child(frame, move), plies - 1) != attacks) continue;
    frame->proof_killer = move;
    return attacks;
  }
  return !attacks;
}

/* Where the end is just so many plies off, a move that keeps it so; or 0 if the budget runs out. */
static marbles_move best_move_in(const struct proof *proof, struct mbl_frame *frame, int plies) {
  struct mbl_search *search = proof->search;
  bool attacks = has_bit(proof->attackers, state_in(frame)->standing.turn);
  size_t count = list_moves(search, frame, false);
  for (size_t i = 0; i < count; i++) {
    marbles_move move = search->moves[frame->first_move + i];
    struct mbl_frame *child = enter_child(frame, move);
    if (attacks ? is_forced(proof, child, plies - 1)
                : plies == 1 || !is_forced(proof, child, plies - 2))
      return search->proof_nodes_left && !search->stopped ? move : 0;
  }
  return 0;
}

bool mbl_prove(struct mbl_search *search, marbles_move move, enum mbl_fate fate, int plies,
               struct mbl_line *line) {
  if (!search->limits.is_exact && plies > LONGEST_USUAL_PROOF) return false;
  const marbles_state *root = state_in(search->frame);
  struct proof proof = {search, fate,
                        fate == MBL_WINS ? search->side : all_players(root->board) & ~search->side,
                        may_count_moves(search, plies)};
  bool last_ply_helps = !proof.counts_moves || moves_within(root, proof.attackers, plies) >
                                                   moves_within(root, proof.attackers, plies - 1);
  if (!proof.attackers || !last_ply_helps || spare_moves(&proof, root, proof.attackers, plies) < 0)
    return false;
  struct mbl_frame *frame = enter_child(search->frame, move);
  frame->first_move = 0;
  if (!is_forced(&proof, frame, plies - 1)) return false;
  line->length = 1;
  /* Counting moves overlooks some quicker ends, such as a goal that another player fills. */
  for (; --plies && line->length < MARBLES_LINE_LIMIT; frame++) {
    if (result_in(search, frame) != MBL_NO_RESULT) break;
    marbles_move next = best_move_in(&proof, frame, plies);
    if (!next) break;
    line->move[line->length++] = next;
    line_repeats_to_a_draw(search, enter_child(frame, next));
  }
  return true;
}
