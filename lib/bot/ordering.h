/* Hands out a position's moves, the likeliest to be best first: the table's move, and then the rest
 * by the evaluator's guess, killers and history. */
#ifndef MBL_ORDERING_H
#define MBL_ORDERING_H

#include "base/random.h"
#include "bot/search.h"

/* A move has a history in each of these contexts: for its player, as the answer to the last move
 * (a countermove), and as the sequel to the move before that (a follow-up). */
enum { BY_PLAYER, BY_LAST_MOVE, BY_MOVE_BEFORE, HISTORY_CONTEXTS };

/* A history stays within this either way. */
enum { HISTORY_RANGE = 1 << 14 };

/* A move's key is its score and its index in one number, since compilers vectorise a maximum. */
enum { KEY_INDICES = 2048, TAKEN_KEY = INT32_MIN };
_Static_assert((int)MBL_MAX_MOVES <= KEY_INDICES, "every index fits in a key");

struct move_picker {
  marbles_move *moves;
  int32_t *keys;
  int count; /* or -1 until the moves are listed */
  marbles_move table_move;
  uint32_t context[HISTORY_CONTEXTS];
};

/* Moves and contexts may share a slot, which only blurs the ordering a little. */
MBL_INLINE size_t history_slot(uint32_t context, marbles_move move) {
  return (context + (move ^ move >> 13)) % MBL_HISTORY_SLOTS;
}

MBL_INLINE uint32_t history_context(unsigned kind, uint32_t detail) {
  return (uint32_t)(((uint64_t)detail * HISTORY_CONTEXTS + kind + 1) * MBL_GOLDEN_RATIO >> 40);
}

MBL_INLINE struct move_picker picker_for(struct mbl_search *search, const struct mbl_frame *frame,
                                         marbles_move table_move) {
  const marbles_state *state = state_in(frame);
  /* Two positions may share a hash, so the table's move may be any number. */
  if (table_move && state->board->kernel.check(state, table_move) != MARBLES_OK) table_move = 0;
  return (struct move_picker){search->moves + frame->first_move,
                              search->ordering_keys + frame->first_move,
                              -1,
                              table_move,
                              {history_context(BY_PLAYER, state->standing.turn),
                               history_context(BY_LAST_MOVE, frame->last_move),
                               history_context(BY_MOVE_BEFORE, frame[-1].last_move)}};
}

/* Gives the evaluator's guess for each of a list of moves, which may be the lone pass. */
MBL_INLINE void guess_gains(const struct mbl_search *search, const marbles_state *state,
                            const marbles_move *moves, size_t count, int32_t *gains) {
  gains[0] = 0;
  if (count > 1) search->evaluator->score_moves(&search->tables, state, moves, count, gains);
}

MBL_INLINE void list_in_order(struct mbl_search *search, struct mbl_frame *frame,
                              struct move_picker *picker) {
  const marbles_state *state = state_in(frame);
  size_t count = state->board->kernel.list(state, picker->moves);
  picker->count = (int)count;
  frame[1].first_move = frame->first_move + count;
  if (search->network && count > 1)
    search->evaluator->learned->score_moves(&search->network_tables, search->network,
                                            &frame->position, picker->moves, count, picker->keys);
  else
    guess_gains(search, state, picker->moves, count, picker->keys);
  int32_t weight = search->style.history_weight, killer_bonus = search->style.killer_bonus;
  marbles_move killer = frame->killer[0], older_killer = frame->killer[1];
  struct move_picker known = *picker;
  for (int i = 0; i < known.count; i++) {
    marbles_move move = known.moves[i];
    int32_t history = 0;
    MBL_UNROLL
    for (int kind = 0; kind < HISTORY_CONTEXTS; kind++)
      history += search->history[history_slot(known.context[kind], move)];
    int32_t score = known.keys[i] + history * weight / HISTORY_RANGE +
                    (move == killer || move == older_killer ? killer_bonus : 0);
    known.keys[i] = move == known.table_move ? TAKEN_KEY : score * KEY_INDICES - i;
  }
}

/* The move of a rank, from 0 up, or 0 once there are no more. The moves are listed only if the
 * table's has not ended the node, and those after a cutoff are never sorted. */
MBL_INLINE marbles_move pick_move(struct mbl_search *search, struct mbl_frame *frame,
                                  struct move_picker *picker, int rank) {
  if (!rank && picker->table_move) {
    frame[1].first_move = frame->first_move;
    return picker->table_move;
  }
  if (picker->count < 0) list_in_order(search, frame, picker);
  if (rank >= picker->count) return 0;
  int32_t greatest = TAKEN_KEY;
  for (int i = 0; i < picker->count; i++)
    if (picker->keys[i] > greatest) greatest = picker->keys[i];
  size_t best = -(uint32_t)greatest % KEY_INDICES;
  picker->keys[best] = TAKEN_KEY;
  return picker->moves[best];
}

/* The nearer a history is to the end of its range, the less it moves on towards it. */
MBL_INLINE void add_to_history(struct mbl_search *search, const struct move_picker *picker,
                               marbles_move move, int32_t bonus) {
  int32_t size = bonus < 0 ? -bonus : bonus;
  MBL_UNROLL
  for (int kind = 0; kind < HISTORY_CONTEXTS; kind++) {
    int16_t *history = &search->history[history_slot(picker->context[kind], move)];
    *history = (int16_t)(*history + bonus - *history * size / HISTORY_RANGE);
  }
}

/* Remembers the move that caused a cutoff, and those that were tried before it in vain. */
MBL_INLINE void note_cutoff(struct mbl_search *search, struct mbl_frame *frame,
                            const struct move_picker *picker, marbles_move move, int depth) {
  enum { BONUS_PER_PLY = 512, DEEPEST_BONUS = 8 };
  int32_t bonus = BONUS_PER_PLY * (depth < DEEPEST_BONUS ? depth : DEEPEST_BONUS);
  add_to_history(search, picker, move, bonus);
  for (int i = 0; i < picker->count; i++)
    if (picker->keys[i] == TAKEN_KEY && picker->moves[i] != move)
      add_to_history(search, picker, picker->moves[i], -bonus);
  if (frame->killer[0] == move) return;
  frame->killer[1] = frame->killer[0];
  frame->killer[0] = move;
}

#endif
