/* Random rules strings. Options are appended in their canonical order, and never as a default. */
#include "random.h"

#include <stdio.h>
#include <string.h>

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

/* Abalone */

static void append_layout(uint64_t *seed, char *text) {
  append_one_of(seed, text,
                "|layout=belgian-daisy|layout=german-daisy|layout=dutch-daisy|layout=swiss-daisy"
                "|layout=alien|layout=domination|layout=the-wall|layout=snakes|layout=accelium"
                "|layout=alliances|layout=atomouche|layout=centrifugeuse|layout=corners|layout=duel"
                "|layout=fujiyama|layout=star|layout=the-clearing|layout=snakes-spiral");
}

static void append_ejections(uint64_t *seed, char *text, int by_default) {
  int ejections = 1 + random_below(seed, 10);
  if (random_below(seed, 2) == 0 || ejections == by_default) return;
  char option[32];
  (void)snprintf(option, sizeof option, "ejections=%d", ejections);
  append_one_of(seed, text, option);
}

static void append_abalone_options(uint64_t *seed, char *text) {
  switch (random_below(seed, 3)) {
    case 0:
      append_layout(seed, text);
      append_ejections(seed, text, 6);
      append_one_of(seed, text, "||stuck=lose");
      append_one_of(seed, text, "||handicap=on");
      break;
    case 1:
      append_one_of(seed, text, "board=91");
      append_ejections(seed, text, 10);
      append_one_of(seed, text, "|stuck=pass");
      append_one_of(seed, text, "||handicap=on");
      break;
    default:
      append_one_of(
          seed, text,
          "players=3|players=4|players=4,partners=block|players=6|players=6,partners=join");
      append_ejections(seed, text, 6);
      break;
  }
  append_one_of(seed, text, "|||tiebreak=score");
}

/* Chinese Checkers */

static const struct star {
  const char *board;
  bool is_rhombus;
  const char *fewer_marbles, *one_row_more; /* Than a full triangle. */
} STARS[] = {
    {"", false, "marbles=3|marbles=6", "marbles=15"},
    {"board=81", true, "marbles=3|marbles=6", "marbles=15"},
    {"board=73", false, "marbles=3", "marbles=10"},
    {"board=49", true, "marbles=3", "marbles=10"},
    {"board=37", false, "", "marbles=6"},
    {"board=25", true, "", "marbles=6"},
};

static void append_players_and_marbles(uint64_t *seed, char *text, const struct star *star) {
  if (random_below(seed, 5) == 0) {
    if (!star->is_rhombus) append_one_of(seed, text, "|players=3");
    append_one_of(seed, text, star->one_row_more);
    return;
  }
  if (!star->is_rhombus)
    append_one_of(seed, text,
                  "|||players=3|players=4|players=5|players=6|sets=2|sets=3|players=3,sets=2");
  if (random_below(seed, 4) == 0) append_one_of(seed, text, star->fewer_marbles);
}

static void append_chinese_checkers_options(uint64_t *seed, char *text) {
  bool is_standard = random_below(seed, 5) < 2;
  const struct star *star = &STARS[is_standard ? 0 : 1 + random_below(seed, 5)];
  append_players_and_marbles(seed, text, star);
  append_one_of(seed, text, "||hops=long");
  append_one_of(seed, text, "||foreign=rest");
  append_one_of(seed, text, "||lock=hop|lock=off");
  append_one_of(seed, text, "||swap=always|swap=off");
  append_one_of(seed, text, "||finish=all|finish=full");
  append_one_of(seed, text, star->board);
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
