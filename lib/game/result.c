#include "game/result.h"

static bool parts_scores(char c) {
  return c == '-' || c == ':';
}

static int scores_in_result(int players) {
  return players == 1 ? 2 : players;
}

int mbl_result_parse(const char *text, int players) {
  if (*text == '*') return text[1] ? MBL_NOT_A_RESULT : MBL_UNFINISHED;
  if (*text == '1' && text[1] == '/' && text[2] == '2' &&
      (!text[3] || (parts_scores(text[3]) && !strcmp(text + 4, "1/2"))))
    return MBL_DRAWN;
  int winners = 0, count = 0;
  for (;; text += 2) {
    if ((*text != '0' && *text != '1') || count == MBL_MAX_PLAYERS) return MBL_NOT_A_RESULT;
    winners |= (*text - '0') << count++;
    if (!parts_scores(text[1])) break;
  }
  bool fits = players ? count == scores_in_result(players) && winners : count >= 2;
  return fits && !text[1] ? winners : MBL_NOT_A_RESULT;
}

void mbl_write_result(struct mbl_writer *writer, int result, int players) {
  if (result == MBL_UNFINISHED || result == MBL_DRAWN) {
    mbl_write_text(writer, result == MBL_DRAWN ? "1/2-1/2" : "*");
    return;
  }
  for (int player = 0; player < scores_in_result(players); player++)
    mbl_write(writer, "%s%d", player ? "-" : "", result >> player & 1);
}

struct mbl_result_text mbl_result_text(int result, int players) {
  struct mbl_result_text spelled;
  struct mbl_writer writer = mbl_writer_on(spelled.text, sizeof spelled.text);
  mbl_write_result(&writer, result, players);
  return spelled;
}

int mbl_result_at(const struct mbl_node *node, const marbles_state *state) {
  if (!mbl_reason_at(node, state)) return MBL_UNFINISHED;
  if (is_solitaire(state->board) && is_event(node->step) && is_departure(node->step))
    return MBL_SOLITAIRE_LOST;
  return mbl_standing_at(node, state).winners;
}

int mbl_result_of(const marbles_game *game) {
  return mbl_result_at(node_at_place(game, game->cursor), &game->state);
}

size_t marbles_game_format_result(const marbles_game *game, char *text, size_t size) {
  struct mbl_writer writer = mbl_writer_on(text, size);
  if (game) mbl_write_result(&writer, mbl_result_of(game), game->state.board->settings.players);
  return writer.length;
}
