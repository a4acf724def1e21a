#include "bot/network.h"

const struct mbl_network mbl_chinese_checkers_network = {.doubling_score = 500};
