#include "views.h"

#include "cli.h"
#include "describe.h"
#include "escape.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>

/* Such as "game 3, Ann - Bob, Club night, 2024.05.01, ply 12: a1b2". The caller frees it. */
static char *title_of(const marbles_game *game, uint64_t number, bool with_last_move) {
  char *title = NULL;
  size_t size = 0;
  FILE *stream = open_memstream(&title, &size);
  if (!stream) cli_require(MARBLES_OUT_OF_MEMORY);
  fprintf(stream, "game %" PRIu64, number);

  /* A player's tag is named after the colour. */
  const marbles_state *state = marbles_game_state(game);
  int32_t players = marbles_board_player_count(marbles_state_board(state));
  bool has_names = false;
  for (int32_t player = 0; player < players; player++)
    has_names |= marbles_game_tag(game, player_name(state, player)) != NULL;
  for (int32_t player = 0; has_names && player < players; player++) {
    const char *name = marbles_game_tag(game, player_name(state, player));
    fprintf(stream, "%s%s", player ? " - " : ", ", name ? name : "?");
  }

  const char *event = marbles_game_tag(game, "Event"), *date = marbles_game_tag(game, "Date");
  if (event && *event) fprintf(stream, ", %s", event);
  if (date && *date) fprintf(stream, ", %s", date);

  size_t ply = marbles_game_ply(game);
  if (with_last_move && ply > 0) {
    char move[MARBLES_TEXT_LIMIT + 1];
    marbles_game_format_move(game, ply - 1, move, sizeof move);
    fprintf(stream, ", ply %zu: %s", ply, move);
  }
  if (fclose(stream) != 0 || !title) cli_require(MARBLES_OUT_OF_MEMORY);
  return title;
}

static void print_title(const marbles_game *game, uint64_t number, bool with_last_move) {
  char *title = title_of(game, number, with_last_move);
  print_escaped(stdout, title);
  free(title);
}

static void print_result(const marbles_game *game) {
  char result[MARBLES_TEXT_LIMIT + 1];
  marbles_game_format_result(game, result, sizeof result);
  fputs(result, stdout);
}

void view_summary(const marbles_game *game, uint64_t number, const char *options) {
  (void)options;
  size_t plies = marbles_game_ply(game);
  print_title(game, number, false);
  printf(": %zu %s, ", plies, plies == 1 ? "ply" : "plies");
  if (!marbles_game_is_over(game)) {
    puts("unfinished");
    return;
  }
  print_result(game);
  if (marbles_game_reason(game) != MARBLES_REASON_UNSTATED) printf(" %s", manner_of_ending(game));
  putchar('\n');
}

void view_tsv(const marbles_game *game, uint64_t number, const char *options) {
  (void)options;
  printf("%" PRIu64 "\t%zu\t", number, marbles_game_ply(game));
  print_result(game);
  putchar('\t');
  print_state(marbles_state_format, marbles_game_state(game));
  putchar('\n');
}

void view_record(const marbles_game *game, uint64_t number, const char *options) {
  (void)number;
  char *record = record_of(game, options);
  fputs(record, stdout);
  free(record);
}

void view_record_at_once(const marbles_game *game, uint64_t number, const char *options) {
  sigset_t stops, usual;
  sigemptyset(&stops);
  sigaddset(&stops, SIGINT);
  sigaddset(&stops, SIGTERM);
  sigaddset(&stops, SIGHUP);
  sigprocmask(SIG_BLOCK, &stops, &usual);
  view_record(game, number, options);
  fflush(stdout);
  sigprocmask(SIG_SETMASK, &usual, NULL);
}

void view_diagram(const marbles_game *game, uint64_t number, const char *options) {
  (void)options;
  print_title(game, number, true);
  putchar('\n');
  print_board(game);
}

void view_svg(const marbles_game *game, uint64_t number, const char *options) {
  char *caption = title_of(game, number, true);
  marbles_node node = marbles_game_node(game, marbles_game_ply(game));
  size_t length;
  marbles_error error;
  if (marbles_node_svg(game, node, options, caption, NULL, 0, &length, &error)) {
    free(caption);
    cli_refuse("--picture: %s", error.message);
  }
  char *svg = cli_allocate(length + 1, 1);
  cli_require(marbles_node_svg(game, node, options, caption, svg, length + 1, NULL, NULL));
  fputs(svg, stdout);
  free(svg);
  free(caption);
}
