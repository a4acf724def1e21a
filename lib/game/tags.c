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

size_t mbl_tag_name_length(const char *text) {
  size_t length = 0;
  while (length <= MBL_TAG_NAME_LIMIT && mbl_is_tag_name_character((uint8_t)text[length])) length++;
  return length;
}

const char *mbl_tag_value(const char *stored_name) {
  return stored_name + strlen(stored_name) + 1;
}

/* Comparing hashes first keeps a game with many long names quick to read. */
static uint32_t hash_of_name(const char *name) {
  uint32_t hash = 0;
  for (; *name; name++) hash = hash * 1000003 + (uint8_t)to_lower(*name);
  return hash;
}

/* Returns the count if the name is absent. */
static size_t index_of(const struct mbl_tags *tags, const char *name) {
  uint32_t hash = hash_of_name(name);
  for (size_t index = 0; index < tags->count; index++)
    if (tags->row[index].hash == hash && same_ignoring_case(name, tags->row[index].name))
      return index;
  return tags->count;
}

const char *mbl_tags_get(const struct mbl_tags *tags, const char *name) {
  size_t index = index_of(tags, name);
  return index < tags->count ? mbl_tag_value(tags->row[index].name) : NULL;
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

static bool make_room_for_tag(struct mbl_tags *tags, struct mbl_allocator allocator) {
  enum { FEWEST_ROWS = 4 };
  size_t rows = tags->count < FEWEST_ROWS ? FEWEST_ROWS : tags->count + 1;
  struct mbl_tag_row *grown = mbl_make_room(allocator, tags->row, rows * sizeof *grown);
  if (grown) tags->row = grown;
  return grown != NULL;
}

marbles_status mbl_tags_set(struct mbl_tags *tags, struct mbl_allocator allocator, const char *name,
                            const char *value) {
  size_t index = index_of(tags, name);
  bool is_new = index == tags->count;
  if (!value || means_unknown(name, value)) {
    if (is_new) return MARBLES_OK;
    mbl_free(tags->row[index].name);
    memmove(tags->row + index, tags->row + index + 1, (--tags->count - index) * sizeof *tags->row);
    return MARBLES_OK;
  }
  if (index == MARBLES_TAG_LIMIT) return MARBLES_LIMIT_REACHED;
  char *pair = !is_new || make_room_for_tag(tags, allocator) ? join(allocator, name, value) : NULL;
  if (!pair) return MARBLES_OUT_OF_MEMORY;
  if (!is_new) mbl_free(tags->row[index].name);
  tags->row[index] = (struct mbl_tag_row){pair, hash_of_name(pair)};
  tags->count += is_new;
  return MARBLES_OK;
}

void mbl_tags_clear(struct mbl_tags *tags) {
  for (size_t i = 0; i < tags->count; i++) mbl_free(tags->row[i].name);
  mbl_free(tags->row);
  *tags = (struct mbl_tags){0};
}

static const char TERMINATION[] = "Termination";

void mbl_tie_termination(marbles_game *game, uint32_t index) {
  bool is_tied = index != MBL_ROOT && mbl_tags_get(&game->tags, TERMINATION);
  game->terminating_step = is_tied ? game->tree.node[index].step : 0;
  game->terminating_node = is_tied ? number_of_node(game, index) : 0;
}

/* The index of a Termination tag that tells of a line that is not the main one; or past the last.
 * It counts again if that line is promoted. */
static size_t outdated_tag(const marbles_game *game) {
  uint32_t index = (uint32_t)game->terminating_node - 1;
  if (!game->terminating_node ||
      (number_of_node(game, index) == game->terminating_node && !game->tree.node[index].depth))
    return game->tags.count;
  return index_of(&game->tags, TERMINATION);
}

const char *marbles_game_tag(const marbles_game *game, const char *name) {
  if (!game || !name) return NULL;
  size_t index = index_of(&game->tags, name);
  if (index == game->tags.count || index == outdated_tag(game)) return NULL;
  return mbl_tag_value(game->tags.row[index].name);
}

const char *marbles_game_tag_name(const marbles_game *game, size_t index) {
  if (!game || index >= game->tags.count) return NULL;
  index += index >= outdated_tag(game);
  return index < game->tags.count ? game->tags.row[index].name : NULL;
}

static void tie_termination_if_over(marbles_game *game) {
  uint32_t last = end_of_line(&game->tree, MBL_ROOT);
  marbles_state state;
  mbl_state_at(game, last, &state);
  mbl_tie_termination(game, mbl_reason_at(&game->tree.node[last], &state) ? last : MBL_ROOT);
}

static marbles_status check_name(const char *name, marbles_error *error) {
  size_t length = mbl_tag_name_length(name);
  if (length > MBL_TAG_NAME_LIMIT) length = MBL_TAG_NAME_LIMIT;
  if (!length || name[length])
    return mbl_fail(error, MARBLES_INVALID_TAG, (uint32_t)length + 1,
                    "a tag's name is 1 to %d ASCII letters, digits, '_' and '-'",
                    MBL_TAG_NAME_LIMIT);
  return MARBLES_OK;
}

/* APGN's own tags are ordinary ones in other records. Where one was read and kept because it fits
 * no layout, it may go again. */
static bool may_set(const marbles_game *game, const char *name, const char *value) {
  enum mbl_derived_tag tag = mbl_derived_tag(name);
  if (!is_apgn_only(tag)) return tag == MBL_DERIVED_TAGS;
  return !game->state.board->apgn_variant || (!value && mbl_tags_get(&game->tags, name));
}

marbles_status marbles_game_set_tag(marbles_game *game, const char *name, const char *value,
                                    marbles_error *error) {
  if (!game) return mbl_fail_null(error, "game");
  if (!name) return mbl_fail_null(error, "name");
  marbles_status status = check_name(name, error);
  if (!status && !may_set(game, name, value))
    status = mbl_fail(error, MARBLES_INVALID_TAG, 1,
                      "the %s tag follows from the game itself, and cannot be set", name);
  if (!status && value)
    status =
        mbl_check_utf8(value, MARBLES_VALUE_LIMIT, "the tag's value", MARBLES_INVALID_TAG, error);
  if (status) return status;
  /* The name may be the old tag's own, which setting it frees. */
  bool is_termination = same_ignoring_case(name, TERMINATION);
  status = mbl_tags_set(&game->tags, allocator_of(game), name, value);
  if (!status && is_termination) tie_termination_if_over(game);
  if (status == MARBLES_LIMIT_REACHED)
    return mbl_fail(error, status, 0, "a game holds at most %d tags", MARBLES_TAG_LIMIT);
  return status ? mbl_fail_memory(error) : mbl_succeed(error);
}
