/* Principal variation search. Scores are for the side to move, which stays the same between
 * partners, among the others, and within a turn of two moves.
 *
 * A decisive score is a proof, because three rules hold throughout:
 *
 * - Only the end of a game gives one. No pruning returns one.
 * - No move is pruned while all that were tried have lost.
 * - One from an earlier search is not trusted, since the game's history may have changed it.
 */
#include "bot/ordering.h"

/* Futility pruning of moves applies only this near the horizon, and that of positions this near. */
enum { DEEPEST_FUTILITY = 3, DEEPEST_REVERSE_FUTILITY = 8 };
enum { SHALLOWEST_INTERNAL_REDUCTION = 4 };

struct window {
  int32_t alpha, beta;
};

static int32_t search_node(struct mbl_search *search, struct mbl_frame *frame, int depth,
                           struct window window);

void mbl_extend_line(struct mbl_line *line, marbles_move first, const struct mbl_line *rest) {
  uint32_t kept = rest->length < MARBLES_LINE_LIMIT ? rest->length : MARBLES_LINE_LIMIT - 1;
  line->move[0] = first;
  memcpy(line->move + 1, rest->move, kept * sizeof *rest->move);
  line->length = kept + 1;
}

/* Searches the next frame, and gives its score for this one's side. */
MBL_INLINE int32_t search_child(struct mbl_search *search, struct mbl_frame *frame, int depth,
                                struct window window) {
  if (is_ours(search, frame + 1) == is_ours(search, frame))
    return search_node(search, frame + 1, depth, window);
  return -search_node(search, frame + 1, depth, (struct window){-window.beta, -window.alpha});
}

/* The depth at which each player would move as often in a game for two. Pruning goes by this. */
MBL_INLINE int duel_depth(const struct mbl_search *search, int depth) {
  int players = search->players;
  return players <= 2 ? depth : (2 * depth + players - 1) / players;
}

/* log2 in quarters, by straight lines between the powers of two. */
MBL_INLINE int quarter_log2(int number) {
  int whole = 31 - __builtin_clz((unsigned)number);
  return 4 * whole + (number << 2 >> whole) - 4;
}

/* A move after the first is expected to be no better, which a null window and a late move reduction
 * can show. If it beats alpha after all, it is searched again in full. */
MBL_INLINE int32_t search_ranked_child(struct mbl_search *search, struct mbl_frame *frame, int rank,
                                       int depth, struct window window) {
  int rest = depth - 1;
  if (!rank || !rest) return search_child(search, frame, rest, window);
  struct window null_window = {window.alpha, window.alpha + 1};
  int reduction = quarter_log2(duel_depth(search, depth)) * quarter_log2(rank) * search->players *
                  search->style.reduction_percent / (4 * 4 * 2 * 100);
  int reduced = rest - reduction < 1 ? 1 : rest - reduction;
  int32_t score = search_child(search, frame, reduced, null_window);
  if (score > window.alpha && reduced < rest)
    score = search_child(search, frame, rest, null_window);
  if (score > window.alpha && score < window.beta)
    score = search_child(search, frame, rest, window);
  return score;
}

/* Beyond the horizon, a side may stand pat on the evaluation or try the most forcing moves. */
static int32_t quiesce(struct mbl_search *search, struct mbl_frame *frame, struct window window) {
  const marbles_state *state = state_in(frame);
  int32_t best = evaluate_frame(search, frame) + search->style.horizon_tempo;
  uint32_t kinds = search->style.quiescence_kinds;
  if (best >= window.beta || !kinds) return best;
  marbles_move *moves = search->moves + frame->first_move;
  size_t count = state->board->kernel.list_kinds(state, kinds, moves);
  frame[1].first_move = frame->first_move + count;
  for (size_t i = 0; i < count && best < window.beta && !search->stopped; i++) {
    if (best > window.alpha) window.alpha = best;
    enter_child(frame, moves[i]);
    int32_t score = search_child(search, frame, 0, window);
    if (score > window.alpha) mbl_extend_line(&frame->line, moves[i], &frame[1].line);
    if (score > best) best = score;
  }
  return best;
}

/* Late move pruning: the moves that come last in the order are left out. More are tried the deeper
 * the search, and by futility pruning fewer, the further the position falls short of alpha. */
MBL_INLINE int moves_worth_trying(const struct mbl_search *search, const struct mbl_frame *frame,
                                  int plies, int32_t alpha) {
  const struct mbl_search_style *style = &search->style;
  int depth = duel_depth(search, plies);
  int more = style->late_move_base - 1 + style->late_move_growth * depth * depth / 4;
  if (!is_ours(search, frame)) more = more * (100 - style->others_pruning) / 100;
  int32_t shortfall = alpha - frame->evaluation, margin = style->shortfall_margin * depth;
  if (depth <= DEEPEST_FUTILITY && shortfall > 0 && margin && !is_decisive(alpha))
    more = more * margin / (margin + shortfall);
  return 1 + more;
}

struct best_move {
  int32_t score;
  marbles_move move;
};

