#include "base/scanner.h"
#include "base/utf8.h"
#include "game/game.h"

const struct mbl_roster_tag mbl_roster[4] = {
    {"Event", "?"}, {"Date", "????.??.??"}, {"Black", "?"}, {"White", "?"}};

size_t mbl_roster_index(const char *name) {
  size_t index = 0;
  while (index < MBL_LENGTH(mbl_roster) && !same_ignoring_case(name, mbl_roster[index].name))
    index++;
  return index;
}

enum mbl_derived_tag mbl_derived_tag(const char *name) {
  static const char *const names[MBL_DERIVED_TAGS] = {"Rules",    "Variant",  "SetUp",
                                                      "Position", "Notation", "Result"};
  if (same_ignoring_case(name, "FEN")) return MBL_TAG_POSITION;
  enum mbl_derived_tag tag = 0;
  while (tag < MBL_DERIVED_TAGS && !same_ignoring_case(name, names[tag])) tag++;
  return tag;
}

bool mbl_is_tag_name_character(uint32_t character) {
  char c = (char)character;
  return character < 0x80 && (is_letter(c) || is_digit(c) || c == '_' || c == '-');
}

const char *mbl_tag_value(const char *stored_name) {
  return stored_name + strlen(stored_name) + 1;
}

static size_t index_of(const struct mbl_tags *tags, const char *name) {
  size_t index = 0;
  while (index < tags->count && !same_ignoring_case(tags->name[index], name)) index++;
  return index;
}

const char *mbl_tags_get(const struct mbl_tags *tags, const char *name) {
  size_t index = index_of(tags, name);
  return index < tags->count ? mbl_tag_value(tags->name[index]) : NULL;
}

static bool means_unknown(const char *name, const char *value) {
  size_t index = mbl_roster_index(name);
  return index < MBL_LENGTH(mbl_roster) && !strcmp(value, mbl_roster[index].unknown);
}

static char *join(struct mbl_allocator allocator, const char *name, const char *value) {
  size_t name_size = strlen(name) + 1, value_size = strlen(value) + 1;
  char *pair = mbl_allocate(allocator, name_size + value_size);
  if (!pair) return NULL;
  memcpy(pair, name, name_size);
  memcpy(pair + name_size, value, value_size);
  return pair;
}

static bool make_room(struct mbl_tags *tags, struct mbl_allocator allocator) {
  if (tags->count < tags->capacity) return true;
  size_t capacity = 2 * tags->capacity + 8;
  char **grown = mbl_grow(allocator, tags->name, capacity * sizeof *grown);
  if (!grown) return false;
  tags->name = grown;
  tags->capacity = capacity;
  return true;
}

static void remove_at(struct mbl_tags *tags, size_t index) {
  mbl_free(tags->name[index]);
  tags->count--;
  memmove(tags->name + index, tags->name + index + 1, (tags->count - index) * sizeof *tags->name);
}

marbles_status mbl_tags_set(struct mbl_tags *tags, struct mbl_allocator allocator, const char *name,
                            const char *value) {
  size_t index = index_of(tags, name);
  bool is_new = index == tags->count;
  if (!value || means_unknown(name, value)) {
    if (!is_new) remove_at(tags, index);
    return MARBLES_OK;
  }
  if (index == MARBLES_TAG_LIMIT) return MARBLES_LIMIT_REACHED;
  char *pair = !is_new || make_room(tags, allocator) ? join(allocator, name, value) : NULL;
  if (!pair) return MARBLES_OUT_OF_MEMORY;
  if (is_new)
    tags->count++;
  else
    mbl_free(tags->name[index]);
  tags->name[index] = pair;
  return MARBLES_OK;
}

marbles_status mbl_tags_copy(struct mbl_tags *to, struct mbl_allocator allocator,
                             const struct mbl_tags *from) {
  for (; to->count < from->count; to->count++) {
    const char *name = from->name[to->count];
    if (!make_room(to, allocator)) return MARBLES_OUT_OF_MEMORY;
    to->name[to->count] = join(allocator, name, mbl_tag_value(name));
    if (!to->name[to->count]) return MARBLES_OUT_OF_MEMORY;
  }
  return MARBLES_OK;
}

void mbl_tags_clear(struct mbl_tags *tags) {
  for (size_t i = 0; i < tags->count; i++) mbl_free(tags->name[i]);
  mbl_free(tags->name);
  *tags = (struct mbl_tags){0};
}

const char *marbles_game_tag(const marbles_game *game, const char *name) {
  return game && name ? mbl_tags_get(&game->tags, name) : NULL;
}

const char *marbles_game_tag_name(const marbles_game *game, size_t index) {
  return game && index < game->tags.count ? game->tags.name[index] : NULL;
}

static marbles_status check_name(const char *name, marbles_error *error) {
  size_t length = 0;
  while (length < MBL_TAG_NAME_LIMIT && mbl_is_tag_name_character((uint8_t)name[length])) length++;
  if (!length || name[length])
    return mbl_fail(error, MARBLES_INVALID_TAG, (uint32_t)length + 1,
                    "a tag's name is 1 to %d ASCII letters, digits, '_' and '-'",
                    MBL_TAG_NAME_LIMIT);
  if (mbl_derived_tag(name) != MBL_DERIVED_TAGS)
    return mbl_fail(error, MARBLES_INVALID_TAG, 1,
                    "the %s tag follows from the game itself, and cannot be set", name);
  return MARBLES_OK;
}

static marbles_status check_value(const char *value, marbles_error *error) {
  for (size_t at = 0; value[at];) {
    uint32_t character;
    size_t length = mbl_utf8_decode(value + at, MBL_LONGEST_CHARACTER, &character);
    if (!length)
      return mbl_fail(error, MARBLES_INVALID_TAG, (uint32_t)at + 1, "the tag's value is not UTF-8");
    at += length;
    if (at > MARBLES_VALUE_LIMIT)
      return mbl_fail(error, MARBLES_TEXT_TOO_LONG, MARBLES_VALUE_LIMIT + 1,
                      "the tag's value is longer than %d bytes", MARBLES_VALUE_LIMIT);
  }
  return MARBLES_OK;
}

marbles_status marbles_game_set_tag(marbles_game *game, const char *name, const char *value,
                                    marbles_error *error) {
  if (!game) return mbl_fail_null(error, "game");
  if (!name) return mbl_fail_null(error, "name");
  marbles_status status = check_name(name, error);
  if (!status && value) status = check_value(value, error);
  if (status) return status;
  status = mbl_tags_set(&game->tags, allocator_of(game), name, value);
  if (status == MARBLES_LIMIT_REACHED)
    return mbl_fail(error, status, 0, "a game holds at most %d tags", MARBLES_TAG_LIMIT);
  return status ? mbl_fail_memory(error) : mbl_succeed(error);
}
