/* A step that analyses the game. */
#include "calls.h"

#include <stdio.h>

enum { MOST_GIVEN = 3, MOST_LINES = 4 };

struct request {
  const marbles_game *game;
  char limits[64];
  bool may_play; /* Then the lines may be fewer, and in another order. */
  marbles_move moves[MOST_GIVEN];
  size_t move_count, capacity;
  uint32_t last_depth,
      depth_heard; /* The callback ends the analysis at the first, unless it is 0. */
};

static bool is_among(marbles_move move, const marbles_move *moves, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (moves[i] == move) return true;
  return false;
}

static size_t expected_count(const struct request *request) {
  size_t count =
      request->move_count ? 0 : marbles_state_count_moves(marbles_game_state(request->game));
  for (size_t i = 0; i < request->move_count; i++)
    count += !is_among(request->moves[i], request->moves, i);
  return count < request->capacity ? count : request->capacity;
}

static void require_sound_line(const marbles_game *game, const marbles_line *line) {
  REQUIRE(line->length >= 1 && line->length <= MARBLES_LINE_LIMIT);
  marbles_game *copy = clone_game(game);
  for (uint32_t i = 0; i < line->length; i++)
    REQUIRE(marbles_game_play(copy, line->moves[i]) == MARBLES_OK);
  marbles_game_free(copy);

  REQUIRE(abs(line->score) < MARBLES_DECISIVE_SCORE + 100);
  if (marbles_board_player_count(marbles_state_board(marbles_game_state(game))) != 2) {
    REQUIRE(line->chance == MARBLES_NONE);
    return;
  }
  REQUIRE(line->chance >= 0 && line->chance <= 1000);
  REQUIRE((line->chance == 1000) == (line->score >= MARBLES_DECISIVE_SCORE));
  REQUIRE((line->chance == 0) == (line->score <= -MARBLES_DECISIVE_SCORE));
}

static void require_sound_lines(const struct request *request, const marbles_line *lines,
                                size_t count) {
  REQUIRE(request->may_play ? count && count <= expected_count(request)
                            : count == expected_count(request));
  for (size_t i = 0; i < count; i++) {
    require_sound_line(request->game, &lines[i]);
    REQUIRE(!request->move_count ||
            is_among(lines[i].moves[0], request->moves, request->move_count));
    for (size_t better = 0; better < i; better++) {
      REQUIRE(lines[better].moves[0] != lines[i].moves[0]);
      if (request->may_play) continue;
      REQUIRE(lines[better].score >= lines[i].score && lines[better].chance >= lines[i].chance);
      REQUIRE(lines[better].depth == lines[i].depth);
    }
  }
}

static int32_t hear_progress(void *user, const marbles_line *lines, size_t count) {
  struct request *request = user;
  require_sound_lines(request, lines, count);
  REQUIRE(!request->last_depth || request->depth_heard < request->last_depth);
  REQUIRE(lines[0].depth > request->depth_heard);
  request->depth_heard = lines[0].depth;
  return request->last_depth && lines[0].depth >= request->last_depth;
}

static bool is_valid(const struct request *request) {
  for (size_t i = 0; i < request->move_count; i++)
    if (marbles_state_check(marbles_game_state(request->game), request->moves[i])) return false;
  return request->capacity && !marbles_game_is_over(request->game);
}

/* The budget is always small. Any text may follow it, as further limits. */
static void analyse_once(marbles_bot *bot, const marbles_game *game, struct input *input) {
  struct request request = {.game = game};
  unsigned nodes = 1 + 8 * take_number(input, 1);
  request.capacity = take_number(input, 1) % (MOST_LINES + 1);
  request.last_depth = take_number(input, 1) % 4;
  request.move_count = take_number(input, 1) % (MOST_GIVEN + 1);
  for (size_t i = 0; i < request.move_count; i++)
    request.moves[i] = take_move(input, marbles_game_state(game));
  char *more = take_number(input, 1) == ',' ? take_line(input) : NULL;
  snprintf(request.limits, sizeof request.limits, "nodes=%u%s%s%s", nodes,
           nodes % 3 ? "" : ",exact=on", more ? "," : "", more ? more : "");
  request.may_play = strpbrk(request.limits, "yY"); /* No other key or word has this letter. */

  marbles_line *lines = allocate(request.capacity * sizeof *lines);
  size_t count = SIZE_MAX;
  marbles_error error = stale_error();
  marbles_status status =
      marbles_bot_analyse(bot, game, request.limits, request.moves, request.move_count, lines,
                          request.capacity, &count, hear_progress, &request, &error);
  if (succeeded(status, &error)) {
    REQUIRE(is_valid(&request));
    require_sound_lines(&request, lines, count);
  } else {
    REQUIRE(!is_valid(&request) || (more && status == MARBLES_INVALID_OPTIONS));
  }
  free(lines);
  free(more);
}

static int32_t stops_at_once(void *user) {
  return !user;
}

/* A kept table meets another game, whose rules may differ, and then the first one again. */
marbles_status analyse(struct world *world) {
  uint32_t choices = take_number(&world->input, 1);
  marbles_bot *bot = NULL;
  char options[64];
  snprintf(options, sizeof options, "memory=1,table=%s,%s=%u", choices & 1 ? "keep" : "fresh",
           choices & 16 ? "strength" : "level", 1 + choices / 4 % (choices & 16 ? 20 : 5));
  REQUIRE(marbles_bot_new(options, 0, &bot, NULL) == MARBLES_OK);
  marbles_bot_cancel(bot, choices % 16 == 14);
  if (choices % 16 == 12) marbles_bot_set_stop_function(bot, stops_at_once, NULL);
  analyse_once(bot, world->game, &world->input);
  if (choices & 1) {
    analyse_once(bot, world->spare_game, &world->input);
    analyse_once(bot, world->game, &world->input);
  }
  marbles_bot_free(bot);
  return MARBLES_OK;
}
