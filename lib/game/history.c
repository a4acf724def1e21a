/* Stores a game's moves, and finds any of its positions again. */
#include "base/random.h"
#include "game/game.h"

enum { FIRST_CAPACITY = 2 * MBL_CHECKPOINT_PLIES };

static bool counts_repetition(const marbles_game *game) {
  return mbl_common_setting(&game->state.board->settings, MBL_REPETITION) != 0;
}

/* A slot is 0 if it is empty. Otherwise its low bits hold ply + 1, and its high bits are those of
 * the ply's hash, so that most mismatches show without a second cache miss. */
enum { PLY_BITS = 20, PLY_MASK = (1 << PLY_BITS) - 1, SLOTS_PER_PLY = 2, FILTER_BYTES_PER_PLY = 1 };
_Static_assert(MARBLES_PLY_LIMIT < PLY_MASK, "every ply fits in a slot");

static uint32_t slot_for(const struct mbl_history *history, size_t ply) {
  return (history->hash[ply] & ~(uint32_t)PLY_MASK) | ((uint32_t)ply + 1);
}

static uint32_t *probe(const struct mbl_history *history, uint32_t hash, size_t step) {
  return &history->slot[(hash + step) & (SLOTS_PER_PLY * history->capacity - 1)];
}

/* Adds a ply if `old` is 0, and removes one if `new` is. Plies leave the table in the reverse of
 * the order they came, so a removal never breaks a later ply's run of probes. */
static void replace_slot(const struct mbl_history *history, size_t ply, uint32_t old,
                         uint32_t new) {
  size_t step = 0;
  while (*probe(history, history->hash[ply], step) != old) step++;
  *probe(history, history->hash[ply], step) = new;
}

/* A long game's table outgrows the cache, so a Bloom filter an eighth of its size stands before it.
 * Returns whether the ply's hash may have been added before. Undone plies stay, and do no harm. */
static bool add_to_filter(const struct mbl_history *history, size_t ply) {
  uint64_t mixed = mix_bits(history->hash[ply]);
  size_t words = FILTER_BYTES_PER_PLY * history->capacity / sizeof *history->filter;
  uint64_t *word = &history->filter[(mixed >> 32) & (words - 1)];
  uint64_t bits =
               single_bit(mixed & 63) | single_bit(mixed >> 6 & 63) | single_bit(mixed >> 12 & 63),
           before = *word;
  *word |= bits;
  return *word == before;
}

static bool allocate_history(struct mbl_history *history, const marbles_game *game,
                             size_t capacity) {
  bool with_repetition = counts_repetition(game);
  size_t checkpoints = capacity / MBL_CHECKPOINT_PLIES, each_ply = sizeof *history->move;
  if (game->keeps_hashes) each_ply += sizeof *history->hash;
  if (with_repetition)
    each_ply +=
        SLOTS_PER_PLY * sizeof *history->slot + sizeof *history->occurrence + FILTER_BYTES_PER_PLY;
  marbles_state *block =
      mbl_allocate_aligned(allocator_of(game), checkpoints * sizeof *block + capacity * each_ply);
  if (!block) return false;
  *history = (struct mbl_history){.capacity = capacity, .checkpoint = block};
  history->move = (marbles_move *)(block + checkpoints);
  if (game->keeps_hashes) history->hash = history->move + capacity;
  if (with_repetition) {
    history->slot = history->move + 2 * capacity;
    history->occurrence = (uint8_t *)(history->slot + SLOTS_PER_PLY * capacity);
    history->filter = (uint64_t *)(history->occurrence + capacity);
  }
  return true;
}

static void copy_into(const struct mbl_history *history, const marbles_game *from) {
  const struct mbl_history *old = &from->history;
  size_t plies = from->end.ply;
  memcpy(history->checkpoint, old->checkpoint,
         (plies / MBL_CHECKPOINT_PLIES + 1) * sizeof *old->checkpoint);
  memcpy(history->move, old->move, plies * sizeof *old->move);
  if (!history->hash) return;
  memcpy(history->hash, old->hash, (plies + 1) * sizeof *old->hash);
  for (size_t ply = 0; history->slot && ply <= plies; ply++) {
    history->occurrence[ply] = old->occurrence[ply];
    add_to_filter(history, ply);
  }
  for (size_t ply = 0; history->slot && ply < plies; ply++)
    replace_slot(history, ply, 0, slot_for(history, ply));
}

marbles_status mbl_history_reserve(marbles_game *game, size_t plies) {
  size_t capacity = game->history.capacity;
  if (plies < capacity) return MARBLES_OK;
  struct mbl_history grown;
  if (!allocate_history(&grown, game, capacity ? 2 * capacity : FIRST_CAPACITY))
    return MARBLES_OUT_OF_MEMORY;
  if (capacity) copy_into(&grown, game);
  mbl_free_aligned(game->history.checkpoint);
  game->history = grown;
  return MARBLES_OK;
}

marbles_status mbl_history_copy(marbles_game *to, const marbles_game *from) {
  if (!allocate_history(&to->history, from, from->history.capacity)) return MARBLES_OUT_OF_MEMORY;
  copy_into(&to->history, from);
  return MARBLES_OK;
}

