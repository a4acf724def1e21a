#include "bot/search.h"

#include <time.h>

enum { EXACT, AT_LEAST, AT_MOST };
enum { CLOCK_NODES = 1024, FULL_DEPTH_MOVES = 4, TABLE_MOVE_PROMISE = 1 << 20, MOST_HISTORY = 200 };

int64_t mbl_milliseconds_now(void) {
#ifdef TIME_UTC
  struct timespec now = {0};
  timespec_get(&now, TIME_UTC);
  return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
#else
  /* The older Windows runtime lacks that, but its clock() is of real time. */
  return (int64_t)clock() * 1000 / CLOCKS_PER_SEC;
#endif
}

void mbl_search_start(struct mbl_search *search, const marbles_state *root) {
  search->frame[0].state = *root;
  for (int ply = 1; ply <= MBL_DEEPEST; ply++) search->frame[ply].state = *root;
  memset(search->history, 0, sizeof search->history);
  if (++search->number == 0) {
    memset(search->table, 0, search->table_size * sizeof *search->table);
    search->number = 1;
  }
  search->side = root->board->team[root->standing.turn];
  search->best_place = 1;
  for (int player = 0; player < MBL_MAX_PLAYERS; player++)
    search->best_place += root->standing.place[player] != 0;
  search->nodes = 0;
  search->stopped = false;
}

int32_t mbl_search_result(const struct mbl_search *search, const marbles_state *state, int ply) {
  if (!state->standing.winners) return 0;
  int place = state->standing.place[search->frame[0].state.standing.turn];
  if (place == search->best_place) return MBL_WIN - ply;
  if (state->standing.over) return ply - MBL_WIN;
  /* A later place is no win, but beats playing on for a still later one. */
  return place ? MARBLES_DECISIVE_SCORE / 2 / place - ply : 0;
}

static bool is_ours(const struct mbl_search *search, const marbles_state *state) {
  return has_bit(search->side, state->standing.turn);
}

/* The root's side against the mean of the others. */
static int32_t lead_in(const struct mbl_search *search, const marbles_state *state,
                       int32_t rival_quarters) {
  int32_t worth[MBL_MAX_PLAYERS], ours = 0, theirs = 0, members = 0,
                                  players = state->board->rules.players;
  state->board->kernel.evaluate(state, worth);
  for (int player = 0; player < players; player++) {
    bool is_member = has_bit(search->side, (unsigned)player);
    *(is_member ? &ours : &theirs) += worth[player];
    members += is_member;
  }
  if (members < players - members) theirs = theirs * members / (players - members);
  return ours - theirs * rival_quarters / 4;
}

int32_t mbl_search_lead(const struct mbl_search *search, const struct mbl_line *line) {
  marbles_state state = search->frame[0].state;
  for (size_t i = 0; i < line->length; i++)
    marbles_state_child_unchecked(&state, &state, line->move[i]);
  return lead_in(search, &state, 4);
}

static bool must_stop(struct mbl_search *search) {
  if (search->nodes >= search->node_limit) search->stopped = true;
  if (search->nodes % CLOCK_NODES == 0)
    search->stopped |= atomic_load_explicit(&search->cancelled, memory_order_relaxed) ||
                       (search->deadline && mbl_milliseconds_now() >= search->deadline);
  search->nodes += !search->stopped;
  return search->stopped;
}

void mbl_extend_line(struct mbl_line *line, marbles_move first, const struct mbl_line *rest) {
  line->move[0] = first;
  memcpy(line->move + 1, rest->move, rest->length * sizeof *rest->move);
  line->length = rest->length + 1;
}

static uint16_t *history_of(struct mbl_search *search, const marbles_state *state,
                            marbles_move move) {
  return &search->history[is_ours(search, state)][(move ^ move >> 13) % MBL_HISTORY_SLOTS];
}

/* Lists and rates the moves. Beyond the horizon those are only the ones that cannot wait. */
static size_t list_moves(struct mbl_search *search, struct mbl_frame *frame, int depth,
                         marbles_move table_move) {
  const marbles_state *state = &frame->state;
  const struct mbl_kernel *kernel = &state->board->kernel;
  uint32_t urgent = ruleset_of(state)->style.urgent_kinds;
  if (depth <= 0 && !urgent) return 0;
  size_t count = depth > 0 ? kernel->list(state, frame->moves)
                           : kernel->list_kinds(state, urgent, frame->moves);
  if (count < 2) return count;
  kernel->rate_moves(state, frame->moves, count, frame->promise);
  for (size_t i = 0; depth > 0 && i < count; i++)
    frame->promise[i] +=
        frame->moves[i] == table_move
            ? TABLE_MOVE_PROMISE
            : *history_of(search, state, frame->moves[i]) * ruleset_of(state)->style.history_weight;
  return count;
}

/* Sorts no further than the search gets. */
static marbles_move take_most_promising(struct mbl_frame *frame, size_t taken, size_t count) {
  size_t best = taken;
  for (size_t i = taken + 1; i < count; i++)
    if (frame->promise[i] > frame->promise[best]) best = i;
  marbles_move move = frame->moves[best];
  frame->moves[best] = frame->moves[taken];
  frame->promise[best] = frame->promise[taken];
  return move;
}

