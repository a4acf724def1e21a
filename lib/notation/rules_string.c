#include "model/settings.h"

#include "base/scanner.h"
#include "model/ruleset.h"

#include <marbles/board.h>

static const char *const off[] = {"off", NULL};
static const struct mbl_option common_options[MBL_COMMON_OPTIONS] = {
    [MBL_FIRST] = {"first", MBL_WORDS("b", "w", "r", "g", "y", "p"), 0, 0},
    [MBL_REPETITION] = {"repetition", off, 2, 9},
    [MBL_MAX_PLIES] = {"max-plies", off, 1, MARBLES_PLY_LIMIT},
};

static int option_count(const struct mbl_rules *rules) {
  return rules->ruleset->option_count + MBL_COMMON_OPTIONS;
}

static const struct mbl_option *option_at(const struct mbl_rules *rules, int index) {
  int own = rules->ruleset->option_count;
  return index < own ? &rules->ruleset->options[index] : &common_options[index - own];
}

int mbl_rules_common(const struct mbl_rules *rules, int option) {
  return rules->value[rules->ruleset->option_count + option];
}

const char *mbl_rules_word(const struct mbl_rules *rules, const char *key) {
  int index = 0;
  while (strcmp(option_at(rules, index)->key, key) != 0) index++;
  return option_at(rules, index)->words[rules->value[index]];
}

int mbl_rules_number(const struct mbl_rules *rules, int option) {
  const char *word = option_at(rules, option)->words[rules->value[option]];
  return scan_number(&(struct mbl_scanner){word, word});
}

bool mbl_rules_equal(const struct mbl_rules *a, const struct mbl_rules *b) {
  return a->ruleset == b->ruleset && memcmp(a->value, b->value, sizeof a->value) == 0;
}

static void write_option(const struct mbl_rules *rules, int index, struct mbl_writer *writer) {
  const struct mbl_option *option = option_at(rules, index);
  int value = rules->value[index];
  if (option->most && value)
    mbl_write(writer, "%s=%d", option->key, value);
  else
    mbl_write(writer, "%s=%s", option->key, option->words[value]);
}

void mbl_rules_write(const struct mbl_rules *rules, struct mbl_writer *writer) {
  mbl_write_text(writer, rules->ruleset->name);
  char separator = ':';
  for (int index = 0; index < option_count(rules); index++) {
    if (rules->value[index] == rules->default_value[index]) continue;
    mbl_write_char(writer, separator);
    write_option(rules, index, writer);
    separator = ',';
  }
}

marbles_status mbl_rules_refuse(const struct mbl_rules *rules, int option, const char *needs,
                                marbles_error *error) {
  char setting[32];
  struct mbl_writer writer = mbl_writer_on(setting, sizeof setting);
  write_option(rules, option, &writer);
  return mbl_fail(error, MARBLES_INVALID_RULES, rules->column[option], "%s needs %s", setting,
                  needs);
}

static marbles_status scan_game(struct mbl_scanner *scanner, struct mbl_rules *rules,
                                marbles_error *error) {
  const char *names[MBL_MAX_OPTIONS] = {NULL};
  for (int i = 0; mbl_rulesets[i]; i++) names[i] = mbl_rulesets[i]->name;
  int index;
  marbles_status status = mbl_scan_game_name(scanner, names, &index, error);
  if (status) return status;
  *rules = (struct mbl_rules){.ruleset = mbl_rulesets[index]};
  if (!scan_word(scanner, ":")) return MARBLES_OK;
  struct mbl_option_list list = {names[index], MARBLES_INVALID_RULES, option_count(rules),
                                 {NULL},       rules->value,          rules->column};
  for (int i = 0; i < list.count; i++) list.option[i] = option_at(rules, i);
  return mbl_scan_options(scanner, &list, error);
}

static marbles_status check_first(const struct mbl_rules *rules, marbles_error *error) {
  if (mbl_rules_common(rules, MBL_FIRST) < rules->players) return MARBLES_OK;
  char needs[64];
  struct mbl_writer writer = mbl_writer_on(needs, sizeof needs);
  mbl_write(&writer, "more players; allowed with %d: b", rules->players);
  for (int player = 1; player < rules->players; player++)
    mbl_write(&writer, ", %c", colour_letter(player));
  return mbl_rules_refuse(rules, rules->ruleset->option_count + MBL_FIRST, needs, error);
}

marbles_status mbl_rules_parse(struct mbl_rules *rules, const char *text, marbles_error *error) {
  struct mbl_scanner scanner;
  marbles_status status = mbl_scan_start(&scanner, text, error);
  if (!status) status = scan_game(&scanner, rules, error);
  if (!status) status = rules->ruleset->complete_rules(rules, error);
  return status ? status : check_first(rules, error);
}

static void write_choice(struct mbl_writer *writer, const char *word) {
  mbl_write(writer, "%s%s", writer->length ? "," : "", word);
}

static void write_values(const struct mbl_option *option, struct mbl_writer *writer) {
  for (const char *const *word = option->words; *word; word++) write_choice(writer, *word);
  if (option->most) mbl_write(writer, ",%d..%d", option->least, option->most);
}

size_t marbles_rules_choices(const char *game, const char *key, char *text, size_t size) {
  struct mbl_writer writer = mbl_writer_on(text, size);
  for (const struct mbl_ruleset *const *ruleset = mbl_rulesets; *ruleset; ruleset++) {
    const struct mbl_rules rules = {.ruleset = *ruleset};
    if (!game) write_choice(&writer, (*ruleset)->name);
    if (!game || !same_ignoring_case(game, (*ruleset)->name)) continue;
    for (int index = 0; index < option_count(&rules); index++) {
      const struct mbl_option *option = option_at(&rules, index);
      if (!key) write_choice(&writer, option->key);
      if (key && same_ignoring_case(key, option->key)) write_values(option, &writer);
    }
  }
  return writer.length;
}
