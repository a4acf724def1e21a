/* A game's tags: names, which ignore letter case, with UTF-8 values, in the order they were set. */
#ifndef MBL_TAGS_H
#define MBL_TAGS_H

#include "base/memory.h"

enum { MBL_TAG_NAME_LIMIT = 255 };

struct mbl_tags {
  size_t count;
  struct mbl_tag_row {
    char *name;    /* followed in its allocation by its value */
    uint32_t hash; /* of the name, in lower case */
  } * row;
};

/* The *roster*, as in PGN: the tags that APGN requires before the others, with what it writes when
 * they are unknown. */
extern const struct mbl_roster_tag { const char *name, *unknown; } mbl_roster[4];

/* A name's index in the roster, or the roster's length if it is not there. */
size_t mbl_roster_index(const char *name);

/* The tags that a record derives from the game, so that callers cannot set them. */
enum mbl_derived_tag {
  MBL_TAG_RULES,
  MBL_TAG_VARIANT,
  MBL_TAG_SET_UP,
  MBL_TAG_POSITION,
  MBL_TAG_NOTATION,
  MBL_TAG_RESULT,
  MBL_DERIVED_TAGS
};

static inline bool is_apgn_only(enum mbl_derived_tag tag) {
  return tag == MBL_TAG_VARIANT || tag == MBL_TAG_NOTATION;
}

/* Returns MBL_DERIVED_TAGS for any other name. */
enum mbl_derived_tag mbl_derived_tag(const char *name);
bool mbl_is_tag_name_character(uint32_t character);

/* The length of the name that a text starts with. It counts no further than one past the limit. */
size_t mbl_tag_name_length(const char *text);

const char *mbl_tag_value(const char *stored_name);
const char *mbl_tags_get(const struct mbl_tags *tags, const char *name);

/* Trusts its arguments. A NULL value, or the roster's mark for unknown, removes the tag. */
marbles_status mbl_tags_set(struct mbl_tags *tags, struct mbl_allocator allocator, const char *name,
                            const char *value);

void mbl_tags_clear(struct mbl_tags *tags);

#endif
