/* The sources that are compiled once for each CPU path. */
#include "rules/abalone/grand_kernel.c"
#include "rules/abalone/kernel.c"
#include "rules/chinese_checkers/kernel.c"

#ifndef MARBLES_RULES_ONLY
#include "bot/abalone_evaluation.c"
#include "bot/abalone_features.c"
#include "bot/chinese_checkers_evaluation.c"
#include "bot/chinese_checkers_features.c"
#include "rules/abalone/learning.c"
#endif
