/* The five levels and the twenty strengths. */
#include "bot/bot.h"

enum { TOP_NODES = 1600000, ONE_PLY_NODES = 2000, LEAST_NOISE = 2 };

static const struct mbl_level levels[MBL_LEVELS] = {
    {.depth = 1, .nodes = ONE_PLY_NODES, .noise = 200, .is_reckless = true},
    {.depth = 2, .nodes = 10000, .noise = 30},
    {.depth = 3, .nodes = 20000, .noise = 4},
    {.depth = 5, .nodes = 60000, .noise = LEAST_NOISE, .evaluation = MBL_TUNED},
    {.depth = MBL_MAX_DEPTH, .nodes = TOP_NODES, .noise = LEAST_NOISE, .evaluation = MBL_LEARNED},
};

struct mbl_level mbl_level_of_number(int number) {
  return levels[number - 1];
}

/* The lower strengths look one ply ahead, at this many thousandths of the moves. */
static const uint16_t noticed[] = {10, 20, 35, 55, 80, 115, 160, 230, 330, 470, 680, 1000};

/* The others, up to the last but one, have this many nodes. */
static const uint32_t budgets[] = {350, 1000, 3200, 10000, 32000, 110000, 400000};
_Static_assert(MBL_LENGTH(noticed) + MBL_LENGTH(budgets) + 1 == MBL_STRENGTHS, "one for each");

struct mbl_level mbl_level_of_strength(int strength) {
  struct mbl_level level = levels[MBL_LEVELS - 1];
  size_t step = (size_t)strength - 1;
  if (step < MBL_LENGTH(noticed)) {
    level.depth = 1;
    level.overlooked = 1000U - noticed[step];
  } else if (strength < MBL_STRENGTHS) {
    level.nodes = budgets[step - MBL_LENGTH(noticed)];
    level.keeps_to_nodes = true;
  }
  return level;
}
