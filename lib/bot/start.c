/* Sets a search up for a board and a root. */
#include "base/clock.h"
#include "base/random.h"
#include "bot/search.h"
#include "game/game.h"

#include <limits.h>

/* A generous guess, which only sizes the table. */
enum { NODES_PER_MILLISECOND = 8000 };

/* The clock is read only now and then, and the answer takes a moment, so a search ends this early.
 */
enum { MICROSECONDS_TO_FINISH = 100 };

void mbl_search_choose_evaluation(struct mbl_search *search, const marbles_board *board,
                                  bool may_use_network) {
  const struct mbl_evaluator *evaluator = mbl_evaluator_for(board);
  search->evaluator = evaluator;
  search->network = NULL;
  search->style = board->settings.players > 2 ? evaluator->crowd_style : evaluator->style;
  if (may_use_network && evaluator->learned && evaluator->learned->serves(board)) {
    search->network = evaluator->learned->network;
    search->style = evaluator->learned->style;
    search->style.doubling_score = search->network->doubling_score;
  }
  if (mbl_settings_equal(&search->tables_are_for, &board->settings)) return;
  memset(&search->tables, 0, sizeof search->tables);
  if (evaluator->build_tables) evaluator->build_tables(board, &search->tables);
  search->tables_are_for = board->settings;
}

struct sides_values {
  int32_t ours, theirs;
};

/* The others are scaled down to the size of the root's side. */
static struct sides_values values_of_sides(const struct mbl_search *search,
                                           const marbles_state *state) {
  int32_t values[MBL_MAX_PLAYERS];
  struct sides_values sides = {0, 0};
  int members = 0, players = state->board->settings.players;
  search->evaluator->evaluate(&search->tables, state, values);
  for (int player = 0; player < players; player++) {
    bool is_member = has_bit(search->side, (unsigned)player);
    *(is_member ? &sides.ours : &sides.theirs) += values[player];
    members += is_member;
  }
  if (members < players - members) sides.theirs = sides.theirs * members / (players - members);
  return sides;
}

/* Only what the others gain after the root is discounted, so that level play still scores a draw.
 */
int32_t mbl_evaluate_by_hand(const struct mbl_search *search, const marbles_state *state,
                             int32_t opponent_percent) {
  struct sides_values sides = values_of_sides(search, state);
  int32_t at_root = search->opponents_at_root;
  return sides.ours - at_root - (sides.theirs - at_root) * opponent_percent / 100;
}

/* A kept table must not mix up scores that mean different things. */
static uint64_t salt_for(const struct mbl_search *search, const marbles_board *board) {
  const struct mbl_settings *settings = &board->settings;
  uint64_t salt = (uint64_t)board->geometry.cell_count << 1 | (search->network != NULL);
  for (int i = 0; i < MBL_MAX_OPTIONS; i++) salt = mix_bits(salt + (uint64_t)settings->value[i]);
  if (settings->players > 2 || search->style.opponent_percent != 100)
    salt = mix_bits(salt + (search->side << 3 | (unsigned)search->best_place));
  if (search->style.opponent_percent != 100)
    salt = mix_bits(salt + (uint32_t)search->opponents_at_root);
  return salt;
}

static void start_frames(struct mbl_search *search, const marbles_state *root) {
  for (int ply = 0; ply <= MBL_MAX_PLY; ply++) {
    struct mbl_frame *frame = &search->frame[ply];
    frame->position.state = *root;
    frame->ply = ply;
    frame->first_move = 0;
    memset(frame->killer, 0, sizeof frame->killer);
  }
  search->frame[0].hash = marbles_state_hash(root);
  if (search->network)
    mbl_refresh_accumulators(search->evaluator->learned, search->network,
                             &search->frame[0].position);
}

static void note_draw_rules(struct mbl_search *search, const marbles_game *game) {
  int limit = game ? mbl_common_setting(&game->state.board->settings, MBL_MAX_PLIES) : 0;
  search->last_ply = limit ? limit - (int)game->cursor.ply : INT_MAX;
  search->history_for_repetition = game && game->history.occurrence ? game : NULL;
}

static void start_budget(struct mbl_search *search, struct mbl_limits limits) {
  uint64_t nodes = limits.nodes, in_time = (uint64_t)limits.milliseconds * NODES_PER_MILLISECOND;
  search->limits = limits;
  search->nodes = 0;
  search->stopped = false;
  search->deadline = INT64_MAX;
  if (limits.milliseconds) {
    search->deadline =
        mbl_microseconds_now() + (int64_t)limits.milliseconds * 1000 - MICROSECONDS_TO_FINISH;
    if (in_time < nodes) nodes = in_time;
  }
  mbl_table_start_search(&search->table, nodes);
}

void mbl_search_start(struct mbl_search *search, const marbles_state *root,
                      const marbles_game *game, struct mbl_limits limits) {
  start_budget(search, limits);
  start_frames(search, root);
  note_draw_rules(search, game);
  /* A search of one ply orders no moves by their history. */
  if (!search->table.is_kept && limits.depth > 1)
    memset(search->history, 0, sizeof search->history);
  search->side = root->board->team[root->standing.turn];
  search->best_place = 1;
  for (int player = 0; player < MBL_MAX_PLAYERS; player++)
    search->best_place += root->standing.place[player] != 0;
  search->opponents_at_root = values_of_sides(search, root).theirs;
  search->salt = search->table.is_kept ? salt_for(search, root->board) : 0;
}
