/* Rules strings, such as `abalone:players=4`. */
#ifndef MBL_RULES_STRING_H
#define MBL_RULES_STRING_H

#include "model/settings.h"

marbles_status mbl_parse_rules(struct mbl_settings *settings, const char *text,
                               marbles_error *error);

/* Writes the canonical form, which leaves out the defaults. */
void mbl_write_rules(struct mbl_writer *writer, const struct mbl_settings *settings);

#endif
