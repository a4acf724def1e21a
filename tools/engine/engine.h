/* An engine's options and position. A call that returns false has refused its command, and has
 * changed nothing. `arguments` are what follows the command's first word. */
#ifndef ENGINE_H
#define ENGINE_H

#include <marbles/marbles.h>

enum spin { LEVEL, STRENGTH, HASH, SEED, MULTI_PV, SPIN_COUNT };
enum { TOP_LEVEL = 5, TOP_STRENGTH = 20, LIMITS_TEXT_SIZE = 160 };

struct engine {
  int spin[SPIN_COUNT]; /* the options that are numbers */
  marbles_bot *bot;
  marbles_game *game;
};

/* options.c */

/* Starts with the default options, at the start of a board. */
bool engine_start(struct engine *engine, const marbles_board *board);
void engine_stop(struct engine *engine);
void list_options(const struct engine *engine);
bool set_option(struct engine *engine, char *arguments);

/* Goes to the start, and forgets what earlier searches found. */
bool start_new_game(struct engine *engine);

/* position.c */

static inline const marbles_board *board_of(const struct engine *engine) {
  return marbles_state_board(marbles_game_state(engine->game));
}

bool set_position(struct engine *engine, char *arguments);
bool answer_query(const struct engine *engine, char *arguments);

/* limits.c */

struct limits {
  char text[LIMITS_TEXT_SIZE]; /* for marbles_bot_analyse() */
  bool is_infinite;
};

/* Reads the arguments of `go`. */
bool parse_limits(const struct engine *engine, char *arguments, struct limits *limits);

#endif