void mbl_history_step(const marbles_game *game, struct mbl_cursor *at, marbles_state *state) {
  if (event_follows(game, *at))
    mbl_step_past_event(state, game->event[at->events++].what);
  else
    marbles_state_child_unchecked(state, state, game->history.move[at->ply++]);
}

static struct mbl_cursor directly_after_move(const marbles_game *game, size_t ply) {
  struct mbl_cursor at = {ply, 0};
  while (at.events < game->end.events && game->event[at.events].ply < ply) at.events++;
  return at;
}

struct mbl_cursor mbl_history_after_ply(const marbles_game *game, size_t ply) {
  return (struct mbl_cursor){ply, directly_after_move(game, ply + 1).events};
}

void mbl_history_state_at(const marbles_game *game, struct mbl_cursor at, marbles_state *state) {
  size_t checkpoint = at.ply / MBL_CHECKPOINT_PLIES;
  *state = game->history.checkpoint[checkpoint];
  struct mbl_cursor reached = directly_after_move(game, checkpoint * MBL_CHECKPOINT_PLIES);
  while (!same_cursor(reached, at)) mbl_history_step(game, &reached, state);
}

static bool stood_at(const marbles_game *game, const marbles_state *state, struct mbl_cursor at) {
  marbles_state then;
  mbl_history_state_at(game, at, &then);
  return marbles_state_equal(&then, state);
}

/* How often a position has stood before the cursor's ply. A hash only finds candidates: each is
 * played out again and compared. */
static uint8_t count_occurrences(const marbles_game *game, const marbles_state *state,
                                 uint32_t hash, bool may_recur) {
  const struct mbl_history *history = &game->history;
  size_t events = game->cursor.events;
  uint8_t before = 0;
  for (size_t step = 0; may_recur && *probe(history, hash, step); step++) {
    uint32_t slot = *probe(history, hash, step), ply = (slot & PLY_MASK) - 1;
    if ((slot ^ hash) >> PLY_BITS || history->hash[ply] != hash || ply >= game->cursor.ply)
      continue;
    if (history->occurrence[ply] > before && stood_at(game, state, directly_after_move(game, ply)))
      before = history->occurrence[ply];
  }
  /* A departure makes a position too, which no move has led to. */
  if (!before && events)
    before = stood_at(game, state, (struct mbl_cursor){game->event[events - 1].ply, events});
  return before;
}

int mbl_history_occurrences(const marbles_game *game, const marbles_state *state) {
  return count_occurrences(game, state, (uint32_t)marbles_state_hash(state), true);
}

int32_t marbles_game_occurrences(const marbles_game *game) {
  if (!game) return 0;
  marbles_state then = *start_of_game(game);
  bool is_same = marbles_state_equal(&then, &game->state);
  int32_t count = is_same;
  for (struct mbl_cursor at = {0, 0}; !same_cursor(at, game->cursor);) {
    /* An event that leaves the position standing does not bring it about again. */
    bool may_count = !is_same || !event_follows(game, at);
    mbl_history_step(game, &at, &then);
    is_same = marbles_state_equal(&then, &game->state);
    count += is_same && may_count;
  }
  return count;
}

void mbl_history_add_position(marbles_game *game) {
  const struct mbl_history *history = &game->history;
  size_t ply = game->end.ply;
  if (ply % MBL_CHECKPOINT_PLIES == 0)
    history->checkpoint[ply / MBL_CHECKPOINT_PLIES] = game->state;
  if (!history->hash) return;
  history->hash[ply] = (uint32_t)marbles_state_hash(&game->state);
  if (!history->slot) return;
  /* A ply enters the table one move late, when its slot has had time to reach the cache. */
  __builtin_prefetch(probe(history, history->hash[ply], 0));
  if (ply) replace_slot(history, ply - 1, 0, slot_for(history, ply - 1));
  bool may_recur = add_to_filter(history, ply);
  history->occurrence[ply] =
      game->state.moves_made
          ? 0
          : (uint8_t)(1 + count_occurrences(game, &game->state, history->hash[ply], may_recur));
}

void mbl_history_drop_tail(marbles_game *game) {
  const struct mbl_history *history = &game->history;
  for (size_t ply = game->end.ply; history->slot && ply > game->cursor.ply; ply--)
    replace_slot(history, ply - 1, slot_for(history, ply - 1), 0);
  game->end = game->cursor;
  if (game->last) game->last->is_known = false;
}

void mbl_history_append_move(marbles_game *game, marbles_move move) {
  marbles_state_child_unchecked(&game->state, &game->state, move);
  mbl_history_drop_tail(game);
  game->history.move[game->end.ply++] = move;
  game->cursor.ply++;
  mbl_history_add_position(game);
}

void mbl_history_append_event(marbles_game *game, struct mbl_event event) {
  mbl_history_drop_tail(game);
  game->event[game->end.events].what = event;
  game->event[game->end.events++].ply = (uint32_t)game->end.ply;
  mbl_history_step(game, &game->cursor, &game->state);
}
