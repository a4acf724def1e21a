#include "notation/rules_string.h"

#include "model/context.h"
#include "rules/catalogue.h"

static marbles_status scan_game_and_options(struct mbl_scanner *scanner,
                                            struct mbl_settings *settings, marbles_error *error) {
  const char *names[MBL_MAX_GAMES + 1] = {NULL};
  for (int i = 0; mbl_catalogue[i]; i++) names[i] = mbl_catalogue[i]->name;
  int index;
  marbles_status status = mbl_scan_game_name(scanner, names, &index, error);
  if (status) return status;
  const struct mbl_ruleset *ruleset = mbl_catalogue[index];
  *settings = (struct mbl_settings){.ruleset = ruleset};
  if (!scan_word(scanner, ":")) return MARBLES_OK;
  struct mbl_option_list list = {.owner = ruleset->name,
                                 .refusal = MARBLES_INVALID_RULES,
                                 .count = mbl_option_count(ruleset),
                                 .value = settings->value,
                                 .column = settings->column};
  for (int i = 0; i < list.count; i++) list.option[i] = mbl_option_at(ruleset, i);
  return mbl_scan_options(scanner, &list, error);
}

marbles_status mbl_parse_rules(struct mbl_settings *settings, const char *text,
                               marbles_error *error) {
  struct mbl_scanner scanner;
  marbles_status status = mbl_scan_start(&scanner, text, error);
  if (!status) status = scan_game_and_options(&scanner, settings, error);
  return status ? status : mbl_complete_settings(settings, error);
}

marbles_status marbles_board_new_in(marbles_context *context, const char *rules,
                                    marbles_board **board, marbles_error *error) {
  if (!board) return mbl_fail_null(error, "board");
  *board = NULL;
  if (!rules) return mbl_fail_null(error, "rules");
  struct mbl_settings settings;
  marbles_status status = mbl_parse_rules(&settings, rules, error);
  return status ? status : mbl_context_board(context, &settings, board, error);
}

marbles_status marbles_board_new(const char *rules, marbles_board **board, marbles_error *error) {
  return marbles_board_new_in(NULL, rules, board, error);
}

void mbl_write_rules(struct mbl_writer *writer, const struct mbl_settings *settings) {
  mbl_write_text(writer, settings->ruleset->name);
  char separator = ':';
  for (int option = 0; option < mbl_option_count(settings->ruleset); option++) {
    if (settings->value[option] == settings->default_value[option]) continue;
    mbl_write_char(writer, separator);
    mbl_write_setting(writer, settings, option);
    separator = ',';
  }
}

size_t marbles_board_format(const marbles_board *board, char *text, size_t size) {
  struct mbl_writer writer = mbl_writer_on(text, size);
  if (board) mbl_write_rules(&writer, &board->settings);
  return writer.length;
}
