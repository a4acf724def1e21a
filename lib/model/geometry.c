#include "model/geometry.h"

#include "base/writer.h"

struct mbl_point mbl_point_turned(struct mbl_point point, int sixths) {
  for (int left = (sixths % DIRECTIONS + DIRECTIONS) % DIRECTIONS; left; left--)
    point = (struct mbl_point){-point.r, point.q + point.r};
  return point;
}

struct mbl_point mbl_point_moved(struct mbl_point point, int direction, int steps) {
  struct mbl_point offset = mbl_point_turned((struct mbl_point){steps, 0}, direction);
  return (struct mbl_point){point.q + offset.q, point.r + offset.r};
}

int mbl_point_distance(struct mbl_point a, struct mbl_point b) {
  int q = b.q - a.q, r = b.r - a.r;
  return (abs(q) + abs(r) + abs(q + r)) / 2;
}

int mbl_direction_between(struct mbl_point from, struct mbl_point to) {
  int q = to.q - from.q, r = to.r - from.r;
  if (r == 0) return q > 0 ? EAST : q < 0 ? WEST : MARBLES_NONE;
  if (q == 0) return r > 0 ? SOUTH_EAST : NORTH_WEST;
  if (q == -r) return r > 0 ? SOUTH_WEST : NORTH_EAST;
  return MARBLES_NONE;
}

bool mbl_in_hexagon(struct mbl_point point, int radius) {
  return mbl_point_distance(point, (struct mbl_point){0, 0}) <= radius;
}

static void add_cell(struct mbl_geometry *geometry, struct mbl_point point) {
  int cell = geometry->cell_count++, radius = geometry->radius;
  geometry->point[cell] = point;
  geometry->cell_at[point.r + radius][point.q + radius] = (int16_t)cell;
  struct mbl_writer name = mbl_writer_on(geometry->name[cell], sizeof geometry->name[cell]);
  if (geometry->naming == MBL_BY_ROW_AND_DIAGONAL)
    mbl_write(&name, "%c%d", 'a' + radius - point.r, point.q + radius + 1);
  else
    mbl_write(&name, "%d", cell);
}

void mbl_geometry_build(struct mbl_geometry *geometry, int radius,
                        bool (*contains)(struct mbl_point, int radius),
                        enum mbl_cell_naming naming) {
  geometry->radius = radius;
  geometry->naming = naming;
  for (int r = -radius; r <= radius; r++) {
    for (int q = -radius; q <= radius; q++) {
      geometry->cell_at[r + radius][q + radius] = MARBLES_NONE;
      if (contains((struct mbl_point){q, r}, radius)) add_cell(geometry, (struct mbl_point){q, r});
    }
    geometry->row_start[r + radius + 1] = (int16_t)geometry->cell_count;
  }
  for (int cell = 0; cell < geometry->cell_count; cell++)
    for (int direction = 0; direction < DIRECTIONS; direction++)
      geometry->neighbour[cell][direction] =
          (int16_t)mbl_cell_at(geometry, mbl_point_moved(geometry->point[cell], direction, 1));
}
