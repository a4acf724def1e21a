#include "rules/catalogue.h"

#include "base/array.h"

const struct mbl_ruleset *const mbl_catalogue[] = {
#define MBL_GAME(folder) &mbl_##folder,
#include "rules/catalogue.def"
#undef MBL_GAME
    NULL,
};

_Static_assert(MBL_LENGTH(mbl_catalogue) <= MBL_MAX_GAMES + 1, "raise MBL_MAX_GAMES");
