/* The `position` and `query` commands. */
#include "engine.h"
#include "reply.h"
#include "words.h"

#include <stdio.h>
#include <string.h>

/* `position` is NULL for the board's start. */
static bool start_game(const marbles_board *board, const char *position, marbles_game **game) {
  marbles_state *start = NULL;
  marbles_error error = {0};
  marbles_status status = marbles_state_new(board, &start);
  if (!status && position) status = marbles_state_parse(start, position, &error);
  if (!status) status = marbles_game_from_state(start, game);
  marbles_state_free(start);
  return !status ||
         refuse("position: %s", error.status ? error.message : marbles_status_message(status));
}

/* Plays a move, or lets a player leave. */
static bool play_word(marbles_game *game, const char *word, size_t number) {
  int32_t leaver = player_in(word, "out", game);
  marbles_error error = {0};
  marbles_status status = leaver == MARBLES_NONE ? marbles_game_play_text(game, word, &error)
                                                 : marbles_game_resign(game, leaver);
  return !status || refuse("position: move %zu, '%.40s': %s", number, word,
                           error.status ? error.message : marbles_status_message(status));
}

bool set_position(struct engine *engine, char *arguments) {
  const char *form = take_word(&arguments), *position = take_until(&arguments, "moves");
  bool is_start = !strcmp(form, "startpos") && !*position;
  if (!is_start && strcmp(form, "fen") != 0)
    return refuse("expected 'position startpos' or 'position fen POSITION', and any 'moves'");
  marbles_game *game = NULL;
  if (!start_game(board_of(engine), is_start ? NULL : position, &game)) return false;
  size_t number = 1;
  for (const char *word = take_word(&arguments); *word; word = take_word(&arguments)) {
    if (play_word(game, word, number++)) continue;
    marbles_game_free(game);
    return false;
  }
  marbles_game_free(engine->game);
  engine->game = game;
  return true;
}

/* Partners win together, as in "p1win,p3win". */
static void answer_result(const marbles_game *game) {
  uint32_t winners = marbles_game_winners(game);
  if (!marbles_game_is_over(game) || !winners) {
    reply("response %s", marbles_game_is_over(game) ? "draw" : "none");
    return;
  }
  char text[64] = "";
  for (int player = 1; winners; player++, winners >>= 1) {
    size_t length = strlen(text);
    if (winners & 1) snprintf(text + length, sizeof text - length, ",p%dwin", player);
  }
  reply("response %s", text + 1);
}

static void answer_truth(bool is_true) {
  reply("response %s", is_true ? "true" : "false");
}

bool answer_query(const struct engine *engine, char *arguments) {
  const marbles_game *game = engine->game;
  const char *question = take_until(&arguments, NULL);
  int32_t player = player_in(question, "turn", game);
  if (player != MARBLES_NONE)
    answer_truth(marbles_state_turn(marbles_game_state(game)) == player);
  else if (!strcmp(question, "gameover"))
    answer_truth(marbles_game_is_over(game));
  else if (!strcmp(question, "result"))
    answer_result(game);
  else
    return refuse("query: unknown question '%.40s'; ask p1turn, gameover or result", question);
  return true;
}
