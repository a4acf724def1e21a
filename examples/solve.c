/* Solves Chinese Checkers on a rhombus of 25 or 49 holes, with three marbles each.
 *
 * Usage: solve RULES [POSITION...]
 *
 * The method is retrograde analysis. It starts from the finished games, and takes moves back. A
 * position is won if one move leads to a lost one, and lost if all its moves lead to won ones. What
 * is never decided is a draw. */
#include <marbles/marbles.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_HOLES = 49, MOST_SETS = 49 * 48 * 47 / 6, MOST_MOVES = 256 };

/* A player's marbles are a *set*, which is numbered as that player sees the board. So the table
 * need not say whose turn it is. */
struct position {
  size_t mover, other;
};

/* An entry counts a position's moves that might not lose, until it is DECIDED plus a round. Round 0
 * has the positions in which the mover has already won, and round n + 1 those that end in n plies.
 * So the even rounds are won, and the odd ones lost. */
enum { DECIDED = 128 };

static struct {
  uint64_t bits, turned; /* the set's holes, and those as the other player sees them */
  size_t mirror;         /* the number of its mirror image */
  uint8_t *entries;      /* by the mover's set, where this is the other's; or NULL, for the second
                            of two mirror images */
} sets[MOST_SETS];

/* The positions of an even and an odd round whose moves have yet to be taken back, with a bit for
 * each set of the other player. */
static uint64_t pending[2][MOST_SETS / 64 + 1][MOST_SETS];

static size_t set_count, pairs_below[MOST_HOLES], triples_below[MOST_HOLES];
static int32_t holes;
static uint64_t positions, wins, illegal;

/* Without locks and swaps every move can be played backwards, so `free_state` lists the moves that
 * could be taken back. Under other rules, `state` must confirm them. */
static marbles_state *state, *free_state;
static bool needs_confirming;

static void *must_have(void *memory) {
  if (memory) return memory;
  fputs("Out of memory\n", stderr);
  exit(EXIT_FAILURE);
}

static uint64_t bit(int32_t hole) {
  return UINT64_C(1) << hole;
}

static int32_t take_hole(uint64_t *bits) {
  int32_t hole = __builtin_ctzll(*bits);
  *bits &= *bits - 1;
  return hole;
}

static size_t number_of(uint64_t bits) {
  int32_t first = take_hole(&bits), second = take_hole(&bits), third = take_hole(&bits);
  return (size_t)first + pairs_below[second] + triples_below[third];
}

static size_t number_of_turned(uint64_t bits) {
  return number_of(sets[number_of(bits)].turned);
}

static void add_set(const marbles_board *board, uint64_t bits) {
  size_t number = set_count++;
  uint64_t mirrored = 0;
  sets[number].bits = bits;
  while (bits) {
    int32_t hole = take_hole(&bits);
    sets[number].turned |= bit(holes - 1 - hole);
    mirrored |= bit(marbles_board_transform_cell(board, 1, hole));
  }
  sets[number].mirror = number_of(mirrored);
}

static void make_table(const marbles_board *board) {
  for (int32_t hole = 1; hole < holes; hole++) {
    pairs_below[hole] = pairs_below[hole - 1] + (size_t)hole - 1;
    triples_below[hole] = triples_below[hole - 1] + pairs_below[hole - 1];
  }
  for (int32_t third = 0; third < holes; third++)
    for (int32_t second = 0; second < third; second++)
      for (int32_t first = 0; first < second; first++)
        add_set(board, bit(first) | bit(second) | bit(third));
  for (size_t i = 0; i < set_count; i++)
    if (i <= sets[i].mirror) sets[i].entries = must_have(calloc(set_count, 1));
}

static struct position mirrored(struct position position) {
  return (struct position){sets[position.mover].mirror, sets[position.other].mirror};
}

/* How many positions an entry stands for. */
static uint64_t weight_of(struct position position) {
  return sets[position.other].mirror == position.other ? 1 : 2;
}

/* Gives the mover's marbles to a colour, without turning the board. */
static void set_up(marbles_state *into, struct position position, int32_t colour, int32_t turn) {
  uint64_t words[2];
  words[colour] = sets[position.mover].bits;
  words[!colour] = sets[position.other].turned;
  if (marbles_state_set_bits(into, words, 2, turn, NULL, 0, NULL)) abort();
}

