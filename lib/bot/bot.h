/* The inside of a bot. */
#ifndef MBL_BOT_H
#define MBL_BOT_H

#include "bot/root.h"

/* How well a bot plays, at a level or a strength. */
struct mbl_level {
  int depth;
  uint32_t nodes;
  uint32_t noise;      /* the most that is added at random to a root move's score */
  uint32_t overlooked; /* the thousandths of its moves that it doesn't think of */
  enum mbl_evaluation evaluation;
  bool is_reckless;    /* whether it loves to push, and overlooks a loss in one */
  bool keeps_to_nodes; /* whether they are what makes it weak, so that it never takes more */
};

enum { MBL_REMEMBERED_PLIES = 256, MBL_SEEN_FILTER_WORDS = 256 };

struct marbles_bot {
  struct mbl_search search;
  struct mbl_root root;
  struct mbl_level level;
  uint32_t nodes; /* this and the next are 0 unless the options set them */
  int milliseconds;
  uint64_t seed, mixed_seed;
  struct mbl_line line; /* of the last suggestion */

  size_t seen_count;
  uint32_t seen[MBL_REMEMBERED_PLIES];         /* the hashes of the game's recent positions */
  uint64_t seen_filter[MBL_SEEN_FILTER_WORDS]; /* a bit for each, to rule most others out at once */
};

_Static_assert(sizeof(marbles_bot) < 1 << 20, "the promised memory besides the table");

/* levels.c */

enum { MBL_LEVELS = 5, MBL_STRENGTHS = 20 };

/* Both count from 1. */
struct mbl_level mbl_level_of_number(int number);
struct mbl_level mbl_level_of_strength(int strength);

/* limits.c */

/* The limits that a bot's options give it in a position. */
struct mbl_limits mbl_bot_limits(const marbles_bot *bot, const marbles_state *state);

/* Reads the `limits` of marbles_bot_analyse(). */
marbles_status mbl_parse_limits(const marbles_bot *bot, const marbles_state *state,
                                const char *text, struct mbl_limits *limits, bool *plays,
                                marbles_error *error);

/* suggestion.c */

/* Gives the root of a search that has been started the moves that the bot would consider playing.
 * `game` may be NULL. */
void mbl_start_choice(marbles_bot *bot, const marbles_game *game, size_t wanted);

/* Like mbl_root_deepen(), but spends little on a lone move. */
bool mbl_deepen_choice(marbles_bot *bot);

/* Suggests a move by the evaluation that its search has been given. `game` may be NULL. */
marbles_suggestion mbl_bot_choose_move(marbles_bot *bot, const marbles_state *state,
                                       const marbles_game *game);

#endif
