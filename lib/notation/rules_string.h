/* Rules strings, such as `abalone:players=4`. */
#ifndef MBL_RULES_STRING_H
#define MBL_RULES_STRING_H

#include "model/settings.h"
#include "simd/cpu_paths.h"

marbles_status mbl_parse_rules(struct mbl_settings *settings, const char *text,
                               marbles_error *error);

/* Writes the canonical form, which leaves out the defaults. */
void mbl_write_rules(struct mbl_writer *writer, const struct mbl_settings *settings);

/* marbles_board_new on a chosen path, so that tests can compare the paths in one process. */
marbles_status mbl_board_new_on_path(const char *text, enum mbl_cpu_path path,
                                     marbles_board **result, marbles_error *error);

#endif
