#include <marbles/marbles.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void must(marbles_status status) {
  if (status == MARBLES_OK) return;
  fprintf(stderr, "%s\n", marbles_status_message(status));
  exit(EXIT_FAILURE);
}

static marbles_game *new_game(const char *rules) {
  marbles_board *board = NULL;
  marbles_game *game = NULL;
  must(marbles_board_new(rules, &board, NULL));
  must(marbles_game_new(board, &game));
  marbles_board_free(board); /* The game holds its own reference. */
  return game;
}

static void show(const marbles_game *game) {
  const marbles_state *state = marbles_game_state(game);
  char diagram[2048];
  marbles_state_diagram(state, diagram, sizeof diagram);
  fputs(diagram, stdout);
  if (marbles_game_is_over(game)) {
    printf("the game is over: %s\n", marbles_reason_name(marbles_game_reason(game)));
  } else {
    int32_t player = marbles_state_turn(state);
    printf("%s to move\n", marbles_board_colour_name(marbles_state_board(state), player));
  }
}

static void list_moves(const marbles_game *game) {
  const marbles_state *state = marbles_game_state(game);
  marbles_move moves[8];
  size_t count = marbles_state_moves(state, moves, 8);
  printf("%zu moves, such as", count);
  for (size_t i = 0; i < count && i < 8; i++) {
    char text[32];
    marbles_move_format(state, moves[i], text, sizeof text);
    printf(" %s", text);
  }
  putchar('\n');
}

static void play(marbles_game *game, const char *text) {
  marbles_move move = 0;
  marbles_error error;
  if (marbles_move_parse(marbles_game_state(game), text, &move, &error) != MARBLES_OK) {
    printf("%s is refused (%s): %s\n", text, marbles_status_name(error.status), error.message);
    return;
  }
  marbles_status status = marbles_game_play(game, move);
  if (status != MARBLES_OK) puts(marbles_status_message(status));
}

static void undo(marbles_game *game) {
  if (marbles_game_undo(game) == MARBLES_OK)
    printf("back at ply %zu\n", marbles_game_ply(game));
  else
    puts("there is nothing to undo");
}

static void let_bot_play(marbles_game *game) {
  marbles_bot *bot = NULL;
  marbles_suggestion suggestion;
  must(marbles_bot_new("level=3", 1, &bot, NULL));
  if (marbles_bot_suggest_in_game(bot, game, &suggestion) == MARBLES_OK) {
    char text[32];
    marbles_move_format(marbles_game_state(game), suggestion.move, text, sizeof text);
    printf("the bot plays %s\n", text);
    must(marbles_game_play(game, suggestion.move));
  }
  marbles_bot_free(bot);
}

static void save(const marbles_game *game, const char *path) {
  size_t size = marbles_game_format(game, NULL, 0) + 1;
  char *record = malloc(size);
  must(record ? MARBLES_OK : MARBLES_OUT_OF_MEMORY);
  marbles_game_format(game, record, size);
  FILE *file = fopen(path, "w");
  bool written = file && fputs(record, file) != EOF;
  if ((file && fclose(file) != 0) || !written) perror(path);
  free(record);
}

static marbles_game *load(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) return NULL;
  static char record[1 << 20];
  size_t size = fread(record, 1, sizeof record, file);
  must(size < sizeof record ? MARBLES_OK : MARBLES_TEXT_TOO_LONG);
  fclose(file);
  marbles_game *game = NULL;
  marbles_error error;
  if (marbles_game_parse(NULL, record, size, &game, &error) == MARBLES_OK) return game;
  fprintf(stderr, "%s:%u: %s\n", path, (unsigned)error.line, error.message);
  exit(EXIT_FAILURE);
}

static void obey(marbles_game *game, const char *word) {
  if (strcmp(word, "board") == 0)
    show(game);
  else if (strcmp(word, "moves") == 0)
    list_moves(game);
  else if (strcmp(word, "undo") == 0)
    undo(game);
  else if (strcmp(word, "bot") == 0)
    let_bot_play(game);
  else if (strcmp(word, "save") == 0)
    save(game, "game.pgn");
  else
    play(game, word);
}

int main(int argc, char **argv) {
  marbles_game *game = argc > 1 ? NULL : load("game.pgn");
  if (!game) game = new_game(argc > 1 ? argv[1] : "abalone");
  for (char word[64]; scanf("%63s", word) == 1;) obey(game, word);
  marbles_game_free(game);
  return 0;
}
