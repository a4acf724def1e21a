/* The part of a board that all games share. */
#ifndef MBL_BOARD_H
#define MBL_BOARD_H

#include "base/array.h"
#include "base/memory.h"
#include "model/ruleset.h"

#include <marbles/board.h>
#include <stdalign.h>
#include <stdatomic.h>

enum { MBL_MAX_SYMMETRIES = 2 * DIRECTIONS };

/* The image of each cell and colour, and the number of the symmetry that undoes this one. */
struct mbl_symmetry {
  uint8_t cell[MBL_MAX_CELLS], colour[MBL_MAX_COLOURS];
  uint8_t inverse;
};

struct marbles_board {
  /* Filled in by board.c. The count of references has a cache line to itself, so that making and
   * freeing handles does not slow the threads that read the rest. */
  alignas(MBL_CACHE_LINE) atomic_size_t own_references;
  atomic_size_t *references;      /* that count, or else the one that the context keeps */
  marbles_context *context;       /* or NULL */
  struct mbl_allocator allocator; /* for the board, and for all that is made from it */
  char rest_of_line[MBL_CACHE_LINE - 6 * sizeof(void *)];
  marbles_state start;
  struct mbl_settings settings;
  int colours; /* as in the settings */
  enum mbl_cpu_path cpu_path;
  uint8_t next_player[1 << MBL_MAX_PLAYERS][8]; /* by the skipped players, and the last to move */
  int score_bits;                               /* that hold any score: 3, or 4 */
  size_t set_words;                             /* that hold a set of cells: 1, or 2 */
  int symmetry_count;
  struct mbl_symmetry symmetry[MBL_MAX_SYMMETRIES];
  bool has_goals;
  uint8_t steps_to_tip[MBL_MAX_COLOURS][MBL_MAX_CELLS]; /* of a colour's goal, from each cell */
  /* Those steps added up, for each player's marbles on their homes and on their goals. */
  int steps_at_start[MBL_MAX_PLAYERS], steps_at_end[MBL_MAX_PLAYERS];
  struct mbl_kernel kernel;
  /* The ruleset's, or else mbl_bits_of_found_marbles. */
  size_t (*colour_bits)(const marbles_state *state, int colour, uint64_t *words);

  /* Filled in by the game's `build_board`. */
  size_t max_moves; /* the most legal moves, and room for a list's last store */
  /* Makes the records of a board for two players APGN; or NULL. */
  const struct mbl_apgn_variant *apgn_variant;
  /* The options that a summary of the rules always tells, and tells first; or NULL. It ends with
   * MARBLES_NONE. */
  const int *essential_options;
  int marbles_per_colour; /* that every colour starts with */
  int most_marbles;       /* that a colour may have; 0 stands for `marbles_per_colour` */
  int longest_column;     /* the most marbles that a player moves by choice; at first 1 */
  int moves_per_turn;     /* at first 1; the game's first turn is always one move */
  /* A score counts the opposing marbles that a player has taken off the board. This is 0 in a game
   * whose marbles all stay. It is at most 15. */
  int winning_score;
  bool allows_head_start;      /* whether scores may exceed the missing marbles */
  bool loses_when_stuck;       /* with two players; the kernel must notice a stuck one */
  bool breaks_ties;            /* at the move limit: by score, or else by the steps to the goals */
  bool takes_titled_layout;    /* whether a record's title may choose among APGN's layouts */
  bool reads_playstrategy_fen; /* which is also for two players */
  bool plays_for_places;       /* whether play goes on once there is a winner */
  uint8_t team[MBL_MAX_PLAYERS]; /* its members, one bit each; at first the player alone */
  int8_t home_of[MBL_MAX_CELLS]; /* the colour that starts on each cell; at first MARBLES_NONE */
  int8_t goal_of[MBL_MAX_CELLS]; /* the colour that heads for it; at first MARBLES_NONE */
  struct mbl_geometry geometry;
};

/* Makes a board that is in no context. */
marbles_status mbl_board_from_settings(const struct mbl_settings *settings, enum mbl_cpu_path path,
                                       struct mbl_allocator allocator, marbles_board **result,
                                       marbles_error *error);

/* For `build_board`: makes partners of the players who sit half the table apart. */
void mbl_form_teams(marbles_board *board);

/* engine_calls.c */
size_t mbl_bits_of_found_marbles(const marbles_state *state, int colour, uint64_t *words);

/* symmetry.c */
void mbl_find_symmetries(marbles_board *board);

/* Where one of the grid's twelve symmetries takes a cell, or MARBLES_NONE if that is off the board.
 * The first six turn the board. The rest mirror it left to right and then turn it. */
int mbl_cell_image(const struct mbl_geometry *geometry, int cell, int index);

/* For a reference that is kept as a pointer to const. */
static inline void mbl_board_release(const marbles_board *board) {
  marbles_board_free((marbles_board *)board);
}

static inline const struct mbl_ruleset *ruleset_of(const marbles_state *state) {
  return state->board->settings.ruleset;
}

static inline int owner_of(const marbles_board *board, int colour) {
  return colour % board->settings.players;
}

static inline int hue_of(const marbles_board *board, int colour) {
  return list_item(mbl_common_setting(&board->settings, MBL_COLOURS), colour);
}

static inline const char *colour_name(const marbles_board *board, int colour) {
  return mbl_hue_names[hue_of(board, colour)];
}

static inline char colour_letter(const marbles_board *board, int colour) {
  return *mbl_hue_letters[hue_of(board, colour)];
}

static inline bool is_solitaire(const marbles_board *board) {
  return board->settings.players == 1;
}

static inline unsigned all_players(const marbles_board *board) {
  return (1U << board->settings.players) - 1;
}

static inline bool same_rules(const marbles_board *a, const marbles_board *b) {
  return a == b || mbl_settings_equal(&a->settings, &b->settings);
}

static inline bool is_cell(const marbles_board *board, int32_t cell) {
  return board && cell >= 0 && cell < board->geometry.cell_count;
}

static inline bool is_player(const marbles_board *board, int32_t player) {
  return board && player >= 0 && player < board->settings.players;
}

static inline bool is_symmetry(const marbles_board *board, int32_t symmetry) {
  return board && symmetry >= 0 && symmetry < board->symmetry_count;
}

static inline bool is_colour(const marbles_board *board, int32_t colour) {
  return board && colour >= 0 && colour < board->colours;
}

#endif
