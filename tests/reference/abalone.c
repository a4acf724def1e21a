/* Abalone, one cell at a time. */
#include "game.h"

#include <stdlib.h>

enum { RADIUS = 4, LONGEST_COLUMN = 3, WINNING_SCORE = 6 };

/* Set-ups */

static const struct layout {
  const char *name, *black, *white;
} LAYOUTS[] = {
    {"standard", "a12345 b123456 c345", "g567 h456789 i56789"},
    {"belgian-daisy", "a12 b123 c23 g78 h789 i89", "a45 b456 c56 g45 h456 i56"},
    {"german-daisy", "b12 c123 d23 f78 g789 h89", "b56 c567 d67 f34 g345 h45"},
    {"dutch-daisy", "a12 b135 c23 g78 h579 i89", "a45 b246 c56 g45 h468 i56"},
    {"swiss-daisy", "b12 c136 d23 f78 g479 h89", "b56 c257 d67 f34 g358 h45"},
    {"alien", "b34 c35 f56 g468 h58 i579", "a135 b25 c246 d45 g57 h67"},
    {"domination", "b1 c12 d123 e46 f789 g89 h9", "b6 c67 d5678 f2345 g34 h4"},
    {"the-wall", "a3 c23456 d12345678", "f23456789 g45678 i7"},
    {"snakes", "d23456 e2 f2 g3 h4 i56789", "a12345 b6 c7 d8 e8 f45678"},
};

static const char *const FOUR_PLAYERS[] = {"a2345 b345 c45", "b1 c12 d123 e123", "g56 h567 i5678",
                                           "e789 f789 g89 h9"};

static int distance(struct ref_point a, struct ref_point b) {
  return (abs(a.q - b.q) + abs(a.r - b.r) + abs(a.q + a.r - b.q - b.r)) / 2;
}

static bool is_on_board(struct ref_point point) {
  return distance(point, (struct ref_point){0, 0}) <= RADIUS;
}

/* Puts marbles on cells written like "a12 b123", turned clockwise by some sixths. */
static void place(struct ref_rules *rules, int colour, const char *cells, int sixths) {
  int row = 0;
  for (; *cells != '\0'; cells++) {
    if (*cells >= 'a') {
      row = 'e' - *cells;
    } else if (*cells != ' ') {
      struct ref_point point = ref_turn_clockwise((struct ref_point){*cells - '5', row}, sixths);
      rules->start.colour_at[ref_cell_at(rules, point)] = colour;
    }
  }
}

static void set_up(struct ref_rules *rules, const char *text) {
  int players = rules->players;
  rules->colours = players;
  rules->teams = players >= 4 ? players / 2 : players;
  rules->keeps_score = true;
  rules->partners_join = players == 4 ? !ref_option_is(text, "partners", "block")
                                      : ref_option_is(text, "partners", "join");
  ref_lay_out(rules, is_on_board);
  for (int cell = 0; cell < rules->cell_count; cell++) {
    rules->name[cell][0] = (char)('e' - rules->point[cell].r);
    rules->name[cell][1] = (char)('5' + rules->point[cell].q);
  }

  const struct layout *layout = &LAYOUTS[0];
  for (size_t i = 0; i < sizeof LAYOUTS / sizeof *LAYOUTS; i++)
    if (ref_option_is(text, "layout", LAYOUTS[i].name)) layout = &LAYOUTS[i];
  for (int player = 0; player < players; player++) {
    switch (players) {
      case 2: place(rules, player, player == 0 ? layout->black : layout->white, 0); break;
      case 3: place(rules, player, "a12345 b123456", 2 * player); break;
      case 4: place(rules, player, FOUR_PLAYERS[player], 0); break;
      default: place(rules, player, "a234 b34 c4", player); break;
    }
  }
}

/* Moves */

static bool is_vacant(const struct ref_position *position, int cell) {
  return cell != REF_NONE && position->colour_at[cell] == REF_NONE;
}

static bool is_opposing(const struct ref_rules *rules, const struct ref_position *position,
                        int cell) {
  return cell != REF_NONE && !is_vacant(position, cell) &&
         position->colour_at[cell] % rules->teams != position->turn % rules->teams;
}

static bool may_join_column(const struct ref_rules *rules, const struct ref_position *position,
                            int cell) {
  if (cell == REF_NONE || is_vacant(position, cell)) return false;
  if (rules->partners_join) return !is_opposing(rules, position, cell);
  return position->colour_at[cell] == position->turn;
}

/* What lies in a line from a rear marble: the column, the opposing run, and the cell after both. */
struct line {
  int column, run, beyond;
};

static struct line look_along(const struct ref_rules *rules, const struct ref_position *position,
                              int rear, int direction) {
  struct line line = {0, 0, rear};
  for (; may_join_column(rules, position, line.beyond); line.column++)
    line.beyond = rules->neighbour[line.beyond][direction];
  for (; is_opposing(rules, position, line.beyond); line.run++)
    line.beyond = rules->neighbour[line.beyond][direction];
  return line;
}

static int in_line_moves(const struct ref_rules *rules, const struct ref_position *position,
                         int rear, struct ref_move *moves) {
  int count = 0;
  for (int direction = 0; direction < REF_DIRECTIONS; direction++) {
    struct line line = look_along(rules, position, rear, direction);
    bool ejects = line.run > 0 && line.beyond == REF_NONE;
    if (line.column > LONGEST_COLUMN || line.run >= line.column) continue;
    if (!ejects && !is_vacant(position, line.beyond)) continue;
    enum ref_kind kind = line.run > 0 ? REF_PUSH : REF_STEP;
    moves[count++] = (struct ref_move){
        {2, {rear, rules->neighbour[rear][direction]}}, ejects ? REF_EJECTION : kind, 1};
  }
  return count;
}

