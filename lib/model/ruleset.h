/* What a game provides. The core calls through these tables once for a position, a move or a list,
 * and nothing outside a game's folder knows how it lays out its bits. */
#ifndef MBL_RULESET_H
#define MBL_RULESET_H

#include "model/settings.h"
#include "model/state.h"
#include "simd/cpu_paths.h"

#include <marbles/game.h>
#include <marbles/move.h>

/* The pass in every game. No other move has this bit. */
#define MBL_PASS UINT32_C(0x80000000)

#define MBL_ALL_KINDS UINT32_MAX

/* No board's marbles_board_max_moves is greater. */
enum { MBL_MAX_MOVES = 1280 };

/* No colour has more. */
enum { MBL_MAX_MARBLES = 15 };

/* The calls that must be fast, compiled once for each CPU path. The core answers for a finished
 * game itself, so only `playout` ever sees one. */
struct mbl_kernel {
  size_t (*list)(const marbles_state *state, marbles_move *moves); /* has room for max_moves */
  size_t (*list_kinds)(const marbles_state *state, uint32_t kinds,
                       marbles_move *moves); /* no pass */
  size_t (*count)(const marbles_state *state);
  void (*child)(marbles_state *child, const marbles_state *parent, marbles_move move);
  marbles_status (*check)(const marbles_state *state, marbles_move move);
  marbles_status (*play)(marbles_state *state, marbles_move move);
  uint32_t (*playout)(marbles_state *state, uint64_t *seed, uint32_t max_plies);

  /* The key of a legal move's shape. It is not asked of the pass. */
  uint32_t (*key_of)(const marbles_state *state, marbles_move move);
  /* Sets mask[index_of[key]] for each legal move but a pass, and returns how many there are. */
  size_t (*mark_moves)(const marbles_state *state, const uint16_t *index_of, bool *mask);
  /* Sets plane[index_of[cell]] to 1 for each of a colour's marbles. */
  void (*mark_marbles)(const marbles_state *state, int colour, const uint16_t *index_of,
                       uint8_t *plane);

  /* For the bot: what each player's position is worth, and a guess at what each move gains. */
  void (*evaluate)(const marbles_state *state, int32_t *worth);
  void (*rate_moves)(const marbles_state *state, const marbles_move *moves, size_t count,
                     int32_t *promise);
};

/* How the bot searches a game. */
struct mbl_style {
  uint32_t urgent_kinds;    /* these are followed beyond the horizon */
  size_t width, last_width; /* the most moves to try below the root, and at the horizon */
  int32_t rival_quarters;   /* how much the others' worth counts against one's own */
  int32_t history_weight;   /* how far a move's past successes add to its promise */
};

/* A move that the geometry allows, whatever the position. Shapes that differ only in what the
 * position decides, such as a column's length, have the same move but different keys. */
struct mbl_shape {
  marbles_move move; /* 0 if there is no such shape */
  uint32_t key;
};

/* A legal move, or the reason against one and the cell that the reason is about. */
struct mbl_verdict {
  marbles_status status;
  int cell;
  marbles_move move;
};

static inline struct mbl_verdict refuse_move(marbles_status status, int cell) {
  return (struct mbl_verdict){status, cell, 0};
}

static inline struct mbl_verdict accept_move(marbles_move move) {
  return (struct mbl_verdict){MARBLES_OK, MARBLES_NONE, move};
}

enum { MBL_MAX_MOTIONS = 5, MBL_MAX_SPELLED = 3 };

struct mbl_description {
  uint32_t kind;
  size_t count;
  marbles_motion motion[MBL_MAX_MOTIONS];
};

/* How move text joins its cells. */
struct mbl_notation {
  const char *written;
  const char *const *also_read; /* longest first, and ends with NULL */
  size_t most_cells;
  const char *example;
};

struct mbl_ruleset {
  const char *name;
  const struct mbl_option *options;
  int option_count;
  struct mbl_notation notation;
  enum marbles_reason way_to_win;
  struct mbl_style style;
  size_t board_size; /* of the game's own struct, which starts with a marbles_board */

  /* Sets `players` and any default that depends on another option, and refuses combinations. */
  marbles_status (*complete_rules)(struct mbl_rules *rules, marbles_error *error);
  /* Fills in a zeroed board that has its rules and its CPU path. */
  void (*build_board)(marbles_board *board);

  /* Puts all of one colour's marbles, in any order, into a state whose words started as 0. */
  void (*place)(marbles_state *state, int colour, const uint8_t *cells, size_t count);
  /* Lists the cells of one colour's marbles, in any order. */
  size_t (*find_marbles)(const marbles_state *state, int colour, uint8_t *cells);
  /* The players who have met the winning condition, one bit each. */
  unsigned (*achievers)(const marbles_state *state);
  uint64_t (*hash_marbles)(const marbles_state *state);

  /* Finds the move that two or more cells of the board stand for, in an unfinished game. */
  struct mbl_verdict (*resolve)(const marbles_state *state, const int32_t *cells, size_t count);

  /* The shape in which the marbles from `first` to `last` move, and the first ends on `target`. */
  struct mbl_shape (*shape_of)(const marbles_board *board, int first, int last, int target);
  int longest_column;
  uint32_t key_count;

  /* These take a legal move that is not the pass. `spell` gives the cells of its text: the first
   * marble, the last if the move is a side-step, and where the first ends. `path` may be NULL in a
   * game whose marbles go straight to where they end. */
  size_t (*spell)(const marbles_board *board, marbles_move move, int32_t *cells);
  void (*describe)(const marbles_state *state, marbles_move move, struct mbl_description *into);
  size_t (*path)(const marbles_state *state, marbles_move move, int32_t *cells);
};

extern const struct mbl_ruleset *const mbl_rulesets[]; /* ends with NULL */

#endif
