#include "seats.h"

#include "cli.h"

#include <stdio.h>
#include <string.h>

enum { USUAL_LEVEL = 3 };

struct bot_options options_of_bot(int seat) {
  struct bot_options options;
  snprintf(options.text, sizeof options.text, "%s=%d", seat > LEVELS ? "strength" : "level",
           seat > LEVELS ? seat - LEVELS : seat);
  return options;
}

static bool is_named(const char *text, size_t length, const char *name) {
  return strncmp(name, text, length) == 0 && !name[length];
}

static int parse_seat(const char *text, size_t length) {
  if (is_named(text, length, "human")) return HUMAN;
  if (is_named(text, length, "random")) return RANDOM;
  if (is_named(text, length, "bot")) return USUAL_LEVEL;
  for (int seat = 1; seat <= BOTS; seat++) {
    char name[48];
    snprintf(name, sizeof name, "bot:%s", options_of_bot(seat).text);
    if (is_named(text, length, name)) return seat;
    snprintf(name, sizeof name, "bot:%d", seat);
    if (seat <= LEVELS && is_named(text, length, name)) return seat;
  }
  cli_refuse("--seats takes human, random, bot, bot:1 to bot:5, or bot:strength=1 to "
             "bot:strength=20, not '%.*s'",
             (int)length, text);
}

int32_t parse_seats(const char *list, int seats[MAX_PLAYERS]) {
  int32_t named = 1;
  for (int32_t player = 0; player < MAX_PLAYERS; player++) {
    size_t length = strcspn(list, ",");
    seats[player] = parse_seat(list, length);
    if (list[length]) {
      list += length + 1;
      named++;
    }
  }
  return named;
}
