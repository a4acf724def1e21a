#include "bot/network.h"

const struct mbl_network mbl_abalone_network = {.doubling_score = 500};
