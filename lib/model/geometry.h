/* A board's shape as plain data: points of a hexagonal grid, with their names and neighbours. */
#ifndef MBL_GEOMETRY_H
#define MBL_GEOMETRY_H

#include <marbles/types.h>
#include <stdlib.h>

enum { MBL_MAX_CELLS = 121, MBL_MAX_RADIUS = 8, MBL_GRID = 2 * MBL_MAX_RADIUS + 1 };

/* Clockwise, so that direction d + 3 is the opposite of d. */
enum { EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST, NORTH_EAST, DIRECTIONS };
enum { AXES = DIRECTIONS / 2 };

/* Axial coordinates from the centre: q runs east and r south-east. */
struct mbl_point {
  int q, r;
};

enum mbl_cell_naming {
  MBL_BY_NUMBER,           /* 0, 1, 2, ...: the cell's own number */
  MBL_BY_ROW_AND_DIAGONAL, /* a1: the row's letter from the bottom, the diagonal's number from the
                              left */
};

/* Cells are numbered from 0, row by row from the top. A missing cell is MARBLES_NONE. */
struct mbl_geometry {
  int cell_count;
  int radius; /* rows run from -radius to radius */
  struct mbl_point point[MBL_MAX_CELLS];
  int16_t neighbour[MBL_MAX_CELLS][DIRECTIONS];
  int16_t cell_at[MBL_GRID][MBL_GRID]; /* by r + radius, and q + radius */
  int16_t row_start[MBL_GRID + 1];     /* each row's first cell, and then the count of cells */

  enum mbl_cell_naming naming;
  char name[MBL_MAX_CELLS][4];
};

struct mbl_cell_set {
  uint64_t word[(MBL_MAX_CELLS + 63) / 64];
};

/* Written without an index, so that the set can stay in registers. */
static inline void add_cell_to(struct mbl_cell_set *set, unsigned cell) {
  uint64_t bit = UINT64_C(1) << cell % 64;
  set->word[0] |= cell < 64 ? bit : 0;
  set->word[1] |= cell < 64 ? 0 : bit;
}

/* Makes a cell of each point within the radius that `contains` accepts. */
void mbl_geometry_build(struct mbl_geometry *geometry, int radius,
                        bool (*contains)(struct mbl_point, int radius),
                        enum mbl_cell_naming naming);

bool mbl_in_hexagon(struct mbl_point point, int radius);

/* These return MARBLES_NONE where the board has no such cell. A letter is in lower case. */
static inline int mbl_cell_at(const struct mbl_geometry *geometry, struct mbl_point point) {
  int radius = geometry->radius;
  if (abs(point.q) > radius || abs(point.r) > radius) return MARBLES_NONE;
  return geometry->cell_at[point.r + radius][point.q + radius];
}

static inline int mbl_cell_named(const struct mbl_geometry *geometry, char letter, int number) {
  if (geometry->naming == MBL_BY_NUMBER)
    return number < geometry->cell_count ? number : MARBLES_NONE;
  int radius = geometry->radius;
  return mbl_cell_at(geometry, (struct mbl_point){number - 1 - radius, radius - (letter - 'a')});
}

/* Turns clockwise about the centre, in sixths of a circle. */
struct mbl_point mbl_point_turned(struct mbl_point point, int sixths);
struct mbl_point mbl_point_moved(struct mbl_point point, int direction, int steps);
int mbl_point_distance(struct mbl_point a, struct mbl_point b);

/* The direction of the straight line from one point to another, or MARBLES_NONE. */
int mbl_direction_between(struct mbl_point from, struct mbl_point to);

static inline int opposite(int direction) {
  return (direction + AXES) % DIRECTIONS;
}

static inline int row_count(const struct mbl_geometry *geometry) {
  return 2 * geometry->radius + 1;
}

#endif
