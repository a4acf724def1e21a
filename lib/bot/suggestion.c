/* A bot's choice of a move to play. */
#include "bot/attention.h"
#include "bot/bot.h"
#include "bot/opponent.h"
#include "bot/ordering.h"
#include "bot/tactics.h"
#include "game/game.h"

#include <marbles/search.h>

enum { REPETITION_PENALTY = 150 };

/* A gain counts for a little more now than later, or it could be put off for ever. A network has
 * learned that for itself. */
enum { IMMEDIATE_GAIN_DIVISOR = 8 };

/* A shallow search can fear every advance for what it opens to the opponent, and so can the
 * opponent. After this many moves for each colour, a casual level adds a move's whole gain. */
enum { PATIENT_MOVES = 100 };

/* Without this, two reckless players would seldom come to blows. */
enum { PUSH_BONUS = 1200 };

/* A swap helps the blocker more than the mover, and the search expects the blocker to leave anyway.
 * One who has fallen this far behind may never leave, so then a forward swap gets a bonus. */
enum { LEAD_FOR_SWAPS = 1500, SWAP_BONUS = 600 };

/* A network seldom scores two moves alike, so it takes more noise for a seed to vary its play. */
enum { NETWORK_NOISE_FACTOR = 4 };

/* A lone move is searched just far enough to have a score. */
enum { LONE_MOVE_DEPTH = 2 };

static size_t list_recent_hashes(const marbles_game *game, uint32_t *hashes) {
  size_t now = ply_at_cursor(game), count = 0;
  uint32_t place = place_of_ply(game, now < MBL_REMEMBERED_PLIES ? 0 : now - MBL_REMEMBERED_PLIES);
  marbles_state then;
  if (!game->hash) mbl_state_at(game, game->line[place], &then);
  for (; place < game->cursor; place++) {
    mbl_step next = node_at_place(game, place + 1)->step;
    if (!is_event(next))
      hashes[count++] =
          game->hash ? game->hash[game->line[place]] : (uint32_t)marbles_state_hash(&then);
    if (!game->hash) mbl_take_step(&then, next);
  }
  return count;
}

static size_t filter_word(uint32_t hash) {
  return hash / 64 % MBL_SEEN_FILTER_WORDS;
}

static void remember_positions(marbles_bot *bot, const marbles_game *game) {
  bot->seen_count = game ? list_recent_hashes(game, bot->seen) : 0;
  memset(bot->seen_filter, 0, sizeof bot->seen_filter);
  for (size_t i = 0; i < bot->seen_count; i++)
    bot->seen_filter[filter_word(bot->seen[i])] |= single_bit(bot->seen[i] % 64);
}

static int32_t times_seen(const marbles_bot *bot, uint32_t hash) {
  if (!has_bit(bot->seen_filter[filter_word(hash)], hash % 64)) return 0;
  int32_t times = 0;
  for (size_t i = 0; i < bot->seen_count; i++) times += bot->seen[i] == hash;
  return times;
}

/* The root's moves of some kinds. */
struct moves_of_kinds {
  marbles_move *moves;
  size_t count;
};

static struct moves_of_kinds root_moves_of_kinds(const marbles_state *state, uint32_t kinds,
                                                 marbles_move *room) {
  return (struct moves_of_kinds){room,
                                 marbles_state_moves_of_kinds(state, kinds, room, MBL_MAX_MOVES)};
}

static bool is_among(marbles_move move, struct moves_of_kinds list) {
  while (list.count && list.moves[list.count - 1] != move) list.count--;
  return list.count;
}

/* Adds noise to a move's bonus. One that brings back a position gets a penalty instead. */
static int32_t bias_of(const marbles_bot *bot, const marbles_state *child, int32_t bonus) {
  uint64_t hash = marbles_state_hash(child);
  struct rng rng = next_rng(&(uint64_t){hash ^ bot->mixed_seed});
  int32_t repeats = times_seen(bot, (uint32_t)hash);
  uint32_t noise = bot->level.noise * (bot->search.network ? NETWORK_NOISE_FACTOR : 1);
  return (int32_t)random_number_below(&rng, noise + 1) +
         (repeats ? -REPETITION_PENALTY * repeats : bonus);
}

static bool is_impatient(const marbles_bot *bot, const marbles_game *game) {
  return bot->level.evaluation == MBL_CASUAL && game &&
         ply_at_cursor(game) >= (size_t)PATIENT_MOVES * (size_t)game->state.board->colours;
}

