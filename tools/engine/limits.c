/* Turns the arguments of `go` into the library's limits. */
#include "engine.h"
#include "reply.h"
#include "words.h"

#include <stdio.h>
#include <string.h>

enum limit { DEPTH, NODES, MOVE_TIME, CLOCK, INCREMENT, NOT_OURS, LIMIT_COUNT, UNKNOWN };
enum { MOST_DEPTH = 48, MOST_NUMBER = 99999999 };

static enum limit limit_named(const char *word, const marbles_game *game) {
  int32_t mover = marbles_state_turn(marbles_game_state(game));
  int32_t with_clock = player_in(word, "time", game), with_increment = player_in(word, "inc", game);
  if (with_clock != MARBLES_NONE) return with_clock == mover ? CLOCK : NOT_OURS;
  if (with_increment != MARBLES_NONE) return with_increment == mover ? INCREMENT : NOT_OURS;
  return !strcmp(word, "depth")      ? DEPTH
         : !strcmp(word, "nodes")    ? NODES
         : !strcmp(word, "movetime") ? MOVE_TIME
                                     : UNKNOWN;
}

/* A runner waits for a move whatever it has asked, and its clocks may have run below zero. So a
 * number is never refused for its size. */
static int within_range(enum limit limit, long long number) {
  int least = limit != INCREMENT, most = limit == DEPTH ? MOST_DEPTH : MOST_NUMBER;
  return number < least ? least : number > most ? most : (int)number;
}

/* The runner's time also covers the way of the answer. */
static int time_to_search(int move_time) {
  enum { MOST_MARGIN = 20 };
  return move_time - (move_time / 10 < MOST_MARGIN ? move_time / 10 : MOST_MARGIN);
}

bool parse_limits(const struct engine *engine, char *arguments, struct limits *limits) {
  int given[LIMIT_COUNT] = {0};
  limits->is_infinite = false;
  for (const char *word = take_word(&arguments); *word; word = take_word(&arguments)) {
    if (!strcmp(word, "infinite")) {
      limits->is_infinite = true;
      continue;
    }
    enum limit limit = limit_named(word, engine->game);
    if (limit == UNKNOWN)
      return refuse("go: unknown limit '%.40s'; there are depth, nodes, movetime, infinite, and "
                    "for each player p1time and p1inc",
                    word);
    const char *value = take_word(&arguments);
    long long number;
    if (!parse_integer(value, &number))
      return refuse("go: %s needs a whole number, not '%.40s'", word, value);
    given[limit] = within_range(limit, number);
  }
  if ((given[NOT_OURS] || given[INCREMENT]) && !given[CLOCK])
    return refuse("go: p%dtime is missing, for the player to move",
                  marbles_state_turn(marbles_game_state(engine->game)) + 1);
  if (limits->is_infinite && !given[DEPTH]) given[DEPTH] = MOST_DEPTH;
  given[MOVE_TIME] = time_to_search(given[MOVE_TIME]);

  /* Several lines at full strength are an analysis, which ranks moves by their scores alone. */
  const int *spin = engine->spin;
  bool is_weakened = spin[STRENGTH] ? spin[STRENGTH] < TOP_STRENGTH : spin[LEVEL] < TOP_LEVEL;
  bool plays = spin[MULTI_PV] == 1 || is_weakened;
  static const char *const keys[] = {"depth", "nodes", "milliseconds", "clock", "increment"};
  char *end = limits->text + sizeof limits->text, *next = limits->text;
  next += snprintf(next, (size_t)(end - next), "play=%s", plays ? "on" : "off");
  for (int i = 0; i < NOT_OURS; i++)
    if (given[i]) next += snprintf(next, (size_t)(end - next), ",%s=%d", keys[i], given[i]);
  return true;
}
