/* Writes position text. */
#include "model/board.h"
#include "notation/text.h"

void mbl_write_rows(struct mbl_writer *writer, const struct mbl_geometry *geometry,
                    const int8_t *colours) {
  for (int row = 0; row < row_count(geometry); row++) {
    if (row) mbl_write_char(writer, '/');
    int vacant = 0;
    for (int cell = geometry->row_start[row]; cell < geometry->row_start[row + 1]; cell++) {
      if (colours[cell] == MARBLES_NONE) {
        vacant++;
        continue;
      }
      if (vacant) mbl_write(writer, "%d", vacant);
      mbl_write_char(writer, colour_letter(colours[cell]));
      vacant = 0;
    }
    if (vacant) mbl_write(writer, "%d", vacant);
  }
}

static void write_extra_fields(struct mbl_writer *writer, const struct mbl_setup *setup) {
  const char *before = " out=";
  for (unsigned rest = setup->leavers; rest; rest &= rest - 1, before = ",")
    mbl_write(writer, "%s%c", before, colour_letter((int)lowest_bit(rest)));
  for (int place = 1; place <= MBL_MAX_PLAYERS; place++)
    for (int player = 0; player < MBL_MAX_PLAYERS; player++)
      if (setup->place[player] == place)
        mbl_write(writer, "%s%c", place == 1 ? " placed=" : ",", colour_letter(player));
}

void mbl_write_position(struct mbl_writer *writer, const marbles_state *state) {
  const marbles_board *board = state->board;
  struct mbl_setup setup;
  mbl_setup_of(state, &setup);
  mbl_write_rows(writer, &board->geometry, setup.colour);
  mbl_write(writer, " %c", colour_letter(setup.turn));
  for (int player = 0; board->winning_score && player < board->rules.players; player++)
    mbl_write(writer, "%c%d", player ? ',' : ' ', setup.score[player]);
  write_extra_fields(writer, &setup);
}

size_t marbles_state_format(const marbles_state *state, char *text, size_t size) {
  struct mbl_writer writer = mbl_writer_on(text, size);
  if (state) mbl_write_position(&writer, state);
  return writer.length;
}
