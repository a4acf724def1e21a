// marbles.hpp: what it adds to the C calls, which have tests of their own.
#include "allocator.hpp"

// The header must survive the macros of <windows.h> and of Unreal.
#include <algorithm>
#include <array>
#include <functional>
#include <istream>
#include <memory>
#include <optional>
#define min(a, b) @
#define max(a, b) @
#define check(condition) @
#include "perft.hpp"
#undef min
#undef max
#undef check

#include <fstream>
#include <sstream>
#include <thread>
#include <unordered_set>

#include <csetjmp>
#include <cstdarg>
extern "C" {
#include <cmocka.h>
}

using namespace marbles;
using namespace std::literals;
using Numbers = std::vector<int32_t>;

static const char EJECTION_ON_E9[] = "wwwww/wwwwww/2w4/8/4bbbww/8/7/bbbbbb/bbbbb b 0,0";

// The class, the status and the words of what a call throws.
template <class Call> static std::string failure_of(Call call) {
  auto describe = [](const char *kind, const Error &error) {
    return kind + " "s + marbles_status_name(error.status()) + ": " + error.what();
  };
  try {
    call();
  } catch (const ParseError &error) {
    return describe("ParseError", error);
  } catch (const IllegalMove &error) {
    return describe("IllegalMove", error);
  } catch (const Error &error) {
    return describe("Error", error);
  }
  return "no failure";
}

#define assert_text(actual, expected) assert_string_equal((actual).c_str(), expected)
#define assert_throws(statement, start)                                                            \
  assert_text(failure_of([&] { statement; }).substr(0, std::strlen(start)), start)

static bool has(const std::string &text, const char *part) {
  return text.find(part) != std::string::npos;
}

static Numbers cells_named(const Board &board, std::initializer_list<const char *> names) {
  Numbers cells;
  for (const char *name : names) cells.push_back(board.find_cell(name).value());
  return cells;
}