static void add_pending(struct position position, int round) {
  pending[round % 2][position.other / 64][position.mover] |= UINT64_C(1) << position.other % 64;
}

static void announce(struct position position, int round) {
  add_pending(position, round);
  add_pending(mirrored(position), round);
}

static void start_entry(struct position position) {
  positions += 2 * weight_of(position);
  set_up(state, position, 0, 0);
  size_t moves = marbles_state_count_moves(state);
  sets[position.other].entries[position.mover] = (uint8_t)moves;
  if (moves) return;
  int round = marbles_state_winners(state) == 1 ? 0 : 1;
  sets[position.other].entries[position.mover] = (uint8_t)(DECIDED + round);
  announce(position, round);
  /* Published counts call it illegal if the mover has finished, even where both players have. The
   * library gives such a game to whoever moved last, so ask with the other to move. */
  set_up(state, position, 0, 1);
  if (marbles_state_winners(state) == 1)
    illegal += 2 * weight_of(position);
  else
    wins += weight_of(position);
}

static bool is_legal(struct position position, int32_t from, int32_t to) {
  marbles_move move;
  set_up(state, position, 0, 0);
  return marbles_move_from_cells(state, (int32_t[]){from, to}, 2, &move) == MARBLES_OK;
}

/* One of the parent's moves leads to a position of this round. Returns whether that decides it.
 * There is no branch, because the CPU would often guess wrong. */
static bool update(struct position parent, int round) {
  uint8_t *entry = &sets[parent.other].entries[parent.mover];
  int is_open = *entry < DECIDED, decides = is_open & ((round & 1) | (*entry == 1));
  *entry = (uint8_t)(*entry - is_open + decides * (DECIDED + round + 2 - *entry));
  return decides;
}

static void add_decided(struct position position, int round) {
  announce(position, round);
  wins += weight_of(position);
}

/* In these two, `last` has the player who has just moved as its mover. */

/* Lists the mover's sets before its move, and returns how many there are. */
static size_t find_parents(struct position last, size_t *parents) {
  /* A finished game lists no moves, but it can't be finished for both choices of colour. */
  marbles_move moves[MOST_MOVES];
  size_t move_count = 0, count = 0;
  for (int32_t colour = 0; !move_count && colour < 2; colour++) {
    set_up(free_state, last, colour, colour);
    move_count = marbles_state_moves(free_state, moves, MOST_MOVES);
  }
  for (size_t i = 0; i < move_count; i++) {
    int32_t cells[3];
    marbles_move_cells_unchecked(free_state, moves[i], cells, 3);
    parents[count] = number_of(sets[last.mover].bits ^ bit(cells[0]) ^ bit(cells[1]));
    if (!needs_confirming ||
        is_legal((struct position){parents[count], last.other}, cells[1], cells[0]))
      count++;
  }
  return count;
}

static void take_back_moves(struct position last, int round) {
  size_t parents[MOST_MOVES], count = find_parents(last, parents), decided = 0;
  for (size_t i = 0; i < count; i++) {
    parents[decided] = parents[i];
    decided += update((struct position){parents[i], last.other}, round);
  }
  for (size_t i = 0; i < decided; i++)
    add_decided((struct position){parents[i], last.other}, round + 1);
}

static void take_back_swaps(struct position last, int round) {
  for (uint64_t own = sets[last.mover].bits; own;) {
    int32_t to = take_hole(&own);
    for (uint64_t others = sets[last.other].turned; others;) {
      int32_t from = take_hole(&others);
      struct position parent = {number_of(sets[last.mover].bits ^ bit(from) ^ bit(to)),
                                number_of_turned(sets[last.other].turned ^ bit(from) ^ bit(to))};
      if (!is_legal(parent, from, to)) continue;
      /* A swap changes both sets, so this or its mirror image may be the one with an entry. */
      if (sets[parent.other].entries && update(parent, round)) add_decided(parent, round + 1);
      if (weight_of(last) == 2 && sets[mirrored(parent).other].entries &&
          update(mirrored(parent), round))
        add_decided(mirrored(parent), round + 1);
    }
  }
}

