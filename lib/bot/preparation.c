/* Sets a search up for a board and a root, and keeps its time. */
#include "base/clock.h"
#include "base/random.h"
#include "bot/search.h"
#include "game/game.h"

#include <limits.h>

/* A generous guess, which only sizes the table and the share of proof search. */
enum { NODES_PER_MICROSECOND = 8 };

/* Unless a search is exact, proof search gets half its nodes, and at most a few milliseconds'. */
enum { MOST_PROOF_NODES = 1 << 17 };

/* A search ends this early, as it reads the clock only now and then, and must still answer. */
enum { MICROSECONDS_TO_FINISH = 100 };

void mbl_search_choose_evaluation(struct mbl_search *search, const marbles_state *root,
                                  enum mbl_evaluation evaluation) {
  const marbles_board *board = root->board;
  const struct mbl_evaluator *evaluator = mbl_evaluator_for(board);
  search->evaluator = evaluator;
  search->network = NULL;
  search->players = board->settings.players;
  search->style = board->settings.players > 2 ? evaluator->crowd_style
                  : is_solitaire(board)       ? evaluator->solitaire_style
                                              : evaluator->style;
  if (evaluation == MBL_LEARNED && mbl_has_network(root)) {
    search->network = evaluator->learned->network;
    search->style = evaluator->learned->style;
    search->style.doubling_score = search->network->doubling_score;
  }
  if (mbl_settings_equal(&search->tables_are_for, &board->settings) &&
      search->evaluation == evaluation)
    return;
  memset(&search->tables, 0, sizeof search->tables);
  if (evaluator->build_tables)
    evaluator->build_tables(board, evaluation == MBL_CASUAL, &search->tables);
  if (evaluator->learned && evaluator->learned->build_tables)
    evaluator->learned->build_tables(board, &search->network_tables);
  if (is_solitaire(board))
    evaluator->evaluate(&search->tables, &board->start, &search->value_at_start);
  search->tables_are_for = board->settings;
  search->frames_are_for = NULL; /* a board with other rules may lie where the last one did */
  search->evaluation = evaluation;
}

/* A kept table must not mix up scores that mean different things. */
static uint64_t salt_for(const struct mbl_search *search, const marbles_board *board) {
  const struct mbl_settings *settings = &board->settings;
  uint64_t salt = (uint64_t)board->geometry.cell_count << 2 | search->evaluation;
  if (search->network) salt = mix_bits(salt) + search->tiebreak_feature;
  for (int i = 0; i < MBL_MAX_OPTIONS; i++) salt = mix_bits(salt + (uint64_t)settings->value[i]);
  return search->players > 2 ? mix_bits(salt + (search->side << 3 | (unsigned)search->best_place))
                             : salt;
}

static void start_frames(struct mbl_search *search, const marbles_state *root) {
  for (int ply = 0; ply <= MBL_MAX_PLY; ply++) {
    struct mbl_frame *frame = &search->frame[ply];
    if (!ply || search->frames_are_for != root->board) frame->position.state = *root;
    frame->ply = ply;
    frame->first_move = 0;
    memset(frame->killer, 0, sizeof frame->killer);
    frame->proof_killer = 0;
  }
  search->frames_are_for = root->board;
  search->frame[0].hash = marbles_state_hash(root);
  if (search->network)
    mbl_refresh_accumulators(search->evaluator->learned, search->network, search->tiebreak_feature,
                             &search->frame[0].position);
}

static void note_draw_rules(struct mbl_search *search, const marbles_game *game) {
  int limit = game ? mbl_common_setting(&game->state.board->settings, MBL_MAX_PLIES) : 0;
  search->last_ply = limit ? limit - (int)ply_at_cursor(game) : INT_MAX;
  search->tiebreak_feature = limit && game->state.board->breaks_ties
                                 ? mbl_tiebreak_feature(search->last_ply)
                                 : MBL_NO_FEATURE;
  search->history_for_repetition = game && game->bucket ? game : NULL;
}

static void start_budget(struct mbl_search *search, struct mbl_limits limits) {
  uint64_t nodes = limits.nodes, in_time = (uint64_t)limits.microseconds * NODES_PER_MICROSECOND;
  search->limits = limits;
  search->nodes = 0;
  search->stopped = false;
  search->deadline = INT64_MAX;
  if (limits.microseconds) {
    search->deadline = mbl_microseconds_now() + limits.microseconds - MICROSECONDS_TO_FINISH;
    if (in_time < nodes) nodes = in_time;
  }
  mbl_table_start_search(&search->table, nodes);
  search->proof_nodes_left = limits.is_exact                ? UINT32_MAX
                             : nodes / 2 < MOST_PROOF_NODES ? (uint32_t)nodes / 2
                                                            : MOST_PROOF_NODES;
}

bool mbl_search_poll(struct mbl_search *search) {
  enum { MICROSECONDS_BETWEEN_QUESTIONS = 1000 };
  int64_t now = mbl_microseconds_now();
  if (search->should_stop && now >= search->next_question) {
    if (search->should_stop(search->stop_user)) return true;
    search->next_question = now + MICROSECONDS_BETWEEN_QUESTIONS;
  }
  return now >= search->deadline || atomic_load_explicit(&search->cancelled, memory_order_relaxed);
}

void mbl_search_start(struct mbl_search *search, const marbles_state *root,
                      const marbles_game *game, struct mbl_limits limits) {
  start_budget(search, limits);
  note_draw_rules(search, game);
  start_frames(search, root);
  /* A search of one ply orders no moves by their history. */
  if (!search->table.is_kept && limits.depth > 1)
    memset(search->history, 0, sizeof search->history);
  search->side = root->board->team[root->standing.turn];
  search->best_place = 1;
  for (int player = 0; player < MBL_MAX_PLAYERS; player++)
    search->best_place += root->standing.place[player] != 0;
  search->salt = search->table.is_kept ? salt_for(search, root->board) : 0;
}
