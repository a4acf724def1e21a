/* APGN, the format of records for two-player Abalone: the words of its tags, and its positions. */
#ifndef MBL_APGN_H
#define MBL_APGN_H

#include "notation/fields.h"

/* Ignores letter case, spaces, underscores and hyphens. `words` is in lower case. */
bool mbl_same_words(const char *text, const char *words);

/* Reads a Variant tag, however its letters and spaces are written. NULL for an unknown one. */
const struct mbl_apgn_variant *mbl_apgn_variant_named(const char *name);

/* Whether a Variant tag fits a layout that a Rules tag or the caller has given. Our own name for it
 * does, even where other programs mean another layout by that. */
bool mbl_apgn_variant_fits(const struct mbl_apgn_variant *variant, const char *name);

bool mbl_apgn_knows_notation(const char *notation);

/* What a Termination tag, which may be NULL, says of a result that the board does not show. */
enum marbles_reason mbl_apgn_termination(const char *termination, bool is_playstrategy);

/* In place of scores, a position's rows may end in what each colour has lost, as in `-5b4w`. */
marbles_status mbl_scan_apgn_losses(struct mbl_position_scan *scan);
void mbl_write_apgn_position(struct mbl_writer *writer, const marbles_state *state);

#endif