static struct best_move search_moves(struct mbl_search *search, struct mbl_frame *frame, int depth,
                                     struct window window, marbles_move table_move) {
  struct move_picker picker = picker_for(search, frame, table_move);
  struct best_move best = {-MBL_INFINITY, table_move};
  int first_late_move = moves_worth_trying(search, frame, depth, window.alpha);
  for (int rank = 0; rank < first_late_move || best.score <= -MARBLES_DECISIVE_SCORE; rank++) {
    marbles_move move = pick_move(search, frame, &picker, rank);
    if (!move) break;
    enter_child(frame, move);
    int32_t score = search_ranked_child(search, frame, rank, depth, window);
    if (search->stopped) break;
    if (score > best.score) best.score = score;
    if (score <= window.alpha) continue;
    best.move = move;
    window.alpha = score;
    mbl_extend_line(&frame->line, move, &frame[1].line);
    if (score < window.beta) continue;
    note_cutoff(search, frame, &picker, move, depth);
    break;
  }
  return best;
}

/* A decisive score counts plies from the root, but in the table from its own position. */
MBL_INLINE int32_t shift_decisive_score(int32_t score, int plies) {
  return !is_decisive(score) ? score : score > 0 ? score + plies : score - plies;
}

/* Near the move limit, a position's worth also depends on the plies that are left. */
MBL_INLINE uint64_t table_key(const struct mbl_search *search, const struct mbl_frame *frame) {
  int plies_left = search->last_ply - frame->ply;
  bool is_near_limit = plies_left <= MBL_WIN - MARBLES_DECISIVE_SCORE;
  return frame->hash ^ search->salt ^ (is_near_limit ? (uint64_t)plies_left * MBL_GOLDEN_RATIO : 0);
}

MBL_INLINE bool settles_window(const struct mbl_search *search, struct mbl_table_entry entry,
                               int32_t beta) {
  if (is_decisive(entry.score) && entry.generation != search->table.generation) return false;
  return entry.bound & (entry.score >= beta ? MBL_LOWER_BOUND : MBL_UPPER_BOUND);
}

static int32_t search_above_horizon(struct mbl_search *search, struct mbl_frame *frame, int depth,
                                    struct window window) {
  uint64_t key = table_key(search, frame);
  __builtin_prefetch(table_slot(&search->table, key));
  frame->evaluation = evaluate_frame(search, frame);
  bool may_prune = window.beta - window.alpha == 1;
  struct mbl_table_entry known = table_probe(&search->table, key);
  known.score = shift_decisive_score(known.score, -frame->ply);
  if (may_prune && known.depth >= depth && settles_window(search, known, window.beta))
    return known.score;
  /* Reverse futility pruning: so few plies will not undo so large a lead. */
  int reach = duel_depth(search, depth);
  int32_t at_worst = frame->evaluation - search->style.futility_margin * reach;
  if (may_prune && reach <= DEEPEST_REVERSE_FUTILITY && at_worst >= window.beta &&
      !is_decisive(window.beta))
    return at_worst;
  /* Internal iterative reduction: a position with no best move in the table seldom matters. It
   * won its match with a network, and would cost solitaire some three moves. */
  if (search->network && !known.move && depth >= SHALLOWEST_INTERNAL_REDUCTION) depth--;
  struct best_move best = search_moves(search, frame, depth, window, known.move);
  if (search->stopped) return 0;
  uint8_t bound = best.score >= window.beta    ? MBL_LOWER_BOUND
                  : best.score <= window.alpha ? MBL_UPPER_BOUND
                                               : MBL_EXACT;
  table_store(&search->table, key,
              (struct mbl_table_entry){.move = best.move,
                                       .score = shift_decisive_score(best.score, frame->ply),
                                       .depth = (uint8_t)depth,
                                       .bound = bound});
  return best.score;
}

/* A line that has come round once could go round for ever, so it is as good as drawn. */
MBL_INLINE bool repeats_in_line(const struct mbl_frame *frame) {
  for (int back = 2; back <= frame->ply; back++)
    if (frame[-back].hash == frame->hash) return true;
  return false;
}

static int32_t search_node(struct mbl_search *search, struct mbl_frame *frame, int depth,
                           struct window window) {
  frame->line.length = 0;
  if (must_stop(search)) return 0;
  int32_t result = result_in(search, frame);
  if (result != MBL_NO_RESULT) return is_ours(search, frame) ? result : -result;
  frame->hash = marbles_state_hash(state_in(frame));
  if (repeats_in_line(frame)) return MBL_DRAW;
  if (frame->ply == MBL_MAX_PLY || frame->first_move > MBL_MOVE_STACK_SIZE - MBL_MAX_MOVES)
    return evaluate_frame(search, frame);
  return depth > 0 ? search_above_horizon(search, frame, depth, window)
                   : quiesce(search, frame, window);
}

int32_t mbl_search_move(struct mbl_search *search, marbles_move move, int rank, int depth,
                        int32_t alpha, int32_t beta) {
  enter_child(search->frame, move)->first_move = 0;
  return search_ranked_child(search, search->frame, rank, depth, (struct window){alpha, beta});
}
