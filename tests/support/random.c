#include "random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* SplitMix64 */
uint64_t random_bits(uint64_t *seed) {
  uint64_t bits = *seed += 0x9e3779b97f4a7c15U;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
  return bits ^ bits >> 31;
}

int random_below(uint64_t *seed, int bound) {
  return (int)(random_bits(seed) % (uint64_t)bound);
}

/* Rules */

/* Appends one of some options, which are separated by bars. An empty one leaves the default. */
static void append_one_of(uint64_t *seed, char *text, const char *options) {
  int count = 1;
  for (const char *c = options; *c != '\0'; c++) count += *c == '|';
  for (int skip = random_below(seed, count); skip > 0; skip--) options += strcspn(options, "|") + 1;
  int length = (int)strcspn(options, "|");
  if (length == 0) return;
  size_t used = strlen(text);
  char mark = strchr(text, ':') ? ',' : ':';
  (void)snprintf(text + used, RULES_TEXT_SIZE - used, "%c%.*s", mark, length, options);
}

static void append_abalone_options(uint64_t *seed, char *text) {
  if (random_below(seed, 2) == 0)
    append_one_of(seed, text,
                  "|layout=belgian-daisy|layout=german-daisy|layout=dutch-daisy|layout=swiss-daisy"
                  "|layout=alien|layout=domination|layout=the-wall|layout=snakes");
  else
    append_one_of(seed, text,
                  "players=3|players=4|players=4,partners=block|players=6|players=6,partners=join");
}

static void append_chinese_checkers_options(uint64_t *seed, char *text) {
  append_one_of(seed, text,
                "|||players=3|players=4|players=5|players=6|sets=2|sets=3|players=3,sets=2"
                "|marbles=15|players=3,marbles=15");
  append_one_of(seed, text, "||hops=long");
  append_one_of(seed, text, "||foreign=rest");
  append_one_of(seed, text, "||lock=hop|lock=off");
  append_one_of(seed, text, "||swap=always|swap=off");
  append_one_of(seed, text, "||finish=all|finish=full");
}

void random_rules(uint64_t *seed, char text[RULES_TEXT_SIZE]) {
  bool abalone = random_below(seed, 5) < 2;
  (void)snprintf(text, RULES_TEXT_SIZE, "%s", abalone ? "abalone" : "chinese-checkers");
  (abalone ? append_abalone_options : append_chinese_checkers_options)(seed, text);

  const char *players = strstr(text, "players=");
  int first = random_below(seed, players ? players[strlen("players=")] - '0' : 2);
  char option[] = "first=?";
  option[strlen("first=")] = REF_COLOUR_LETTERS[first];
  if (first != 0) append_one_of(seed, text, option);
  append_one_of(seed, text, "||||repetition=2|repetition=9");
  append_one_of(seed, text, "||||max-plies=1|max-plies=1000000");
}

/* Positions */

/* Puts a marble on the vacant cell that costs least, after adding a random number below `blur`. */
static void drop(uint64_t *seed, const struct ref_rules *rules, struct ref_position *position,
                 int colour, const int *costs, int blur) {
  int best = 0;
  int lowest = INT32_MAX;
  for (int cell = 0; cell < rules->cell_count; cell++) {
    int cost = costs[cell] + random_below(seed, blur);
    if (position->colour_at[cell] != REF_NONE || cost >= lowest) continue;
    best = cell;
    lowest = cost;
  }
  position->colour_at[best] = colour;
}

/* Ejects marbles for random players, stopping once a team has won. */
static void score_ejections(uint64_t *seed, const struct ref_rules *rules,
                            struct ref_position *position, int *marbles) {
  for (int left = random_below(seed, 7 * rules->teams); left > 0; left--) {
    int scorer = random_below(seed, rules->players);
    int victim = random_below(seed, rules->players);
    if (scorer % rules->teams == victim % rules->teams || marbles[victim] == 0) continue;
    position->scores[scorer]++;
    marbles[victim]--;
    if (ref_winners(rules, position) == 0) continue;
    if (random_below(seed, 8) != 0) position->scores[scorer]--; /* Most games should go on. */
    return;
  }
}

