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

/* Fields follow each other from the lowest bit of the first byte. Each word here stands for 32
 * bits, and its upper half takes what spills over into the next, so no field has to be split. */
struct bit_writer {
  uint64_t word[LARGEST_SIZE / 4];
  unsigned at;
};

static void put_at(struct bit_writer *bits, unsigned at, unsigned value) {
  bits->word[at / 32] |= (uint64_t)value << at % 32;
}

static void put(struct bit_writer *bits, unsigned value, unsigned width) {
  put_at(bits, bits->at, value);
  bits->at += width;
}

static void bits_to_bytes(const struct bit_writer *bits, uint8_t *bytes, size_t size) {
  uint64_t pending = 0;
  for (size_t at = 0; at < size; at += 4) {
    pending = pending >> 32 | bits->word[at / 4];
    MBL_UNROLL
    for (unsigned i = 0; i < 4; i++) bytes[at + i] = (uint8_t)(pending >> 8 * i);
  }
}

/* Zeros follow the bytes, so that a whole word can be read anywhere. */
struct bit_reader {
  uint8_t byte[LARGEST_SIZE + 8];
  unsigned at;
};

/* The next 57 bits or more. */
static uint64_t peek_bits(const struct bit_reader *bits) {
  return little_endian_word(bits->byte + bits->at / 8) >> bits->at % 8;
}

static int get(struct bit_reader *bits, unsigned width) {
  int value = (int)(peek_bits(bits) & (single_bit(width) - 1));
  bits->at += width;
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

/* A vacant cell is a 0, and a marble is a 1 and its colour. So only the marbles need writing. */
static void put_cells(struct bit_writer *bits, const marbles_state *state) {
  struct mbl_piece_lists pieces;
  struct mbl_cell_set occupied = {{0}};
  uint8_t code[MBL_MAX_CELLS];
  mbl_find_pieces(state, &pieces);
  for (int colour = 0; colour < state->board->colours; colour++) {
    for (size_t i = 0; i < pieces.count[colour]; i++) {
      add_cell_to(&occupied, pieces.cell[colour][i]);
      code[pieces.cell[colour][i]] = (uint8_t)(colour << 1 | 1);
    }
  }
  unsigned offset = bits->at, width = colour_bits(state->board);
  for (unsigned word = 0; word < MBL_LENGTH(occupied.word); word++) {
    for (uint64_t rest = occupied.word[word]; rest; offset += width) {
      unsigned cell = 64 * word + (unsigned)take_lowest_bit(&rest);
      put_at(bits, offset + cell, code[cell]);
    }
  }
}

size_t marbles_state_pack(const marbles_state *state, void *bytes, size_t size) {
  if (!state) return 0;
  const marbles_board *board = state->board;
  const struct mbl_standing *standing = &state->standing;
  struct bit_writer bits = {{0}, 0};
  struct state_format format = format_for(board);
  put(&bits, (unsigned)format.version, 8);
  put(&bits, players_and_colours(board), 8);
  put(&bits, standing->turn, FIELD_BITS);
  put(&bits, state->moves_made, format.moves_made_bits);
  for (unsigned player = 0; player < (unsigned)board->settings.players; player++) {
    unsigned place = standing->place[player] ? standing->place[player] : HAS_LEFT;
    put(&bits, standing->score[player], format.score_bits);
    put(&bits, has_bit(standing->skipped, player) ? place : 0, FIELD_BITS);
  }
  put_cells(&bits, state);
  uint8_t whole[LARGEST_SIZE];
  size_t needed = size_for(board);
  bits_to_bytes(&bits, whole, needed);
  return MBL_COPY_OUT(bytes, size, whole, needed);
}

#define MALFORMED(error, ...) mbl_fail(error, MARBLES_MALFORMED_POSITION, 0, __VA_ARGS__)
#define IMPOSSIBLE(error, ...) mbl_fail(error, MARBLES_IMPOSSIBLE_POSITION, 0, __VA_ARGS__)

static marbles_status get_players(struct bit_reader *bits, const marbles_board *board,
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

/* Skips from one marble's 1 to the next, a stretch of bits at a time. */
static marbles_status get_cells(struct bit_reader *bits, const marbles_board *board,
                                struct mbl_piece_lists *pieces, marbles_error *error) {
  enum { STRETCH = 52 };
  int room = board->colours * board->most_marbles;
  unsigned width = colour_bits(board), offset = bits->at, end = 8 * (unsigned)size_for(board);
  uint64_t colour_mask = single_bit(width) - 1;
  while (bits->at < end) {
    uint64_t stretch = peek_bits(bits);
    unsigned used = 0;
    for (uint64_t rest = stretch & (single_bit(STRETCH) - 1); rest; offset += width) {
      unsigned at = lowest_bit_index(rest), cell = bits->at + at - offset;
      unsigned colour = (unsigned)(stretch >> (at + 1) & colour_mask);
      if (cell >= (unsigned)board->geometry.cell_count)
        return MALFORMED(error, "the bits after the last cell are not 0");
      if (!room--) return IMPOSSIBLE(error, "there are more marbles than the game has");
      if (colour >= (unsigned)board->colours)
        return IMPOSSIBLE(error, "colour %d, on %s, is not in this game", (int)colour,
                          board->geometry.name[cell]);
      add_piece(pieces, colour, cell);
      rest &= ~(2 * colour_mask + 1) << at;
      used = at + 1 + width;
    }
    bits->at += used > STRETCH ? used : STRETCH;
  }
  return MARBLES_OK;
}

marbles_status marbles_state_unpack(marbles_state *state, const void *bytes, size_t size,
                                    marbles_error *error) {
  if (!state) return mbl_fail_null(error, "state");
  if (!bytes && size) return mbl_fail_null(error, "bytes");
  const marbles_board *board = state->board;
  struct bit_reader bits = {{0}, 0};
  if (size) memcpy(bits.byte, bytes, size < LARGEST_SIZE ? size : LARGEST_SIZE);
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
  struct mbl_piece_lists pieces;
  memset(pieces.count, 0, sizeof pieces.count);
  marbles_status status = get_players(&bits, board, &setup, error);
  if (!status) status = get_cells(&bits, board, &pieces, error);
  return status ? status : mbl_setup_store_pieces(state, &setup, &pieces, error);
}
