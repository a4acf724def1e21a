/* Stores a game's moves, and finds any of its positions again. */
#include "game/game.h"

enum { FIRST_CAPACITY = 2 * MBL_CHECKPOINT_PLIES };

static bool counts_repetition(const marbles_game *game) {
  return mbl_rules_common(&game->state.board->rules, MBL_REPETITION) != 0;
}

static uint32_t *bucket_of(const struct mbl_history *history, uint64_t hash) {
  return &history->bucket[hash & (history->capacity - 1)];
}

static void link_visit(const struct mbl_history *history, size_t ply) {
  uint32_t *bucket = bucket_of(history, history->visit[ply].hash);
  history->visit[ply].earlier = *bucket;
  *bucket = (uint32_t)ply + 1;
}

static bool allocate(struct mbl_history *history, size_t capacity, bool with_visits) {
  size_t checkpoints = capacity / MBL_CHECKPOINT_PLIES, visits = with_visits ? capacity : 0;
  marbles_state *block = mbl_allocate_aligned(
      checkpoints * sizeof *history->checkpoint + capacity * sizeof *history->move +
      visits * (sizeof *history->visit + sizeof *history->bucket));
  if (!block) return false;
  *history = (struct mbl_history){.capacity = capacity, .checkpoint = block};
  history->move = (marbles_move *)(block + checkpoints);
  if (with_visits) {
    history->visit = (struct mbl_visit *)(history->move + capacity);
    history->bucket = (uint32_t *)(history->visit + capacity);
  }
  return true;
}

static void fill(const struct mbl_history *history, const marbles_game *from) {
  const struct mbl_history *old = &from->history;
  size_t plies = from->end.ply;
  memcpy(history->checkpoint, old->checkpoint,
         (plies / MBL_CHECKPOINT_PLIES + 1) * sizeof *old->checkpoint);
  memcpy(history->move, old->move, plies * sizeof *old->move);
  for (size_t ply = 0; history->visit && ply <= plies; ply++) {
    history->visit[ply] = old->visit[ply];
    link_visit(history, ply);
  }
}

marbles_status mbl_history_reserve(marbles_game *game, size_t plies) {
  size_t capacity = game->history.capacity;
  if (plies < capacity) return MARBLES_OK;
  struct mbl_history grown;
  if (!allocate(&grown, capacity ? 2 * capacity : FIRST_CAPACITY, counts_repetition(game)))
    return MARBLES_OUT_OF_MEMORY;
  if (capacity) fill(&grown, game);
  mbl_free_aligned(game->history.checkpoint);
  game->history = grown;
  return MARBLES_OK;
}

marbles_status mbl_history_copy(marbles_game *to, const marbles_game *from) {
  if (!allocate(&to->history, from->history.capacity, counts_repetition(from)))
    return MARBLES_OUT_OF_MEMORY;
  fill(&to->history, from);
  return MARBLES_OK;
}

void mbl_history_step(const marbles_game *game, struct mbl_cursor *at, marbles_state *state) {
  if (!event_follows(game, *at)) {
    marbles_state_child_unchecked(state, state, game->history.move[at->ply++]);
    return;
  }
  /* An event that ends the game leaves the position as it stands. */
  marbles_state after = *state;
  if (!mbl_apply_event(&after, game->event[at->events++].what)) *state = after;
}

static struct mbl_cursor straight_after_move(const marbles_game *game, size_t ply) {
  struct mbl_cursor at = {ply, 0};
  while (at.events < game->end.events && game->event[at.events].ply < ply) at.events++;
  return at;
}

struct mbl_cursor mbl_history_after_ply(const marbles_game *game, size_t ply) {
  return (struct mbl_cursor){ply, straight_after_move(game, ply + 1).events};
}

void mbl_history_state_at(const marbles_game *game, struct mbl_cursor at, marbles_state *state) {
  size_t checkpoint = at.ply / MBL_CHECKPOINT_PLIES;
  *state = game->history.checkpoint[checkpoint];
  struct mbl_cursor reached = straight_after_move(game, checkpoint * MBL_CHECKPOINT_PLIES);
  while (!same_cursor(reached, at)) mbl_history_step(game, &reached, state);
}

static bool stood_at(const marbles_game *game, struct mbl_cursor at) {
  marbles_state then;
  mbl_history_state_at(game, at, &then);
  return marbles_state_equal(&then, &game->state);
}

/* A hash only finds candidates: each is played out again and compared. */
static uint32_t count_occurrences(const marbles_game *game, uint64_t hash) {
  const struct mbl_history *history = &game->history;
  for (uint32_t link = *bucket_of(history, hash); link; link = history->visit[link - 1].earlier) {
    const struct mbl_visit *visit = &history->visit[link - 1];
    if (visit->hash == hash && stood_at(game, straight_after_move(game, link - 1)))
      return visit->occurrence + 1;
  }
  /* A departure makes a position too, which no move has led to. */
  size_t events = game->end.events;
  return events && stood_at(game, (struct mbl_cursor){game->event[events - 1].ply, events}) ? 2 : 1;
}

void mbl_history_note(marbles_game *game) {
  const struct mbl_history *history = &game->history;
  size_t ply = game->end.ply;
  if (ply % MBL_CHECKPOINT_PLIES == 0)
    history->checkpoint[ply / MBL_CHECKPOINT_PLIES] = game->state;
  if (!history->visit) return;
  uint64_t hash = marbles_state_hash(&game->state);
  history->visit[ply] =
      (struct mbl_visit){.hash = hash, .occurrence = count_occurrences(game, hash)};
  link_visit(history, ply);
}

void mbl_history_drop_tail(marbles_game *game) {
  const struct mbl_history *history = &game->history;
  for (size_t ply = game->end.ply; history->visit && ply > game->cursor.ply; ply--)
    *bucket_of(history, history->visit[ply].hash) = history->visit[ply].earlier;
  game->end = game->cursor;
}
