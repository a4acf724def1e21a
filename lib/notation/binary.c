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

/* Fields follow each other from the lowest bit of the first byte. All before the cells fit a word.
 */
struct head {
  uint64_t bits;
  unsigned length;
};

static void put(struct head *head, unsigned value, unsigned width) {
  head->bits |= (uint64_t)value << head->length;
  head->length += width;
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

/* A vacant cell is a 0, and a marble is a 1 and its colour, so only the marbles need writing. Each
 * of `words` stands for 32 bits, and its upper half takes what spills over into the next. */
static void put_cells(uint64_t *words, unsigned start, const marbles_state *state) {
  struct mbl_piece_lists pieces;
  uint8_t code[2 * 64] = {0};
  mbl_find_pieces(state, &pieces);
  for (int colour = 0; colour < state->board->colours; colour++)
    for (size_t i = 0, count = pieces.count[colour]; i < count; i++)
      code[pieces.cell[colour][i]] = (uint8_t)(colour << 1 | 1);
  unsigned offset = start, width = colour_bits(state->board), last = 0;
  uint64_t word = 0;
  for (unsigned first = 0; first < (unsigned)state->board->geometry.cell_count; first += 64) {
    uint64_t occupied = 0;
    MBL_UNROLL
    for (unsigned i = 0; i < 64; i += 8)
      occupied |= pack_lowest_bits(little_endian_word(code + first + i)) << i;
    for (; occupied; offset += width) {
      unsigned cell = first + (unsigned)take_lowest_bit(&occupied), at = offset + cell;
      uint64_t if_same_word = -(uint64_t)(at / 32 == last); /* a branch would be mispredicted */
      word = (word & if_same_word) | (uint64_t)code[cell] << at % 32;
      last = at / 32;
      words[last] = word;
    }
  }
}

static struct head head_of(const marbles_state *state) {
  const marbles_board *board = state->board;
  const struct mbl_standing *standing = &state->standing;
  struct state_format format = format_for(board);
  struct head head = {0};
  put(&head, (unsigned)format.version, 8);
  put(&head, players_and_colours(board), 8);
  put(&head, standing->turn, FIELD_BITS);
  put(&head, state->moves_made, format.moves_made_bits);
  for (unsigned player = 0; player < (unsigned)board->settings.players; player++) {
    unsigned place = standing->place[player] ? standing->place[player] : HAS_LEFT;
    put(&head, standing->score[player], format.score_bits);
    put(&head, has_bit(standing->skipped, player) ? place : 0, FIELD_BITS);
  }
  return head;
}

size_t marbles_state_pack(const marbles_state *state, void *bytes, size_t size) {
  if (!state) return 0;
  struct head head = head_of(state);
  uint64_t words[LARGEST_SIZE / 4], pending = head.bits;
  clear_small(words, sizeof words);
  put_cells(words, head.length, state);
  uint64_t whole[LARGEST_SIZE / 8];
  size_t needed = size_for(state->board);
  for (size_t i = 0; 8 * i < needed; i++) {
    whole[i] = in_little_endian(pending | words[2 * i] | words[2 * i + 1] << 32);
    pending = words[2 * i + 1] >> 32;
  }
  if (bytes) copy_small(bytes, whole, needed < size ? needed : size);
  return needed;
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

/* Skips from one marble's 1 to the next, a stretch of bits at a time, up to the bit `end`. Returns
 * the last marble's cell, which may be off the board. */
MBL_INLINE unsigned get_cells(struct bit_reader *bits, unsigned end, unsigned width,
                              struct mbl_piece_lists *pieces) {
  enum { STRETCH = 52 };
  uint64_t colour_mask = single_bit(width) - 1, beyond_marble = ~(2 * colour_mask + 1);
  unsigned cell = 0, cell_of_bit_0 = 0; /* it drops with each colour, whose bits are no cells */
  struct mbl_piece_counts counts = {0};
  while (bits->at < end) {
    uint64_t stretch = peek_bits(bits), colours = stretch >> 1;
    unsigned at = 0;
    for (uint64_t rest = stretch & (single_bit(STRETCH) - 1); rest; rest &= beyond_marble << at) {
      at = lowest_bit_index(rest);
      cell = cell_of_bit_0 + at;
      cell_of_bit_0 -= width;
      add_piece(pieces, &counts, (unsigned)(colours >> at & colour_mask), cell);
    }
    unsigned used = at + 1 + width > STRETCH ? at + 1 + width : STRETCH;
    bits->at += used;
    cell_of_bit_0 += used;
  }
  end_piece_lists(pieces, counts);
  return cell;
}

static marbles_status check_pieces(const marbles_board *board, const struct mbl_piece_lists *pieces,
                                   unsigned last_cell, marbles_error *error) {
  if (last_cell >= (unsigned)board->geometry.cell_count)
    return MALFORMED(error, "the bits after the last cell are not 0");
  size_t total = 0;
  for (int colour = 0; colour < 1 << colour_bits(board); colour++) {
    total += pieces->count[colour];
    if (pieces->count[colour] && !is_colour(board, colour))
      return IMPOSSIBLE(error, "colour %d, on %s, is not in this game", colour,
                        board->geometry.name[pieces->cell[colour][0]]);
  }
  if (total <= (size_t)board->colours * (size_t)board->most_marbles) return MARBLES_OK;
  return IMPOSSIBLE(error, "there are more marbles than the game has");
}

marbles_status marbles_state_unpack(marbles_state *state, const void *bytes, size_t size,
                                    marbles_error *error) {
  if (!state) return mbl_fail_null(error, "state");
  if (!bytes && size) return mbl_fail_null(error, "bytes");
  const marbles_board *board = state->board;
  struct bit_reader bits = {{0}, 0};
  if (size) copy_small(bits.byte, bytes, size < LARGEST_SIZE ? size : LARGEST_SIZE);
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
  struct mbl_setup setup;
  clear_small(&setup, sizeof setup);
  setup.has_scores = true;
  struct mbl_piece_lists pieces;
  marbles_status status = get_players(&bits, board, &setup, error);
  if (status) return status;
  /* Two colours are the usual case, and get code of their own. */
  unsigned end = 8 * (unsigned)size, width = colour_bits(board);
  unsigned last_cell =
      width == 1 ? get_cells(&bits, end, 1, &pieces) : get_cells(&bits, end, width, &pieces);
  status = check_pieces(board, &pieces, last_cell, error);
  return status ? status : mbl_setup_store_pieces(state, &setup, &pieces, error);
}