static void crowd_round_a_cell(uint64_t *seed, const struct ref_rules *rules,
                               struct ref_position *position, int *marbles) {
  struct ref_point focus = rules->point[random_below(seed, rules->cell_count)];
  int costs[REF_MAX_CELLS] = {0};
  for (int cell = 0; cell < rules->cell_count; cell++) {
    int q = rules->point[cell].q - focus.q;
    int r = rules->point[cell].r - focus.r;
    costs[cell] = 10 * (abs(q) + abs(r) + abs(q + r));
  }
  /* A colour that is short of marbles and placed first is soon hemmed in, and has to pass. */
  if (random_below(seed, 4) == 0) marbles[0] = random_below(seed, marbles[0] / 3 + 1);
  int blur = 40 << random_below(seed, 3);
  for (int round = 0; round < rules->cell_count; round++)
    for (int colour = 0; colour < rules->colours; colour++)
      if (round < marbles[colour]) drop(seed, rules, position, colour, costs, blur);
}

enum place { TIP, INSIDE, NEARBY, ANYWHERE };

/* Puts a marble somewhere about the goal of a colour, which need not be its own. */
static void drop_at_goal(uint64_t *seed, const struct ref_rules *rules,
                         struct ref_position *position, int colour, int goal, enum place place) {
  static const int BLURS[] = {[TIP] = 10, [INSIDE] = 20, [NEARBY] = 50, [ANYWHERE] = 100000};
  int costs[REF_MAX_CELLS] = {0};
  for (int cell = 0; cell < rules->cell_count; cell++) {
    bool in_goal = rules->in_goal[goal][cell];
    costs[cell] = 10 * (8 - rules->advance[goal][cell]);
    if (in_goal && place == INSIDE) costs[cell] = 0;
    if (in_goal && place == NEARBY) costs[cell] += BLURS[NEARBY];
  }
  drop(seed, rules, position, colour, costs, BLURS[place]);
}

static void scatter_strays(uint64_t *seed, const struct ref_rules *rules,
                           struct ref_position *position, int *marbles) {
  int most_strays = 1 << random_below(seed, 4);
  for (int colour = 0; colour < rules->colours; colour++) {
    for (int strays = 1 + random_below(seed, most_strays); strays > 0; strays--) {
      enum place place = (enum place)random_below(seed, ANYWHERE + 1);
      int goal = random_below(seed, rules->colours);
      drop_at_goal(seed, rules, position, colour, goal, place);
      marbles[colour]--;
    }
  }
}

/* Every goal ends up full, so that a player can only swap or pass. */
static void bury_blockers(uint64_t *seed, const struct ref_rules *rules,
                          struct ref_position *position, int *marbles) {
  for (int blockers = 2 + random_below(seed, 2); blockers > 0; blockers--) {
    for (int colour = 0; colour < rules->colours; colour++) {
      drop_at_goal(seed, rules, position, colour, (colour + 1) % rules->colours, TIP);
      marbles[colour]--;
    }
  }
}

/* One goal lacks a single marble, and every colour has one nearby that might complete it. */
static void race_for_last_hole(uint64_t *seed, const struct ref_rules *rules,
                               struct ref_position *position, int *marbles) {
  int goal = random_below(seed, rules->colours);
  for (int colour = 0; colour < rules->colours; colour++) {
    drop_at_goal(seed, rules, position, colour, goal, NEARBY);
    marbles[colour]--;
  }
}

static void crowd_the_goals(uint64_t *seed, const struct ref_rules *rules,
                            struct ref_position *position, int *marbles) {
  switch (random_below(seed, 6)) {
    case 0: bury_blockers(seed, rules, position, marbles); break;
    case 1:
    case 2: race_for_last_hole(seed, rules, position, marbles); break;
    default: scatter_strays(seed, rules, position, marbles); break;
  }
  enum place rest = random_below(seed, 2) == 0 ? TIP : INSIDE;
  for (int colour = 0; colour < rules->colours; colour++)
    for (int i = 0; i < marbles[colour]; i++)
      drop_at_goal(seed, rules, position, colour, colour, rest);
}

struct ref_position random_position(uint64_t *seed, const struct ref_rules *rules) {
  struct ref_position position = {.turn = random_below(seed, rules->players)};
  int marbles[REF_MAX_COLOURS] = {0};
  for (int cell = 0; cell < rules->cell_count; cell++) {
    position.colour_at[cell] = REF_NONE;
    if (rules->start.colour_at[cell] != REF_NONE) marbles[rules->start.colour_at[cell]]++;
  }
  if (rules->keeps_score) {
    score_ejections(seed, rules, &position, marbles);
    crowd_round_a_cell(seed, rules, &position, marbles);
  } else {
    crowd_the_goals(seed, rules, &position, marbles);
  }
  return position;
}
