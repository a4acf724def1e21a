/* Abalone, one cell at a time. */
#include "game.h"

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
    if (line.column > rules->longest_column || line.run >= line.column) continue;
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
    for (int length = 2; length <= rules->longest_column; length++) {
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

/* The moves whose text begins with a cell. */
static int moves_from(const struct ref_rules *rules, const struct ref_position *position, int cell,
                      struct ref_move *moves) {
  int count = 0;
  if (position->colour_at[cell] == position->turn)
    count += in_line_moves(rules, position, cell, moves);
  if (may_join_column(rules, position, cell))
    count += side_steps(rules, position, cell, moves + count);
  return count;
}

static int list_moves(const struct ref_rules *rules, const struct ref_position *position,
                      struct ref_move *moves) {
  int count = 0;
  for (int cell = 0; cell < rules->cell_count; cell++)
    count += moves_from(rules, position, cell, moves + count);
  return count;
}

/* The direction from a cell to another on one line with it. */
static int direction_to(const struct ref_rules *rules, int from, int to) {
  int steps = ref_distance(rules->point[from], rules->point[to]);
  int direction = 0;
  while (ref_walk(rules, from, direction, steps) != to) direction++;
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
                   ? ref_distance(rules->point[cells[0]], rules->point[cells[1]]) + 1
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

static int other_spellings(const struct ref_rules *rules, const struct ref_position *position,
                           const struct ref_move *move, struct ref_spelling *spellings) {
  const int *cells = move->canonical.cells;
  int direction = direction_of(rules, move);
  if (move->kind == REF_SIDE_STEP) {
    int arrival = rules->neighbour[cells[1]][direction];
    bool first_end_is_farther = ref_distance(rules->point[cells[0]], rules->point[arrival]) >
                                ref_distance(rules->point[cells[1]], rules->point[cells[2]]);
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

/* Winning */

int ref_team_score(const struct ref_rules *rules, const struct ref_position *position, int player) {
  int score = 0;
  for (int member = player % rules->teams; member < rules->players; member += rules->teams)
    score += position->scores[member];
  return score;
}

static bool is_stuck(const struct ref_rules *rules, const struct ref_position *position) {
  struct ref_move moves[REF_MAX_MOVES];
  for (int cell = 0; cell < rules->cell_count; cell++)
    if (moves_from(rules, position, cell, moves) > 0) return false;
  return true;
}

static uint32_t winners(const struct ref_rules *rules, const struct ref_position *position) {
  uint32_t found = 0;
  for (int player = 0; player < rules->players; player++)
    if (ref_team_score(rules, position, player) >= rules->winning_score) found |= 1U << player;
  if (found == 0 && rules->stuck_loses && is_stuck(rules, position))
    return position->turn == 0 ? 1U << 1 : 1U << 0; /* The other of two players. */
  return found;
}

const struct ref_game ref_abalone = {"",   ref_abalone_set_up, winners, list_moves,
                                     play, other_spellings};