static bool may_side_step(const struct ref_rules *rules, const struct ref_position *position,
                          int end, int along, int length, int direction) {
  bool has_own_marble = false;
  for (int i = 0; i < length; i++) {
    int cell = ref_walk(rules, end, along, i);
    if (!may_join_column(rules, position, cell)) return false;
    if (!is_vacant(position, rules->neighbour[cell][direction])) return false;
    if (position->colour_at[cell] == position->turn) has_own_marble = true;
  }
  return has_own_marble;
}

/* The side-steps of the columns in which `end` is written first. */
static int side_steps(const struct ref_rules *rules, const struct ref_position *position, int end,
                      struct ref_move *moves) {
  static const int TOWARDS_HIGHER_NAMES[] = {0, 4, 5}; /* East, north-west and north-east. */
  int count = 0;
  for (int axis = 0; axis < 3; axis++) {
    int along = TOWARDS_HIGHER_NAMES[axis];
    for (int length = 2; length <= LONGEST_COLUMN; length++) {
      for (int direction = 0; direction < REF_DIRECTIONS; direction++) {
        if (direction % 3 == along % 3) continue;
        if (!may_side_step(rules, position, end, along, length, direction)) continue;
        int other_end = ref_walk(rules, end, along, length - 1);
        moves[count++] = (struct ref_move){
            {3, {end, other_end, rules->neighbour[end][direction]}}, REF_SIDE_STEP, 1};
      }
    }
  }
  return count;
}

static int list_moves(const struct ref_rules *rules, const struct ref_position *position,
                      struct ref_move *moves) {
  int count = 0;
  for (int cell = 0; cell < rules->cell_count; cell++) {
    if (position->colour_at[cell] == position->turn)
      count += in_line_moves(rules, position, cell, moves + count);
    if (may_join_column(rules, position, cell))
      count += side_steps(rules, position, cell, moves + count);
  }
  return count;
}

/* The direction from a cell to another that lies within a column's length on one line. */
static int direction_to(const struct ref_rules *rules, int from, int to) {
  int direction = 0;
  while (ref_walk(rules, from, direction, 1) != to && ref_walk(rules, from, direction, 2) != to)
    direction++;
  return direction;
}

static int direction_of(const struct ref_rules *rules, const struct ref_move *move) {
  const struct ref_spelling *named = &move->canonical;
  return direction_to(rules, named->cells[0], named->cells[named->count - 1]);
}

static void play(const struct ref_rules *rules, struct ref_position *position,
                 const struct ref_move *move) {
  const int *cells = move->canonical.cells;
  int direction = direction_of(rules, move);
  int along = direction_to(rules, cells[0], cells[1]);
  struct line line = look_along(rules, position, cells[0], along);
  int length = move->kind == REF_SIDE_STEP
                   ? distance(rules->point[cells[0]], rules->point[cells[1]]) + 1
                   : line.column + line.run;
  for (int i = length - 1; i >= 0; i--) {
    int from = ref_walk(rules, cells[0], along, i);
    int to = rules->neighbour[from][direction];
    if (to == REF_NONE)
      position->scores[position->turn]++;
    else
      position->colour_at[to] = position->colour_at[from];
    position->colour_at[from] = REF_NONE;
  }
}

static uint32_t winners(const struct ref_rules *rules, const struct ref_position *position) {
  int team_scores[REF_MAX_COLOURS] = {0};
  for (int player = 0; player < rules->players; player++)
    team_scores[player % rules->teams] += position->scores[player];
  uint32_t found = 0;
  for (int player = 0; player < rules->players; player++)
    if (team_scores[player % rules->teams] >= WINNING_SCORE) found |= 1U << player;
  return found;
}

static int other_spellings(const struct ref_rules *rules, const struct ref_position *position,
                           const struct ref_move *move, struct ref_spelling *spellings) {
  const int *cells = move->canonical.cells;
  int direction = direction_of(rules, move);
  if (move->kind == REF_SIDE_STEP) {
    int arrival = rules->neighbour[cells[1]][direction];
    bool first_end_is_farther = distance(rules->point[cells[0]], rules->point[arrival]) >
                                distance(rules->point[cells[1]], rules->point[cells[2]]);
    spellings[0] = (struct ref_spelling){3, {cells[1], cells[0], arrival}};
    spellings[1] = first_end_is_farther ? (struct ref_spelling){2, {cells[0], arrival}}
                                        : (struct ref_spelling){2, {cells[1], cells[2]}};
  } else {
    struct line line = look_along(rules, position, cells[0], direction);
    int last = line.column + line.run - (move->kind == REF_EJECTION ? 1 : 0);
    int front_arrival = ref_walk(rules, cells[0], direction, line.column);
    spellings[0] = (struct ref_spelling){2, {cells[0], front_arrival}};
    spellings[1] = (struct ref_spelling){2, {cells[0], ref_walk(rules, cells[0], direction, last)}};
  }
  return 2;
}

const struct ref_game ref_abalone = {"", set_up, winners, list_moves, play, other_spellings};
