/* This shares no code with the library's reader, so that it has none of its faults. */
#include "support/words.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Both texts are compared with a byte for each character, and letters in lower case. */
static char folded(uint32_t c) {
  if (c < 0x80) return (char)(c ? tolower((int)c) : ' ');
  if ((c >= 0x2010 && c <= 0x2014) || c == 0x2212) return '-';
  if (c == 0x201d) return '"';
  bool is_letter = c >= 0xc0 && (c < 0x2000 || c > 0x3000) && c != 0xfeff;
  return (char)(is_letter ? 0x80 | c % 0x80 : ' ');
}

/* Takes text that the reader has accepted. */
static char *fold(const uint8_t *bytes, size_t size) {
  bool is_big = size >= 2 && bytes[0] == 0xfe, is_utf16 = is_big || (size >= 2 && bytes[0] == 0xff);
  char *text = calloc(size + 1, 1), *end = text;
  if (!text) abort();
  for (size_t at = 0; at < size;) {
    uint32_t c = bytes[at++];
    if (is_utf16) {
      c = is_big ? c << 8 | bytes[at] : c | (uint32_t)bytes[at] << 8;
      at++;
      if (c >> 10 == 0xd800 >> 10) continue; /* The other half has the bits that count. */
    } else if (c >= 0xc0) {
      for (c &= c >= 0xf0 ? 7 : c >= 0xe0 ? 15 : 31; at < size && bytes[at] >> 6 == 2;)
        c = c << 6 | (bytes[at++] & 63U);
    }
    *end++ = folded(c);
  }
  return text;
}

struct written {
  char *text;
  size_t length;
  size_t game_count;
  marbles_game **games;
};

static void add_game(struct written *written, marbles_game *game) {
  size_t size = marbles_game_format(game, NULL, 0) + 1;
  char *text = realloc(written->text, written->length + size);
  marbles_game **games = realloc(written->games, (written->game_count + 1) * sizeof(void *));
  if (!text || !games) abort();
  games[written->game_count] = game;
  *written = (struct written){
      text, written->length + marbles_game_format(game, text + written->length, size),
      written->game_count + 1, games};
}

static bool has_move_after(const marbles_game *game, marbles_node node, marbles_state *state,
                           const char *text) {
  size_t count = marbles_node_children(game, node, NULL, 0);
  marbles_node *children = calloc(count + 1, sizeof *children);
  if (!children) abort();
  marbles_node_children(game, node, children, count);
  bool is_found = false;
  for (size_t i = 0; i < count && !is_found; i++) {
    marbles_node_info info;
    marbles_move move = 0;
    marbles_node_describe(game, children[i], &info);
    marbles_node_state(game, info.parent, state);
    marbles_move_parse(state, text, &move, NULL);
    is_found = move == info.move || has_move_after(game, children[i], state, text);
  }
  free(children);
  return is_found;
}

static bool is_move_of_a_game(const struct written *written, const char *text) {
  bool is_found = false;
  for (size_t i = 0; i < written->game_count && !is_found; i++) {
    const marbles_game *game = written->games[i];
    marbles_state *state;
    if (marbles_state_clone(marbles_game_state(game), &state)) abort();
    is_found = has_move_after(game, marbles_game_node(game, 0), state, text);
    marbles_state_free(state);
  }
  return is_found;
}

static bool is_in_word(char c) {
  return c & 0x80 || isalnum((unsigned char)c);
}

static size_t length_of_word(const char *text, const char *joiners) {
  size_t length = 0;
  while (is_in_word(text[length]) || (text[length] && strchr(joiners, text[length]))) length++;
  return length;
}

static bool is_one_of(const char *word, size_t length, const char *const *words) {
  while (*words && (strlen(*words) != length || memcmp(*words, word, length) != 0)) words++;
  return *words != NULL;
}

/* How much of the text from a word on may be spelled otherwise. */
static size_t respelled_length(const char *text, const char *word) {
  static const char *const DERIVED[] = {"rules",    "variant", "setup", "position", "fen",
                                        "notation", "result",  "plies", "plycount", NULL};
  static const char *const UNKNOWN_OR_OURS[] = {"event", "date",      "black",
                                                "white", "continued", NULL};
  size_t length = length_of_word(word, ""), digits = strspn(word, "0123456789");
  char before = (char)(word > text ? word[-1] : ' ');
  if (before == '\\' && (*word == 'x' || *word == 'u')) {
    size_t escape = *word == 'x' ? 3 : 5;
    return escape < length ? escape : length;
  }
  if (before == '\\' || (*word == 'n' && length == 1)) return 1;
  if (before == '$' && digits) return digits;
  /* A move number, a part of a result, or a field of a clock. */
  if (digits == length)
    return strchr(":.", before) || strchr(":.)", word[length + strspn(word + length, " \t\r\n")]) ||
                   strtoul(word, NULL, 10) < 1000
               ? length
               : 0;
  if (is_one_of(word, length, UNKNOWN_OR_OURS)) return length;
  if (!is_one_of(word, length, DERIVED)) return 0;
  const char *end = strstr(word, "\"]");
  return end ? (size_t)(end - word) : strcspn(word, "]");
}

static bool has_part(const char *text, char *word, size_t length) {
  char after = word[length];
  word[length] = '\0';
  bool is_found = strstr(text, word) != NULL;
  word[length] = after;
  return is_found;
}

static bool keeps_words(char *text, const struct written *written) {
  char *output = fold((const uint8_t *)written->text, written->length), *at = text;
  for (size_t length = 1; *at && length; at += length) {
    length = 1;
    if (!is_in_word(*at)) continue;
    length = respelled_length(text, at);
    size_t word = length_of_word(at, ""), move = length_of_word(at, "-:>");
    if (!length && has_part(output, at, word)) length = word;
    if (length) continue;
    char after = at[move];
    at[move] = '\0';
    if (is_move_of_a_game(written, at))
      length = move;
    else
      fprintf(stderr, "lost: %s\n", at);
    at[move] = after;
  }
  free(output);
  return !*at;
}

enum word_verdict check_words(const marbles_board *fallback, const void *bytes, size_t size) {
  marbles_reader *reader;
  if (marbles_reader_new(fallback, &reader) || marbles_reader_feed(reader, bytes, size, true))
    abort();
  struct written written = {0};
  marbles_status status;
  for (marbles_game *game; !(status = marbles_reader_next(reader, &game, NULL)) && game;)
    add_game(&written, game);
  enum word_verdict verdict = HAS_FAULT;
  if (!status) {
    char *text = fold(bytes, size);
    verdict = keeps_words(text, &written) ? KEEPS_EVERY_WORD : LOSES_A_WORD;
    free(text);
  }
  for (size_t i = 0; i < written.game_count; i++) marbles_game_free(written.games[i]);
  free(written.games);
  free(written.text);
  marbles_reader_free(reader);
  return verdict;
}
