/* The interface that a game fills in. The rest of the library knows a game only through its
 * ruleset, and through the data that `build_board` leaves in the board (model/board.h).
 *
 * In play, calls are made once for a position, a move or a list, never once for a cell. */
#ifndef MBL_RULESET_H
#define MBL_RULESET_H

#include "model/explanation.h"
#include "model/moves.h"
#include "model/settings.h"
#include "model/state.h"
#include "simd/cpu_paths.h"

#include <marbles/game.h>

/* The calls that must be fast, compiled once for each CPU path. Callers handle finished games:
 * only `playout` is given one. model/kernel.h has the parts that kernels share. */
struct mbl_kernel {
  /* Lists the legal moves, or else the pass. The list has room for the board's `max_moves`. */
  size_t (*list)(const marbles_state *state, marbles_move *moves);
  /* The same for some kinds of move, and without the pass. */
  size_t (*list_kinds)(const marbles_state *state, uint32_t kinds, marbles_move *moves);
  /* What `list` would return. */
  size_t (*count)(const marbles_state *state);
  /* Makes a legal move or a pass. `child` is a state on the same board, and may be `parent`. */
  void (*child)(marbles_state *child, const marbles_state *parent, marbles_move move);
  /* These two take any number as a move. `play` makes the move if `check` accepts it. */
  marbles_status (*check)(const marbles_state *state, marbles_move move);
  marbles_status (*play)(marbles_state *state, marbles_move move);
  /* Plays uniformly random moves, and returns how many. */
  uint32_t (*playout)(marbles_state *state, uint64_t *seed, uint32_t max_plies);
  /* An optional shortcut for marbles_state_set_bits() with two colours. It leaves to
   * mbl_set_any_bits() whatever is not a *usual* position; see model/parts.h. */
  marbles_status (*set)(marbles_state *state, const uint64_t *words, size_t word_count,
                        int32_t turn, const int32_t *scores, size_t score_count,
                        marbles_error *error);
};

/* A start that APGN's Variant tag can name. */
struct mbl_apgn_variant {
  const char *rules;       /* the rules string that the tag stands for */
  const char *written;     /* or NULL, where APGN has no name for it */
  const char *const *read; /* ends with NULL */
};

/* A game that the PlayStrategy server has. */
struct mbl_playstrategy_game {
  const char *name; /* its Variant tag, in lower case */
  const char *rules;
  int unusual_rows; /* of a board that APGN does not have; or 0 */
};

/* How a game's text is written. Move text is cells' names with a separator between them. */
struct mbl_notation {
  enum mbl_cell_naming cell_naming;
  const char *separator;
  const char *const *separators_read;           /* longest first, and ends with NULL */
  size_t most_cells;                            /* in a move that is read */
  const char *example;                          /* of a move, for messages */
  const struct mbl_apgn_variant *apgn_variants; /* none, in a game that APGN does not describe */
  size_t apgn_variant_count;
  const struct mbl_playstrategy_game *playstrategy_games; /* ends with a row of NULL; or NULL */
  int head_start_option; /* whose value 1 allows a head start; or 0 */
};

/* What an SVG image shows under the marbles. */
enum mbl_artwork {
  MBL_ROUND_BOARD,    /* wooden, with holes joined by lines; it suits any shape */
  MBL_HEXAGONAL_TRAY, /* with a gutter; for a hexagon whose cells are named like a1 */
};

struct mbl_ruleset {
  /* The game and its options */

  const char *name; /* as in a rules string */
  const struct mbl_option *options;
  int option_count;
  /* A bit for each of those that, like the common ones, change no position's moves or winners. */
  uint32_t start_and_draw_options;
  /* Sets `players`, `colours` and any default but the first word, and refuses combinations. For a
   * board with its own bit layout, it changes `ruleset` to one with the same name and options. */
  marbles_status (*complete_settings)(struct mbl_settings *settings, marbles_error *error);
  const struct mbl_explanation *explanations; /* ends with a row of NULL; or NULL for none */

  /* Boards */

  size_t board_size; /* of the game's own struct, which starts with a marbles_board */
  /* Fills in a zeroed board that has its settings. */
  void (*build_board)(marbles_board *board);
  /* By CPU path. Where one is NULL, or its `playout` is, the path before it serves. */
  const struct mbl_kernel *kernels[MBL_CPU_PATHS];

  /* Positions */

  /* Puts all of one colour's marbles, in any order, into a state whose vectors started as 0. */
  void (*put_marbles)(marbles_state *state, int colour, const uint8_t *cells, size_t count);
  /* Lists the cells of one colour's marbles, in any order. */
  size_t (*find_marbles)(const marbles_state *state, int colour, uint8_t *cells);
  /* An optional shortcut past that list: writes the board's `set_words`, and returns how many. */
  size_t (*colour_bits)(const marbles_state *state, int colour, uint64_t *words);
  uint64_t (*hash_marbles)(const marbles_state *state);
  /* The players who meet the winning condition, one bit each. */
  unsigned (*winning_players)(const marbles_state *state);
  enum marbles_reason win_reason;

  /* Moves */

  /* Finds the move that two or more cells of the board stand for, in an unfinished game.
   * A refusal's status is one of the illegal moves of <marbles/status.h>. */
  struct mbl_verdict (*resolve)(const marbles_state *state, const int32_t *cells, size_t count);
  /* The number of the move that shifts the line of marbles from `first` to `last`, with `first`
   * landing on `target`. It ignores the position, and is 0 if the geometry has no such move. */
  marbles_move (*move_between)(const marbles_board *board, int first, int last, int target);

  /* These three take a legal move that is not the pass. */

  /* The cells of its text: the first marble, the last in a side-step, and where the first ends. */
  size_t (*cells_of)(const marbles_board *board, marbles_move move, int32_t *cells);
  void (*describe)(const marbles_state *state, marbles_move move, struct mbl_description *into);
  /* The cells that the first marble stops on. NULL in a game whose marbles go straight. */
  size_t (*path)(const marbles_state *state, marbles_move move, int32_t *cells);

  /* Where a marble may go on to from one or more cells that it has stopped on, in an unfinished
   * game. There are at most MBL_MAX_NEXT_HOPS, in rising order. NULL where `path` is. */
  size_t (*next_hops)(const marbles_state *state, const int32_t *cells, size_t count,
                      int32_t *next);

  /* For the later layers */

  struct mbl_notation notation;
  enum mbl_artwork artwork;
  /* Optional, and by CPU path like `kernels`; see model/learning.h. */
  const struct mbl_learning *learning[MBL_CPU_PATHS];
};

#endif
