/* Rules strings: a game and its options, read and written. */
#ifndef MBL_RULES_H
#define MBL_RULES_H

#include "base/options.h"

/* Every game's options, which come after its own. */
enum { MBL_FIRST, MBL_REPETITION, MBL_MAX_PLIES, MBL_COMMON_OPTIONS };

struct mbl_rules {
  const struct mbl_ruleset *ruleset;
  int players;
  int value[MBL_MAX_OPTIONS];
  int default_value[MBL_MAX_OPTIONS];
  uint32_t column[MBL_MAX_OPTIONS]; /* where each key stood in the text, or 0 */
};

marbles_status mbl_rules_parse(struct mbl_rules *rules, const char *text, marbles_error *error);
void mbl_rules_write(const struct mbl_rules *rules, struct mbl_writer *writer);
bool mbl_rules_equal(const struct mbl_rules *a, const struct mbl_rules *b);
int mbl_rules_common(const struct mbl_rules *rules, int option);

/* The value of a key that the game has, and that takes no number. */
const char *mbl_rules_word(const struct mbl_rules *rules, const char *key);

/* The value of an option whose words are all numbers. */
int mbl_rules_number(const struct mbl_rules *rules, int option);

/* Refuses an option's value, given what that value needs of the other options. */
marbles_status mbl_rules_refuse(const struct mbl_rules *rules, int option, const char *needs,
                                marbles_error *error);

#endif
