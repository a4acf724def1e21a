#include "rules/catalogue.h"

const struct mbl_ruleset *const mbl_catalogue[] = {
#define MBL_GAME(folder) &mbl_##folder,
#include "rules/catalogue.def"
#undef MBL_GAME
    NULL,
};
