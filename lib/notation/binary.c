/* A state's binary form. doc/search.md gives the layout, which is frozen. */
#include "base/array.h"
#include "model/setup.h"

#include <marbles/search.h>

/* The turn and each place take FIELD_BITS. HAS_LEFT stands in a leaver's place. */
enum { LATEST_STATE_VERSION = 2, FIELD_BITS = 3, HAS_LEFT = 7, LARGEST_SIZE = 64 };

struct state_format {
  int version;
  unsigned score_bits, moves_made_bits;
};

/* Version 2 is only for the rules whose states version 1 cannot hold. */
static struct state_format format_for(const marbles_board *board) {
  bool needs_2 = board->score_bits > FIELD_BITS || board->moves_per_turn > 1 ||
                 board->most_marbles > board->marbles_per_colour;
  return needs_2 ? (struct state_format){2, 4, 1} : (struct state_format){1, FIELD_BITS, 0};
}

/* Fields follow each other from the lowest bit of the first byte. */
struct bits {
  uint8_t byte[LARGEST_SIZE];
  unsigned at;
};

static void put(struct bits *bits, unsigned value, unsigned width) {
  for (unsigned i = 0; i < width; i++, bits->at++)
    bits->byte[bits->at / 8] |= (uint8_t)(has_bit(value, i) << bits->at % 8);
}

static int get(struct bits *bits, unsigned width) {
  int value = 0;
  for (unsigned i = 0; i < width; i++, bits->at++)
    value |= has_bit(bits->byte[bits->at / 8], bits->at % 8) << i;
  return value;
}

static unsigned colour_bits(const marbles_board *board) {
  return board->colours <= 2 ? 1 : board->colours <= 4 ? 2 : 3;
}

/* The second byte, which catches most states that were packed under other rules. */
static unsigned players_and_colours(const marbles_board *board) {
  return (unsigned)(board->settings.players | board->colours << 4);
}

static size_t size_for(const marbles_board *board) {
  struct state_format format = format_for(board);
  unsigned standing = FIELD_BITS + format.moves_made_bits +
                      (unsigned)board->settings.players * (format.score_bits + FIELD_BITS);
  unsigned cells = (unsigned)board->geometry.cell_count +
                   (unsigned)(board->colours * board->most_marbles) * colour_bits(board);
  return 2 + (standing + cells + 7) / 8;
}

size_t marbles_state_pack(const marbles_state *state, void *bytes, size_t size) {
  if (!state) return 0;
  const marbles_board *board = state->board;
  struct mbl_setup setup;
  mbl_setup_of(state, &setup);
  struct bits bits = {{0}, 0};
  struct state_format format = format_for(board);
  put(&bits, (unsigned)format.version, 8);
  put(&bits, players_and_colours(board), 8);
  put(&bits, (unsigned)setup.turn, FIELD_BITS);
  put(&bits, (unsigned)setup.moves_made, format.moves_made_bits);
  for (unsigned player = 0; player < (unsigned)board->settings.players; player++) {
    put(&bits, (unsigned)setup.score[player], format.score_bits);
    put(&bits, has_bit(setup.leavers, player) ? HAS_LEFT : (unsigned)setup.place[player],
        FIELD_BITS);
  }
  for (int cell = 0; cell < board->geometry.cell_count; cell++) {
    put(&bits, setup.colour[cell] != MARBLES_NONE, 1);
    if (setup.colour[cell] != MARBLES_NONE)
      put(&bits, (uint8_t)setup.colour[cell], colour_bits(board));
  }
  return MBL_COPY_OUT(bytes, size, bits.byte, size_for(board));
}

#define MALFORMED(error, ...) mbl_fail(error, MARBLES_MALFORMED_POSITION, 0, __VA_ARGS__)
#define IMPOSSIBLE(error, ...) mbl_fail(error, MARBLES_IMPOSSIBLE_POSITION, 0, __VA_ARGS__)

static marbles_status get_players(struct bits *bits, const marbles_board *board,
                                  struct mbl_setup *setup, marbles_error *error) {
  unsigned places = 0, placed = 0;
  struct state_format format = format_for(board);
  setup->turn = get(bits, FIELD_BITS);
  setup->moves_made = get(bits, format.moves_made_bits);
  for (int player = 0; player < board->settings.players; player++) {
    setup->score[player] = get(bits, format.score_bits);
    int place = get(bits, FIELD_BITS);
    if (place == HAS_LEFT) {
      setup->leavers |= 1U << player;
    } else if (place) {
      setup->place[player] = place;
      places |= 1U << (place - 1);
      placed++;
    }
  }
  if (placed && !board->plays_for_places)
    return IMPOSSIBLE(error, "these rules do not play for places");
  return places == (1U << placed) - 1
             ? MARBLES_OK
             : IMPOSSIBLE(error, "the places do not run 1, 2, 3 and so on");
}

static marbles_status get_cells(struct bits *bits, const marbles_board *board,
                                struct mbl_setup *setup, marbles_error *error) {
  int room = board->colours * board->most_marbles;
  for (int cell = 0; cell < board->geometry.cell_count; cell++) {
    setup->colour[cell] = MARBLES_NONE;
    if (!get(bits, 1)) continue;
    if (!room--) return IMPOSSIBLE(error, "there are more marbles than the game has");
    int colour = get(bits, colour_bits(board));
    if (!is_colour(board, colour))
      return IMPOSSIBLE(error, "colour %d, on %s, is not in this game", colour,
                        board->geometry.name[cell]);
    setup->colour[cell] = (int8_t)colour;
  }
  while (bits->at < 8 * size_for(board))
    if (get(bits, 1)) return MALFORMED(error, "the bits after the last cell are not 0");
  return MARBLES_OK;
}

marbles_status marbles_state_unpack(marbles_state *state, const void *bytes, size_t size,
                                    marbles_error *error) {
  if (!state) return mbl_fail_null(error, "state");
  if (!bytes && size) return mbl_fail_null(error, "bytes");
  const marbles_board *board = state->board;
  struct bits bits = {{0}, 0};
  if (size) memcpy(bits.byte, bytes, size < sizeof bits.byte ? size : sizeof bits.byte);
  int version = get(&bits, 8);
  if (size && (version < 1 || version > LATEST_STATE_VERSION))
    return MALFORMED(error, "the binary form has version %d, and this release reads only 1 to %d",
                     version, LATEST_STATE_VERSION);
  if (size && version != format_for(board).version)
    return MALFORMED(error,
                     "the state was packed under other rules: it has version %d, and these use %d",
                     version, format_for(board).version);
  if (size != size_for(board) || get(&bits, 8) != (int)players_and_colours(board))
    return MALFORMED(
        error, "expected the %d bytes of a state with %d cells, %d players and %d colours",
        (int)size_for(board), board->geometry.cell_count, board->settings.players, board->colours);
  struct mbl_setup setup = {.has_scores = true};
  marbles_status status = get_players(&bits, board, &setup, error);
  if (!status) status = get_cells(&bits, board, &setup, error);
  return status ? status : mbl_setup_store(state, &setup, error);
}
