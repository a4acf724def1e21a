/* Making and freeing an encoder. */
#include "learn/encoder.h"

static const struct mbl_learning *learning_for(const marbles_board *board) {
  static const struct mbl_learning any_game = {MBL_NUMBERS_AS_KEYS,
                                               .mark_marbles = mbl_mark_found_marbles};
  const struct mbl_ruleset *ruleset = board->settings.ruleset;
  for (int path = (int)board->cpu_path; path >= MBL_PORTABLE; path--)
    if (ruleset->learning[path]) return ruleset->learning[path];
  return &any_game;
}

marbles_status mbl_encoder_make(const marbles_board *board, const int *options,
                                marbles_encoder **result) {
  marbles_encoder *encoder = mbl_allocate_zeroed(board->allocator, sizeof *encoder);
  if (!encoder) return MARBLES_OUT_OF_MEMORY;
  encoder->board = marbles_board_retain(board);
  encoder->learning = learning_for(board);
  int planes = options[MBL_OBSERVATION];
  if (planes == MBL_AUTO_PLANES) planes = board->moves_per_turn > 1 ? MBL_GRID_V2 : MBL_GRID_V1;
  encoder->is_grid = planes == MBL_GRID_V1 || planes == MBL_GRID_V2;
  encoder->shows_moves_left = planes == MBL_GRID_V2 || planes == MBL_CELLS_V2;
  if (!mbl_number_actions(encoder) ||
      !mbl_choose_views(encoder, options[MBL_VIEW] == MBL_MOVER_VIEW) ||
      !mbl_lay_out_planes(encoder)) {
    marbles_encoder_free(encoder);
    return MARBLES_OUT_OF_MEMORY;
  }
  *result = encoder;
  return MARBLES_OK;
}

static const struct mbl_option encoder_options[MBL_ENCODER_OPTIONS] = {MBL_ENCODER_OPTION_TABLE};

marbles_status marbles_encoder_new(const marbles_board *board, const char *options,
                                   marbles_encoder **encoder, marbles_error *error) {
  if (!encoder) return mbl_fail_null(error, "encoder");
  *encoder = NULL;
  if (!board) return mbl_fail_null(error, "board");
  int values[MBL_ENCODER_OPTIONS] = {0};
  marbles_status status =
      mbl_parse_options(options, "an encoder", encoder_options, MBL_ENCODER_OPTIONS, values, error);
  if (status) return status;
  return mbl_encoder_make(board, values, encoder) ? mbl_fail_memory(error) : mbl_succeed(error);
}

void marbles_encoder_free(marbles_encoder *encoder) {
  if (!encoder) return;
  mbl_board_release(encoder->board);
  mbl_free(encoder->action);
  mbl_free(encoder->id_of);
  mbl_free_aligned(encoder->mask_table);
  for (int player = 0; player < MBL_MAX_PLAYERS; player++) {
    const struct mbl_view *view = &encoder->view[player];
    if (!player || view->seen_id) mbl_free(view->move);
    mbl_free(view->seen_id);
  }
  for (int symmetry = 0; symmetry < MBL_MAX_SYMMETRIES; symmetry++)
    mbl_free(encoder->symmetric_id[symmetry]);
  mbl_free(encoder->index_of);
  mbl_free(encoder->cell_at);
  mbl_free(encoder->blank);
  mbl_free(encoder);
}
