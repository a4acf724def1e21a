/* The ways in which marbles-replay shows a sound game, at its cursor, on standard output. */
#ifndef REPLAY_VIEWS_H
#define REPLAY_VIEWS_H

#include <marbles/marbles.h>

/* `options` are those of the library, for a record or an image; or NULL. */
typedef void view(const marbles_game *game, uint64_t number, const char *options);

view view_summary, view_tsv, view_record, view_diagram, view_svg;

/* For records that are slow to come: each is flushed, and a signal to stop waits until then. */
view view_record_at_once;

#endif
