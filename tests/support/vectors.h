/* Checks of an engine against files of expected results. Run them from the source root. */
#ifndef SUPPORT_VECTORS_H
#define SUPPORT_VECTORS_H

#include "engine.h"
#include "tsv.h"

/* Each of these adds up a file in tests/data/ and its namesake in tests/data/boards/. */
struct tsv_tally check_move_vectors(const struct engine *engine);
struct tsv_tally check_play_vectors(const struct engine *engine);
struct tsv_tally check_perft_vectors(const struct engine *engine);

/* These games are other people's data, so their file lies outside the project and may be absent. */
struct tsv_tally check_real_games(const struct engine *engine);

#endif