/* Returns whether the round had any position. */
static bool take_back_round(int round) {
  bool had_any = false;
  for (size_t mover = 0; mover < set_count; mover++) {
    if (!sets[mover].entries) continue;
    for (size_t i = 0; i < set_count; i += 64) __builtin_prefetch(&sets[mover].entries[i]);
    for (size_t i = 0; i <= set_count / 64; i++) {
      for (uint64_t *others = &pending[round % 2][i][mover]; *others; had_any = true) {
        struct position last = {64 * i + (size_t)take_hole(others), mover};
        take_back_moves(last, round);
        if (needs_confirming) take_back_swaps(last, round);
      }
    }
  }
  return had_any;
}

static void solve(void) {
  fputs("Counting moves", stderr);
  for (size_t other = 0; other < set_count; other++)
    for (size_t mover = 0; sets[other].entries && mover < set_count; mover++)
      if (!(sets[mover].bits & sets[other].turned)) start_entry((struct position){mover, other});
  for (int round = 0; take_back_round(round) || round == 0; round++)
    fprintf(stderr, "\rPly %d: %.1f%% decided", round,
            100 * (double)(2 * wins + illegal) / (double)positions);
  fputc('\n', stderr);
}

static void print_value(const char *name, const marbles_state *of) {
  int32_t turn = marbles_state_turn(of);
  size_t number[2];
  for (int32_t colour = 0; colour < 2; colour++) {
    uint64_t bits;
    marbles_state_colour_bits(of, colour, &bits, 1);
    number[colour] = colour ? number_of_turned(bits) : number_of(bits);
  }
  struct position position = {number[turn], number[!turn]};
  if (!sets[position.other].entries) position = mirrored(position);
  int round = sets[position.other].entries[position.mover] - DECIDED;
  if (round < 0)
    printf("%s: a draw\n", name);
  else
    printf("%s: the player to move %s in %d plies\n", name, round % 2 ? "loses" : "wins",
           round ? round - 1 : 0);
}

static bool has_option(const marbles_board *board, const char *key, const char *value) {
  char text[16];
  marbles_board_option(board, key, MARBLES_OPTION_VALUE, text, sizeof text);
  return strcmp(text, value) == 0;
}

static void exit_with_usage(const char *reason) {
  fprintf(stderr, "%s\nUsage: solve RULES [POSITION...]\n", reason);
  exit(2);
}

static marbles_state *new_state(const char *rules) {
  marbles_board *board;
  marbles_state *made = NULL;
  marbles_error error;
  if (marbles_board_new(rules, &board, &error)) exit_with_usage(error.message);
  marbles_state_new(board, &made);
  marbles_board_free(board);
  return must_have(made);
}

int main(int argc, char **argv) {
  if (argc < 2) exit_with_usage("Give the rules, such as chinese-checkers:board=25");
  state = new_state(argv[1]);
  const marbles_board *board = marbles_state_board(state);
  holes = marbles_board_cell_count(board);
  if ((holes != 25 && holes != 49) || !has_option(board, "marbles", "3") ||
      !has_option(board, "players", "2"))
    exit_with_usage("The rules need board=25 or board=49, marbles=3 and players=2");
  marbles_error error;
  for (int i = 2; i < argc; i++)
    if (marbles_state_parse(state, argv[i], &error)) exit_with_usage(error.message);

  char rules[128];
  snprintf(rules, sizeof rules, "chinese-checkers:board=%d,hops=%s,%s", (int)holes,
           has_option(board, "hops", "long") ? "long" : "short",
           "marbles=3,lock=off,swap=off,finish=all");
  free_state = new_state(rules);
  needs_confirming = !has_option(board, "lock", "off") || !has_option(board, "swap", "off");
  make_table(board);
  solve();

  printf("%" PRIu64 " positions\n%" PRIu64 " wins for each player\n%" PRIu64 " draws\n%" PRIu64
         " illegal\n",
         positions, wins, positions - 2 * wins - illegal, illegal);
  marbles_state *start = new_state(argv[1]);
  print_value("The start", start);
  for (int i = 2; i < argc; i++) {
    marbles_state_parse(state, argv[i], NULL);
    print_value(argv[i], state);
  }
  marbles_state_free(start);
  marbles_state_free(state);
  marbles_state_free(free_state);
  return 0;
}
