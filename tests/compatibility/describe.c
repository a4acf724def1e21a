#include "describe.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CHILDREN = 8, MAX_EVENTS = 8, MAX_STEPS = 200, MAX_VALUES = 8192 };

void must(marbles_status status) {
  if (status == MARBLES_OK) return;
  fprintf(stderr, "%s\n", marbles_status_message(status));
  exit(EXIT_FAILURE);
}

static void print_rules(const char *heading, const marbles_state *state) {
  char text[MARBLES_TEXT_LIMIT];
  marbles_board_format(marbles_state_board(state), text, sizeof text);
  printf("%s of %s\n", heading, text);
}

static void print_position(const char *label, const marbles_state *state) {
  char text[MARBLES_TEXT_LIMIT];
  marbles_state_format(state, text, sizeof text);
  printf("  %s: %s\n", label, text);
}

void describe_state(const marbles_state *state) {
  print_rules("state", state);
  print_position("position", state);
  printf("  winners %" PRIu32 ", %zu moves\n", marbles_state_winners(state),
         marbles_state_count_moves(state));
}

static void print_text(const char *text) {
  for (const unsigned char *c = (const unsigned char *)text; *c; c++)
    printf(*c >= ' ' && *c <= '~' ? "%c" : "<%02x>", *c);
  putchar('\n');
}

static void print_tags(const marbles_game *game) {
  const char *name;
  for (size_t i = 0; (name = marbles_game_tag_name(game, i)); i++) {
    printf("  tag %s: ", name);
    print_text(marbles_game_tag(game, name));
  }
}

static void print_cursor(const char *label, const marbles_game *game) {
  const marbles_state *state = marbles_game_state(game);
  print_position(label, state);
  printf("    ply %zu of %zu, %zu events, reason %s, places", marbles_game_ply(game),
         marbles_game_length(game), marbles_game_events(game, NULL, 0),
         marbles_reason_name(marbles_game_reason(game)));
  for (int32_t player = 0; player < marbles_board_player_count(marbles_state_board(state));
       player++)
    printf(" %" PRId32, marbles_game_place(game, player));
  putchar('\n');
}

static void print_history(const marbles_game *game) {
  printf("  moves:");
  for (size_t ply = 0; ply < marbles_game_length(game); ply++) {
    char text[MARBLES_TEXT_LIMIT];
    marbles_game_format_move(game, ply, text, sizeof text);
    printf(" %s", text);
  }
  putchar('\n');
  marbles_event events[MAX_EVENTS];
  size_t count = marbles_game_events(game, events, MAX_EVENTS);
  for (size_t i = 0; i < count; i++)
    printf("  event: %s of player %" PRId32 " at ply %" PRIu32 "\n",
           marbles_reason_name(events[i].reason), events[i].player, events[i].ply);
}

/* old-programs also builds this file with the headers of earlier releases. */
#if MARBLES_VERSION_NUMBER >= 10200
static void print_first_number(const marbles_game *game) {
  int32_t number = marbles_game_first_number(game);
  if (number != 1) printf("  first number: %" PRId32 "\n", number);
}

static void print_hops(const marbles_game *game, marbles_node node, const marbles_node_info *info) {
  int32_t cells[MARBLES_TEXT_LIMIT / 2];
  size_t count = marbles_node_hops(game, node, cells, MARBLES_TEXT_LIMIT / 2);
  if (!count) return;
  printf("  hops at ply %" PRIu32 ", depth %" PRIu32 ":", info->ply, info->depth);
  for (size_t i = 0; i < count; i++) printf(" %" PRId32, cells[i]);
  putchar('\n');
}
#else
#define print_first_number(game) ((void)0)
#define print_hops(game, node, info) ((void)0)
#endif

#if MARBLES_VERSION_NUMBER >= 10100
static void print_note(const char *label, const marbles_node_info *info, const char *text) {
  if (!text || !*text) return;
  printf("  %s at ply %" PRIu32 ", depth %" PRIu32 ": ", label, info->ply, info->depth);
  print_text(text);
}

