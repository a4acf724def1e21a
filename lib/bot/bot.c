/* The bot's levels, and its choice among the moves at the root. */
#include "base/array.h"
#include "base/clock.h"
#include "base/random.h"
#include "bot/search.h"
#include "game/game.h"
#include "model/context.h"

#include <marbles/search.h>
#include <stdlib.h>

enum { LEVEL, NODES, MILLISECONDS, MEMORY, BOT_OPTIONS };

static const struct mbl_option bot_options[BOT_OPTIONS] = {
    [LEVEL] = {"level", MBL_WORDS("3", "1", "2", "4", "5"), 0, 0},
    [NODES] = {"nodes", MBL_WORDS("auto"), 1, MBL_HUGE_NUMBER - 1},
    [MILLISECONDS] = {"milliseconds", MBL_WORDS("off"), 1, MBL_HUGE_NUMBER - 1},
    [MEMORY] = {"memory", MBL_WORDS("auto"), 1, 1024},
};

/* In the order of the option's words: 3, 1, 2, 4, 5. `noise` is the most that is added at random to
 * a root move's score. */
static const struct level {
  int depth;
  uint32_t nodes, noise;
  bool avoids_loss_in_one;
} levels[] = {
    {3, 20000, 4, true},
    {1, 2000, 200, false},
    {2, 10000, 30, true},
    {5, 60000, 2, true},
    {MBL_MAX_PLY - 8, 1600000, 2, true},
};

enum {
  DEFAULT_MEBIBYTES = 16,
  REMEMBERED_PLIES = 256,
  REPETITION_PENALTY = 150,
  IMMEDIATE_GAIN_DIVISOR = 8
};

/* A move at the root. Its bias is added to what the search finds. */
struct candidate {
  marbles_move move;
  int32_t bias;
  int32_t score;
};

struct marbles_bot {
  struct mbl_search search;
  struct level level;
  uint32_t nodes; /* this and the next are 0 unless the options set them */
  int milliseconds;
  uint64_t seed;
  struct mbl_line line;

  size_t seen_count, candidate_count;
  uint64_t seen[REMEMBERED_PLIES];
  struct candidate candidate[MBL_MAX_MOVES];
};

_Static_assert(sizeof(marbles_bot) < 1 << 20, "the promised memory besides the table");

marbles_status marbles_bot_new(const char *options, uint64_t seed, marbles_bot **bot,
                               marbles_error *error) {
  return marbles_bot_new_in(NULL, options, seed, bot, error);
}

marbles_status marbles_bot_new_in(marbles_context *context, const char *options, uint64_t seed,
                                  marbles_bot **bot, marbles_error *error) {
  if (!bot) return mbl_fail_null(error, "bot");
  *bot = NULL;
  int values[BOT_OPTIONS] = {0};
  marbles_status status =
      mbl_parse_options(options, "a bot", bot_options, BOT_OPTIONS, values, error);
  if (status) return status;
  struct mbl_allocator allocator = mbl_context_allocator(context);
  marbles_bot *made = mbl_allocate_aligned(allocator, sizeof *made);
  if (!made) return mbl_fail_memory(error);
  struct mbl_search *search = &made->search;
  size_t mebibytes = (size_t)(values[MEMORY] ? values[MEMORY] : DEFAULT_MEBIBYTES);
  /* A search of one ply never looks at the table, and clearing that costs many such searches. */
  search->table_size =
      levels[values[LEVEL]].depth > 1 ? (mebibytes << 20) / sizeof *search->table : 1;
  search->table = mbl_allocate_aligned(allocator, search->table_size * sizeof *search->table);
  if (!search->table) {
    marbles_bot_free(made);
    return mbl_fail_memory(error);
  }
  atomic_init(&search->cancelled, false);
  made->level = levels[values[LEVEL]];
  made->milliseconds = values[MILLISECONDS];
  made->seed = seed;
  made->nodes = (uint32_t)values[NODES];
  *bot = made;
  return mbl_succeed(error);
}

void marbles_bot_free(marbles_bot *bot) {
  if (bot) mbl_free_aligned(bot->search.table);
  mbl_free_aligned(bot);
}

void marbles_bot_cancel(marbles_bot *bot, bool cancelled) {
  if (bot) atomic_store_explicit(&bot->search.cancelled, cancelled, memory_order_relaxed);
}

