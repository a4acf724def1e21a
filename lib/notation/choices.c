/* What a rules string can say, and what it means to a player: the calls of <marbles/options.h>. */
#include "model/board.h"
#include "rules/catalogue.h"

#include <marbles/options.h>

static const struct mbl_ruleset *find_game(const char *game) {
  for (const struct mbl_ruleset *const *ruleset = mbl_catalogue; game && *ruleset; ruleset++)
    if (same_ignoring_case(game, (*ruleset)->name)) return *ruleset;
  return NULL;
}

/* The option's index, or MARBLES_NONE. */
static int find_key(const struct mbl_ruleset *ruleset, const char *key) {
  for (int option = 0; ruleset && key && option < mbl_option_count(ruleset); option++)
    if (same_ignoring_case(key, mbl_option_at(ruleset, option)->key)) return option;
  return MARBLES_NONE;
}

/* Those of a rules string that is the game's name alone. */
static struct mbl_settings plain_settings(const struct mbl_ruleset *ruleset) {
  struct mbl_settings settings = {.ruleset = ruleset};
  mbl_complete_settings(&settings, NULL);
  return settings;
}

/* Lists of choices */

static void write_choice(struct mbl_writer *writer, const char *word) {
  mbl_write(writer, "%s%s", writer->length ? "," : "", word);
}

static void write_range(struct mbl_writer *writer, const struct mbl_option *option) {
  mbl_write(writer, "%s%d..%d", writer->length ? "," : "", option->least, option->most);
}

/* The game's own default comes first. */
static void write_all_values(struct mbl_writer *writer, const struct mbl_ruleset *ruleset,
                             int option) {
  const struct mbl_option *definition = mbl_option_at(ruleset, option);
  int first = plain_settings(ruleset).value[option];
  mbl_write_value(writer, definition, first);
  for (int value = 0; definition->words[value]; value++)
    if (value != first) write_choice(writer, definition->words[value]);
  if (definition->most) write_range(writer, definition);
}

size_t marbles_rules_choices(const char *game, const char *key, char *text, size_t size) {
  struct mbl_writer writer = mbl_writer_on(text, size);
  const struct mbl_ruleset *ruleset = find_game(game);
  int option = find_key(ruleset, key);
  if (!game)
    for (int i = 0; mbl_catalogue[i]; i++) write_choice(&writer, mbl_catalogue[i]->name);
  else if (ruleset && !key)
    for (int i = 0; i < mbl_option_count(ruleset); i++)
      write_choice(&writer, mbl_option_at(ruleset, i)->key);
  else if (option != MARBLES_NONE)
    write_all_values(&writer, ruleset, option);
  return writer.length;
}

/* No game allows only part of a range. */
static void write_allowed_values(struct mbl_writer *writer, const struct mbl_settings *settings,
                                 int option) {
  const struct mbl_option *definition = mbl_option_at(settings->ruleset, option);
  for (int value = 0; definition->words[value]; value++)
    if (mbl_allows_value(settings, option, value)) write_choice(writer, definition->words[value]);
  if (definition->most && mbl_allows_value(settings, option, definition->least))
    write_range(writer, definition);
}

size_t marbles_board_option(const marbles_board *board, const char *key, int32_t part, char *text,
                            size_t size) {
  struct mbl_writer writer = mbl_writer_on(text, size);
  int option = board ? find_key(board->settings.ruleset, key) : MARBLES_NONE;
  if (option == MARBLES_NONE) return 0;
  const struct mbl_settings *settings = &board->settings;
  const struct mbl_option *definition = mbl_option_at(settings->ruleset, option);
  if (part == MARBLES_OPTION_VALUE) mbl_write_value(&writer, definition, settings->value[option]);
  if (part == MARBLES_OPTION_DEFAULT)
    mbl_write_value(&writer, definition, settings->default_value[option]);
  if (part == MARBLES_OPTION_ALLOWED) write_allowed_values(&writer, settings, option);
  return writer.length;
}

/* Words for a player */

/* A game, one of its keys, or one value of that key. What it is not about is empty. */
struct topic {
  const struct mbl_explanation *rows;
  const char *key;
  char value[32];
};

static struct topic topic_of(const struct mbl_ruleset *ruleset, int option, int value) {
  struct topic topic = {
      option < ruleset->option_count ? ruleset->explanations : mbl_common_explanations, "", ""};
  if (option == MARBLES_NONE) return topic;
  topic.key = mbl_option_at(ruleset, option)->key;
  struct mbl_writer writer = mbl_writer_on(topic.value, sizeof topic.value);
  if (value != MARBLES_NONE) mbl_write_value(&writer, mbl_option_at(ruleset, option), value);
  return topic;
}

static bool is_about(const struct mbl_explanation *row, const struct topic *topic) {
  bool takes_number = is_digit(*topic->value) && *row->value == MBL_ANY_NUMBER[0];
  return !strcmp(row->key, topic->key) && (takes_number || !strcmp(row->value, topic->value));
}

static void write_explanation(struct mbl_writer *writer, struct topic topic, int32_t part) {
  const struct mbl_explanation *row = topic.rows;
  while (row && row->key && !is_about(row, &topic)) row++;
  if (!row || !row->key) return;
  if (writer->length) mbl_write_char(writer, ' ');
  for (const char *c = part == MARBLES_DESCRIPTION_LABEL ? row->label : row->sentence; *c; c++) {
    if (*c == MBL_ANY_NUMBER[0])
      mbl_write_text(writer, topic.value);
    else
      mbl_write_char(writer, *c);
  }
}

size_t marbles_rules_describe(const char *game, const char *key, const char *value, int32_t part,
                              char *text, size_t size) {
  struct mbl_writer writer = mbl_writer_on(text, size);
  const struct mbl_ruleset *ruleset = find_game(game);
  int option = find_key(ruleset, key);
  if (!ruleset || ((key || value) && option == MARBLES_NONE)) return 0;
  int known_value = value ? mbl_value_named(mbl_option_at(ruleset, option), value) : MARBLES_NONE;
  if (value && known_value < 0) return 0;
  if (part == MARBLES_DESCRIPTION_LABEL || part == MARBLES_DESCRIPTION_SENTENCE)
    write_explanation(&writer, topic_of(ruleset, option, known_value), part);
  return writer.length;
}

static void explain_option(struct mbl_writer *writer, const struct mbl_settings *settings,
                           int option) {
  write_explanation(writer, topic_of(settings->ruleset, option, settings->value[option]),
                    MARBLES_DESCRIPTION_SENTENCE);
}

/* Tells the game, its essential options, and then any other that is not as usual. */
size_t marbles_board_explain(const marbles_board *board, char *text, size_t size) {
  struct mbl_writer writer = mbl_writer_on(text, size);
  if (!board) return 0;
  const struct mbl_settings *settings = &board->settings;
  const struct mbl_ruleset *ruleset = settings->ruleset;
  write_explanation(&writer, topic_of(ruleset, MARBLES_NONE, MARBLES_NONE),
                    MARBLES_DESCRIPTION_SENTENCE);
  uint64_t told = 0;
  for (const int *option = board->essential_options; option && *option != MARBLES_NONE; option++) {
    explain_option(&writer, settings, *option);
    told |= single_bit((unsigned)*option);
  }
  struct mbl_settings plain = plain_settings(ruleset);
  for (int option = 0; option < mbl_option_count(ruleset); option++) {
    int value = settings->value[option];
    bool is_usual = value == plain.value[option] && value == settings->default_value[option];
    if (!is_usual && !has_bit(told, (unsigned)option)) explain_option(&writer, settings, option);
  }
  return writer.length;
}
