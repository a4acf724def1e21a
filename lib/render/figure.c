#include "render/figure.h"

#include "base/scanner.h"

#define DIGITS "0123456789"
#define BETWEEN_ITEMS ", \t\r\n"

static const struct {
  char letter;
  const char *name;
  struct mbl_ink ink;
} named_inks[] = {{'G', "green", {0x2fbf4f, UINT8_MAX}},
                  {'R', "red", {0xf0403a, UINT8_MAX}},
                  {'B', "blue", {0x3d8bff, UINT8_MAX}},
                  {'Y', "yellow", {0xffc21a, UINT8_MAX}}};

static bool parse_hex_ink(const char *digits, struct mbl_ink *ink) {
  size_t length = strlen(digits);
  bool is_short = length == 3 || length == 4;
  if (!(is_short || length == 6 || length == 8) || strspn(digits, DIGITS "abcdefABCDEF") < length)
    return false;
  uint32_t rgba = 0;
  for (size_t i = 0; i < 8; i++) {
    size_t at = is_short ? i / 2 : i;
    int digit = at < length ? to_lower(digits[at]) : 'f';
    rgba = rgba << 4 | (uint32_t)(digit <= '9' ? digit - '0' : digit - 'a' + 10);
  }
  *ink = (struct mbl_ink){rgba >> 8, (uint8_t)rgba};
  return true;
}

bool mbl_parse_ink(const char *word, struct mbl_ink *ink) {
  for (size_t i = 0; i < MBL_LENGTH(named_inks); i++) {
    if (!same_ignoring_case(word, named_inks[i].name)) continue;
    *ink = named_inks[i].ink;
    return true;
  }
  return *word == '#' && parse_hex_ink(word + 1, ink);
}

/* A colour's letter and then cells, as in `Gc3e5` and `R3-14`. A cell's name ends in digits. */
static bool parse_item(const char *item, const char *end, const marbles_board *board,
                       struct mbl_figure *figure) {
  size_t colour = 0;
  while (named_inks[colour].letter != *item)
    if (++colour == MBL_LENGTH(named_inks)) return false;
  figure->ink = named_inks[colour].ink;
  figure->count = 0;
  int32_t last = MARBLES_NONE;
  for (item++; item < end;) {
    item += figure->count && *item == '-';
    size_t letters = !is_digit(*item), length = letters + strspn(item + letters, DIGITS);
    char name[8] = "";
    if (length >= sizeof name || figure->count == MBL_LENGTH(figure->point)) return false;
    int32_t cell = marbles_board_find_cell(board, memcpy(name, item, length));
    if (cell == MARBLES_NONE || cell == last) return false;
    figure->point[figure->count++] = board->geometry.point[last = cell];
    item += length;
  }
  return figure->count > 0 && item == end;
}

static bool enter_next_list(struct mbl_command_reader *reader) {
  while ((reader->at = strstr(reader->at, "[%"))) {
    const char *word = reader->at + strlen("[%");
    reader->has_arrows = !strncmp(word, "cal", 3);
    bool is_list = (reader->has_arrows || !strncmp(word, "csl", 3)) && strspn(word + 3, " \t\r\n");
    reader->list_end = word + strcspn(word, "[]");
    reader->at = is_list ? word + 3 : word;
    if (is_list && *reader->list_end == ']') return true;
  }
  return false;
}

bool mbl_next_commanded_figure(struct mbl_command_reader *reader, const marbles_board *board,
                               struct mbl_figure *figure) {
  while (reader->at < reader->list_end || enter_next_list(reader)) {
    const char *item = reader->at + strspn(reader->at, BETWEEN_ITEMS);
    reader->at = item + strcspn(item, BETWEEN_ITEMS "]");
    if (parse_item(item, reader->at, board, figure) && reader->has_arrows == (figure->count > 1))
      return true;
  }
  return false;
}