size_t marbles_bot_line(const marbles_bot *bot, marbles_move *moves, size_t capacity) {
  return bot ? MBL_COPY_OUT(moves, capacity, bot->line.move, bot->line.length) : 0;
}

static bool is_one_point_short(const marbles_state *state) {
  return mbl_score_of_side(state, state->standing.turn) == state->board->winning_score - 1;
}

/* The score if the opponent who is to move in a frame can end the game against us within its turn,
 * and otherwise 0. To save time, a turn's second move is tried only for the winning point. */
static int32_t loss_in_their_turn(struct mbl_search *search, int ply, uint32_t kinds) {
  struct mbl_frame *frame = &search->frame[ply];
  size_t count = marbles_state_moves_of_kinds(&frame->state, kinds, frame->moves, MBL_MAX_MOVES);
  int32_t later_loss = 0;
  for (size_t i = 0; i < count; i++) {
    marbles_state_child_unchecked(&frame[1].state, &frame->state, frame->moves[i]);
    int32_t result = mbl_search_result(search, &frame[1].state, ply + 1);
    if (result < 0) return result;
    if (!later_loss && frame[1].state.moves_made && is_one_point_short(&frame[1].state))
      later_loss = loss_in_their_turn(search, ply + 1, search->evaluator->style.quiescence_kinds);
  }
  return later_loss;
}

/* The same after one of our moves. If the turn has another, that must lose whichever it is. */
static int32_t unavoidable_loss(struct mbl_search *search, int ply) {
  struct mbl_frame *frame = &search->frame[ply];
  if (!has_bit(search->side, frame->state.standing.turn))
    return loss_in_their_turn(search, ply, MBL_ALL_KINDS);
  if (!frame->state.moves_made) return 0;
  size_t count = marbles_state_moves(&frame->state, frame->moves, MBL_MAX_MOVES);
  int32_t best = -MBL_INFINITY;
  for (size_t i = 0; i < count; i++) {
    marbles_state_child_unchecked(&frame[1].state, &frame->state, frame->moves[i]);
    int32_t result = mbl_search_result(search, &frame[1].state, ply + 1);
    if (!result) result = unavoidable_loss(search, ply + 1);
    if (result >= 0) return 0;
    if (result > best) best = result;
  }
  return best;
}

static int32_t noise_and_repetition(const marbles_bot *bot, const marbles_state *child) {
  uint64_t hash = marbles_state_hash(child);
  struct rng rng = next_rng(&(uint64_t){hash ^ mix_bits(bot->seed)});
  int32_t bias = (int32_t)random_number_below(&rng, bot->level.noise + 1);
  for (size_t i = 0; i < bot->seen_count; i++) bias -= REPETITION_PENALTY * (bot->seen[i] == hash);
  return bias;
}

/* Keeps the moves that win at once if there are any, and otherwise those that do not lose at once.
 * No budget applies to this. Returns their score, or 0 if the game goes on after them. */
static int32_t choose_candidates(marbles_bot *bot) {
  struct mbl_search *search = &bot->search;
  struct mbl_frame *root = &search->frame[0];
  size_t count = marbles_state_moves(&root->state, root->moves, MBL_MAX_MOVES);
  root->ordering_score[0] = 0;
  if (count > 1) mbl_search_score_moves(search, root, count);
  int32_t best = -MBL_INFINITY;
  for (size_t i = 0; i < count; i++) {
    marbles_state_child_unchecked(&root[1].state, &root->state, root->moves[i]);
    int32_t result = mbl_search_result(search, &root[1].state, 1);
    if (!result && bot->level.avoids_loss_in_one) result = unavoidable_loss(search, 1);
    if (result < best) continue;
    if (result > best) bot->candidate_count = 0;
    best = result;
    /* A gain counts for a little more now than later, or it could be put off for ever. */
    int32_t bias = noise_and_repetition(bot, &root[1].state) +
                   root->ordering_score[i] / IMMEDIATE_GAIN_DIVISOR;
    bot->candidate[bot->candidate_count++] =
        (struct candidate){root->moves[i], bias, root->ordering_score[i] + bias};
  }
  return best;
}

/* Stable, so that the order does not depend on a C library's qsort. */
static void sort_candidates(marbles_bot *bot) {
  for (size_t sorted = 1; sorted < bot->candidate_count; sorted++) {
    struct candidate next = bot->candidate[sorted];
    size_t i = sorted;
    for (; i > 0 && bot->candidate[i - 1].score < next.score; i--)
      bot->candidate[i] = bot->candidate[i - 1];
    bot->candidate[i] = next;
  }
}