static void a_board_tells_its_rules_and_cells(void ** /*unused*/) {
  Board board("ABALONE:players=4");
  assert_text(board.rules(), "abalone:players=4");
  assert_true(has(board.explain(), "marbles"));
  assert_true(board.player_count() == 4 && board.colour_count() == 4 && board.cell_count() == 61);
  assert_true(board.team(2) == 0 && board.owner(3) == 3 && board.winning_score() == 6);
  assert_text(board.colour_name(0), "black");
  assert_text(board.cell_name(30), "e5");
  assert_true(board.find_cell("E5") == 30 && !board.find_cell("z9"));
  assert_true(board.coordinates(31).q == 1 && board.coordinates(31).r == 0);
  assert_true(board.neighbours(0) == Numbers({1, 6, 5, MARBLES_NONE, MARBLES_NONE, MARBLES_NONE}));

  Board star("chinese-checkers");
  assert_true(star.home(0) == Numbers({0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
  assert_true(star.goal(1) == star.home(0) && board.goal(0).empty());
  assert_true(star == Board("chinese-checkers:players=2") && star != board);
}

static void a_number_out_of_range_is_refused(void ** /*unused*/) {
  Game game("abalone");
  Board board = game.board();
  assert_throws(board.cell_name(61), "Error invalid_argument: there is no cell 61");
  assert_throws(board.neighbours(-1), "Error invalid_argument: there is no cell -1");
  assert_throws(board.colour_name(2), "Error invalid_argument: there is no colour 2");
  assert_throws(board.team(2), "Error invalid_argument: there is no player 2");
  assert_throws(game.state().score(2), "Error invalid_argument: there is no player 2");
  assert_throws(game.state().place(2), "Error invalid_argument: there is no player 2");
  assert_throws(game.state().colour_bits(2), "Error invalid_argument: there is no colour 2");
  assert_throws(game.resign(2), "Error invalid_argument: there is no player 2");
  assert_throws(game.adjudicate({32}), "Error invalid_argument: there is no player 32");
  assert_throws(game.move(0), "Error no_such_ply: there is no move with the index 0");
  assert_throws(game.seek(1), "Error no_such_ply");
  assert_throws(game.state().text(Move{}), "IllegalMove not_a_move");
}

static void bad_text_is_refused_with_its_cause(void ** /*unused*/) {
  Game game("abalone");
  std::string before = game.record();
  assert_throws(Game("chess"), "ParseError invalid_rules");
  assert_throws(State(game.board(), "5/6"), "ParseError malformed_position");
  assert_throws(Bot("level=9"), "ParseError invalid_options");
  assert_throws(game.record("whole=maybe"), "ParseError invalid_options");
  assert_throws(game.play("e5e6"), "IllegalMove no_marble: there is no marble on e5");
  assert_throws(game.play(Move{}), "IllegalMove not_a_move");
  assert_throws(game.set_tag("Result", "1-0"), "ParseError invalid_tag");
  assert_throws(game.set_comment("\xff"), "ParseError invalid_annotation");

  const char *nul = "Error invalid_argument: the text has a NUL";
  assert_throws(Board("abalone\0:players=3"sv), nul);
  assert_throws(game.play("a1b2\0c"sv), nul);
  assert_throws(game.set_tag("Black", "A\0B"sv), nul);
  assert_throws(game.set_comment("A\0B"sv), nul);
  assert_throws(game.play(static_cast<const char *>(nullptr)),
                "Error invalid_argument: the text is");
  static_assert(!std::is_constructible_v<Bot, std::nullptr_t>);
  assert_throws(Bot("level=1").analyse(game, "", 0), "Error invalid_argument: the count of lines");
  assert_text(game.record(), before.c_str());

  game.play("a1b2 and more"sv.substr(0, 4));
  assert_text(game.move_text(0), "a1b2");
}

static void a_state_is_a_value(void ** /*unused*/) {
  State start(Board("abalone")), copy = start;
  copy.play("a1b2");
  assert_true(copy != start && copy.turn() == 1 && start.turn() == 0 && copy.moves_left() == 1);
  assert_true(State(start.board(), copy.position()) == copy);
  assert_true(start.cells()[56] == 0 && copy.cells()[56] == MARBLES_NONE);
  assert_true(has(copy.diagram(), "a . B B B B") && has(copy.svg("size=99"), "width=\"99\""));
  assert_int_equal(std::unordered_set<State>({start, copy, start}).size(), 2);

  uint64_t seed = 1;
  assert_true(copy.playout(seed, 1000000) > 0 && seed != 1 && copy.is_over());
  int32_t winner = copy.winners().at(0);
  assert_true(copy.score(winner) == 6 && copy.place(winner) == 1 && copy.legal_moves().empty());
}

static void a_state_needs_no_wide_alignment(void ** /*unused*/) {
  State start(Board("abalone"));
  alignas(64) unsigned char memory[64 + sizeof(State)];
  for (size_t offset = 0; offset < 64; offset += 8) {
    auto *state = new (memory + offset) State(start);
    state->set_child_unchecked(start, start.parse_move("a1b2"));
    assert_true(reinterpret_cast<uintptr_t>(state->get()) % 64 == 0 && State(*state).turn() == 1);
    state->~State();
  }
}

static void a_move_list_can_be_filtered(void ** /*unused*/) {
  MoveList moves;
  for (marbles_move number : {3U, 1U, 4U, 1U, 2U}) moves.push_back({number});
  std::sort(moves.begin(), moves.end());
  moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
  assert_true(*moves.erase(moves.begin(), moves.begin() + 2) == Move{3});
  assert_true(moves.size() == 2 && moves[1] == Move{4});
  assert_throws(std::fill_n(std::back_inserter(moves), 2000, Move{}), "Error limit_reached");
}

static void a_state_describes_its_moves(void ** /*unused*/) {
  Board board("abalone");
  State state(board, EJECTION_ON_E9);
  Move push = state.parse_move("e5e6");
  assert_text(state.text(push), "e5e6");
  assert_true(state.is_legal(push) && !state.is_legal(Move{}));
  assert_true(state.move_from_cells(cells_named(board, {"e5", "e6"})) == push);
  assert_true(state.path(push) == cells_named(board, {"e5", "e6"}));
  assert_int_equal(state.kind(push), MARBLES_KIND_EJECTION);
  assert_true(state.motions(push).size() == 5 && state.motions(push)[4].to == MARBLES_NONE);

  MoveList ejections = state.legal_moves(MARBLES_KIND_EJECTION), moves;
  assert_int_equal(state.legal_moves(~MARBLES_KIND_EJECTION).size(), state.count_moves() - 1);
  assert_true(ejections.size() == 1 && ejections[0] == push);
  moves = state.selection_moves(cells_named(board, {"e7", "e5", "e6"}));
  assert_int_equal(std::count(moves.begin(), moves.end(), push), 1);
  moves = state.legal_moves();
  std::partition(moves.begin(), moves.end(), [&](Move move) { return move == push; });
  assert_true(MoveList(moves)[0] == push);
  assert_int_equal(std::unordered_set<Move>(moves.begin(), moves.end()).size(),
                   state.count_moves());
}

static void each_value_keeps_its_board_and_then_frees_it(void ** /*unused*/) {
  auto use_values = [] {
    State state = Game("abalone:players=3").state(), other(Board("chinese-checkers"));
    const State &same = state;
    state = same;
    assert_text(state.board().rules(), "abalone:players=3");
    state = other;
    other = State(Board("abalone:board=91"));
    Board board = other.board();
    board = state.board();
    assert_true(board.get() == Board("chinese-checkers").get() && state.count_moves() == 14);
  };
  use_values(); // The shared context keeps a small entry for each board that it has had.
  long before = allocations.live;
  use_values();
  assert_int_equal(allocations.live, before);
}

static void a_search_allocates_nothing(void ** /*unused*/) {
  Game game("abalone");
  std::vector<State> abalone(3, game.state()), star(3, State(Board("chinese-checkers")));
  long before = allocations.asked;
  assert_int_equal(perft(abalone.data(), 3), 98912);
  assert_int_equal(checked_perft(abalone[0], 3), 98912);
  assert_int_equal(perft(star.data(), 3), 4648);
  assert_int_equal(game.legal_moves().size(), 44);
  assert_true(star[0].colour_bits(0)[0] == 0x3ff && star[0].colour_bits(1)[1] >> 47 == 0x3ff);
  assert_int_equal(allocations.asked, before);
}

static void a_game_has_a_cursor_and_an_outcome(void ** /*unused*/) {
  Game game("abalone");
  assert_false(game.undo());
  game.play("a1b2");
  Move reply = game.legal_moves()[0];
  game.play(reply);
  Game copy = game;
  assert_true(game.undo() && game.ply() == 1 && game.length() == 2 && game.turn() == 1);
  assert_true(game.move(1) == reply && game.redo() && !game.redo());
  game.seek(1);
  game.truncate();
  game.take_back(0);
  assert_true(game.length() == 0 && copy.length() == 2);

  game = copy;
  game.resign(0);
  assert_true(game.is_over() && game.reason() == MARBLES_REASON_RESIGNATION && !copy.is_over());
  assert_true(game.winners() == Numbers{1} && game.place(1) == 1 && game.events().at(0).ply == 2);
  assert_true(game.legal_moves().empty() && !game.state().is_over());
  assert_throws(game.play("e5e6"), "IllegalMove game_over");

  (game = copy).time_out(1);
  assert_true(game.reason() == MARBLES_REASON_TIME && game.result() == "1-0");
  (game = copy).adjudicate({1});
  assert_true(game.reason() == MARBLES_REASON_ADJUDICATION && game.result() == "0-1");
  (game = std::move(copy)).agree_draw();
  assert_text(game.result(), "1/2-1/2");
}

static void a_record_keeps_tags_comments_and_hops(void ** /*unused*/) {
  Game game("chinese-checkers");
  for (const char *move : {"8-16", "111-102", "4-15-17"}) game.play(move);
  game.set_tag("Site", "Zo\xc3\xab's \"club\"");
  game.set_tag("Round", "1");
  game.remove_tag("Round");
  game.set_comment("a {good} move");

  Game read = Game::parse(game.record());
  assert_true(read.tag("site") == "Zo\xc3\xab's \"club\"" && !read.tag("Round"));
  assert_true(read.tag_names() == std::vector<std::string>{"Site"});
  assert_text(read.comment(), "a {good} move");
  assert_false(has(read.record("annotations=off"), "good"));
  assert_true(read.svg() != read.state().svg());
  assert_true(has(read.record(), " 4-15-17 ") && read.move_text(2) == "4-17");
  assert_true(Game::parse("1. 8-16", game.board()).move(0) == game.move(0));
}

static std::string archive_of(size_t games) {
  std::string archive;
  while (games-- > 0) archive += "[Rules \"abalone\"]\n\n1. a1b2 i9h8 *\n\n";
  return archive;
}

static void a_reader_goes_on_after_a_faulty_game(void ** /*unused*/) {
  std::istringstream stream("1. a1b2 e5e6 *\n\n1. a1b2 (so far) i9h8 (e5e6) *\n\n" +
                            archive_of(3000));
  stream.exceptions(std::ios::failbit);
  Reader reader(stream, Board("abalone"));
  uint32_t column = 0;
  try {
    reader.next();
  } catch (const IllegalMove &error) {
    column = error.line() == 1 ? error.column() : 0;
  }
  assert_int_equal(column, 9);
  assert_true(reader.next() && reader.warnings().at(0).line == 3);
  size_t plies = 0;
  while (auto game = reader.next()) plies += game->length();
  assert_true(plies == 6000 && !reader.next());
}

// Like a pipe whose writer has sent some text, and has yet to send more.
class Pipe : public std::stringbuf {
  using std::stringbuf::stringbuf;
  int_type underflow() override { throw std::runtime_error("the reader would wait"); }
};

static void a_reader_gives_a_game_as_soon_as_it_can(void ** /*unused*/) {
  Pipe pipe(archive_of(3));
  std::istream stream(&pipe);
  assert_int_equal(Reader(stream).next().value().length(), 2);
}

static void a_file_that_cannot_be_read_is_no_empty_archive(void ** /*unused*/) {
  std::ifstream missing("no such file");
  bool is_refused = false;
  try {
    Reader(missing).next();
  } catch (const std::ios_base::failure &) {
    is_refused = true;
  }
  assert_true(is_refused);
}

static void a_bot_suggests_and_analyses(void ** /*unused*/) {
  Game game(State(Board("abalone:ejections=1"), EJECTION_ON_E9));
  Bot bot("level=2,memory=1", 7);
  Move win = game.state().parse_move("e5e6");
  assert_true(bot.suggest(game.state()).move == win && bot.line()[0] == win);
  assert_true(bot.suggest(game).score >= MARBLES_DECISIVE_SCORE);

  std::vector<Line> lines = bot.analyse(game, "depth=2", 3);
  assert_true(lines.size() == 3 && lines[0].moves.at(0) == win && lines[0].chance == 1.0);
  assert_int_equal(bot.analyse(game, "depth=1", SIZE_MAX).size(), game.legal_moves().size());
  assert_false(bot.analyse(Game("abalone:players=3"), "depth=1").at(0).chance.has_value());
  game.play(win);
  assert_throws(bot.suggest(game), "IllegalMove game_over");
}

static void another_thread_cancels_a_search(void ** /*unused*/) {
  Bot bot("level=5,nodes=99999999,memory=1");
  std::thread canceller([&] { bot.cancel(); });
  uint32_t nodes = bot.suggest(Game("abalone")).nodes;
  canceller.join();
  assert_in_range(nodes, 0, 50000000);
  bot.resume();
  assert_int_equal(bot.analyse(Game("abalone"), "depth=3").at(0).depth, 3);
}

// Refuses each allocation in turn. `work` returns whether it went right.
template <class Work> static void with_each_allocation_refused(Work work) {
  long first = allocations.asked;
  assert_true(work());
  long count = allocations.asked - first, live = allocations.live;
  for (long refused = 1; refused <= count; refused++) {
    allocations.to_refuse = allocations.asked + refused;
    bool is_right = true;
    try {
      is_right = work();
    } catch (const std::bad_alloc &) {
    }
    allocations.to_refuse = 0;
    assert_true(is_right);
    assert_int_equal(allocations.live, live);
  }
}

static void a_lack_of_memory_throws_and_leaks_nothing(void ** /*unused*/) {
  with_each_allocation_refused([] {
    Game game("abalone");
    game.play(Bot("level=1").analyse(game, "depth=1").at(0).moves[0]);
    game.set_tag("Event", "a name that is too long to lie inside a string");
    return Game(Game::parse(game.record())).tag("Event") == game.tag("Event");
  });
}

static void a_reader_loses_nothing_to_a_lack_of_memory(void ** /*unused*/) {
  with_each_allocation_refused([] {
    std::istringstream stream(archive_of(3));
    Reader reader(stream);
    for (int games = 0;;) {
      try {
        if (!reader.next()) return games == 3;
        games++;
      } catch (const std::bad_alloc &) {
      }
    }
  });
}

int main() {
  const CMUnitTest tests[] = {
      cmocka_unit_test(a_board_tells_its_rules_and_cells),
      cmocka_unit_test(a_number_out_of_range_is_refused),
      cmocka_unit_test(bad_text_is_refused_with_its_cause),
      cmocka_unit_test(a_state_is_a_value),
      cmocka_unit_test(a_state_needs_no_wide_alignment),
      cmocka_unit_test(a_move_list_can_be_filtered),
      cmocka_unit_test(a_state_describes_its_moves),
      cmocka_unit_test(each_value_keeps_its_board_and_then_frees_it),
      cmocka_unit_test(a_search_allocates_nothing),
      cmocka_unit_test(a_game_has_a_cursor_and_an_outcome),
      cmocka_unit_test(a_record_keeps_tags_comments_and_hops),
      cmocka_unit_test(a_reader_goes_on_after_a_faulty_game),
      cmocka_unit_test(a_reader_gives_a_game_as_soon_as_it_can),
      cmocka_unit_test(a_file_that_cannot_be_read_is_no_empty_archive),
      cmocka_unit_test(a_bot_suggests_and_analyses),
      cmocka_unit_test(another_thread_cancels_a_search),
      cmocka_unit_test(a_lack_of_memory_throws_and_leaks_nothing),
      cmocka_unit_test(a_reader_loses_nothing_to_a_lack_of_memory),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
