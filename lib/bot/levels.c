/* The five levels and the twenty strengths. */
#include "bot/bot.h"

enum { ONE_PLY_NODES = 2000, LEAST_NOISE = 2 };

static const struct mbl_level levels[MBL_LEVELS] = {
    {.depth = 1, .nodes = ONE_PLY_NODES, .noise = 200, .is_reckless = true},
    {.depth = 2, .nodes = 10000, .noise = 30},
    {.depth = 3, .nodes = 20000, .noise = 4},
    {.depth = 5, .nodes = 60000, .noise = LEAST_NOISE, .evaluation = MBL_TUNED},
    {.depth = MBL_MAX_DEPTH, .nodes = 1600000, .noise = LEAST_NOISE, .evaluation = MBL_LEARNED},
};

struct mbl_level mbl_level_of_number(int number) {
  return levels[number - 1];
}

/* All but the top one: the thousandths of its moves that it notices, and its nodes, or 0 to look
 * one ply ahead. Matches set them so that each beats the one below about as often. The two rise
 * together, since the steps of either alone would be too steep. */
static const struct {
  uint32_t noticed, nodes;
} strengths[MBL_STRENGTHS - 1] = {
    {28, 0},     {42, 0},     {57, 0},      {76, 0},       {100, 0},       {128, 60},   {163, 100},
    {202, 160},  {248, 230},  {313, 340},   {387, 500},    {463, 700},     {550, 1000}, {650, 1400},
    {775, 2000}, {920, 3400}, {1000, 8000}, {1000, 24000}, {1000, 160000},
};

struct mbl_level mbl_level_of_strength(int strength) {
  struct mbl_level level = levels[MBL_LEVELS - 1];
  if (strength == MBL_STRENGTHS) return level;
  uint32_t nodes = strengths[strength - 1].nodes;
  level.depth = nodes ? MBL_MAX_DEPTH : 1;
  level.nodes = nodes ? nodes : ONE_PLY_NODES;
  level.overlooked = 1000 - strengths[strength - 1].noticed;
  level.keeps_to_nodes = true;
  return level;
}
