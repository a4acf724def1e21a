/* The `setoption` and `uginewgame` commands. */
#include "engine.h"
#include "reply.h"
#include "words.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const struct {
  const char *name;
  int usual, least, most;
} spins[SPIN_COUNT] = {
    [LEVEL] = {"Level", TOP_LEVEL, 1, TOP_LEVEL},
    [STRENGTH] = {"Strength", 0, 0, TOP_STRENGTH}, /* At 0, the level counts. */
    [HASH] = {"Hash", 16, 1, 1024},
    [SEED] = {"Seed", 0, 0, INT32_MAX},
    [MULTI_PV] = {"MultiPV", 1, 1, 256},
};

static bool make_bot(const int spin[SPIN_COUNT], marbles_bot **bot) {
  char options[64];
  snprintf(options, sizeof options, "%s=%d,memory=%d,table=keep",
           spin[STRENGTH] ? "strength" : "level", spin[spin[STRENGTH] ? STRENGTH : LEVEL],
           spin[HASH]);
  marbles_error error;
  return marbles_bot_new(options, (uint64_t)spin[SEED], bot, &error) == MARBLES_OK ||
         refuse("%s", error.message);
}

/* Makes a new bot, and a new game on this board. */
static bool restart(struct engine *engine, const marbles_board *board) {
  struct engine next = *engine;
  if (!make_bot(next.spin, &next.bot)) return false;
  marbles_status status = marbles_game_new(board, &next.game);
  if (status) {
    marbles_bot_free(next.bot);
    return refuse("%s", marbles_status_message(status));
  }
  engine_stop(engine);
  *engine = next;
  return true;
}

bool engine_start(struct engine *engine, const marbles_board *board) {
  *engine = (struct engine){0};
  for (int i = 0; i < SPIN_COUNT; i++) engine->spin[i] = spins[i].usual;
  return restart(engine, board);
}

void engine_stop(struct engine *engine) {
  marbles_bot_free(engine->bot);
  marbles_game_free(engine->game);
}

bool start_new_game(struct engine *engine) {
  return restart(engine, board_of(engine));
}

void list_options(const struct engine *engine) {
  char rules[MARBLES_TEXT_LIMIT + 1];
  marbles_board_format(board_of(engine), rules, sizeof rules);
  reply("option name Rules type string default %s", rules);
  for (int i = 0; i < SPIN_COUNT; i++)
    reply("option name %s type spin default %d min %d max %d", spins[i].name, spins[i].usual,
          spins[i].least, spins[i].most);
}

static bool set_rules(struct engine *engine, const char *rules) {
  marbles_board *board = NULL;
  marbles_error error;
  if (marbles_board_new(rules, &board, &error)) return refuse("Rules: %s", error.message);
  bool is_set = restart(engine, board);
  marbles_board_free(board);
  return is_set;
}

static bool set_spin(struct engine *engine, int which, const char *value) {
  long long number;
  if (!parse_integer(value, &number) || number < spins[which].least || number > spins[which].most)
    return refuse("%s must be a whole number from %d to %d, not '%.40s'", spins[which].name,
                  spins[which].least, spins[which].most, value);
  struct engine next = *engine;
  next.spin[which] = (int)number;
  if (which != MULTI_PV) {
    if (!make_bot(next.spin, &next.bot)) return false;
    marbles_bot_free(engine->bot);
  }
  *engine = next;
  return true;
}

bool set_option(struct engine *engine, char *arguments) {
  if (strcmp(take_word(&arguments), "name") != 0)
    return refuse("expected 'setoption name NAME value VALUE'");
  const char *name = take_until(&arguments, "value"), *value = take_until(&arguments, NULL);
  if (!strcasecmp(name, "Rules")) return set_rules(engine, value);
  for (int i = 0; i < SPIN_COUNT; i++)
    if (!strcasecmp(name, spins[i].name)) return set_spin(engine, i, value);
  return refuse("unknown option '%.40s'; there are Rules, Level, Strength, Hash, Seed and MultiPV",
                name);
}
