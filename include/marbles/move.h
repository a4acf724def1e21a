/**
 * @file
 * Moves as text, as cells, and described for animation.
 *
 * Every call takes the state before the move.
 */
#ifndef MARBLES_MOVE_H
#define MARBLES_MOVE_H

#include <marbles/status.h>

/**
 * Reads move text, such as `"a1b2"`, `"6-15"` or `"pass"`, and succeeds if the move is legal.
 *
 * Returns #MARBLES_MALFORMED_MOVE with the column at fault, or else the reason against the move,
 * with a message that names the cell. `*move` is left alone on failure.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_move_parse(const marbles_state *state, const char *text,
                                              marbles_move *move, marbles_error *error);

/**
 * Lists the holes of a legal move whose text names its hops, as `4-15-17` does, with both its ends.
 * Any other text has none. A capacity of half #MARBLES_TEXT_LIMIT is always enough.
 * @since 1.2
 */
MARBLES_API size_t marbles_move_parse_hops(const marbles_state *state, const char *text,
                                           int32_t *cells, size_t capacity);

/**
 * Like marbles_move_parse(), given the cells that move text would name. No cells mean a pass.
 * @since 1.0
 */
MARBLES_API marbles_status marbles_move_from_cells(const marbles_state *state, const int32_t *cells,
                                                   size_t count, marbles_move *move);

/**
 * Returns the cell that the reason against a move is about, for a program to point at. That need
 * not be one that the move names: it may hold the marble that is in the way, or for a pass one
 * that could move.
 *
 * @param state  The state before the move.
 * @param text   The text that marbles_move_parse() or marbles_game_play_text() refused; or NULL.
 * @param cells  Without text, the cells that marbles_move_from_cells() refused.
 * @param count  The length of `cells`.
 * @return The cell, or #MARBLES_NONE if the move is legal, is malformed, or is refused for a cell
 *         that the board lacks.
 * @since 1.2
 */
MARBLES_API int32_t marbles_move_refused_cell(const marbles_state *state, const char *text,
                                              const int32_t *cells, size_t count);

/**
 * Writes a move's text. A move that is not legal gives the empty text.
 *
 * A move has the same text in every state of its board in which it is legal.
 * @since 1.0
 */
MARBLES_API size_t marbles_move_format(const marbles_state *state, marbles_move move, char *text,
                                       size_t size);

/**
 * The kinds of move. Each is one bit, so that a set of kinds is their bitwise OR.
 * @since 1.0
 */
enum marbles_kind {
  MARBLES_KIND_PASS = 1,      /**< Nothing moves. */
  MARBLES_KIND_STEP = 2,      /**< A marble, or a column along its line, enters a vacant cell. */
  MARBLES_KIND_SIDE_STEP = 4, /**< A column moves across its line. */
  MARBLES_KIND_PUSH = 8,      /**< A column pushes marbles, and all stay on the board. */
  MARBLES_KIND_EJECTION = 16, /**< A column pushes a marble off the board. */
  MARBLES_KIND_HOP = 32,      /**< A marble hops once or more, into a vacant hole. */
  MARBLES_KIND_SWAP = 64,     /**< A marble steps or hops onto a blocker, and they change places. */
};

/**
 * Returns a move's #marbles_kind, or 0 if it is not legal.
 * @since 1.0
 */
MARBLES_API uint32_t marbles_move_kind(const marbles_state *state, marbles_move move);

/**
 * What a move does to one marble. The struct never grows.
 * @since 1.0
 */
typedef struct marbles_motion {
  int32_t colour; /**< The marble's colour. */
  int32_t from;   /**< The cell that it leaves. */
  int32_t to;     /**< The cell that it ends on, or #MARBLES_NONE if it is ejected. */
  bool displaced; /**< Whether it is pushed, ejected or swapped, and not one that was selected. */
} marbles_motion;

/**
 * Lists the marbles that a move shifts: the selected ones, from the rear of a column, and then the
 * displaced ones. An ejected marble travels in the same direction as the rest.
 *
 * A pass, and a move that is not legal, have none.
 * @since 1.0
 */
MARBLES_API size_t marbles_move_motions(const marbles_state *state, marbles_move move,
                                        marbles_motion *motions, size_t capacity);

/**
 * Lists the cells that the first marble of marbles_move_motions() touches, from its start to its
 * end. For a chain of hops that is a shortest legal path.
 *
 * A capacity of marbles_board_cell_count() is always enough.
 * @since 1.0
 */
MARBLES_API size_t marbles_move_path(const marbles_state *state, marbles_move move, int32_t *cells,
                                     size_t capacity);

#endif
