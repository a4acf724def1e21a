#include "bot/search.h"

#include "base/clock.h"

enum { EXACT, LOWER_BOUND, UPPER_BOUND };
enum {
  NODES_BETWEEN_POLLS = 1024,
  FULL_DEPTH_MOVES = 4,
  TABLE_MOVE_SCORE = 1 << 19,
  HISTORY_LIMIT = 200
};

static void prepare_evaluator(struct mbl_search *search, const marbles_board *board) {
  search->evaluator = mbl_evaluator_for(board);
  if (mbl_settings_equal(&search->tables_are_for, &board->settings)) return;
  memset(&search->tables, 0, sizeof search->tables);
  if (search->evaluator->build_tables) search->evaluator->build_tables(board, &search->tables);
  search->tables_are_for = board->settings;
}

void mbl_search_start(struct mbl_search *search, const marbles_state *root) {
  prepare_evaluator(search, root->board);
  for (int ply = 0; ply <= MBL_MAX_PLY; ply++) search->frame[ply].state = *root;
  memset(search->history, 0, sizeof search->history);
  if (++search->generation == 0) {
    memset(search->table, 0, search->table_size * sizeof *search->table);
    search->generation = 1;
  }
  search->side = root->board->team[root->standing.turn];
  search->best_place = 1;
  for (int player = 0; player < MBL_MAX_PLAYERS; player++)
    search->best_place += root->standing.place[player] != 0;
  search->nodes = 0;
  search->stopped = false;
}

static int32_t result_of_standing(const struct mbl_search *search, const marbles_state *state,
                                  int ply) {
  if (!state->standing.winners) return 0;
  int place = state->standing.place[search->frame[0].state.standing.turn];
  if (place == search->best_place) return MBL_WIN - ply;
  if (state->standing.over) return ply - MBL_WIN;
  /* A later place is no win, but beats playing on for a still later one. */
  return place ? MARBLES_DECISIVE_SCORE / 2 / place - ply : 0;
}

int32_t mbl_search_result(const struct mbl_search *search, const marbles_state *state, int ply) {
  if (!MBL_UNLIKELY(ply == search->tiebreak_ply) || state->standing.over)
    return result_of_standing(search, state, ply);
  marbles_state at_limit = *state;
  mbl_break_tie(&at_limit);
  return result_of_standing(search, &at_limit, ply);
}

static bool is_ours(const struct mbl_search *search, const marbles_state *state) {
  return has_bit(search->side, state->standing.turn);
}

/* The root's side against the mean of the others. */
static int32_t evaluate_for_root(const struct mbl_search *search, const marbles_state *state,
                                 int32_t opponent_percent) {
  int32_t values[MBL_MAX_PLAYERS], ours = 0, theirs = 0;
  int members = 0, players = state->board->settings.players;
  search->evaluator->evaluate(&search->tables, state, values);
  for (int player = 0; player < players; player++) {
    bool is_member = has_bit(search->side, (unsigned)player);
    *(is_member ? &ours : &theirs) += values[player];
    members += is_member;
  }
  if (members < players - members) theirs = theirs * members / (players - members);
  return ours - theirs * opponent_percent / 100;
}

int32_t mbl_search_evaluate_line(const struct mbl_search *search, const struct mbl_line *line) {
  marbles_state state = search->frame[0].state;
  for (size_t i = 0; i < line->length; i++)
    marbles_state_child_unchecked(&state, &state, line->move[i]);
  return evaluate_for_root(search, &state, 100);
}