/* Gives the first `count` moves on the search's stack the bonuses that bring games to an end. */
static void give_bonuses(marbles_bot *bot, const marbles_game *game, size_t count,
                         int32_t *bonuses) {
  struct mbl_search *search = &bot->search;
  const marbles_state *state = state_in(search->frame);
  marbles_move *moves = search->moves;
  struct moves_of_kinds swaps = root_moves_of_kinds(state, MARBLES_KIND_SWAP, moves + count),
                        pushes = {0};
  if (swaps.count && evaluate_by_hand(search, state) < LEAD_FOR_SWAPS) swaps.count = 0;
  if (bot->level.is_reckless)
    pushes = root_moves_of_kinds(state, MARBLES_KIND_PUSH | MARBLES_KIND_EJECTION,
                                 swaps.moves + swaps.count);
  bool adds_whole_gain = is_impatient(bot, game);
  guess_gains(search, state, moves, count, bonuses);
  for (size_t i = 0, next_push = 0; i < count; i++) {
    int32_t gain = bonuses[i];
    bonuses[i] = search->network ? 0 : adds_whole_gain ? gain : gain / IMMEDIATE_GAIN_DIVISOR;
    /* A reckless bot's moves are all the legal ones, so the pushes come in the same order. */
    bool is_push = next_push < pushes.count && pushes.moves[next_push] == moves[i];
    bonuses[i] += is_push * PUSH_BONUS;
    next_push += is_push;
    if (is_among(moves[i], swaps) && gain > 0) bonuses[i] += SWAP_BONUS;
  }
}

/* `result` is as for mbl_list_sound_moves(), or else left alone. */
static size_t list_choices(marbles_bot *bot, const marbles_game *game, marbles_move *moves,
                           int32_t *result) {
  struct mbl_search *search = &bot->search;
  if (bot->level.is_reckless)
    return marbles_state_moves(state_in(search->frame), moves, MBL_MAX_MOVES);
  if (!bot->level.overlooked) return mbl_list_sound_moves(search, moves, result);
  /* When a position comes back, it notices other moves. */
  uint64_t seed = (search->frame->hash ^ bot->mixed_seed) + (game ? ply_at_cursor(game) : 0);
  return mbl_list_noticed_moves(search, bot->level.overlooked, seed, moves);
}

/* No budget applies to this. */
void mbl_start_choice(marbles_bot *bot, const marbles_game *game, size_t wanted) {
  struct mbl_search *search = &bot->search;
  marbles_move *moves = search->moves;
  int32_t *bonuses = search->ordering_keys, result = MBL_NO_RESULT;
  remember_positions(bot, game);
  size_t count = list_choices(bot, game, moves, &result);
  give_bonuses(bot, game, count, bonuses);
  mbl_root_start(&bot->root, wanted);
  if (result != MBL_NO_RESULT && is_decisive(result)) bot->root.proof = result;
  for (size_t i = 0; i < count; i++) {
    const marbles_state *child = state_in(enter_child(search->frame, moves[i]));
    mbl_root_add(&bot->root, search, bias_of(bot, child, bonuses[i]));
  }
}

bool mbl_deepen_choice(marbles_bot *bot) {
  struct mbl_root *root = &bot->root;
  return (root->count > 1 || root->depth < LONE_MOVE_DEPTH) && mbl_root_deepen(root, &bot->search);
}

marbles_suggestion mbl_bot_choose_move(marbles_bot *bot, const marbles_state *state,
                                       const marbles_game *game) {
  const struct mbl_root *root = &bot->root;
  mbl_search_start(&bot->search, state, game, mbl_bot_limits(bot, state));
  mbl_start_choice(bot, game, 1);
  while (mbl_deepen_choice(bot)) {
  }
  bot->line = *line_of_rank(root, 0);
  return (marbles_suggestion){bot->line.move[0], score_of_rank(root, 0), (uint32_t)root->depth,
                              bot->search.nodes};
}

static marbles_status suggest(marbles_bot *bot, const marbles_state *state,
                              const marbles_game *game, marbles_suggestion *suggestion) {
  mbl_search_choose_evaluation(&bot->search, state, bot->level.evaluation);
  *suggestion = mbl_bot_choose_move(bot, state, game);
  return MARBLES_OK;
}

marbles_status marbles_bot_suggest(marbles_bot *bot, const marbles_state *state,
                                   marbles_suggestion *suggestion) {
  if (!bot || !state || !suggestion) return MARBLES_INVALID_ARGUMENT;
  return state->standing.over ? MARBLES_GAME_OVER : suggest(bot, state, NULL, suggestion);
}

marbles_status marbles_bot_suggest_in_game(marbles_bot *bot, const marbles_game *game,
                                           marbles_suggestion *suggestion) {
  if (!bot || !game || !suggestion) return MARBLES_INVALID_ARGUMENT;
  return marbles_game_is_over(game) ? MARBLES_GAME_OVER
                                    : suggest(bot, &game->state, game, suggestion);
}

marbles_move mbl_move_of_opponent(marbles_bot *bot, const marbles_game *game,
                                  const uint64_t *seed) {
  bool is_kept = bot->search.table.is_kept;
  uint64_t own_seed = bot->seed;
  marbles_suggestion suggestion;
  bot->search.table.is_kept = false;
  if (seed) marbles_bot_reseed(bot, *seed);
  suggest(bot, &game->state, game, &suggestion);
  marbles_bot_reseed(bot, own_seed);
  bot->search.table.is_kept = is_kept;
  return suggestion.move;
}

size_t marbles_bot_line(const marbles_bot *bot, marbles_move *moves, size_t capacity) {
  return bot ? MBL_COPY_OUT(moves, capacity, bot->line.move, bot->line.length) : 0;
}
