#include "core/rules.h"

#include "core/ruleset.h"
#include "core/scanner.h"

static const char *const off[] = {"off", NULL};
static const struct mbl_option common_options[MBL_COMMON_OPTIONS] = {
    [MBL_FIRST] = {"first", (const char *const[]){"b", "w", "r", "g", "y", "p", NULL}, 0, 0},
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

/* A game's name, a key or a value, without the spaces around it. */
struct part {
  const char *text;
  size_t length;
  uint32_t column;
};

static struct part scan_part(struct mbl_scanner *scanner, const char *delimiters) {
  scan_spaces(scanner);
  struct part part = {scanner->at, strcspn(scanner->at, delimiters), scan_column(scanner)};
  scanner->at += part.length;
  while (part.length && is_space(part.text[part.length - 1])) part.length--;
  return part;
}

static bool part_is(struct part part, const char *word) {
  for (size_t i = 0; i < part.length; i++)
    if ((part.text[i] == '_' ? '-' : to_lower(part.text[i])) != word[i]) return false;
  return word[part.length] == '\0';
}

/* The words that a part was compared with, kept for the message if none of them fits. */
struct choices {
  const char *word[MBL_MAX_OPTIONS];
  int count;
};

static bool offer(struct choices *choices, struct part part, const char *word) {
  choices->word[choices->count++] = word;
  return part_is(part, word);
}

static marbles_status refuse_part(struct part part, const char *kind, const char *owner,
                                  const struct choices *choices, marbles_error *error) {
  char allowed[sizeof error->message];
  struct mbl_writer writer = mbl_writer_on(allowed, sizeof allowed);
  for (int i = 0; i < choices->count; i++)
    mbl_write(&writer, "%s%s", i ? ", " : "", choices->word[i]);
  return mbl_fail(error, MARBLES_INVALID_RULES, part.column, "unknown %s %s%s%s; allowed: %s", kind,
                  mbl_quote(part.text, part.length).text, *owner ? " for " : "", owner, allowed);
}

static marbles_status read_value(const struct mbl_option *option, struct part part, int *value,
                                 marbles_error *error) {
  struct choices choices = {.count = 0};
  for (*value = 0; option->words[*value]; ++*value)
    if (offer(&choices, part, option->words[*value])) return MARBLES_OK;
  char range[32];
  if (option->most) {
    struct mbl_scanner digits = {part.text, part.text};
    *value = scan_number(&digits);
    if (digits.at == part.text + part.length && *value >= option->least && *value <= option->most)
      return MARBLES_OK;
    struct mbl_writer writer = mbl_writer_on(range, sizeof range);
    mbl_write(&writer, "%d to %d", option->least, option->most);
    choices.word[choices.count++] = range;
  }
  return refuse_part(part, "value", option->key, &choices, error);
}

static marbles_status scan_option(struct mbl_scanner *scanner, struct mbl_rules *rules,
                                  marbles_error *error) {
  struct part key = scan_part(scanner, "=,");
  if (!key.length) return mbl_scan_expected(scanner, MARBLES_INVALID_RULES, "key=value", error);
  struct choices choices = {.count = 0};
  for (int index = 0; index < option_count(rules); index++) {
    const struct mbl_option *option = option_at(rules, index);
    if (!offer(&choices, key, option->key)) continue;
    if (rules->column[index])
      return mbl_fail(error, MARBLES_INVALID_RULES, key.column,
                      "the key '%s' is repeated; each key is allowed once", option->key);
    rules->column[index] = key.column;
    if (!scan_word(scanner, "="))
      return mbl_fail(error, MARBLES_INVALID_RULES, scan_column(scanner),
                      "the key '%s' needs a value, as in %s=%s", option->key, option->key,
                      option->words[0]);
    return read_value(option, scan_part(scanner, ","), &rules->value[index], error);
  }
  return refuse_part(key, "key", rules->ruleset->name, &choices, error);
}

static marbles_status scan_game(struct mbl_scanner *scanner, struct mbl_rules *rules,
                                marbles_error *error) {
  struct part name = scan_part(scanner, ":");
  struct choices choices = {.count = 0};
  for (const struct mbl_ruleset *const *ruleset = mbl_rulesets; *ruleset; ruleset++) {
    *rules = (struct mbl_rules){.ruleset = *ruleset};
    if (offer(&choices, name, (*ruleset)->name)) return MARBLES_OK;
  }
  return refuse_part(name, "game", "", &choices, error);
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
  while (!status && *scanner.at) {
    scanner.at++; /* the colon, or a comma */
    status = scan_option(&scanner, rules, error);
  }
  if (!status) status = rules->ruleset->complete_rules(rules, error);
  return status ? status : check_first(rules, error);
}
