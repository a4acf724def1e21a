/* The input is a line of rules, and then one of marbles-engine's commands on each line. */
#include "../../tools/engine/engine.h"
#include "../../tools/engine/reply.h"
#include "../../tools/engine/words.h"
#include "input.h"
#include "invariants/invariants.h"

static int refusals;

void reply(const char *format, ...) {
  (void)format;
}

bool refuse(const char *format, ...) {
  (void)format;
  refusals++;
  return false;
}

/* The library must take whatever limits the engine has accepted. */
static bool try_limits(const struct engine *engine, char *arguments) {
  struct limits limits;
  if (!parse_limits(engine, arguments, &limits)) return false;
  marbles_line line;
  size_t count;
  marbles_bot_cancel(engine->bot, true);
  marbles_status status = marbles_bot_analyse(engine->bot, engine->game, limits.text, NULL, 0,
                                              &line, 1, &count, NULL, NULL, NULL);
  REQUIRE(status == (marbles_game_is_over(engine->game) ? MARBLES_GAME_OVER : MARBLES_OK));
  return true;
}

static bool obey(struct engine *engine, char *command) {
  const char *name = take_word(&command);
  if (!strcmp(name, "setoption")) return set_option(engine, command);
  if (!strcmp(name, "position")) return set_position(engine, command);
  if (!strcmp(name, "query")) return answer_query(engine, command);
  if (!strcmp(name, "go")) return try_limits(engine, command);
  return expect_end(name, command);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  struct input input = {data, size};
  marbles_state *start = take_rules(&input);
  struct engine engine;
  REQUIRE(engine_start(&engine, marbles_state_board(start)));
  marbles_state_free(start);
  while (input.size) {
    char *command = take_line(&input);
    struct engine before = {.bot = engine.bot, .game = clone_game(engine.game)};
    memcpy(before.spin, engine.spin, sizeof before.spin);
    refusals = 0;
    bool is_obeyed = obey(&engine, command);
    REQUIRE(refusals == !is_obeyed);
    if (!is_obeyed) {
      REQUIRE(engine.bot == before.bot && !memcmp(engine.spin, before.spin, sizeof before.spin));
      require_same_game(engine.game, before.game);
    }
    marbles_game_free(before.game);
    free(command);
  }
  require_sound_game(engine.game);
  engine_stop(&engine);
  return 0;
}
