/* The library's catalogue with one more line. A program that links this file before the static
 * library gets it in place of lib/rules/catalogue.c, and the rest of the library unchanged. */
#include "rules/catalogue.h"

extern const struct mbl_ruleset mbl_skirmish;

const struct mbl_ruleset *const mbl_catalogue[] = {
#define MBL_GAME(folder) &mbl_##folder,
#include "rules/catalogue.def"
    MBL_GAME(skirmish)
#undef MBL_GAME
        NULL,
};
