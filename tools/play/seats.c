#include "seats.h"

#include "cli.h"

#include <string.h>

static int parse_seat(const char *name, size_t length) {
  static const struct {
    const char *name;
    int seat;
  } choices[] = {{"human", HUMAN}, {"random", RANDOM}, {"bot", 3},   {"bot:1", 1},
                 {"bot:2", 2},     {"bot:3", 3},       {"bot:4", 4}, {"bot:5", 5}};
  for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
    if (strncmp(choices[i].name, name, length) == 0 && !choices[i].name[length])
      return choices[i].seat;
  }
  cli_refuse("--seats takes human, random, bot or bot:1 to bot:5, not '%.*s'", (int)length, name);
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
