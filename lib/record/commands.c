#include "record/commands.h"

#include "game/result.h"
#include "record/characters.h"

static const char *const event_words[] = {
    [MARBLES_REASON_RESIGNATION] = "resign",       [MARBLES_REASON_TIME] = "timeout",
    [MARBLES_REASON_AGREEMENT] = "agreed-draw",    [MARBLES_REASON_UNSTATED] = "result",
    [MARBLES_REASON_ADJUDICATION] = "adjudicated",
};

void mbl_write_event(struct mbl_writer *writer, mbl_step event, const marbles_board *board) {
  mbl_write_text(writer, event_words[event_reason(event)]);
  if (is_departure(event))
    mbl_write(writer, " %c", colour_letter(board, (int)lowest_bit_index(event_players(event))));
  else if (event_reason(event) != MARBLES_REASON_AGREEMENT)
    mbl_write(writer, " %s", mbl_result_text(event_players(event), board->settings.players).text);
}

void mbl_write_clock(struct mbl_writer *writer, int64_t milliseconds) {
  int rest = (int)(milliseconds % MBL_MILLISECONDS_AN_HOUR), minutes = rest / 60000,
      seconds = rest / 1000 % 60;
  mbl_write(writer, "[%%clk %d:%d%d:%d%d", (int)(milliseconds / MBL_MILLISECONDS_AN_HOUR),
            minutes / 10, minutes % 10, seconds / 10, seconds % 10);
  if (rest % 1000) mbl_write_char(writer, '.');
  for (int unit = 1000; rest % unit; unit /= 10) mbl_write(writer, "%d", rest % unit / (unit / 10));
  mbl_write_char(writer, ']');
}

const char *mbl_command_argument(const char *command, const char *word) {
  struct mbl_scanner scanner = {command, command};
  if (!scan_word(&scanner, word)) return NULL;
  const char *argument = skip_white_space(scanner.at);
  return argument > scanner.at || !*argument || *argument == ']' ? argument : NULL;
}

const char *mbl_event_named(const char *command, enum marbles_reason *reason) {
  for (*reason = 0; (size_t)*reason < MBL_LENGTH(event_words); ++*reason) {
    const char *argument =
        event_words[*reason] ? mbl_command_argument(command, event_words[*reason]) : NULL;
    if (argument) return argument;
  }
  return NULL;
}

static bool is_step_command(const char *command) {
  enum marbles_reason reason;
  const char *argument = mbl_event_named(command, &reason);
  /* In 1.0 this word was free for anyone's text, so it is ours only with a result. */
  if (argument && reason == MARBLES_REASON_ADJUDICATION) return is_digit(*argument);
  return argument || mbl_command_argument(command, "redo");
}

static bool parse_clock(const char *command, int64_t *milliseconds) {
  struct mbl_scanner scanner = {command, mbl_command_argument(command, "clk")};
  if (!scanner.at) return false;
  int64_t seconds = 0;
  for (int field = 0; field < 3; field++) {
    int number = !field || scan_word(&scanner, ":") ? scan_number(&scanner) : -1;
    if (number < 0 || number >= (field ? 60 : MBL_CLOCK_HOURS_LIMIT)) return false;
    seconds = 60 * seconds + number;
  }
  *milliseconds = 1000 * seconds;
  if (scan_word(&scanner, "."))
    for (int64_t unit = 100; is_digit(*scanner.at); unit /= 10)
      *milliseconds += unit * (*scanner.at++ - '0');
  return *skip_white_space(scanner.at) == ']';
}

bool mbl_find_command(const char *text, const char *end, struct mbl_command *command) {
  while ((text = memchr(text, '[', (size_t)(end - text)))) {
    if (*++text != '%') continue;
    const char *close = memchr(text, ']', (size_t)(end - text));
    if (!close) break;
    *command = (struct mbl_command){text - 1, close + 1, 0};
    if (parse_clock(text + 1, &command->clock)) return true;
    command->clock = MARBLES_NONE;
    if (is_step_command(text + 1)) return true;
    text = close;
  }
  return false;
}

bool mbl_could_be_command(const char *command) {
  struct mbl_scanner scanner = {command, command};
  for (size_t i = 0; i < MBL_LENGTH(event_words); i++)
    if (event_words[i] && scan_word(&scanner, event_words[i])) return true;
  return scan_word(&scanner, "redo") || parse_clock(command, &(int64_t){0}) ||
         scan_word(&scanner, &MBL_CONTINUED[strlen("[%")]);
}
