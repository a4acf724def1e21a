#include "record/result.h"

#include "base/scanner.h"

#include <marbles/record.h>

int mbl_result_parse(const char *text, int players) {
  if (*text == '*') return text[1] ? MBL_NOT_A_RESULT : MBL_UNFINISHED;
  if (*text != '0' && *text != '1') return MBL_NOT_A_RESULT;
  if (!strcmp(text, "1/2-1/2") || !strcmp(text, "1/2")) return MBL_DRAWN;
  int winners = 0, count = 0;
  for (;; text += 2) {
    if ((*text != '0' && *text != '1') || count == MBL_MAX_PLAYERS) return MBL_NOT_A_RESULT;
    winners |= (*text - '0') << count++;
    if (text[1] != '-') break;
  }
  bool fits = players ? count == players : count >= 2;
  return fits && winners && !text[1] ? winners : MBL_NOT_A_RESULT;
}

void mbl_write_result(struct mbl_writer *writer, int result, int players) {
  if (result == MBL_UNFINISHED || result == MBL_DRAWN) {
    mbl_write_text(writer, result == MBL_DRAWN ? "1/2-1/2" : "*");
    return;
  }
  for (int player = 0; player < players; player++)
    mbl_write(writer, "%s%d", player ? "-" : "", result >> player & 1);
}

struct mbl_result_text mbl_result_text(int result, int players) {
  struct mbl_result_text spelled;
  struct mbl_writer writer = mbl_writer_on(spelled.text, sizeof spelled.text);
  mbl_write_result(&writer, result, players);
  return spelled;
}

int mbl_result_of(const marbles_game *game) {
  return marbles_game_is_over(game) ? (int)marbles_game_winners(game) : MBL_UNFINISHED;
}

size_t marbles_game_format_result(const marbles_game *game, char *text, size_t size) {
  struct mbl_writer writer = mbl_writer_on(text, size);
  if (game) mbl_write_result(&writer, mbl_result_of(game), game->state.board->settings.players);
  return writer.length;
}

static const char *const event_words[] = {
    [MARBLES_REASON_RESIGNATION] = "resign",
    [MARBLES_REASON_TIME] = "timeout",
    [MARBLES_REASON_AGREEMENT] = "agreed-draw",
    [MARBLES_REASON_UNSTATED] = "result",
};

void mbl_write_event(struct mbl_writer *writer, struct mbl_event event, int players) {
  mbl_write_text(writer, event_words[event.reason]);
  if (event.reason == MARBLES_REASON_UNSTATED)
    mbl_write(writer, " %s", mbl_result_text((int)event.players, players).text);
  else if (event.players)
    mbl_write(writer, " %c", colour_letter((int)lowest_bit_index(event.players)));
}

const char *mbl_command_argument(const char *command, const char *word) {
  struct mbl_scanner scanner = {command, command};
  return scan_word(&scanner, word) && (scan_spaces(&scanner) || !*scanner.at) ? scanner.at : NULL;
}

const char *mbl_event_named(const char *command, enum marbles_reason *reason) {
  for (*reason = 0; (size_t)*reason < MBL_LENGTH(event_words); ++*reason) {
    const char *argument =
        event_words[*reason] ? mbl_command_argument(command, event_words[*reason]) : NULL;
    if (argument) return argument;
  }
  return NULL;
}

bool mbl_is_known_command(const char *command) {
  enum marbles_reason reason;
  return mbl_command_argument(command, "redo") || mbl_event_named(command, &reason);
}
