/* The games that the library has. Each defines its ruleset as mbl_ and the name of its folder. */
#ifndef MBL_CATALOGUE_H
#define MBL_CATALOGUE_H

#include "model/ruleset.h"

#define MBL_GAME(folder) extern const struct mbl_ruleset mbl_##folder;
#include "rules/catalogue.def"
#undef MBL_GAME

enum { MBL_MAX_GAMES = 16 };

extern const struct mbl_ruleset *const mbl_catalogue[]; /* ends with NULL */

#endif
