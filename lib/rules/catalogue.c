/* The games. A new one is a folder in rules/ and a line here. */
#include "model/ruleset.h"

extern const struct mbl_ruleset mbl_abalone, mbl_chinese_checkers;

const struct mbl_ruleset *const mbl_rulesets[] = {&mbl_abalone, &mbl_chinese_checkers, NULL};
