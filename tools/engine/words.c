#include "words.h"

#include "reply.h"

#include <stdlib.h>
#include <string.h>

static const char spaces[] = " \t\r\f\v";

char *take_word(char **rest) {
  char *word = *rest + strspn(*rest, spaces), *end = word + strcspn(word, spaces);
  *rest = *end ? end + 1 : end;
  *end = '\0';
  return word;
}

char *take_until(char **rest, const char *keyword) {
  char *start = *rest + strspn(*rest, spaces), *end = start;
  for (*rest = start; **rest;) {
    size_t length = strcspn(*rest, spaces);
    bool is_keyword = keyword && length == strlen(keyword) && !strncmp(*rest, keyword, length);
    if (!is_keyword) end = *rest + length;
    *rest += length + strspn(*rest + length, spaces);
    if (is_keyword) break;
  }
  *end = '\0';
  return start;
}

bool is_word(const char *text, const char *word) {
  text += strspn(text, spaces);
  size_t length = strlen(word);
  return !strncmp(text, word, length) && !text[length + strspn(text + length, spaces)];
}

bool expect_end(const char *command, char *rest) {
  const char *word = take_word(&rest);
  return !*word || refuse("%s: unexpected '%.40s'", command, word);
}

bool parse_integer(const char *word, long long *number) {
  char *end = NULL;
  *number = strtoll(word, &end, 10);
  return end != word && !*end;
}

int32_t player_in(const char *word, const char *ending, const marbles_game *game) {
  int32_t players = marbles_board_player_count(marbles_state_board(marbles_game_state(game)));
  bool fits = word[0] == 'p' && word[1] >= '1' && word[1] - '1' < players;
  return fits && !strcmp(word + 2, ending) ? word[1] - '1' : MARBLES_NONE;
}
