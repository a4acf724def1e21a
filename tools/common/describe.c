#include "describe.h"

#include "annotations.h"
#include "cli.h"
#include "turn.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static int32_t player_count(const marbles_state *state) {
  return marbles_board_player_count(marbles_state_board(state));
}

const char *player_name(const marbles_state *state, int32_t player) {
  return marbles_board_colour_name(marbles_state_board(state), player);
}

char letter_of_colour(const marbles_board *board, int32_t colour) {
  if (colour == MARBLES_NONE) return '\0';
  char letters[MARBLES_TEXT_LIMIT + 1];
  marbles_board_option(board, "colours", MARBLES_OPTION_VALUE, letters, sizeof letters);
  return letters[colour];
}

char *record_of(const marbles_game *game, const char *options) {
  size_t length;
  cli_require(marbles_game_format_with(game, options, NULL, 0, &length, NULL));
  char *record = cli_allocate(length + 1, 1);
  cli_require(marbles_game_format_with(game, options, record, length + 1, NULL, NULL));
  return record;
}

/* There may be winners without a tiebreak too, who had finished before the limit. */
static const char *manner_at_move_limit(const marbles_game *game) {
  const marbles_state *state = marbles_game_state(game);
  if (marbles_game_winners(game) == marbles_state_winners(state)) return "at the move limit";
  return marbles_board_winning_score(marbles_state_board(state)) ? "on score, at the move limit"
                                                                 : "on distance, at the move limit";
}

const char *manner_of_ending(const marbles_game *game) {
  switch (marbles_game_reason(game)) {
    case MARBLES_REASON_EJECTIONS: return "by ejections";
    case MARBLES_REASON_GOAL: return "with a goal reached";
    case MARBLES_REASON_RESIGNATION: return "by resignation";
    case MARBLES_REASON_TIME: return "on time";
    case MARBLES_REASON_AGREEMENT: return "by agreement";
    case MARBLES_REASON_REPETITION: return "by repetition";
    case MARBLES_REASON_MOVE_LIMIT: return manner_at_move_limit(game);
    case MARBLES_REASON_STUCK: return "with the loser unable to move";
    case MARBLES_REASON_ADJUDICATION: return "by adjudication";
    default: return "for no stated reason";
  }
}

int print_players(const marbles_state *state, uint32_t players, const char *separator,
                  enum naming naming) {
  int count = 0;
  for (int32_t player = 0; player < player_count(state); player++) {
    if (!(players >> player & 1)) continue;
    const char letter[] = {letter_of_colour(marbles_state_board(state), player), '\0'};
    printf("%s%s", count++ ? separator : "", naming == NAMES ? player_name(state, player) : letter);
  }
  return count;
}

void print_state(size_t (*format)(const marbles_state *, char *, size_t),
                 const marbles_state *state) {
  size_t size = format(state, NULL, 0) + 1;
  char *text = cli_allocate(size, 1);
  format(state, text, size);
  fputs(text, stdout);
  free(text);
}

static void print_scores(const marbles_state *state) {
  int32_t winning_score = marbles_board_winning_score(marbles_state_board(state));
  if (winning_score == 0) return;
  int32_t players = player_count(state);
  int32_t *scores = cli_allocate((size_t)players, sizeof *scores);
  marbles_state_scores(state, scores, (size_t)players);
  for (int32_t player = 0; player < players; player++)
    printf("%s%s %" PRId32, player ? ", " : "score: ", player_name(state, player), scores[player]);
  printf(" (%" PRId32 " wins)\n", winning_score);
  free(scores);
}

static void print_turn(const marbles_game *game) {
  const marbles_state *state = marbles_game_state(game);
  const marbles_board *board = marbles_state_board(state);
  int32_t player = marbles_state_turn(state);
  const char *separator = "; it also plays ";
  printf("%s to move", player_name(state, player));
  print_move_of_turn(game);
  for (int32_t colour = 0; colour < marbles_board_colour_count(board); colour++) {
    if (colour == player || marbles_board_colour_owner(board, colour) != player) continue;
    printf("%s%s", separator, marbles_board_colour_name(board, colour));
    separator = " and ";
  }
  for (int32_t other = 0; other < player_count(state); other++) {
    if (other != player &&
        marbles_board_player_team(board, other) == marbles_board_player_team(board, player))
      printf("; its partner is %s", player_name(state, other));
  }
  putchar('\n');
}

static void print_places(const marbles_game *game) {
  const marbles_state *state = marbles_game_state(game);
  for (int32_t place = 1; place <= player_count(state); place++) {
    for (int32_t player = 0; player < player_count(state); player++) {
      if (marbles_game_place(game, player) == place)
        printf("place %" PRId32 ": %s\n", place, player_name(state, player));
    }
  }
}

/* Otherwise the places say no more than who has won. */
static bool has_played_on(const marbles_game *game) {
  for (int32_t player = 0; player < player_count(marbles_game_state(game)); player++) {
    if (marbles_game_place(game, player) > 1) return true;
  }
  return !marbles_game_is_over(game);
}

static void print_outcome(const marbles_game *game) {
  printf("the game ends %s\n", manner_of_ending(game));
  int winners = print_players(marbles_game_state(game), marbles_game_winners(game), " and ", NAMES);
  size_t plies = marbles_game_ply(game);
  if (player_count(marbles_game_state(game)) > 1)
    puts(winners == 0 ? "it is a draw" : winners == 1 ? " wins!" : " win!");
  else if (winners)
    printf(" wins in %zu %s!\n", plies, plies == 1 ? "move" : "moves");
  else
    puts("the goal was not reached");
}

void print_standing(const marbles_game *game) {
  const marbles_state *state = marbles_game_state(game);
  print_scores(state);
  int leavers = print_players(state, marbles_state_leavers(state), " and ", NAMES);
  if (leavers) puts(leavers == 1 ? " has left" : " have left");
  if (has_played_on(game)) print_places(game);
  if (marbles_game_is_over(game))
    print_outcome(game);
  else
    print_turn(game);
}

void print_board(const marbles_game *game) {
  putchar('\n');
  print_state(marbles_state_diagram, marbles_game_state(game));
  putchar('\n');
  print_annotations(game);
  print_standing(game);
}