/* One iteration of iterative deepening. The best move so far goes first, so even an unfinished
 * iteration can only improve on it. */
static void search_root(marbles_bot *bot, int depth, marbles_suggestion *suggestion) {
  struct mbl_search *search = &bot->search;
  int32_t best = -MBL_INFINITY;
  for (size_t i = 0; i < bot->candidate_count; i++) {
    struct candidate *candidate = &bot->candidate[i];
    int32_t bias = abs(best) >= MARBLES_DECISIVE_SCORE ? 0 : candidate->bias;
    int32_t score = mbl_search_move(search, candidate->move, depth, best - bias, MBL_INFINITY);
    if (search->stopped) return;
    if (score <= best - bias) {
      candidate->score = -MBL_INFINITY;
      continue;
    }
    candidate->score = best =
        abs(score) >= MARBLES_DECISIVE_SCORE ? score : score + candidate->bias;
    suggestion->score = score;
    mbl_extend_line(&bot->line, candidate->move, &search->frame[1].line);
  }
  suggestion->depth = (uint32_t)depth;
}

/* A position with several sets of marbles takes that much longer to look at. */
static uint32_t node_budget(const marbles_bot *bot, const marbles_board *board) {
  if (bot->nodes || bot->milliseconds) return bot->nodes ? bot->nodes : UINT32_MAX;
  return bot->level.nodes / (uint32_t)(board->colours / board->settings.players);
}

static marbles_status suggest(marbles_bot *bot, const marbles_state *state,
                              marbles_suggestion *suggestion) {
  struct mbl_search *search = &bot->search;
  search->deadline = bot->milliseconds ? mbl_milliseconds_now() + bot->milliseconds : 0;
  search->node_limit = node_budget(bot, state->board);
  mbl_search_start(search, state);
  marbles_suggestion found = {.score = choose_candidates(bot)};
  sort_candidates(bot);
  bot->line = (struct mbl_line){1, {bot->candidate[0].move}};
  /* A lone move is searched just far enough to have a score. */
  int deepest = bot->candidate_count > 1 || bot->level.depth < 2 ? bot->level.depth : 2;
  for (int depth = 1; depth <= deepest && !search->stopped; depth++) {
    search_root(bot, depth, &found);
    sort_candidates(bot);
    if (abs(found.score) >= MARBLES_DECISIVE_SCORE && MBL_WIN - abs(found.score) <= depth) break;
  }
  if (abs(found.score) < MARBLES_DECISIVE_SCORE)
    found.score = mbl_search_evaluate_line(search, &bot->line);
  found.move = bot->line.move[0];
  found.nodes = search->nodes;
  *suggestion = found;
  return MARBLES_OK;
}

marbles_status marbles_bot_suggest(marbles_bot *bot, const marbles_state *state,
                                   marbles_suggestion *suggestion) {
  if (!bot || !state || !suggestion) return MARBLES_INVALID_ARGUMENT;
  if (state->standing.over) return MARBLES_GAME_OVER;
  bot->seen_count = 0;
  bot->search.tiebreak_ply = 0;
  return suggest(bot, state, suggestion);
}

marbles_status marbles_bot_suggest_in_game(marbles_bot *bot, const marbles_game *game,
                                           marbles_suggestion *suggestion) {
  if (!bot || !game || !suggestion) return MARBLES_INVALID_ARGUMENT;
  if (marbles_game_is_over(game)) return MARBLES_GAME_OVER;
  size_t now = game->cursor.ply, first = now < REMEMBERED_PLIES ? 0 : now - REMEMBERED_PLIES;
  struct mbl_cursor at = mbl_history_after_ply(game, first);
  marbles_state then;
  mbl_history_state_at(game, at, &then);
  for (bot->seen_count = 0; at.ply < now; mbl_history_step(game, &at, &then))
    if (!event_follows(game, at)) bot->seen[bot->seen_count++] = marbles_state_hash(&then);
  const marbles_board *board = game->state.board;
  int limit = mbl_common_setting(&board->settings, MBL_MAX_PLIES);
  bot->search.tiebreak_ply = limit && board->breaks_ties_by_score ? limit - (int)now : 0;
  return suggest(bot, &game->state, suggestion);
}
