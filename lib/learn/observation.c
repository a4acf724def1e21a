/* Observations. `grid` and `cells` differ only in where a plane keeps each cell, and `v2` is `v1`
 * with one more plane. */
#include "base/array.h"
#include "learn/encoder.h"

/* Marbles and goals for each colour, score and playing for each player, the cells, the turn, and
 * the moves left. */
enum { MOST_PLANES = 2 * MBL_MAX_COLOURS + 2 * MBL_MAX_PLAYERS + 3 };

static uint16_t *indices_for(const marbles_encoder *encoder, int viewer, int symmetry) {
  return encoder->index_of[viewer * encoder->board->symmetry_count + symmetry];
}

static uint8_t *cells_for(const marbles_encoder *encoder, int viewer, int symmetry) {
  size_t grid = (size_t)viewer * (size_t)encoder->board->symmetry_count + (size_t)symmetry;
  return encoder->cell_at + grid * encoder->plane_size;
}

static void index_cells(const marbles_encoder *encoder, int viewer, int symmetry) {
  const struct mbl_geometry *geometry = &encoder->board->geometry;
  int side = row_count(geometry), radius = geometry->radius;
  for (int cell = 0; cell < geometry->cell_count; cell++) {
    int seen = encoder->board->symmetry[symmetry].cell[encoder->view[viewer].cell[cell]];
    struct mbl_point point = geometry->point[seen];
    indices_for(encoder, viewer, symmetry)[cell] =
        (uint16_t)(encoder->is_grid ? (point.r + radius) * side + point.q + radius : seen);
  }
}

static bool invert_indices(marbles_encoder *encoder) {
  const marbles_board *board = encoder->board;
  size_t size = (size_t)(board->settings.players * board->symmetry_count) * encoder->plane_size;
  encoder->cell_at = mbl_allocate(board->allocator, size);
  if (!encoder->cell_at) return false;
  memset(encoder->cell_at, MBL_NO_GRID_CELL, size);
  for (int viewer = 0; viewer < board->settings.players; viewer++)
    for (int symmetry = 0; symmetry < board->symmetry_count; symmetry++)
      for (int cell = 0; cell < board->geometry.cell_count; cell++)
        cells_for(encoder, viewer, symmetry)[indices_for(encoder, viewer, symmetry)[cell]] =
            (uint8_t)cell;
  return true;
}

/* No symmetry changes these. */
static void draw_fixed_planes(const marbles_encoder *encoder, int viewer, uint8_t *values) {
  const marbles_board *board = encoder->board;
  for (int cell = 0; cell < board->geometry.cell_count; cell++) {
    uint8_t *place = values + indices_for(encoder, viewer, 0)[cell];
    place[encoder->planes.cells * encoder->plane_size] = 1;
    if (board->goal_of[cell] == MARBLES_NONE) continue;
    size_t plane = encoder->planes.goals + encoder->view[viewer].plane[board->goal_of[cell]];
    place[plane * encoder->plane_size] = 1;
  }
}

bool mbl_lay_out_planes(marbles_encoder *encoder) {
  const marbles_board *board = encoder->board;
  const struct mbl_geometry *geometry = &board->geometry;
  size_t players = (size_t)board->settings.players, colours = (size_t)board->colours;
  struct mbl_plane_groups *planes = &encoder->planes;
  planes->goals = colours;
  planes->cells = planes->goals + (board->has_goals ? colours : 0);
  planes->scores = planes->cells + 1;
  planes->turn = planes->scores + (board->winning_score ? players : 0);
  planes->playing = planes->turn + 1;
  planes->moves_left = planes->playing + (players > 2 ? players : 0);
  planes->end = planes->moves_left + encoder->shows_moves_left;

  int side = row_count(geometry);
  encoder->plane_size = (size_t)(encoder->is_grid ? side * side : geometry->cell_count);
  encoder->observation_size = planes->end * encoder->plane_size;
  encoder->index_of = mbl_allocate(board->allocator, players * (size_t)board->symmetry_count *
                                                         sizeof *encoder->index_of);
  if (!encoder->index_of) return false;
  encoder->blank = mbl_allocate_zeroed(board->allocator, players * encoder->observation_size);
  if (!encoder->blank) return false;
  for (int viewer = 0; viewer < board->settings.players; viewer++) {
    for (int symmetry = 0; symmetry < board->symmetry_count; symmetry++)
      index_cells(encoder, viewer, symmetry);
    draw_fixed_planes(encoder, viewer, encoder->blank + (size_t)viewer * encoder->observation_size);
  }
  return encoder->is_grid && encoder->learning->write_grid ? invert_indices(encoder) : true;
}

