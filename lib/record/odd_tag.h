/* Tags that are not well-formed: `[Site Here]`, `[Site 'Here']`, `[Site "Here]`, `Site "Here"]`. */
#ifndef MBL_ODD_TAG_H
#define MBL_ODD_TAG_H

#include "game/tags.h"

struct mbl_odd_tag {
  char name[MBL_TAG_NAME_LIMIT + 1]; /* its first word, or empty */
  const char *value;                 /* or NULL, where it is not clear */
  size_t value_length;
  bool is_cut_short; /* it has neither its closing quote nor its bracket */
};

struct mbl_odd_tag mbl_read_odd_tag(const char *text);

/* Whether text in brackets is more like a tag than like a title, such as `[2024] Club games`. */
bool mbl_is_meant_as_tag(const char *text);

/* Whether text has the start of a derived tag in it, such as `[Variant "`. */
bool mbl_holds_derived_tag(const char *text);

#endif
