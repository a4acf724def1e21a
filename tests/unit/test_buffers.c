/* Every call that fills a buffer, with every size from none to more than enough. */
#include "games.h"
#include "positions.h"

#include <string.h>

enum { BUFFER_SIZE = 65536, UNTOUCHED = 0x5a };

/* A state and a legal move in it, about which every call has something to say. */
struct subject {
  const marbles_board *board;
  marbles_state *state;
  marbles_move move;
  marbles_game *game; /* From the state, after the move. */
  int32_t cell;       /* A marble that can move alone. */
};

typedef size_t filler(const struct subject *subject, void *buffer, size_t capacity);

/* Defines a filler, in which the subject is `s`. */
#define FILLER(call, ...)                                                                          \
  static size_t fill_##call(const struct subject *s, void *buffer, size_t capacity) {              \
    return marbles_##call(__VA_ARGS__, buffer, capacity);                                          \
  }

FILLER(board_format, s->board)
FILLER(state_format, s->state)
FILLER(state_diagram, s->state)
FILLER(move_format, s->state, s->move)
FILLER(game_format, s->game)
FILLER(game_format_move, s->game, 0)
FILLER(game_format_result, s->game)
FILLER(game_svg, s->game, "<Zoë>")
FILLER(state_svg, s->state, NULL)
FILLER(board_colour_home, s->board, 1)
FILLER(board_colour_goal, s->board, 1)
FILLER(board_cell_neighbours, s->board, s->cell)
FILLER(state_cells, s->state)
FILLER(state_scores, s->state)
FILLER(state_moves, s->state)
FILLER(state_selection_moves, s->state, &s->cell, 1)
FILLER(move_motions, s->state, s->move)
FILLER(move_cells_unchecked, s->state, s->move)
FILLER(move_path, s->state, s->move)

union buffer {
  char bytes[BUFFER_SIZE];
  marbles_motion alignment;
};

/* Fills a buffer, and checks the count and that nothing is written past the capacity. */
static void fill_within(filler *fill, const struct subject *subject, union buffer *buffer,
                        size_t capacity, size_t item_size) {
  enum { GUARD = 512 };
  size_t end = capacity * item_size;
  assert_true(end + GUARD <= BUFFER_SIZE);
  memset(buffer->bytes, UNTOUCHED, end + GUARD);
  assert_int_equal(fill(subject, buffer, capacity), fill(subject, NULL, 0));
  for (size_t i = end; i < end + GUARD; i++) assert_true(buffer->bytes[i] == UNTOUCHED);
}

static void check_text(filler *fill, const struct subject *subject) {
  union buffer whole;
  union buffer part;
  size_t length = fill(subject, &whole, BUFFER_SIZE);
  assert_int_equal(strlen(whole.bytes), length);
  assert_int_not_equal(length, 0);
  for (size_t size = 0; size <= length + 2; size++) {
    /* An image is too long to try every size, so the middle is sampled. */
    if (length > 4096 && size > 8 && size + 8 < length && size % 2003 != 0) continue;
    fill_within(fill, subject, &part, size, 1);
    if (size == 0) continue;
    size_t kept = size > length ? length : size - 1;
    assert_memory_equal(part.bytes, whole.bytes, kept);
    assert_int_equal(part.bytes[kept], '\0');
  }
}

static void check_array(filler *fill, const struct subject *subject, size_t item_size,
                        size_t largest) {
  union buffer whole;
  union buffer part;
  size_t count = fill(subject, NULL, 0);
  assert_true(count <= largest);
  fill_within(fill, subject, &whole, largest, item_size);
  for (size_t capacity = 0; capacity <= largest; capacity++) {
    fill_within(fill, subject, &part, capacity, item_size);
    /* Only the first field is compared, as a struct's padding may hold anything. */
    for (size_t i = 0; i < capacity && i < count; i++)
      assert_memory_equal(part.bytes + i * item_size, whole.bytes + i * item_size, sizeof(int32_t));
  }
}

static void check_every_call(const char *rules, const char *position, const char *move,
                             const char *cell) {
  static filler *const TEXTS[] = {fill_board_format,       fill_state_format, fill_state_diagram,
                                  fill_move_format,        fill_game_format,  fill_game_format_move,
                                  fill_game_format_result, fill_game_svg,     fill_state_svg};
  static filler *const NUMBERS[] = {
      fill_board_colour_home, fill_board_colour_goal, fill_board_cell_neighbours,
      fill_state_cells,       fill_state_scores,      fill_state_selection_moves,
      fill_move_path};
  struct subject subject = {.state = new_state(rules, position)};
  subject.board = marbles_state_board(subject.state);
  subject.move = legal_move(subject.state, move);
  subject.cell = marbles_board_find_cell(subject.board, cell);
  subject.game = new_game(rules, position);
  play(subject.game, move);
  set_tag(subject.game, "Event", "Zoë's \"cup\"");
  assert_ok(marbles_game_agree_draw(subject.game));

  for (size_t i = 0; i < COUNT(TEXTS); i++) check_text(TEXTS[i], &subject);
  for (size_t i = 0; i < COUNT(NUMBERS); i++)
    check_array(NUMBERS[i], &subject, sizeof(int32_t), REF_MAX_CELLS + 1);
  check_array(fill_move_cells_unchecked, &subject, sizeof(int32_t), 4);
  check_array(fill_move_motions, &subject, sizeof(marbles_motion), 6);
  check_array(fill_state_moves, &subject, sizeof(marbles_move),
              marbles_board_max_moves(subject.board) + 1);
  marbles_game_free(subject.game);
  marbles_state_free(subject.state);
}

TEST(abalone_keeps_within_buffers) {
  check_every_call(ABALONE ":layout=alien", ONLY_ROW_E("4bbbww") " b 1,2", "e5e6", "e5");
  check_every_call(ABALONE ":players=4", NULL, "c4c5d5", "c4");
}

TEST(chinese_checkers_keeps_within_buffers) {
  check_every_call(CHECKERS, LADDER, "4-40", "4");
  check_every_call(CHECKERS ":sets=3,hops=long", NULL, "6-15", "6");
}

TEST(a_pass_keeps_within_buffers) {
  check_every_call(PASSING_RULES, PASSING, "pass", "0");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(abalone_keeps_within_buffers),
      cmocka_unit_test(chinese_checkers_keeps_within_buffers),
      cmocka_unit_test(a_pass_keeps_within_buffers),
  };
  return run_on_each_path(tests, COUNT(tests));
}
