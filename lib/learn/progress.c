/* How far each player has come. */
#include "base/array.h"
#include "model/board.h"

#include <marbles/encoder.h>

static int distance_left(const marbles_state *state, int player) {
  const marbles_board *board = state->board;
  int distance = 0;
  for (int colour = player; colour < board->colours; colour += board->rules.players) {
    uint8_t cells[MBL_MAX_MARBLES];
    for (size_t i = ruleset_of(state)->find_marbles(state, colour, cells); i--;)
      distance += board->to_goal[colour][cells[i]];
  }
  return distance;
}

/* A full goal has one marble on its tip, two a step away, three two steps away, and so on. */
static int distance_at_end(const marbles_board *board) {
  int distance = 0;
  for (int row = 0, marbles = 0; marbles < board->marbles_each; marbles += ++row)
    distance += row * (row + 1);
  return distance * board->colours / board->rules.players;
}

static int team_score(const marbles_state *state, int player) {
  int score = 0;
  for (unsigned rest = state->board->team[player]; rest; rest &= rest - 1)
    score += state->standing.score[lowest_bit(rest)];
  return score;
}

size_t marbles_state_progress(const marbles_state *state, float *progress, size_t capacity) {
  if (!state) return 0;
  const marbles_board *board = state->board;
  int start = distance_left(&board->start, 0);
  int whole = board->winning_score ? board->winning_score : start - distance_at_end(board);
  float parts[MBL_MAX_PLAYERS];
  for (int player = 0; player < board->rules.players; player++) {
    int done =
        board->winning_score ? team_score(state, player) : start - distance_left(state, player);
    parts[player] = (float)done / (float)whole;
  }
  return MBL_HAND_OVER(progress, capacity, parts, (size_t)board->rules.players);
}
