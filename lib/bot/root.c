#include "bot/root.h"

#include "bot/proof.h"

#include <stdlib.h>

/* Before this depth, scores change too much for an aspiration window. */
enum { FIRST_ASPIRATION_DEPTH = 4 };

static int32_t biased_score(const struct mbl_candidate *candidate) {
  return candidate->score + (is_decisive(candidate->score) ? 0 : candidate->bias);
}

/* More than any depth, unless the score is decisive. */
static int plies_to_end(int32_t score) {
  return MBL_WIN - abs(score);
}

/* Moves a candidate up past those that score less. Equals keep their order. */
static void promote(struct mbl_root *root, size_t rank, size_t ranked) {
  struct mbl_candidate rising = root->candidate[rank];
  size_t place = ranked;
  while (place > 0 && biased_score(&root->candidate[place - 1]) < biased_score(&rising)) place--;
  memmove(root->candidate + place + 1, root->candidate + place, (rank - place) * sizeof rising);
  root->candidate[place] = rising;
}

void mbl_root_start(struct mbl_root *root, size_t wanted) {
  root->count = 0;
  root->wanted = wanted;
  root->depth = 0;
  root->proof = 0;
}

void mbl_root_add(struct mbl_root *root, struct mbl_search *search, int32_t bias) {
  struct mbl_frame *child = search->frame + 1;
  int32_t score = result_in(search, child);
  bool moves_again = is_ours(search, child);
  if (score == MBL_NO_RESULT) score = (moves_again ? 1 : -1) * evaluate_frame(search, child);
  size_t last = root->count++;
  struct mbl_candidate added = {child->last_move, score, bias, (uint16_t)last, moves_again, 1, 1};
  root->candidate[last] = added;
  root->line[last].length = 1;
  root->line[last].move[0] = added.move;
  /* Sorting would be much of a search of one ply, which needs only the best first. */
  bool needs_order = search->limits.depth > 1 || root->wanted > 1;
  if (needs_order || biased_score(&added) > biased_score(root->candidate))
    promote(root, last, last);
}

/* Tries a narrow window around the move's last score, and widens it until the score is inside. */
static int32_t search_with_aspiration(struct mbl_search *search,
                                      const struct mbl_candidate *candidate, int depth) {
  int32_t margin = search->style.aspiration_margin, alpha = -MBL_INFINITY, beta = MBL_INFINITY;
  if (depth >= FIRST_ASPIRATION_DEPTH && !is_decisive(candidate->score)) {
    alpha = candidate->score - margin;
    beta = candidate->score + margin;
  }
  for (;;) {
    int32_t score = mbl_search_move(search, candidate->move, 0, depth, alpha, beta);
    if (search->stopped || (score > alpha && score < beta)) return score;
    margin = margin < MBL_WIN / 8 ? 2 * margin : MBL_WIN;
    if (score <= alpha)
      alpha = is_decisive(score) ? -MBL_INFINITY : score - margin;
    else
      beta = is_decisive(score) ? MBL_INFINITY : score + margin;
  }
}

/* Returns whether the candidate of this rank may be among the best, and then it has a score. */
static bool search_candidate(struct mbl_root *root, struct mbl_search *search, size_t rank,
                             int depth) {
  struct mbl_candidate *candidate = &root->candidate[rank];
  int32_t score;
  if (rank < root->wanted) {
    score = search_with_aspiration(search, candidate, depth);
  } else {
    int32_t to_beat = biased_score(&root->candidate[root->wanted - 1]);
    int32_t alpha = is_decisive(to_beat) ? to_beat : to_beat - candidate->bias;
    /* At the horizon an opponent may stand pat, so its replies can only lower the score. */
    if (depth == 1 && !candidate->moves_again && candidate->score <= alpha) {
      must_stop(search); /* the first look has settled it, and counts as its node */
      return false;
    }
    score = mbl_search_move(search, candidate->move, (int)(rank - root->wanted + 1), depth, alpha,
                            MBL_INFINITY);
    if (score <= alpha) return false;
  }
  if (search->stopped) return false;
  /* This depth may have pruned away a proof that an earlier one found. */
  if (is_decisive(candidate->score) && abs(score) < abs(candidate->score)) return true;
  candidate->score = score;
  mbl_extend_line(&root->line[candidate->line], candidate->move, &search->frame[1].line);
  return true;
}

/* Looks for an end within the depth, and sooner than any that the candidate is known to have. */
static void seek_proof(struct mbl_root *root, struct mbl_search *search,
                       struct mbl_candidate *candidate, enum mbl_fate fate, int depth) {
  uint8_t *plies = fate == MBL_WINS ? &candidate->sought_win : &candidate->sought_loss;
  if (fate * candidate->score <= -MARBLES_DECISIVE_SCORE) return;
  while (*plies < depth && *plies + 1 < plies_to_end(candidate->score))
    if (mbl_prove(search, candidate->move, fate, ++*plies, &root->line[candidate->line]))
      candidate->score = fate * (MBL_WIN - *plies);
}

/* Returns whether the candidate of this rank is among the best so far. Any move may hide a win, but
 * a loss matters only in those. */
static bool examine_candidate(struct mbl_root *root, struct mbl_search *search, size_t rank,
                              int depth) {
  struct mbl_candidate *candidate = &root->candidate[rank];
  int32_t to_beat =
      rank < root->wanted ? -MBL_INFINITY : biased_score(&root->candidate[root->wanted - 1]);
  if (to_beat < MBL_WIN - depth) seek_proof(root, search, candidate, MBL_WINS, depth);
  bool is_settled = depth > 1 && plies_to_end(candidate->score) <= depth;
  if (!is_settled && !search_candidate(root, search, rank, depth)) return false;
  if (biased_score(candidate) > to_beat) seek_proof(root, search, candidate, MBL_LOSES, depth);
  return biased_score(candidate) > to_beat;
}

/* Whether each wanted move has a proof that a deeper search would hardly shorten. */
static bool is_solved(const struct mbl_root *root) {
  for (size_t rank = 0; rank < root->wanted && rank < root->count; rank++)
    if (plies_to_end(root->candidate[rank].score) > root->depth) return false;
  return true;
}

/* An unfinished depth may have shown that the best moves so far lose, but that says nothing of the
 * moves from `unsearched` on. The position is then no worse than the last depth found. */
static void withdraw_loss(struct mbl_root *root, size_t unsearched, int32_t last_score) {
  struct mbl_candidate *best = &root->candidate[0];
  if (best->score >= last_score) return;
  for (size_t rank = unsearched; rank < root->count && !is_decisive(last_score); rank++) {
    struct mbl_candidate other = root->candidate[rank];
    if (is_decisive(other.score)) continue;
    root->candidate[rank] = *best;
    *best = other;
    break;
  }
  best->score = last_score;
}

bool mbl_root_deepen(struct mbl_root *root, struct mbl_search *search) {
  if (root->depth >= search->limits.depth || (root->depth && is_solved(root)) ||
      atomic_load_explicit(&search->cancelled, memory_order_relaxed))
    return false;
  int32_t last_score = root->candidate[0].score;
  for (size_t rank = 0; rank < root->count; rank++) {
    if (examine_candidate(root, search, rank, root->depth + 1))
      promote(root, rank, rank < root->wanted ? rank : root->wanted);
    if (!search->stopped) continue;
    if (root->candidate[0].score <= -MARBLES_DECISIVE_SCORE) withdraw_loss(root, rank, last_score);
    return false;
  }
  root->depth++;
  return true;
}
