/* What the end of a game is worth to the root's side. The order of the endings is the game's own,
 * in game/outcome.c. */
#include "bot/search.h"
#include "game/game.h"

static bool is_anyone_behind(const struct mbl_search *search, const struct mbl_standing *standing,
                             int place) {
  for (int player = 0; player < search->players; player++) {
    bool is_unplaced = !standing->place[player] && !has_bit(standing->skipped, (unsigned)player);
    if (is_unplaced || standing->place[player] > place) return true;
  }
  return false;
}

static int32_t score_of_standing(const struct mbl_search *search,
                                 const struct mbl_standing *standing, int ply) {
  if (!standing->winners) return MBL_NO_RESULT;
  int place = standing->place[state_in(search->frame)->standing.turn];
  if (place == search->best_place) return MBL_WIN - ply;
  /* A later place is no win, but beats playing on for a still later one. Only the last is a loss.
   */
  if (place && is_anyone_behind(search, standing, place))
    return MARBLES_DECISIVE_SCORE / 2 / place - ply;
  return standing->over ? ply - MBL_WIN : MBL_NO_RESULT;
}

/* Only the game's own positions are counted: the search leaves a line that repeats itself. */
static bool draws_by_repetition(const marbles_game *game, const marbles_state *state) {
  return game && mbl_would_repeat(game, state, 0);
}

int32_t mbl_score_of_ending(const struct mbl_search *search, const struct mbl_frame *frame) {
  const marbles_state *state = state_in(frame);
  int32_t score = score_of_standing(search, &state->standing, frame->ply);
  if (score != MBL_NO_RESULT) return score;
  if (draws_by_repetition(search->history_for_repetition, state)) return MBL_DRAW;
  if (frame->ply < search->last_ply) return MBL_NO_RESULT;
  marbles_state at_limit = *state;
  mbl_break_tie(&at_limit);
  score = score_of_standing(search, &at_limit.standing, frame->ply);
  return score == MBL_NO_RESULT ? MBL_DRAW : score;
}