/* A node's annotations and those below it, and each variation once its end is reached. */
static void print_tree(marbles_game *game, marbles_node node) {
  marbles_node_info info;
  must(marbles_node_describe(game, node, &info));
  char marks[MARBLES_TEXT_LIMIT], clock[MARBLES_TEXT_LIMIT] = "";
  marbles_node_marks(game, node, marks, sizeof marks);
  int64_t milliseconds = marbles_node_clock(game, node);
  if (milliseconds != MARBLES_NONE) snprintf(clock, sizeof clock, "%" PRId64, milliseconds);
  print_note("comment before", &info, marbles_node_comment(game, node, MARBLES_COMMENT_BEFORE));
  print_note("comment after", &info, marbles_node_comment(game, node, MARBLES_COMMENT_AFTER));
  print_note("marks", &info, marks);
  print_note("clock", &info, clock);
  print_hops(game, node, &info);

  marbles_node children[MAX_CHILDREN];
  size_t count = marbles_node_children(game, node, children, MAX_CHILDREN);
  must(count <= MAX_CHILDREN ? MARBLES_OK : MARBLES_LIMIT_REACHED);
  for (size_t i = 0; i < count; i++) print_tree(game, children[i]);
  if (count || !info.depth) return;
  must(marbles_game_enter(game, node));
  print_cursor("variation", game);
  print_history(game);
}

/* A random seat is not stored, but follows from the stream. A game under way must keep it. */
static void print_seats(marbles_batch *batch) {
  marbles_bot *opponent = NULL;
  must(marbles_bot_new(NULL, 0, &opponent, NULL));
  int32_t seats[BATCH_GAMES];
  must(marbles_batch_step_with(batch, NULL, (bool[BATCH_GAMES]){false}, opponent,
                               &(marbles_batch_buffers){.player = seats}, NULL));
  marbles_bot_free(opponent);
  for (size_t game = 0; game < BATCH_GAMES; game++)
    printf("  game %zu has seat %" PRId32 "\n", game, seats[game]);
}
#else
#define print_tree(game, node) ((void)0)
#define print_seats(batch) ((void)0)
#endif

void describe_game(marbles_game *game) {
  print_rules("game", marbles_game_state(game));
  print_tags(game);
  print_first_number(game);
  print_cursor("cursor", game);
  while (marbles_game_undo(game) == MARBLES_OK) continue;
  print_cursor("start", game);
  while (marbles_game_redo(game) == MARBLES_OK) continue;
  print_cursor("end", game);
  print_history(game);
  print_tree(game, marbles_game_node(game, 0));
}

int32_t lowest_legal_action(const marbles_batch *batch, size_t game) {
  int32_t action = 0;
  marbles_move move;
  while (marbles_encoder_move(marbles_batch_encoder(batch), marbles_batch_state(batch, game),
                              action, &move) != MARBLES_OK)
    action++;
  return action;
}

/* What a trained network relies on: the planes, as an FNV-1a digest, and the legal action ids. */
static void print_encoding(const marbles_encoder *encoder, const marbles_state *state) {
  uint8_t values[MAX_VALUES];
  size_t count =
      marbles_encoder_observe(encoder, state, marbles_state_turn(state), values, MAX_VALUES);
  must(count <= MAX_VALUES ? MARBLES_OK : MARBLES_LIMIT_REACHED);
  uint32_t digest = 2166136261U;
  for (size_t i = 0; i < count; i++) digest = (digest ^ values[i]) * 16777619U;
  printf("  %zu values with digest %08" PRIx32 ", actions", count, digest);
  for (int32_t action = 0; action < marbles_encoder_action_count(encoder); action++) {
    marbles_move move;
    if (marbles_encoder_move(encoder, state, action, &move) == MARBLES_OK)
      printf(" %" PRId32, action);
  }
  putchar('\n');
}

/* When a game ends shows its stored plies and history, and how it restarts shows its start. */
void describe_batch(marbles_batch *batch, const char *options) {
  print_rules("batch", marbles_batch_state(batch, 0));
  for (size_t game = 0; game < BATCH_GAMES; game++) {
    const marbles_state *state = marbles_batch_state(batch, game);
    print_position("position", state);
    if (strstr(options, "observation=")) print_encoding(marbles_batch_encoder(batch), state);
  }
  if (strstr(options, "seat=")) print_seats(batch);
  bool has_ended[BATCH_GAMES] = {false}, terminated[BATCH_GAMES], truncated[BATCH_GAMES];
  const marbles_batch_buffers buffers = {.terminated = terminated, .truncated = truncated};
  for (int step = 1; step <= MAX_STEPS; step++) {
    int32_t actions[BATCH_GAMES];
    for (size_t game = 0; game < BATCH_GAMES; game++)
      actions[game] = lowest_legal_action(batch, game);
    must(marbles_batch_step(batch, actions, &buffers));
    for (size_t game = 0; game < BATCH_GAMES; game++) {
      if (has_ended[game] || !(terminated[game] || truncated[game])) continue;
      has_ended[game] = true;
      printf("  game %zu is %s at step %d\n", game, terminated[game] ? "terminated" : "truncated",
             step);
      print_position("restart", marbles_batch_state(batch, game));
    }
  }
}
