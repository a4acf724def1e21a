/* The hexagonal grid under every board. */
#include "game.h"

#include <stdlib.h>

enum { LARGEST_RADIUS = 8 };

static const struct ref_point EAST = {1, 0};

int ref_distance(struct ref_point a, struct ref_point b) {
  return (abs(a.q - b.q) + abs(a.r - b.r) + abs(a.q + a.r - b.q - b.r)) / 2;
}

struct ref_point ref_turn_clockwise(struct ref_point point, int sixths) {
  for (int i = 0; i < sixths; i++) point = (struct ref_point){-point.r, point.q + point.r};
  return point;
}

int ref_cell_at(const struct ref_rules *rules, struct ref_point point) {
  for (int cell = 0; cell < rules->cell_count; cell++)
    if (rules->point[cell].q == point.q && rules->point[cell].r == point.r) return cell;
  return REF_NONE;
}

void ref_lay_out(struct ref_rules *rules,
                 bool (*is_on_board)(const struct ref_rules *rules, struct ref_point point)) {
  for (int r = -LARGEST_RADIUS; r <= LARGEST_RADIUS; r++) {
    for (int q = -LARGEST_RADIUS; q <= LARGEST_RADIUS; q++) {
      struct ref_point point = {q, r};
      if (is_on_board(rules, point)) rules->point[rules->cell_count++] = point;
    }
  }
  for (int cell = 0; cell < rules->cell_count; cell++) {
    rules->start.colour_at[cell] = REF_NONE;
    for (int direction = 0; direction < REF_DIRECTIONS; direction++) {
      struct ref_point step = ref_turn_clockwise(EAST, direction);
      struct ref_point next = {rules->point[cell].q + step.q, rules->point[cell].r + step.r};
      rules->neighbour[cell][direction] = ref_cell_at(rules, next);
    }
  }
}

int ref_walk(const struct ref_rules *rules, int cell, int direction, int steps) {
  for (int i = 0; i < steps && cell != REF_NONE; i++) cell = rules->neighbour[cell][direction];
  return cell;
}