/* A decisive score counts plies from the root, but in the table from its own position. */
static int32_t shift_decisive(int32_t score, int plies) {
  return score >= MARBLES_DECISIVE_SCORE    ? score + plies
         : score <= -MARBLES_DECISIVE_SCORE ? score - plies
                                            : score;
}

static int32_t search_node(struct mbl_search *search, int ply, int depth, int32_t alpha,
                           int32_t beta);

/* Scores are for the side to move, which stays the same between partners and among the others. */
static int32_t search_child(struct mbl_search *search, int ply, marbles_move move, int depth,
                            int32_t alpha, int32_t beta) {
  const marbles_state *state = &search->frame[ply].state;
  marbles_state *child = &search->frame[ply + 1].state;
  state->board->kernel.child(child, state, move);
  if (is_ours(search, child) == is_ours(search, state))
    return search_node(search, ply + 1, depth, alpha, beta);
  return -search_node(search, ply + 1, depth, -beta, -alpha);
}

/* A move after the first is expected to be no better, which a narrow and, if it comes late, a
 * shallower search can show. Only a surprise is searched in full. */
static int32_t search_later_child(struct mbl_search *search, int ply, marbles_move move,
                                  size_t rank, int depth, int32_t alpha, int32_t beta) {
  if (depth < 1) return search_child(search, ply, move, depth, alpha, beta);
  int reduction = depth >= 3 && rank >= FULL_DEPTH_MOVES ? 2 : 0;
  int32_t score = search_child(search, ply, move, depth - reduction, alpha, alpha + 1);
  return score > alpha && (reduction || score < beta)
             ? search_child(search, ply, move, depth, alpha, beta)
             : score;
}

struct window {
  int32_t alpha, beta;
};

struct choice {
  int32_t score;
  marbles_move move;
};

static struct choice search_moves(struct mbl_search *search, int ply, int depth,
                                  struct window window, struct choice best) {
  struct mbl_frame *frame = &search->frame[ply];
  const struct mbl_style *style = &ruleset_of(&frame->state)->style;
  size_t count = list_moves(search, frame, depth, best.move);
  size_t width = depth > 1 ? style->width : style->last_width;
  for (size_t rank = 0; rank < count && rank < width && best.score < window.beta; rank++) {
    marbles_move move = take_most_promising(frame, rank, count);
    int32_t alpha = best.score > window.alpha ? best.score : window.alpha;
    int32_t score = rank
                        ? search_later_child(search, ply, move, rank, depth - 1, alpha, window.beta)
                        : search_child(search, ply, move, depth - 1, alpha, window.beta);
    if (search->stopped) break;
    if (score > alpha) mbl_extend_line(&frame->line, move, &frame[1].line);
    if (score > best.score) best = (struct choice){score, move};
  }
  return best;
}

static int32_t search_node(struct mbl_search *search, int ply, int depth, int32_t alpha,
                           int32_t beta) {
  const marbles_state *state = &search->frame[ply].state;
  int32_t sign = is_ours(search, state) ? 1 : -1, result = mbl_search_result(search, state, ply);
  search->frame[ply].line.length = 0;
  if (must_stop(search) || result) return sign * result;
  struct window window = {alpha, beta};
  if (depth <= 0 || ply == MBL_DEEPEST) {
    struct choice resting = {sign * lead_in(search, state, ruleset_of(state)->style.rival_quarters),
                             0};
    return resting.score >= beta || ply == MBL_DEEPEST
               ? resting.score
               : search_moves(search, ply, 0, window, resting).score;
  }

  uint64_t hash = marbles_state_hash(state);
  struct mbl_entry *entry = &search->table[(hash & UINT32_MAX) * search->table_size >> 32];
  bool is_known = entry->search == search->number && entry->check == hash >> 32;
  if (is_known && entry->depth >= depth && beta - alpha == 1) {
    int32_t score = shift_decisive(entry->score, -ply);
    if (entry->bound == EXACT || entry->bound == (score >= beta ? AT_LEAST : AT_MOST)) return score;
  }
  struct choice best = search_moves(search, ply, depth, window,
                                    (struct choice){-MBL_INFINITY, is_known ? entry->move : 0});
  if (search->stopped) return 0;
  uint8_t bound = best.score >= beta ? AT_LEAST : best.score <= alpha ? AT_MOST : EXACT;
  *entry =
      (struct mbl_entry){(uint32_t)(hash >> 32), best.move,      shift_decisive(best.score, ply),
                         search->number,         (uint8_t)depth, bound};
  uint16_t *history = history_of(search, state, best.move);
  if (bound == AT_LEAST && *history < MOST_HISTORY) *history = (uint16_t)(*history + depth);
  return best.score;
}

int32_t mbl_search_move(struct mbl_search *search, marbles_move move, int depth, int32_t alpha,
                        int32_t beta) {
  if (alpha <= -MBL_WIN) return search_child(search, 0, move, depth - 1, alpha, beta);
  return search_later_child(search, 0, move, 0, depth - 1, alpha, beta);
}