/* Counts a node, unless the budget is spent. */
static bool must_stop(struct mbl_search *search) {
  if (search->nodes >= search->node_limit) search->stopped = true;
  if (search->nodes % NODES_BETWEEN_POLLS == 0)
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

/* Moves may share a slot, which only blurs the ordering a little. */
static size_t history_slot(marbles_move move) {
  return (move ^ move >> 13) % MBL_HISTORY_SLOTS;
}

void mbl_search_score_moves(const struct mbl_search *search, struct mbl_frame *frame,
                            size_t count) {
  search->evaluator->score_moves(&search->tables, &frame->state, frame->moves, count,
                                 frame->ordering_score);
}

/* Lists the moves, with scores that put the table's move first. At depth 0 this is the quiescence
 * search, which lists only some kinds. */
static size_t list_moves(struct mbl_search *search, struct mbl_frame *frame, int depth,
                         marbles_move table_move) {
  const marbles_state *state = &frame->state;
  const struct mbl_kernel *kernel = &state->board->kernel;
  const struct mbl_search_style *style = &search->evaluator->style;
  if (depth <= 0 && !style->quiescence_kinds) return 0;
  size_t count = depth > 0 ? kernel->list(state, frame->moves)
                           : kernel->list_kinds(state, style->quiescence_kinds, frame->moves);
  if (count < 2) return count;
  mbl_search_score_moves(search, frame, count);
  if (depth <= 0) return count;
  const uint16_t *history = search->history[is_ours(search, state)];
  int32_t weight = style->history_weight;
  for (size_t i = 0; i < count; i++) {
    marbles_move move = frame->moves[i];
    frame->ordering_score[i] +=
        move == table_move ? TABLE_MOVE_SCORE : history[history_slot(move)] * weight;
  }
  return count;
}

/* One step of a selection sort, so that the moves after a cutoff are never sorted. A score and an
 * index make one key, because compilers vectorise a plain maximum. The first of equals wins. */
static marbles_move pick_next_move(struct mbl_frame *frame, size_t taken, size_t count) {
  enum { INDICES = 2048 };
  _Static_assert((int)MBL_MAX_MOVES <= INDICES && TABLE_MOVE_SCORE < INT32_MAX / INDICES / 3 * 2,
                 "keys fit");
  int32_t greatest = INT32_MIN;
  for (int32_t i = (int32_t)taken; i < (int32_t)count; i++) {
    int32_t key = frame->ordering_score[i] * INDICES - i;
    if (key > greatest) greatest = key;
  }
  size_t best = -(uint32_t)greatest % INDICES;
  marbles_move move = frame->moves[best];
  frame->moves[best] = frame->moves[taken];
  frame->ordering_score[best] = frame->ordering_score[taken];
  return move;
}

/* A decisive score counts plies from the root, but in the table from its own position. */
static int32_t shift_decisive_score(int32_t score, int plies) {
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

/* Principal variation search, with late move reductions: a move after the first is expected to be
 * no better, which a null window and, if it comes late, less depth can show. If it beats alpha
 * after all, it is searched again in full. */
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

struct best_move {
  int32_t score;
  marbles_move move;
};

static struct best_move search_moves(struct mbl_search *search, int ply, int depth,
                                     struct window window, struct best_move best) {
  struct mbl_frame *frame = &search->frame[ply];
  const struct mbl_search_style *style = &search->evaluator->style;
  size_t count = list_moves(search, frame, depth, best.move);
  size_t beam_width = depth > 1 ? style->beam_width : style->horizon_beam_width;
  for (size_t rank = 0; rank < count && rank < beam_width && best.score < window.beta; rank++) {
    marbles_move move = pick_next_move(frame, rank, count);
    int32_t alpha = best.score > window.alpha ? best.score : window.alpha;
    int32_t score = rank
                        ? search_later_child(search, ply, move, rank, depth - 1, alpha, window.beta)
                        : search_child(search, ply, move, depth - 1, alpha, window.beta);
    if (search->stopped) break;
    if (score > alpha) mbl_extend_line(&frame->line, move, &frame[1].line);
    if (score > best.score) best = (struct best_move){score, move};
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
  if (depth <= 0 || ply == MBL_MAX_PLY) {
    struct best_move stand_pat = {
        sign * evaluate_for_root(search, state, search->evaluator->style.opponent_percent), 0};
    return stand_pat.score >= beta || ply == MBL_MAX_PLY
               ? stand_pat.score
               : search_moves(search, ply, 0, window, stand_pat).score;
  }

  uint64_t hash = marbles_state_hash(state);
  struct mbl_table_entry *entry = &search->table[(hash & UINT32_MAX) * search->table_size >> 32];
  bool is_hit = entry->generation == search->generation && entry->check == hash >> 32;
  if (is_hit && entry->depth >= depth && beta - alpha == 1) {
    int32_t score = shift_decisive_score(entry->score, -ply);
    if (entry->bound == EXACT || entry->bound == (score >= beta ? LOWER_BOUND : UPPER_BOUND))
      return score;
  }
  struct best_move best = search_moves(search, ply, depth, window,
                                       (struct best_move){-MBL_INFINITY, is_hit ? entry->move : 0});
  if (search->stopped) return 0;
  uint8_t bound = best.score >= beta ? LOWER_BOUND : best.score <= alpha ? UPPER_BOUND : EXACT;
  *entry = (struct mbl_table_entry){
      (uint32_t)(hash >> 32), best.move,      shift_decisive_score(best.score, ply),
      search->generation,     (uint8_t)depth, bound};
  uint16_t *history = &search->history[is_ours(search, state)][history_slot(best.move)];
  if (bound == LOWER_BOUND && *history < HISTORY_LIMIT) *history = (uint16_t)(*history + depth);
  return best.score;
}

int32_t mbl_search_move(struct mbl_search *search, marbles_move move, int depth, int32_t alpha,
                        int32_t beta) {
  if (alpha <= -MBL_WIN) return search_child(search, 0, move, depth - 1, alpha, beta);
  return search_later_child(search, 0, move, 0, depth - 1, alpha, beta);
}