static void fill_plane(const marbles_encoder *encoder, uint8_t *values, size_t plane,
                       size_t value) {
  if (value) memset(values + plane * encoder->plane_size, (int)value, encoder->plane_size);
}

static void draw_marbles(const marbles_encoder *encoder, struct mbl_sight sight, uint8_t *values) {
  const uint8_t *plane_of = encoder->view[sight.viewer].plane;
  const uint8_t *image_of = encoder->board->symmetry[sight.symmetry].colour;
  const uint16_t *index_of = indices_for(encoder, sight.viewer, sight.symmetry);
  const uint8_t *cell_at =
      encoder->cell_at ? cells_for(encoder, sight.viewer, sight.symmetry) : NULL;
  for (int colour = 0, colours = encoder->board->colours; colour < colours; colour++) {
    uint8_t *plane = values + plane_of[image_of[colour]] * encoder->plane_size;
    if (cell_at)
      encoder->learning->write_grid(sight.state, colour, cell_at, plane);
    else
      encoder->learning->mark_marbles(sight.state, colour, index_of, plane);
  }
}

static void draw_standing(const marbles_encoder *encoder, struct mbl_sight sight, uint8_t *values) {
  const struct mbl_standing *standing = &sight.state->standing;
  const struct mbl_plane_groups *planes = &encoder->planes;
  int players = encoder->board->settings.players;
  fill_plane(encoder, values, planes->turn, from_viewer(standing->turn, sight.viewer, players));
  if (encoder->shows_moves_left)
    fill_plane(encoder, values, planes->moves_left, marbles_state_moves_left(sight.state) > 1);
  for (int player = 0; player < players; player++) {
    size_t seat = from_viewer(player, sight.viewer, players);
    fill_plane(encoder, values, planes->scores + seat, standing->score[player]);
    if (players > 2)
      fill_plane(encoder, values, planes->playing + seat,
                 !has_bit(standing->skipped, (unsigned)player));
  }
}

void mbl_write_observations(const marbles_encoder *encoder, const struct mbl_sight *sights,
                            size_t count, uint8_t *values) {
  size_t size = encoder->observation_size;
  size_t fixed = encoder->planes.goals * encoder->plane_size; /* where those of `blank` start */
  size_t fixed_size = encoder->planes.scores * encoder->plane_size - fixed;
  /* One long fill brings the rows into the cache sooner than copying each would. */
  memset(values, 0, count * size);
  for (size_t i = 0; i < count; i++, values += size) {
    if (!sights[i].state) continue;
    memcpy(values + fixed, encoder->blank + (size_t)sights[i].viewer * size + fixed, fixed_size);
    draw_marbles(encoder, sights[i], values);
    draw_standing(encoder, sights[i], values);
  }
}

size_t marbles_encoder_observation_shape(const marbles_encoder *encoder, size_t *shape,
                                         size_t capacity) {
  if (!encoder) return 0;
  size_t side = (size_t)row_count(&encoder->board->geometry);
  const size_t sizes[] = {encoder->planes.end, encoder->is_grid ? side : encoder->plane_size, side};
  return MBL_COPY_OUT(shape, capacity, sizes, encoder->is_grid ? 3 : 2);
}

size_t marbles_encoder_observe(const marbles_encoder *encoder, const marbles_state *state,
                               int32_t player, uint8_t *values, size_t capacity) {
  if (!encodes(encoder, state) || !is_player(state->board, player)) return 0;
  uint8_t whole[MOST_PLANES * MBL_GRID * MBL_GRID];
  mbl_write_observations(encoder, &(struct mbl_sight){state, player, 0}, 1, whole);
  return MBL_COPY_OUT(values, capacity, whole, encoder->observation_size);
}
